"""What a game gives a phone. Name a subclass in the group `bosque.phones`, under the game's id."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from itertools import islice
from typing import Any

from bosque import Action, Line, Option, Seat, Table
from bosque.chronicle import entries_of
from bosque.dice import Typed
from bosque.formats.any_data import in_words, label
from bosque.language import current_language
from bosque.storage.history import Step
from ui.faults import logged
from ui.handouts import Handout
from ui.translation import _
from ui.web.blocks import Article, Buttons, Facts, Page, Story, Tab, Words

GROUP = "bosque.phones"
#: The chronicle has this many of the steps that the seat saw.
STEPS_TOLD = 40


@dataclass(frozen=True)
class Move:
    action: Action | Mapping[str, Any]
    dice: Sequence[Typed] = ()
    amends: bool = False


class Phone:
    """One seat's page, and what its player is in the middle of choosing.

    As it stands, it makes a page of any game's prompt, view and chronicle. Its table is at the
    seat's own scene.
    """

    def __init__(self, table: Table, seat: Seat) -> None:
        self.table, self.seat = table, seat
        self._told: dict[tuple[Step, int, str], list[Line]] = {}

    def page(self) -> Page:
        game, state = self.table.game, self.table.state
        name = next(each.name for each in game.seats(state) if each.id == self.seat)
        asked = game.prompt(state, self.seat) if game.question(state, self.seat) else None
        facts = list(_facts(self.table.view(self.seat)))
        moves = [Buttons(asked.choices), Buttons(asked.moves, "buttons")] if asked else []
        play = Tab("play", _("Play"), [*facts, Story(self.story()[:1]), *moves])
        banner = asked.question if asked else ""
        return Page(name, [play, self.chronicle()], game.name(state), banner=banner)

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        """The move that a tap comes to. None if it only changes what is being chosen.

        Pop what is used from `typed`, and the phone empties those fields.
        """
        return Move(reply)

    def played(self, move: Move) -> None:
        """It has been made, or has gone to the GM."""

    def is_awaited(self) -> bool:
        """Whether the game really waits for this seat. Only the GM is told."""
        question = self.table.game.question(self.table.state, self.seat)
        return bool(question and question.is_awaited)

    def is_early(self, move: Move) -> bool:
        """Whether it should wait for something that the player can't know of."""
        return False

    def can_still_amend(self) -> bool:
        """Bots then leave the player a moment."""
        return False

    def usual_answer(self) -> Action | Mapping[str, Any]:
        """What the GM's one key plays for a seat that is awaited."""
        return self.table.options(self.seat)[0]

    def story(self) -> list[list[Line]]:
        steps = self.table.seen_by(self.seat, earlier_scenes=True)
        seen = (self._tell(step, events) for step, events in steps if events)
        latest = reversed(list(islice(seen, STEPS_TOLD)))
        return entries_of(line for lines in latest for line in lines)[::-1]

    def _tell(self, step: Step, events: Sequence[Any]) -> list[Line]:
        key = step, len(events), current_language()
        if key not in self._told:
            if len(self._told) > 50 * STEPS_TOLD:
                self._told.clear()
            self._told[key] = list(map(self.table.game.tell, events))
        return self._told[key]

    def chronicle(self) -> Tab:
        told = self.story()
        empty = Words(_("Nothing has happened yet."), "dim")
        return Tab("chronicle", _("Chronicle"), [Story(told) if told else empty])


def with_handout(page: Page, handout: Handout | None) -> Page:
    if handout is None:
        return page
    tab = Tab("handout", _("Handout"), [Words(handout.title, "title"), Article(handout.markdown)])
    return replace(page, tabs=[*page.tabs, tab])


def confirming(text: str, reply: object, closed: str = "", cost: str = "") -> Option[Any]:
    """The large button."""
    return Option("confirm", text, reply, closed=closed, cost=cost)


def _facts(view: Mapping[str, Any]) -> Iterator[Facts]:
    tables = {key: value for key, value in view.items() if isinstance(value, dict)}
    for title, rows in {"": {k: v for k, v in view.items() if k not in tables}, **tables}.items():
        yield Facts(label(title), [(label(key), in_words(each)) for key, each in rows.items()])


def phone_for(table: Table, seat: Seat) -> Phone:
    """The game's own or, if it has none or that one is broken, the generic one."""
    for entry in entry_points(group=GROUP, name=table.game.id):
        try:
            own: Phone = entry.load()(table, seat)
        except Exception as error:  # A plugin's fault must not shut its players out.
            logged(error)
        else:
            return own
    return Phone(table, seat)
