"""Fighters join the scene: new ones, newcomers who were hidden, and reinforcements (EB-10)."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from bosque.model import Name
from maps.model import ZoneId
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.combat.order import place_has_gone_by
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import MOST_FIGHTERS, State
from rules.espiritu.scene.roster import (
    as_newcomer,
    check_company,
    copy_of,
    entering,
    joined,
    reserves,
)
from rules.espiritu.translation import N_, _

SENTENCES = {
    "reinforcements": Sentence(N_("Reinforcements: {name}"), "heading"),
    "newcomers": Sentence(N_("Newcomers"), "heading"),
    "enters": Sentence(N_("{who} enters the scene"), plural=N_("{who} enter the scene")),
}


class AddFighters(Edit):
    type: Literal["add_fighters"] = "add_fighters"
    fighters: Annotated[tuple[Sheet, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]

    def play(self, play: Play) -> None:
        if len(play.state.fighters) + len(self.fighters) > MOST_FIGHTERS:
            raise RuleError(_("A scene holds at most {n} fighters.", n=MOST_FIGHTERS))
        for sheet in self.fighters:
            is_stated = "hidden" in sheet.model_fields_set
            play.state = joined(play.state, sheet if is_stated else as_newcomer(play.state, sheet))
        first, several = len(play.events), len(self.fighters) > 1
        for fighter in (play.state.fighter(sheet.id) for sheet in self.fighters):
            check_company(play.state, fighter)
            # Before play begins the GM may yet hide them.
            play.say("enters" if several else "joins", fighter, secret=not play.state.begun)
        if several:
            _say_before(play, first, "newcomers")


class AddFighter(Edit):
    type: Literal["add_fighter"] = "add_fighter"
    fighter: Sheet

    def play(self, play: Play) -> None:
        AddFighters(fighters=(self.fighter,)).play(play)


class RevealNewcomers(Edit):
    """All who were hidden as they joined the fight."""

    type: Literal["reveal_newcomers"] = "reveal_newcomers"

    def play(self, play: Play) -> None:
        if not (newcomers := entering(play.state)):
            raise RuleError(_("No newcomer is hidden."))
        first = len(play.events)
        for fighter in newcomers:
            play.say("enters", play.unhidden(fighter))
        _say_before(play, first, "newcomers")


class BringIn(Edit):
    type: Literal["bring_in"] = "bring_in"
    reserve: Name
    #: Each to their own zone, unless given.
    zone: ZoneId | None = None

    def play(self, play: Play) -> None:
        """Reinforcements join the turn order as any newcomer does (EB-10)."""
        waiting = reserves(play.state).get(self.reserve)
        if not waiting:
            raise RuleError(_("Nobody waits in the reserve “{name}”.", name=self.reserve))
        first = len(play.events)
        for fighter in waiting:
            zone = play.state.map.zone(self.zone).id if self.zone else fighter.zone
            fighter = play.change(fighter, reserve="", zone=zone)
            play.change(
                fighter, status="done" if place_has_gone_by(play.state, fighter) else "ready"
            )
            play.say("enters", fighter)
        _say_before(play, first, "reinforcements", self.reserve)


def _say_before(play: Play, first: int, heading: str, name: str = "") -> None:
    """A heading over the events from `first` on. It is secret if they all are."""
    play.say(heading, name=name, secret=all(event.secret for event in play.events[first:]))
    play.events.insert(first, play.events.pop())


def duplicating(state: State, sheet: Sheet) -> AddFighter:
    return AddFighter(fighter=as_newcomer(state, copy_of(state, sheet)))
