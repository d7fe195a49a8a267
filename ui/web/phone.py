"""What a game gives a phone. Name a subclass in the group `bosque.phones`, under the game's id."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from itertools import islice
from typing import Any

from bosque import (
    Action,
    Asking,
    Blank,
    Filled,
    Line,
    Move,
    Option,
    Prompt,
    Response,
    RuleError,
    Seat,
    Table,
)
from bosque.formats.any_data import in_words, label
from bosque.prompting.answering import Answering
from bosque.prompting.asking import asking_of
from bosque.prompting.prompts import every_option
from bosque.storage.history import Step
from bosque.words.chronicle import entries_of
from bosque.words.language import current_language
from ui.faults import logged
from ui.handouts import Handout
from ui.plugin_groups import PHONES
from ui.translation import _
from ui.web.blocks import Article, Facts, Page, Story, Tab, Words
from ui.web.photos import MOST_PHOTOS, photo_from
from ui.web.prompt_blocks import offered, said

#: The chronicle has this many of the steps that the seat saw.
STEPS_TOLD = 40


#: The id of the large button.
CONFIRM = "confirm"


@dataclass(frozen=True)
class Confirmed:
    """The second tap, on a move that can't be taken back."""

    reply: object


@dataclass(frozen=True)
class Cancelled:
    """The player thinks better of such a move."""


class Phone:
    """One seat's page, and what its player is in the middle of choosing.

    As it stands, it makes a page of any game's prompt, view and chronicle. Its table is at the
    seat's own scene.
    """

    def __init__(self, table: Table, seat: Seat, asking: Asking[Any] | None = None) -> None:
        self.table, self.seat, self.answering = table, seat, Answering(table, seat, asking)
        self._photos_sent = 0
        #: The move that waits for its second tap, with the prompt that it was picked from.
        self._picked: tuple[Option[Any], Prompt[Any]] | None = None
        #: What the last tap led to, until its move has been played.
        self._response = Response[Any]()
        self._story: tuple[object, list[list[Line]]] | None = None
        self._told: dict[tuple[Step, int, str], list[Line]] = {}

    def page(self) -> Page:
        game, state = self.table.game, self.table.state
        name = next(each.name for each in game.seats(state) if each.id == self.seat)
        asked = self.answering.prompt
        facts = _facts(self.table.view(self.seat))
        options = [*offered(asked.choices), *offered(asked.moves, "buttons")]
        blocks = [*said(asked), *options, Story(self.story()[:1]), *facts]
        play = Tab("play", _("Play"), blocks, self.foot(asked))
        return Page(name, [play, self.chronicle()], game.name(state), banner=asked.question)

    def foot(self, asked: Prompt[Any], *others: Option[Any]) -> list[Option[Any]]:
        """The buttons under the thumb: these and the way on, or the second tap of a move."""
        if picked := self.picked:
            again = replace(picked, id=CONFIRM, reply=Confirmed(picked.reply), is_chosen=None)
            return [Option("cancel", _("Cancel"), Cancelled()), again]
        return [*others, replace(asked.confirm, id=CONFIRM)] if asked.confirm else [*others]

    @property
    def picked(self) -> Option[Any] | None:
        """The move that waits for its second tap, while it is offered on the same terms."""
        if self._picked is None:
            return None
        (option, then), now = self._picked, self.answering.prompt
        return (
            option
            if now.question == then.question and option in every_option(now.options)
            else None
        )

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        """The move that a tap comes to. None if it only changes what is being chosen.

        Pop what is used from `typed`, and the phone empties those fields.
        """
        self._picked = None
        if isinstance(reply, Cancelled):
            return None
        asked = self.answering.prompt
        option = next((each for each in every_option(asked.options) if each.reply == reply), None)
        reply = self._with_what_is_typed(asked, reply, typed)
        response = self.answering.response_to(
            reply.reply if isinstance(reply, Confirmed) else reply
        )
        if not response.moves:
            self.answering.go_on(response)
        elif option and option is not asked.confirm and not option.can_be_taken_back:
            self._picked = option, asked
        else:
            self._response = response
            return response.moves[0]
        return None

    def _with_what_is_typed(
        self, asked: Prompt[Any], reply: object, typed: dict[str, str]
    ) -> object:
        """Words go into the draft. Those of a blank that is saved come as a tap of their own."""
        for blank in asked.options:
            if isinstance(blank, Blank) and blank.id in typed:
                if not blank.is_saved:
                    filled = blank.answered(typed.pop(blank.id))
                    self.answering.go_on(self.answering.response_to(filled))
                elif reply == Filled(blank.reply, ""):
                    sent = typed.pop(blank.id)
                    reply = blank.answered(self._kept(sent) if blank.kind == "picture" else sent)
        return reply

    def _kept(self, photo: str) -> str:
        """Its id among the game's pictures."""
        if self._photos_sent >= MOST_PHOTOS:
            raise RuleError(_("That is too many photos for one evening. Ask the GM to set it."))
        id = self.table.images.add(photo_from(photo))
        self._photos_sent += 1
        return id

    def played(self, move: Move) -> None:
        """It has been made, or has gone to the GM."""
        if move in self._response.moves:
            self.answering.go_on(self._response)

    def is_awaited(self) -> bool:
        """Whether the game really waits for this seat. Only the GM is told."""
        question = self.table.game.question(self.table.state, self.seat)
        return bool(question and question.is_awaited)

    def is_early(self, move: Move) -> bool:
        """Whether it should wait for something that the player can't know of."""
        return False

    def can_still_amend(self) -> bool:
        """Bots then leave the player a moment."""
        return asking_of(self.table.game).can_still_amend(self.table, self.seat)

    def usual_answer(self) -> Action | Mapping[str, Any]:
        """What the GM's one key plays for a seat that is awaited."""
        return asking_of(self.table.game).usual_answer(self.table, self.seat)

    def story(self) -> list[list[Line]]:
        """Newest first. A page asks more than once, so it is kept until the game changes."""
        now = self.table.changes.count, current_language()
        if self._story is None or self._story[0] != now:
            self._story = now, self._story_afresh()
        return self._story[1]

    def _story_afresh(self) -> list[list[Line]]:
        steps = self.table.history.chronicled(self.seat, earlier_scenes=True)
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
    for entry in entry_points(group=PHONES, name=table.game.id):
        try:
            own: Phone = entry.load()(table, seat)
        except Exception as error:  # A plugin's fault must not shut its players out.
            logged(error)
        else:
            return own
    return Phone(table, seat)
