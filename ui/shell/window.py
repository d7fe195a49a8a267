"""The window: the frame round a game's screen. `menus` has the commands that it offers."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from bosque import PLAYERS, Table
from bosque.formats.paths import is_same_file
from maps import Point
from ui import theme
from ui.faults import pass_on
from ui.files.game_files import GameFiles
from ui.phones.bar import PhoneBar
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.screen import Screen
from ui.session import Session
from ui.settings import Settings
from ui.shell import mac
from ui.shell.menus import Menus
from ui.shell.notices import Banner, Toast
from ui.shell.pages import SMALLEST, FullPage, Pages
from ui.shell.palette import Palette
from ui.shell.preferences import Preferences
from ui.shell.screens import screen_for
from ui.shell.top_bar import TopBar
from ui.translation import _
from ui.widgets import Panel, column, scrolling
from ui.widgets.flags import without
from ui.widgets.focus import order_tabs
from ui.widgets.half_typed import finish_typing, keeps_what_is_typed, note_refusal
from ui.widgets.item import item_for_key, key_name

#: Holding one of these down repeats it. Any other key would play a move twice.
REPEATING = {"Left", "Right", "Up", "Down", "+", "-", "=", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"}
USUAL = QSize(1440, 900)
#: More than any desktop's title bar and borders take.
FRAME = QSize(20, 60)
DIALOG_WAIT_MS = 300


class Window(QWidget):
    """With no game, it reopens the last one or, the first time, opens a ready one."""

    def __init__(self, table: Table | Path | None = None) -> None:
        super().__init__()
        self.settings = Settings.load()
        self.game_screen: Screen
        self.menus: Menus
        self._pages = Pages()
        self.setLayout(column(area := scrolling(Panel(column(self._pages)))))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._frame: QWidget | None = None
        self._noted_as_recent: object = None
        self.toast, self.players, self.phones = Toast(self), PlayersWindow(self), Phones(self)
        self.commands: Palette | None = None
        self.setAcceptDrops(True)
        # Under Wayland, the players' window may be the active one.
        self.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)
        # A small laptop at 150 % has less room than that, and then the pages scroll.
        self.setMinimumSize(SMALLEST.boundedTo(self.screen().availableSize() - FRAME))
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.geometry.encode())):
            self._take_first_place()
        self.menu_bar: mac.MenuBar | None = None
        self._preferences = Preferences(self.settings, self._follow_language, self._follow_looks)
        self.files = GameFiles(self, self.settings, table)
        self.files.switched.connect(self._switch_game)
        self.players.changed.connect(self._refresh)
        self._take_game()
        theme.style_widgets()
        if mac.ON_MAC:
            self.menu_bar = mac.MenuBar(
                lambda: [self.menus.players_item(), *self.menus.main_items()]
            )
            mac.FilesFromFinder(self, self.come_forward)

    @property
    def table(self) -> Table:
        return self.files.table

    @property
    def session(self) -> Session:
        return self.files.session

    @property
    def page(self) -> "FullPage | None":
        return self._pages.cover

    @property
    def unsaved(self) -> str | None:
        return self.files.watchdog.unsaved

    def _take_first_place(self) -> None:
        """A frame's size isn't known until it is shown. On a small screen, the desktop fits it."""
        room = self.screen().availableSize() - FRAME
        self.resize(room.boundedTo(USUAL))
        if self.size() != USUAL:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _switch_game(self) -> None:
        """The GM may have opened it to prepare, so the players don't see it unasked."""
        self.players.frozen |= self.players.isVisible() or self.players.is_waiting
        self._take_game()
        if self.players.frozen:
            self.toast.inform(_("The players' window is frozen. F6 shows them this game."))

    def _take_game(self) -> None:
        self.session.trying.connect(self.toast.withdraw)
        self.session.offered.connect(self.toast.offer)
        self.session.changed.connect(self._refresh)
        self.session.refused.connect(self.toast.warn)
        self.session.refused.connect(note_refusal)
        self.session.informed.connect(self.toast.inform)
        self.session.inviting.connect(lambda seat: self.menus.invite(seat))
        self.session.pinged.connect(self._ping)
        self.session.gathering.connect(lambda is_inviting: self.menus.gather(is_inviting))
        self.session.handed_out.connect(self._show_handouts)
        self.files.watchdog.changed.connect(self._refresh_frame)
        self.phones.take_game(self.session)
        self._build()

    def _ping(self, place: Point) -> None:
        self.players.ping(self.table, place)

    def _show_handouts(self) -> None:
        self.players.follow_handouts(self.session.handouts)
        self.players.hand_out(self.players.handout)

    def _follow_handouts(self) -> None:
        if handouts := self.session.handouts:
            handouts.drop_what_nobody_gets(
                [PLAYERS, *(each.id for each in self.table.seating.sitters())]
            )
        self.players.follow_handouts(handouts)

    def _build(self) -> None:
        self._pages.uncover()
        self.toast.hide()
        old, previous = self._frame, self.game_screen if self._frame else None
        if previous:
            previous.stop()
        self.game_screen = screen = screen_for(self.session)
        self.menus = Menus(
            window=self,
            screen=screen,
            files=self.files,
            pages=self._pages,
            players=self.players,
            phones=self.phones,
            toast=self.toast,
            preferences=self._preferences,
            open_menu=lambda: self._top_bar.menu.click(),
            open_palette=self._show_palette,
        )
        screen.frame_changed.connect(self._refresh_frame)
        self._top_bar = TopBar(screen.header, screen.rename, self.menus.main_items)
        self.warning, self.trouble = Banner(), Banner()
        phone_bar = PhoneBar(self.phones, self.menus.invite_item)
        bars = (self._top_bar, self.warning, self.trouble, phone_bar)
        self._frame = Panel(column(*bars, (screen, 1), gap=1), theme.GROUND)
        phone_bar.present()
        self._pages.setCurrentIndex(self._pages.addWidget(self._frame))
        if old:
            self._pages.removeWidget(old)
            old.deleteLater()
        self._refresh()
        if previous and previous.session is self.session and type(previous) is type(screen):
            screen.take_over_from(previous)
        self.toast.raise_()
        self.setFocus()

    def _refresh(self) -> None:
        try:
            self.phones.freeze_tv(self.players.frozen)
            self._follow_handouts()
            self._refresh_frame()
            self.game_screen.refresh()
            if self.game_screen.board:
                self.players.present(self.table, self.game_screen.board)
            else:
                self.players.hide()
        except (Exception, SystemExit) as error:
            self.session.cannot_be_shown = True
            pass_on(error)

    def _refresh_frame(self) -> None:
        table, files = self.table, self.files
        players = self.menus.players_item()
        # Qt takes "[*]" for the mark of a changed file, unless it is doubled.
        names = " · ".join(dict.fromkeys([table.title, table.name]))
        self.setWindowTitle(f"{names} – Bosque".replace("[*]", "[*][*]"))
        self._top_bar.present(
            self.game_screen.name(), *self.menus.history_items(), players, self.menus.saved_item()
        )
        warning = (
            _("The game is not being saved. {reason}", reason=self.unsaved) if self.unsaved else ""
        )
        self.warning.present(warning, self.menus.save_elsewhere_item())
        self.trouble.present(files.trouble[0] if files.trouble else "", *files.trouble_items())
        if table.autosave.path and self._noted_as_recent != (table.autosave.path, table.title):
            self._noted_as_recent = (table.autosave.path, table.title)
            self.settings.remember(table.autosave.path, table.title)

    # The keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if event.isAutoRepeat() and key not in REPEATING:
            return
        if not self.page:
            item = item_for_key(self.menus.key_items(), key)
        elif not (item := item_for_key(self.page.items, key)):
            item = item_for_key(self.menus.frame_key_items(), key)
            if item and item.id != "help":
                self._pages.uncover()  # Nothing may happen to a game that is out of sight.
        if item and item.run and keeps_what_is_typed():
            item.run()

    def changeEvent(self, event: QEvent) -> None:
        """Coming back to the window, Qt would give the keys to its first box: the game's name."""
        if event.type() == QEvent.Type.ActivationChange and self.focusWidget() is None:
            self.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self._pages.currentWidget() or self)
        return super().focusNextPrevChild(next)

    def _show_palette(self) -> None:
        if self.commands:
            self.commands.deleteLater()
        self.commands = Palette(self, self.game_screen.search)
        self.commands.open(self.menus.palette_items(), self.game_screen.subjects())

    # The GM's preferences

    def _follow_language(self) -> None:
        self.players.retitle()
        if self.menu_bar:
            self.menu_bar.fill()
        self._build()

    def _follow_looks(self) -> None:
        self.players.update()
        self._build()

    # Coming and going

    def come_forward(self, file: Path | None) -> None:
        """For the desktop, which has been asked to open Bosque or a file of its."""
        # A dialog asks about the game that is open, so the new file waits for its answer.
        if QApplication.activeModalWidget():
            QTimer.singleShot(DIALOG_WAIT_MS, self, partial(self.come_forward, file))
            return
        self.setWindowState(without(self.windowState(), Qt.WindowState.WindowMinimized))
        self.raise_()
        self.activateWindow()
        if file and not is_same_file(self.table.autosave.path, file):
            self._pages.uncover()
            self.files.open(file)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        was_covered = self.page is not None
        self._pages.uncover()  # A page would hide the offer of a damaged file's backup.
        if was_covered or not self.game_screen.take_file(path):
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.may_leave():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Save what is being typed and close the game, with no question asked."""
        finish_typing()
        self.settings.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        if self.table.autosave.path and self.table.changes.count:
            self.settings.remember(self.table.autosave.path, self.table.title)
        self.phones.shut_down()
        self.game_screen.stop()
        self.players.hide()
        self.files.watchdog.close()
