"""Whose eyes the screen is drawn for, and what they have picked up. All else reads `view`."""

from PySide6.QtCore import QObject, Signal

from bosque import PLAYERS, Seat
from rules.samurai_sword.bot.hints import Hint, hint_at
from rules.samurai_sword.prompts.prompt import Pick, Reply, prompt
from rules.samurai_sword.views.view import view
from ui.session import Session


class HotSeat(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.pick = session, Pick()
        #: The seat whose secrets are on screen, if any.
        self.viewer: int | None = None
        #: A seat and a deal, since a seat is one person only within one deal.
        self.lifted_for: tuple[int, int] | None = None
        #: The last person left may not be the one at the screen, so they too lift the curtain once.
        self._was_shared = False
        #: It names the viewer's cards, so it goes with any change or pick.
        self.hint: Hint | None = None
        self._state = session.table.state
        self.sync()

    def sync(self) -> None:
        state = self.session.table.state
        if state is not self._state:
            self._state, self.pick, self.hint = state, Pick(), None
        #: The seat that this screen waits for. Those with a phone read their role there.
        self.awaited = awaited = min(state.reading, key=self.has_phone, default=state.turn)
        people = [seat for seat, player in enumerate(state.seats) if not player.bot]
        if self.lifted_for != (awaited, state.deal) or state.ending or awaited not in people:
            self.lifted_for = None
        self._was_shared = len(people) > 1 or (self._was_shared and not self.lifted_for)
        self._was_shared |= any(map(self.has_phone, people))
        if len(people) == 1 and not self._was_shared:
            self.viewer = people[0]
        else:
            self.viewer = awaited if self.lifted_for else None
        if self.viewer != awaited:
            self.hint = None
        self.view = view(state, self.seat)
        self.prompt = prompt(self.view, self.viewer, self.pick)

    def has_phone(self, seat: int) -> bool:
        """Then the screen is the whole table's."""
        return bool(self.session.host and self.session.host.has_phone(seat))

    @property
    def seat(self) -> Seat:
        return PLAYERS if self.viewer is None else self.viewer

    @property
    def bot_decides(self) -> bool:
        return not self.view.over and self.view.seats[self.awaited].bot

    @property
    def deciding(self) -> bool:
        return not self.view.over and self.viewer == self.awaited

    @property
    def playing(self) -> bool:
        return self.deciding and not self.view.reading

    @property
    def curtained(self) -> bool:
        return not (self.view.over or self.bot_decides or self.deciding)

    def lift_curtain(self) -> None:
        self.lifted_for = self.awaited, self._state.deal
        self.reply(Pick())

    def lower_curtain(self) -> None:
        self.lifted_for = None
        self.reply(Pick())

    def ask_for_hint(self) -> None:
        """A card that it says to play is picked up, but never played."""
        self.hint = hint = hint_at(self.session.table, self.awaited) if self.playing else None
        self.pick = Pick(hint.move.card) if hint and hint.move.type == "play" else Pick()
        self.sync()
        self.changed.emit()

    def reply(self, reply: Reply | None) -> None:
        if isinstance(reply, Pick):
            self.pick, self.hint = reply, None
            self.sync()
            self.changed.emit()
        elif reply:
            self.session.do(reply)
