"""Who can sit at a table, and which question each of them is being asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from bosque.audience import Seat
from bosque.in_play import playing, telling
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Action
from bosque.prompting.prompts import Option
from bosque.seats import Question, Sitter, digest


@dataclass(frozen=True)
class Seating:
    """A table's `seating`."""

    _at: Viewpoint

    def sitters(self) -> Sequence[Sitter]:
        """The seats that a person can take."""
        opened = self._at.opened
        everywhere = opened.rules.seats(self._at.campaign())
        return opened.game.seats(self._at.state) if everywhere is None else everywhere

    def new_seat(self, player: str = "") -> Option[Action] | None:
        """The offer of a seat that isn't there yet, if the game has one to make."""
        return self._at.opened.rules.new_seat(self._at.campaign(), player)

    def question(self, seat: Seat) -> Question | None:
        at = self._at.for_seat(seat)
        if seat is not None:
            return at.opened.game.question(at.state, seat)
        moves = telling.options(at, seat)
        return Question([at.scene_record.next_place, moves]) if moves else None

    def prompt_id(self, seat: Seat) -> str | None:
        """It changes when the seat's question does. None if it is asked nothing."""
        asked = self.question(seat)
        return None if asked is None else digest([self._at.for_seat(seat).scene, seat, asked.key])

    def amendment_id(self, seat: Seat) -> str | None:
        """Like `prompt_id`, but it also names the seat's open roll. None if it has none."""
        at = self._at.for_seat(seat)
        roll = playing.open_roll(at, seat)
        if roll is None:
            return None
        seen = telling.roll_as_seen(at, seat, roll.id)
        return digest([at.scene, seat, self.prompt_id(seat), seen])
