"""Whose secrets the screen may show, and what they have picked. Panels read only its `view`."""

from PySide6.QtCore import QObject, Signal

from bosque import PLAYERS, Seat
from rules.samurai_sword.prompts.asking import Draft, SwordAsking
from rules.samurai_sword.prompts.prompt import Pick, Reply
from rules.samurai_sword.views.view import view
from ui.session import Session


class HotSeat(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._asking = session, SwordAsking()
        #: The seat whose secrets are on screen, if any.
        self.viewer: int | None = None
        #: A seat and a deal, since a seat is one person only within one deal.
        self.lifted_for: tuple[int, int] | None = None
        #: The last person left may not be the one at the screen, so they too lift the curtain once.
        self._was_shared = False
        #: A hint names the viewer's cards, so the draft is dropped whenever the game changes.
        self._draft = Draft()
        self._state = session.table.state
        self.sync()

    def sync(self) -> None:
        state = self.session.table.state
        if state is not self._state:
            self._state, self._draft = state, Draft()
        #: The seat that this screen waits for. Those with a phone read their role there.
        self.awaited = awaited = min(state.reading, key=self.has_phone, default=state.turn)
        people = [seat for seat, player in enumerate(state.seats) if not player.bot]
        if self.lifted_for != (awaited, state.deal) or state.ending or awaited not in people:
            self.lifted_for = None
        if len(people) > 1 or any(map(self.has_phone, people)):
            self._was_shared = True
        elif self.lifted_for:
            self._was_shared = False
        if len(people) == 1 and not self._was_shared:
            self.viewer = people[0]
        else:
            self.viewer = awaited if self.lifted_for else None
        if self.viewer != awaited:
            self._draft = Draft()
        self.view = view(state, self.seat)
        self.prompt = self._asking.prompt(self.session.table, self.seat, self._draft)

    @property
    def pick(self) -> Pick:
        return self._draft.pick

    def has_phone(self, seat: int) -> bool:
        """Once any seat has a phone, this screen is there for the whole table to see."""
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

    def reply(self, reply: Reply | None) -> None:
        if reply is None:
            return
        response = self._asking.respond(self.session.table, self.seat, self._draft, reply)
        for move in response.moves:
            self.session.do(move.action)
        if response.draft:
            self._draft = response.draft
            self.sync()
            self.changed.emit()
