"""Makes the bots' moves, slowly enough to be followed."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.actions import SetCalculator
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.translation import N_, _
from ui.widgets import Item, choice

#: Milliseconds before each move. It never depends on the move, or it would hint at the hand.
PACES = {2200: N_("Slow"), 1100: N_("Steady"), 250: N_("Quick"), 0: N_("Instant")}
USUAL_PACE = 1100


class BotPlayer(QObject):
    def __init__(self, hot_seat: HotSeat, parent: QObject) -> None:
        super().__init__(parent)
        self._hot_seat, self._session = hot_seat, hot_seat.session
        self.pace, self.held = USUAL_PACE, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)

    @property
    def paused(self) -> bool:
        """After an undo a bot would only make its move again, and wipe out the redo."""
        return self.held or self._session.table.can_redo

    def sync(self, watched: bool) -> None:
        """Bots play only while the table is on screen, in the window or on a phone."""
        host = self._session.host
        is_seen = watched or bool(host and host.is_watched)
        if not (is_seen and self._hot_seat.bot_decides) or self.paused:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(self.pace)

    def _move(self) -> None:
        table = self._session.table
        if not self._session.attempt(lambda: table.do(bot_move(table))):
            self._hold()

    def _hold(self) -> None:
        self.held = True
        self._hot_seat.changed.emit()

    def _resume(self) -> None:
        self.held = False
        self._move()

    def _set_pace(self, pace: int) -> None:
        self.pace = pace
        self._timer.stop()
        self._hot_seat.changed.emit()

    def _undo_to_person(self) -> None:
        table = self._session.table
        figures = table.state.calculator
        while table.can_undo and table.state.seats[table.game.decider(table.state)].bot:
            table.undo()
        if figures and figures != table.state.calculator:  # They were typed between bots' moves.
            table.do(SetCalculator(calculator=figures))

    def pace_item(self) -> Item:
        paces = {pace: _(name) for pace, name in PACES.items()}
        tip = _("Bots’ pace")
        return choice("pace", paces, self.pace, self._set_pace, icon="speedometer", tip=tip)

    def items(self) -> list[Item]:
        """What can be done while a bot is to decide."""
        if not self.paused:
            return [Item("pause", _("Pause"), self._hold, "pause", ("P",), tip=_("Pause the bots"))]
        items = [
            Item("resume", _("Resume"), self._resume, "play", ("P",), tip=_("Let the bots play"))
        ]
        people = any(not player.bot for player in self._hot_seat.view.seats)
        if people and self._session.table.can_undo:
            back = partial(self._session.attempt, self._undo_to_person)
            tip = _("Undo to a person’s move")
            items.append(Item("take_back", _("Take back"), back, "undo", ("U",), tip=tip))
        return items
