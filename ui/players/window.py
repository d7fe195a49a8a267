"""The players' own window. It is given the players' view and events, and never the state."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QWidget

from bosque import PLAYERS, Line, Table
from ui.chronicle_cards import cards_of
from ui.players.board import Board
from ui.players.painting import PAGE
from ui.players.view import BoardView
from ui.widgets.item import key_name
from ui.words import _

STEPS_LOOKED_BACK = 12
SETTLE_MS = 250


def last_card(table: Table) -> list[Line]:
    """The last roll that the players saw or, with none of late, the last thing that they saw."""
    seen = filter(None, (table.events(step, PLAYERS) for step in table.steps()))
    recent = reversed(list(islice(seen, STEPS_LOOKED_BACK)))
    cards = cards_of(table.game.tell(event) for events in recent for event in events)
    cards = [card for card in cards if card[0].tone != "divider"]
    rolls = [card for card in cards if any(line.rolls for line in card)]
    return next(reversed(rolls or cards), [])


class PlayersWindow(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.retitle()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(PAGE.size().toSize())
        #: While frozen it keeps its picture, whatever the GM does.
        self.frozen = False

    def retitle(self) -> None:
        self.setWindowTitle(_("Bosque: the players' window"))

    def open_beside(self, gm: QWidget) -> None:
        """Full screen on another monitor, if there is one."""
        other = next((s for s in QGuiApplication.screens() if s is not gm.screen()), None)
        if other:
            self.setGeometry(other.geometry())
            self.showFullScreen()
        else:
            self.show()
        # Some desktops give a new window the keyboard even when asked not to.
        QTimer.singleShot(SETTLE_MS, gm, partial(self._give_keys_back, gm))

    def _give_keys_back(self, gm: QWidget) -> None:
        if self.isActiveWindow():
            gm.activateWindow()

    def present(self, table: Table, board_of: Callable[[Any], Board]) -> None:
        if self.isVisible() and not self.frozen:
            board = board_of(table.game.view(table.state, PLAYERS))
            self.show_board(board, last_card(table), table.image)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "F11" or (key_name(event) == "Esc" and self.isFullScreen()):
            self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
