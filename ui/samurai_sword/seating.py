"""Whose eyes the screen is drawn for, and what they have picked up. All else reads `view`."""

from PySide6.QtCore import QObject, Signal

from bosque import PLAYERS, Seat
from rules.samurai_sword.actions import Move, PlayCard
from rules.samurai_sword.content.cards import AIMED, CARDS
from rules.samurai_sword.prompts.open_moves import open_moves, playing
from rules.samurai_sword.prompts.refusals import aim_refusal, why_unusable
from rules.samurai_sword.views.names import full_name
from rules.samurai_sword.views.view import View, view
from ui.session import Session


class Seating(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        #: The seat whose secrets are on screen, if any.
        self.viewer: int | None = None
        self.picked: str | None = None
        #: A Geisha's target, while it is still to be said what she takes.
        self.aimed: int | None = None
        #: Why the last click did nothing. It may name a card, so it is never a toast.
        self.objection = ""
        self.view = self._view_for(PLAYERS)
        self._state: object = None
        self._lifted_for: tuple[int, int] | None = None
        #: The last person left may not be the one at the screen, so they too lift the curtain once.
        self._was_shared = False
        self.sync()

    def _view_for(self, seat: Seat) -> View:
        return view(self.session.table.state, seat)

    def sync(self) -> None:
        if self.session.table.state is not self._state:
            self._state = self.session.table.state
            self.picked, self.aimed, self.objection = None, None, ""
        public = self._view_for(PLAYERS)
        people = [seat for seat, player in enumerate(public.seats) if not player.bot]
        if self._lifted_for != self._decider(public) or public.turn not in people:
            self._lifted_for = None
        self._was_shared = len(people) > 1 or (self._was_shared and not self._lifted_for)
        if len(people) == 1 and not self._was_shared:
            self.viewer = people[0]
        else:
            self.viewer = public.turn if self._lifted_for else None
        self.view = self._view_for(self.seat)

    def _decider(self, seen: View) -> tuple[int, int] | None:
        """A seat is one person only within one deal."""
        return None if seen.over else (seen.turn, self.session.table.state.deal)

    @property
    def seat(self) -> Seat:
        return PLAYERS if self.viewer is None else self.viewer

    @property
    def bot_decides(self) -> bool:
        return not self.view.over and self.view.seats[self.view.turn].bot

    @property
    def deciding(self) -> bool:
        return not self.view.over and self.viewer == self.view.turn

    @property
    def curtained(self) -> bool:
        return not (self.view.over or self.bot_decides or self.deciding)

    @property
    def lifted(self) -> bool:
        return self._lifted_for is not None

    @property
    def moves(self) -> list[Move]:
        return open_moves(self.view) if self.deciding else []

    @property
    def hand(self) -> dict[str, int]:
        """The viewer's cards in the deck's own order, and how many of each."""
        held = () if self.viewer is None else self.view.seats[self.viewer].hand
        return {card: held.count(card) for card in CARDS if card in held}

    def name(self, seat: int) -> str:
        return full_name(self.view, seat)

    def why_not(self, card: str) -> str | None:
        return why_unusable(self.view, card) if self.deciding else None

    def plays_at(self, seat: int | None) -> list[PlayCard]:
        plays = (move for move in self.moves if move.type == "play")
        return [move for move in plays if (move.card, move.target) == (self.picked, seat)]

    # What people do

    def lift_curtain(self) -> None:
        self._lifted_for = self._decider(self.view)
        self.sync()
        self.changed.emit()

    def lower_curtain(self) -> None:
        self._lifted_for = None
        self.sync()
        self.put_down()

    def put_down(self) -> None:
        self.picked, self.aimed, self.objection = None, None, ""
        self.changed.emit()

    def pick(self, card: str) -> None:
        """An answer or a discard goes at once. A card to play is picked up first."""
        if not self.deciding:
            return
        uses = [move for move in self.moves if getattr(move, "card", None) == card]
        again = card == self.picked
        if uses and (self.view.phase != "play" or (again and card not in AIMED)):
            self.session.do(uses[0])
        elif again:
            self.put_down()
        else:
            self.picked, self.aimed, self.objection = card, None, self.why_not(card) or ""
            self.changed.emit()

    def aim(self, seat: int) -> None:
        if self.picked is None or self.view.phase != "play":
            return
        plays = self.plays_at(seat)
        if len(plays) == 1:
            self.session.do(plays[0])
            return
        self.aimed = seat if plays else None
        reason = self.why_not(self.picked) or aim_refusal(self.view, playing(self.picked, seat))
        self.objection = "" if plays else reason or ""
        self.changed.emit()
