"""A game's prompts, as two functions: the prompt for a seat and a draft, and what a reply does.

The window, the phones and `Table.prompt` all draw what these give.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from bosque.audience import Seat
from bosque.dice import Typed
from bosque.model import Action
from bosque.prompting.prompts import Prompt
from bosque.seats import prompt_of

if TYPE_CHECKING:
    from bosque.table import Table

DraftT = TypeVar("DraftT")


@dataclass(frozen=True)
class Move:
    """An action as somebody plays it: with any real dice, and as a new step or an amendment."""

    action: Action | Mapping[str, Any]
    dice: Sequence[Typed] = ()
    amends: bool = False

    def play(self, table: Table, seat: Seat = None) -> None:
        (table.amend if self.amends else table.do)(self.action, self.dice, seat)


class Response(NamedTuple, Generic[DraftT]):
    """What a reply leads to. The draft takes the old one's place once the moves are played."""

    draft: DraftT | None = None
    #: A seat other than the GM's makes one at most.
    moves: tuple[Move, ...] = ()


class Asking(Generic[DraftT]):
    """A draft is all that a seat has picked and not yet played. None is the empty one.

    As it stands, it has no draft, and every reply is an action. Nothing here changes the table,
    which is at the seat's own scene.
    """

    def prompt(self, table: Table, seat: Seat, draft: DraftT | None) -> Prompt[Any]:
        """Every seat has one at every moment, even if it offers nothing."""
        game, state = table.game, table.state
        if seat is None:
            return prompt_of(game.options(state, None))
        return game.prompt(state, seat) if game.question(state, seat) else Prompt("")

    def respond(
        self, table: Table, seat: Seat, draft: DraftT | None, reply: Any
    ) -> Response[DraftT]:
        """The reply is an option's, or a `Filled`. Raises RuleError if something is missing.

        A phone sends what was typed together with the next tap. So a reply that needs the words
        of a blank holds none of them, and takes them from the draft.
        """
        return Response(moves=(Move(reply),))

    def carried_over(
        self, table: Table, seat: Seat, draft: DraftT, is_same_question: bool
    ) -> DraftT | None:
        """What is left of a draft once the game has changed."""
        return draft if is_same_question else None

    def can_still_amend(self, table: Table, seat: Seat) -> bool:
        """Whether the seat's prompt offers to change its open roll."""
        return False

    def usual_answer(self, table: Table, seat: Seat) -> Action | Mapping[str, Any]:
        """What the GM's one key plays for a seat that keeps the game waiting."""
        return table.options(seat)[0]


class Answering:
    """One seat's way through its prompts. It keeps the draft from one reply to the next."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._table, self._seat = table.for_seat(seat), seat
        self._asking: Asking[Any] = table.game.asking()
        self._draft: Any = None
        self._edits, self._question = table.edits, table.prompt_id(seat)

    @property
    def draft(self) -> Any:
        table = self._table
        if self._edits != table.edits:
            asked_before = self._question
            self._edits, self._question = table.edits, table.prompt_id(self._seat)
            if self._draft is not None:
                is_same = asked_before == self._question
                self._draft = self._asking.carried_over(table, self._seat, self._draft, is_same)
        return self._draft

    @property
    def prompt(self) -> Prompt[Any]:
        return self._asking.prompt(self._table, self._seat, self.draft)

    def response_to(self, reply: object) -> Response[Any]:
        """It changes nothing. Play its moves, and then `go_on` with it."""
        return self._asking.respond(self._table, self._seat, self.draft, reply)

    def go_on(self, response: Response[Any]) -> None:
        """Its draft was made for after its moves, so it outlasts the change of question."""
        self._draft = response.draft
        self._edits, self._question = self._table.edits, self._table.prompt_id(self._seat)
