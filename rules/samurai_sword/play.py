"""One move being worked out: the frozen state so far, and the events on the way to it."""

from typing import Any

from bosque import BasePlay
from rules.samurai_sword.events import Event
from rules.samurai_sword.state import Player, State, without


class Play(BasePlay[State, Event]):
    @property
    def over(self) -> bool:
        return self.state.ending is not None

    def change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)

    def put(self, seat: int, player: Player, **changes: object) -> None:
        """Seat a changed player, and make any other changes to the state in the same copy."""
        seats = list(self.state.seats)
        seats[seat] = player
        self.state = self.state.but(seats=tuple(seats), **changes)

    def change_seat(self, seat: int, **changes: object) -> None:
        self.put(seat, self.state.seats[seat].but(**changes))

    def discard_from_hand(self, seat: int, card: str) -> None:
        player = self.state.seats[seat]
        hand = without(player.hand, card)
        self.put(seat, player.but(hand=hand), discard=(card, *self.state.discard))

    def discard_from_play(self, seat: int, card: str) -> None:
        player = self.state.seats[seat]
        in_play = without(player.in_play, card)
        self.put(seat, player.but(in_play=in_play), discard=(card, *self.state.discard))

    def lay_before(self, seat: int, card: str) -> None:
        self.change_seat(seat, in_play=(*self.state.seats[seat].in_play, card))

    def note(
        self, type: str, seat: int | None = None, target: int | None = None, **more: Any
    ) -> None:
        seats = self.state.seats
        if seat is not None:
            more |= {"who": seats[seat].character, "who_name": seats[seat].name}
        if target is not None:
            more |= {"whom": seats[target].character, "whom_name": seats[target].name}
        if "card" in more or "secret" in more:
            more["variant"] = self.state.variant
        self.events.append(Event(type=type, seat=seat, target=target, **more))
