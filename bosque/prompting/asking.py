"""A game's prompts, as two functions: the prompt for a seat and a draft, and what a reply does.

The window, the phones and `Table.prompt` all draw what these give.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from bosque.audience import Seat
from bosque.dice import Typed
from bosque.game import AnyGame
from bosque.in_play.playing import ActionLike
from bosque.prompting.prompts import Prompt
from bosque.read_only_table import ReadOnlyTable
from bosque.seats import prompt_of

DraftT = TypeVar("DraftT")


class Playable(Protocol):
    """The part of a `Table` that plays a move."""

    def do(self, action: ActionLike, dice: Sequence[Typed], seat: Seat) -> object: ...

    def amend(self, action: ActionLike, dice: Sequence[Typed], seat: Seat) -> object: ...


@dataclass(frozen=True)
class Move:
    """An action as somebody plays it: with any real dice, and as a new step or an amendment."""

    action: ActionLike
    dice: Sequence[Typed] = ()
    amends: bool = False

    def play(self, table: Playable, seat: Seat = None) -> None:
        (table.amend if self.amends else table.do)(self.action, self.dice, seat)


class Response(NamedTuple, Generic[DraftT]):
    """What a reply leads to. The draft takes the old one's place once the moves are played."""

    draft: DraftT | None = None
    #: A seat other than the GM's makes one at most.
    moves: tuple[Move, ...] = ()


class Asking(Generic[DraftT]):
    """A draft is all that a seat has picked and not yet played. None is the empty one.

    As it stands, it has no draft, and every reply is an action. The table is at the
    seat's own scene.
    """

    def prompt(self, table: ReadOnlyTable, seat: Seat, draft: DraftT | None) -> Prompt[Any]:
        """Every seat has one at every moment, even if it offers nothing."""
        game, state = table.game, table.state
        if seat is None:
            return prompt_of(game.options(state, None))
        asked: Prompt[Any] = game.prompt(state, seat) if game.question(state, seat) else Prompt("")
        return asked

    def respond(
        self, table: ReadOnlyTable, seat: Seat, draft: DraftT | None, reply: Any
    ) -> Response[DraftT]:
        """The reply is an option's, or a `Filled`. Raises RuleError if something is missing.

        A phone sends what was typed together with the next tap. So a reply that needs the words
        of a blank holds none of them, and takes them from the draft.
        """
        return Response(moves=(Move(reply),))

    def carried_over(
        self, table: ReadOnlyTable, seat: Seat, draft: DraftT, is_same_question: bool
    ) -> DraftT | None:
        """What is left of a draft once the game has changed."""
        return draft if is_same_question else None

    def why_not(self, table: ReadOnlyTable, seat: Seat, draft: DraftT) -> str:
        """Why the draft can't be confirmed, if it can't. Write it if the whole prompt is slow."""
        confirm = self.prompt(table, seat, draft).confirm
        return confirm.closed if confirm else ""

    def can_still_amend(self, table: ReadOnlyTable, seat: Seat) -> bool:
        """Whether the seat's prompt offers to change its open roll."""
        return False

    def usual_answer(self, table: ReadOnlyTable, seat: Seat) -> ActionLike:
        """What the GM's one key plays for a seat that keeps the game waiting."""
        return table.options(seat)[0]


class AskingGame(ABC):
    """What a game adds to the Game interface if a move is put together in several picks."""

    @abstractmethod
    def asking(self) -> Asking[Any]: ...


def asking_of(game: AnyGame) -> Asking[Any]:
    return game.asking() if isinstance(game, AskingGame) else Asking()
