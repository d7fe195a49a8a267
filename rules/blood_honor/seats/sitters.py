"""Who has a seat, and how the GM gives one or takes it away."""

from itertools import count

from bosque import Option, Sitter
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.sheet import Recruit
from rules.blood_honor.model.state import State
from rules.blood_honor.translation import _
from rules.blood_honor.views.view import seat_ids


def sitters(state: State) -> list[Sitter]:
    def name(seat: str) -> str:
        made = state.characters.get(seat) or state.drafts.recruits[seat]
        return made.name or _("A new samurai")

    return [Sitter(seat, name(seat), state.persons.get(seat, seat)) for seat in seat_ids(state)]


def seat_making(state: State) -> list[Option[AnyAction]]:
    """The GM keeps a seat for a player who will make their own samurai, or gives one up."""
    taken = {*state.characters, *state.drafts.recruits}
    free = next(key for n in count(1) if (key := f"samurai-{n}") not in taken)
    new = actions.DraftRecruit(seat=free, samurai=Recruit())
    why = "" if state.clan else _("Make the clan before its samurai.")
    return [
        Option("new_seat", _("A seat for a new samurai"), new, closed=why),
        *(
            Option(
                f"drop_seat.{each.id}",
                _("Take away: {name}", name=each.name),
                actions.DraftRecruit(seat=str(each.id)),
            )
            for each in sitters(state)
            if each.id in state.drafts.recruits
        ),
    ]
