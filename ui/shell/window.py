"""The window: the frame round a game's screen, its menu and its keys."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from bosque import PLAYERS, Example, Seat, Table
from bosque.formats.paths import is_same_file
from bosque.words.language import LANGUAGES, current_language
from maps import Point
from ui import theme
from ui.faults import pass_on
from ui.files.game_files import GameFiles
from ui.phones.bar import PhoneBar
from ui.phones.invitation import InvitationPage
from ui.phones.items import matters
from ui.phones.phones import Phones
from ui.players.menu import players_item
from ui.players.see_as import SeeAsPage
from ui.players.window import PlayersWindow
from ui.screen import Screen
from ui.session import Session
from ui.settings import Settings
from ui.shell import mac
from ui.shell.about import AboutPage
from ui.shell.forum import Forum
from ui.shell.language import speak
from ui.shell.manual import ManualPage
from ui.shell.new_game import NewGamePage
from ui.shell.notices import Banner, Toast
from ui.shell.palette import Palette
from ui.shell.screens import screen_for
from ui.shell.shortcuts import ShortcutsPage
from ui.shell.top_bar import TopBar
from ui.translation import _, ngettext
from ui.widgets import SEPARATOR, Item, Panel, column, scrolling
from ui.widgets.flags import without
from ui.widgets.focus import order_tabs
from ui.widgets.half_typed import finish_typing, keeps_what_is_typed, note_refusal
from ui.widgets.item import flattened, item_for_key, key_name

#: Holding one of these down repeats it. Any other key would play a move twice.
REPEATING = {"Left", "Right", "Up", "Down", "+", "-", "=", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"}
REDO_KEYS = ("Ctrl+Y", "Ctrl+Shift+Z")
#: At the usual size of text.
SMALLEST = QSize(950, 520)
USUAL = QSize(1440, 900)
#: More than any desktop's title bar and borders take.
FRAME = QSize(20, 60)
DIALOG_WAIT_MS = 300
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


FullPage = NewGamePage | ShortcutsPage | InvitationPage | ManualPage | SeeAsPage


def _aside(words: str) -> str:
    return f"({shorten(words, 60, placeholder='…')})" if words else ""


class _Pages(QStackedWidget):
    """Large text on a small screen scrolls, and is never cut off. Anything else fits the window."""

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(SMALLEST * theme.px(100) / 100)

    def hasHeightForWidth(self) -> bool:
        return False


class Window(QWidget):
    """With no game, it reopens the last one or, the first time, opens a ready one."""

    def __init__(self, table: Table | Path | None = None) -> None:
        super().__init__()
        self.settings = Settings.load()
        #: A page that covers the game for a while.
        self.page: FullPage | None = None
        self.game_screen: Screen
        self._pages = _Pages()
        self.setLayout(column(area := scrolling(Panel(column(self._pages)))))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._frame: QWidget | None = None
        self._remembered: object = None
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
        self.files = GameFiles(self, self.settings, table)
        self.files.switched.connect(self._switch_game)
        self.players.changed.connect(self._refresh)
        self._take_game()
        if mac.ON_MAC:
            self.menu_bar = mac.MenuBar(lambda: [self._players_item(), *self.menu_items()])
            mac.FilesFromFinder(self, self.come_forward)

    @property
    def table(self) -> Table:
        return self.files.table

    @property
    def session(self) -> Session:
        return self.files.session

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
        self.session.pinged.connect(self._ping)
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
        self._leave_page()
        self.toast.hide()
        old, previous = self._frame, self.game_screen if self._frame else None
        if previous:
            previous.stop()
        self.game_screen = screen = screen_for(self.session)
        self._top_bar = TopBar(screen.header, screen.rename, self.menu_items)
        self.warning, self.trouble = Banner(), Banner()
        phone_bar = PhoneBar(self.phones, self._invite_item)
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
        players = self._players_item()
        # Qt takes "[*]" for the mark of a changed file, unless it is doubled.
        self.setWindowTitle(f"{table.name} – Bosque".replace("[*]", "[*][*]"))
        self._top_bar.present(table.name, *self._history_items(), players, self._saved_item())
        warning = (
            _("The game is not being saved. {reason}", reason=self.unsaved) if self.unsaved else ""
        )
        self.warning.present(warning, self._save_elsewhere_item())
        self.trouble.present(files.trouble[0] if files.trouble else "", *files.trouble_items())
        if table.autosave.path and self._remembered != (table.autosave.path, table.name):
            self._remembered = (table.autosave.path, table.name)
            self.settings.remember(table.autosave.path, table.name)

    # The menu and the keys

    def _save_elsewhere_item(self) -> Item:
        return Item("save_elsewhere", _("Save elsewhere…"), self.files.save_elsewhere)

    def _saved_item(self) -> Item:
        if self.unsaved:
            mend = self.files.save_elsewhere
            return Item("saved", _("Not saved"), mend, "alert", colour=theme.HARM, look="flat")
        tip = _("Every step is saved in {path}", path=self.table.autosave.path)
        say = partial(self.toast.inform, tip)
        return Item("saved", _("Saved"), say, "check", tip=tip, colour=theme.GOOD, look="flat")

    def _history_items(self) -> tuple[Item, Item]:
        table, screen = self.table, self.game_screen
        undo = Item("undo", _("Undo"), screen.undo, "undo", ("Ctrl+Z",))
        redo = Item("redo", _("Redo"), screen.redo, "redo", REDO_KEYS)
        return (
            replace(undo, enabled=table.can_undo, detail=_aside(table.step_in_words())),
            replace(redo, enabled=table.can_redo, detail=_aside(table.step_in_words(undone=True))),
        )

    def _discarded_item(self) -> Item:
        runs = [
            Item(
                f"discarded.{n}",
                shorten(run.words, 70, placeholder="…") or _("A change"),
                partial(self.session.attempt, partial(self.table.discarded.bring_back, run.id)),
                detail=ngettext("({n} step)", "({n} steps)", run.steps),
            )
            for n, run in enumerate(self.table.discarded.runs())
        ]
        text = _("Bring back undone steps")
        return Item("discarded", text, icon="source-branch", enabled=bool(runs), menu=runs.copy)

    def _players_item(self) -> Item:
        has_board = bool(self.game_screen.board)
        return players_item(
            self.players, self.session, has_board, self._invite_item(), self._see_as_item()
        )

    def _see_as_item(self) -> Item:
        def seats() -> list[Item]:
            return [
                Item(f"see_as.{each.id}", each.name, partial(self._see_as, each.id))
                for each in self.table.seating.sitters()
            ] or [Item("see_as.nobody", _("Nobody has a seat"), enabled=False)]

        return Item("see_as", _("See as…"), icon="eye-outline", menu=seats)

    def _see_as(self, seat: Seat) -> None:
        self._cover(SeeAsPage(self.session, seat, self._back_item()))

    def _invite_item(self) -> Item:
        return Item("invite", _("Invite players…"), self._invite, "qrcode", ("Ctrl+J",))

    def _phone_items(self) -> list[Item]:
        return [item for matter in matters(self.phones) for item in matter.answers]

    def menu_items(self) -> list[Item]:
        restart = partial(self.session.attempt, self.table.restart)
        relight = partial(self._change_looks, light_theme=not theme.is_light())
        return [
            Item("new", _("New…"), self._show_new_game_page, "file-outline", ("Ctrl+N",)),
            *self.files.menu_items(),
            self._invite_item(),
            Forum(self.session, self).item(),
            SEPARATOR,
            *self._history_items(),
            self._discarded_item(),
            Item("restart", self.game_screen.restart_name(), restart, "restart", ("Ctrl+R",)),
            SEPARATOR,
            *self.game_screen.menu_items(),
            SEPARATOR,
            Item("palette", _("Find a command…"), self._show_palette, "magnify", ("Ctrl+K",)),
            Item("help", _("Help"), self._show_manual, "help-circle-outline", ("Shift+F1",)),
            Item("shortcuts", _("Shortcuts"), self._show_shortcuts, "keyboard-outline", ("F1",)),
            *self.game_screen.folding_items(),
            Item("language", _("Language"), icon="translate", menu=self._language_items),
            Item(
                "light_theme", _("Light theme"), relight, "white-balance-sunny", on=theme.is_light()
            ),
            Item("text_size", _("Text size"), icon="format-size", menu=self._text_size_items),
            Item("about", _("About Bosque"), self._show_about, "information-outline"),
            Item("quit", _("Quit"), self.close, "exit-to-app", ("Ctrl+Q",)),
        ]

    def _frame_items(self) -> list[Item]:
        menu = Item("menu", _("Menu"), self._top_bar.menu.click, keys=("F10",))
        return [*self.menu_items(), self._players_item(), menu]

    def _language_items(self) -> list[Item]:
        return [
            Item(code, name, partial(self._switch_language, code), on=code == current_language())
            for code, name in LANGUAGES.items()
        ]

    def _key_items(self) -> Iterator[Item]:
        """The likeliest first: the later ones are made only if those don't have the key."""
        yield from self.toast.offers
        yield from self.game_screen.key_items()
        yield from self._history_items()
        yield from self._phone_items()
        yield from self._frame_key_items()

    def _frame_key_items(self) -> Iterator[Item]:
        yield from (frame := self._frame_items())
        yield from flattened(frame)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if event.isAutoRepeat() and key not in REPEATING:
            return
        if not self.page:
            item = item_for_key(self._key_items(), key)
        elif not (item := item_for_key(self.page.items, key)):
            item = item_for_key(self._frame_key_items(), key)
            if item and item.id != "help":
                self._leave_page()  # Nothing may happen to a game that is out of sight.
        if item and item.run and keeps_what_is_typed():
            item.run()

    def changeEvent(self, event: QEvent) -> None:
        """Coming back to the window, Qt would give the keys to its first box: the game's name."""
        if event.type() == QEvent.Type.ActivationChange and self.focusWidget() is None:
            self.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self._pages.currentWidget() or self)
        return super().focusNextPrevChild(next)

    def _switch_language(self, code: str) -> None:
        self.settings.change(language=code)
        speak(code)
        self.players.retitle()
        if self.menu_bar:
            self.menu_bar.fill()
        self._build()

    def _text_size_items(self) -> list[Item]:
        return [
            Item(
                f"text.{size}",
                f"{size} %",
                partial(self._change_looks, text_percent=size),
                on=size == self.settings.text_percent,
            )
            for size in TEXT_SIZES
        ]

    def _change_looks(self, **settings: object) -> None:
        self.settings.change(**settings)
        theme.apply_theme(self.settings.light_theme, self.settings.text_percent)
        self.players.update()
        self._build()

    # Pages over the game

    def _show_palette(self) -> None:
        warned = [self._save_elsewhere_item()] if self.unsaved else []
        offered = self.files.trouble_items() if self.files.trouble else []
        screen = self.game_screen
        if self.commands:
            self.commands.deleteLater()
        self.commands = Palette(self, screen.search)
        pressing = [*self.toast.offers, *warned, *offered, *self._phone_items()]
        self.commands.open(
            [*pressing, *screen.key_items(), *self._frame_items()], screen.subjects()
        )

    def _show_shortcuts(self) -> None:
        everywhere = {_("Everywhere"): [*flattened(self._frame_items()), *self._phone_items()]}
        self._cover(ShortcutsPage({**self.game_screen.key_help(), **everywhere}, self._back_item()))

    def _show_manual(self) -> None:
        is_inviting = isinstance(self.page, InvitationPage)
        self._cover(
            ManualPage("phones" if is_inviting else self.game_screen.help_page(), self._back_item())
        )

    def _show_about(self) -> None:
        self._cover(AboutPage(self._back_item()))

    def _show_new_game_page(self) -> None:
        self._cover(NewGamePage(self._start, self._back_item()))

    def _invite(self) -> None:
        if host := self.phones.start():
            self.phones.do(host.lobby.open_or_close, True)
            more_seats = self.game_screen.seat_items
            self._cover(InvitationPage(self.phones, self.players, more_seats, self._back_item()))

    def _back_item(self) -> Item:
        return Item("back", _("Back to the game"), self._leave_page, "arrow-left", ("Esc",))

    def _cover(self, page: FullPage) -> None:
        self._leave_page()
        self.page = page
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        self.setFocus()

    def _leave_page(self) -> None:
        if self.page:
            self._pages.removeWidget(self.page)
            self.page.deleteLater()
            self.page = None
            self.setFocus()

    # Coming and going

    def _start(self, example: Example) -> None:
        self.files.start(partial(Table.new, example.scenario))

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
            self._leave_page()
            self.files.open(file)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        was_covered = self.page is not None
        self._leave_page()  # A page would hide the offer of a damaged file's backup.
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
            self.settings.remember(self.table.autosave.path, self.table.name)
        self.phones.shut_down()
        self.game_screen.stop()
        self.players.hide()
        self.files.watchdog.close()
