"""The players' own window. All that it shows comes from the players' view and events."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QScreen,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from bosque import PLAYERS, Line, Table, ToldRoll
from bosque.words.chronicle import entries_of
from maps import MapGame, Point
from ui.awake import Awake
from ui.handouts import Handout, Handouts
from ui.players.board import Board
from ui.players.poster import poster
from ui.players.view import PAGE, BoardView
from ui.translation import _
from ui.widgets.item import key_name

STEPS_LOOKED_BACK = 12
SETTLE_MS = 250


def last_card(table: Table, scene: int | None = None) -> list[Line]:
    """The last roll that the players saw or, with none of late, the last thing that they saw."""
    seen = (table.history.events(step, PLAYERS) for step in table.history.steps(scene))
    told = filter(None, table.game.worth_telling(seen))
    recent = reversed(list(islice(told, STEPS_LOOKED_BACK)))
    cards = entries_of(table.game.tell(event) for events in recent for event in events)
    cards = [card for card in cards if card[0].tone != "divider"]
    rolls = [card for card in cards if any(line.rolls for line in card)]
    return next(reversed(rolls or cards), [])


def rolls_just_made(table: Table) -> list[ToldRoll]:
    """Those that the players saw in the newest step, unless undo has led back to it."""
    step = next(table.history.steps(), None)
    if step is None or table.scene != table.scene_in_play or table.can_redo:
        return []
    told = map(table.game.tell, table.history.events(step, PLAYERS))
    return [roll for line in told for roll in line.rolls]


def board_in_play(table: Table, board_of: Callable[[Any], Board]) -> Board:
    """Under fog the view has no background, since its size would tell the map's.

    It is put back here, and whoever draws the board cuts it to the zones that are known.
    """
    game = table.game
    board = board_of(game.view(table.state_in(table.scene_in_play), PLAYERS))
    picture = board.picture
    if not (picture and picture.is_fogged and isinstance(game, MapGame)):
        return board
    background = game.picture(table.state_in(table.scene_in_play), True).map.background
    return (
        replace(board, picture=replace(picture, map=picture.map.but(background=background)))
        if background
        else board
    )


class PlayersWindow(BoardView):
    #: It has been shown, hidden, or left to wait for its screen.
    changed = Signal()

    def __init__(self, gm: QWidget) -> None:
        super().__init__()
        self.retitle()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(PAGE.size().toSize())
        #: While frozen it keeps its picture, whatever the GM does.
        self.frozen = False
        #: Its screen was unplugged. It stays hidden until there is a second one again.
        self.is_waiting = False
        self.gm = gm
        self.awake = Awake(keeps_screen_on=True)
        # This is no child of the GM's window, because a child would always cover it.
        gm.destroyed.connect(self.deleteLater)
        self._tv: QScreen | None = None
        #: The newest step that it has shown.
        self._step: object = None
        #: The handout that it is showing.
        self._handed: Handout | None = None
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._screen_removed)
            app.screenAdded.connect(self._screen_added)

    def retitle(self) -> None:
        self.setWindowTitle(_("Bosque: the players' window"))

    def toggle(self) -> None:
        if self.isVisible() or self.is_waiting:
            self.close()
        else:
            self._open()
            self.changed.emit()

    def toggle_frozen(self) -> None:
        self.frozen = not self.frozen
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.awake.keep()

    def hideEvent(self, event: QHideEvent) -> None:
        self.awake.release()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_waiting, self._tv = False, None
        self.hide()
        self.changed.emit()

    def _other_screen(self) -> QScreen | None:
        return next((s for s in QGuiApplication.screens() if s is not self.gm.screen()), None)

    def _open(self) -> None:
        """Full screen on another monitor, if there is one."""
        self.is_waiting, self._tv = False, self._other_screen()
        if self._tv:
            self.setScreen(self._tv)
            self.setGeometry(self._tv.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        # Some desktops give a new window the keyboard even when asked not to.
        QTimer.singleShot(SETTLE_MS, self, self._give_keys_back)

    def _give_keys_back(self) -> None:
        if self.isActiveWindow():
            self.gm.activateWindow()

    def moveEvent(self, event: QMoveEvent) -> None:
        """The GM may drag it to another screen. Windows moves it before saying that one is gone."""
        if self.isVisible() and self.screen() is not self.gm.screen():
            self._tv = self.screen()

    def _screen_removed(self, screen: QScreen) -> None:
        if screen is self._tv:
            self.is_waiting, self._tv = self.isVisible(), None
            self.hide()
            self.changed.emit()

    def _screen_added(self) -> None:
        # The desktop is given time to move its windows first.
        QTimer.singleShot(SETTLE_MS, self, self._come_back)

    def _come_back(self) -> None:
        if self.is_waiting and self._other_screen():
            self._open()
            self.changed.emit()

    @property
    def is_live(self) -> bool:
        return self.isVisible() and not self.frozen

    def present(self, table: Table, board_of: Callable[[Any], Board]) -> None:
        scene, was = table.scene_in_play, self._step
        self._step = step = next(table.history.steps(scene), None)
        if not self.is_live:
            return
        self.show_board(board_in_play(table, board_of), last_card(table, scene), table.images.read)
        if step is not was and (rolls := rolls_just_made(table)):
            self.show_dice(rolls)

    def ping(self, table: Table, place: Point) -> None:
        if self.is_live and table.scene == table.scene_in_play:
            self.map_view.show_ping(place)

    def follow_handouts(self, handouts: Handouts) -> None:
        """Even while it is frozen, so that a page that is unshared is gone at once."""
        if (handout := handouts.for_seat(PLAYERS)) != self._handed:
            self._handed = handout
            self.show_handout(poster(handout, handouts.picture) if handout else None)

    def hand_out(self, image: QImage | None) -> None:
        """Show a picture in place of the board, opening the window for it. None puts it away."""
        self.show_handout(image)
        if image is not None and not (self.isVisible() or self.is_waiting):
            self._open()
        self.changed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "F11" or (key_name(event) == "Esc" and self.isFullScreen()):
            self.toggle_full_screen()
        else:  # Wayland gives a new window the keyboard, and lets no program take it back.
            QGuiApplication.sendEvent(self.gm.focusWidget() or self.gm, event)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
