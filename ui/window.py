"""The window: the frame round a game's screen, its menu and its keys."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMessageBox, QStackedLayout, QWidget

from bosque import BosqueError, Example, FileError, Table
from bosque.files import write_json
from bosque.language import LANGUAGES, current_language
from bosque.savefile import SUFFIX
from maps.importers import SUFFIXES
from ui import theme
from ui.file_dialogs import ask_to_open, ask_to_save, save
from ui.language import speak
from ui.loading import kept, listed_ids, load, working_games
from ui.new_game import NewGamePage
from ui.notices import Toast, UnsavedWarning
from ui.players.window import PlayersWindow
from ui.screen import Screen, screen_for
from ui.session import Session
from ui.settings import Settings
from ui.top_bar import TopBar
from ui.widgets import SEPARATOR, Item, Panel, column
from ui.widgets.button import finish_typing
from ui.widgets.item import flattened, item_for_key, key_name
from ui.words import _


class Window(QWidget):
    """With no table, it reopens the last game or, the first time, opens a ready one."""

    def __init__(self, table: Table | None = None) -> None:
        super().__init__()
        self.settings = Settings.load()
        self.new_game_page: NewGamePage | None = None
        self._pages = QStackedLayout(self)
        self._frame: QWidget | None = None
        self._never_saved: str | None = None
        self.game_screen: Screen
        self.toast, self.players = Toast(self), PlayersWindow()
        self.setAcceptDrops(True)
        self.setMinimumSize(1100, 620)
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1440, 900)))
        self.table = self._on_disk(table or self._last_or_ready_game())
        self._build()

    def _last_or_ready_game(self) -> Table:
        for last in self.settings.recent[:1]:
            try:
                return Table.open(last.path)
            except FileError as error:
                self.toast.warn(_("The last game can't be reopened. {reason}", reason=error))
        order = listed_ids()
        games = sorted(working_games(), key=lambda game: order.index(game.id))
        examples = (example for game in games for example in game.examples())
        if ready := next(examples, None):
            return Table.new(ready.scenario)
        raise BosqueError(_("No game is installed."))

    def _on_disk(self, table: Table) -> Table:
        self._never_saved = None
        try:
            return kept(table)
        except FileError as error:
            self._never_saved = str(error)
            return table

    @property
    def unsaved(self) -> str | None:
        return self._never_saved or self.table.unsaved

    def _build(self) -> None:
        self._leave_new_game_page()
        if self._frame:
            self.game_screen.stop()
        self.session = Session(self.table)
        self.game_screen = screen_for(self.session)
        self._top_bar = TopBar(self.game_screen.header, self.game_screen.rename, self.menu_items)
        self._warning = UnsavedWarning(self._save_elsewhere)
        old = self._frame
        self._frame = Panel(
            column(self._top_bar, self._warning, (self.game_screen, 1), gap=1), theme.GROUND
        )
        self._pages.setCurrentIndex(self._pages.addWidget(self._frame))
        if old:
            self._pages.removeWidget(old)
            old.deleteLater()
        self.session.changed.connect(self._refresh)
        self.session.refused.connect(self.toast.warn)
        self.session.informed.connect(self.toast.inform)
        self._refresh()
        self.toast.raise_()
        self.setFocus()

    def _refresh(self) -> None:
        table = self.table
        self.setWindowTitle(f"{table.name} – Bosque")
        if self.unsaved:
            saved = Item(
                "saved",
                _("Not saved"),
                self._save_elsewhere,
                "alert",
                colour=theme.HARM,
                look="flat",
            )
        else:
            tip = _("Every step is saved in {path}", path=table.path)
            saved = Item(
                "saved",
                _("Saved"),
                partial(self.toast.inform, tip),
                "check",
                tip=tip,
                colour=theme.GOOD,
                look="flat",
            )
        self._top_bar.present(table.name, *self._history_items(), self._players_item(), saved)
        self._warning.present(self.unsaved)
        self.game_screen.refresh()
        if self.game_screen.board:
            self.players.present(table, self.game_screen.board)
        else:
            self.players.hide()
        if table.path:
            self.settings.remember(table.path, table.name)

    # The menu and the keys

    def _history_items(self) -> tuple[Item, Item]:
        attempt, table = self.session.attempt, self.table
        return (
            Item(
                "undo",
                _("Undo"),
                partial(attempt, table.undo),
                "undo",
                ("Ctrl+Z",),
                enabled=table.can_undo,
            ),
            Item(
                "redo",
                _("Redo"),
                partial(attempt, table.redo),
                "redo",
                ("Ctrl+Y", "Ctrl+Shift+Z"),
                enabled=table.can_redo,
            ),
        )

    def _players_item(self) -> Item:
        players = self.players

        def menu() -> list[Item]:
            return [
                Item(
                    "show_players",
                    _("Show the players' window"),
                    self._toggle_players,
                    keys=("F5",),
                    on=players.isVisible(),
                ),
                Item(
                    "freeze_players",
                    _("Freeze it while you prepare"),
                    self._toggle_frozen,
                    keys=("F6",),
                    on=players.frozen,
                ),
            ]

        text, icon = (_("Frozen"), "snowflake") if players.frozen else (_("Players"), "monitor")
        colour = theme.SIDES[0] * players.frozen
        return Item(
            "players",
            text,
            icon=icon,
            enabled=bool(self.game_screen.board),
            look="flat",
            colour=colour,
            menu=menu,
        )

    def _toggle_players(self) -> None:
        if self.players.isVisible():
            self.players.hide()
        else:
            self.players.open_beside(self)
        self._refresh()

    def _toggle_frozen(self) -> None:
        self.players.frozen = not self.players.frozen
        self._refresh()

    def menu_items(self) -> list[Item]:
        restart = partial(self.session.attempt, self.table.restart)
        return [
            Item("new", _("New…"), self._show_new_game_page, "file-outline", ("Ctrl+N",)),
            Item("open", _("Open…"), self._ask_and_open, "folder-open-outline", ("Ctrl+O",)),
            Item(
                "recent",
                _("Recent"),
                icon="history",
                menu=self._recent_items,
                enabled=len(self.settings.recent) > 1,
            ),
            Item(
                "save_copy", _("Save a copy…"), self._save_copy, "content-save-outline", ("Ctrl+S",)
            ),
            Item(
                "export_scenario",
                _("Export scenario…"),
                self._export_scenario,
                "export",
                ("Ctrl+E",),
            ),
            SEPARATOR,
            *self._history_items(),
            Item("restart", _("Restart scene"), restart, "restart", ("Ctrl+R",)),
            SEPARATOR,
            *self.game_screen.menu_items(),
            SEPARATOR,
            Item("language", _("Language"), icon="translate", menu=self._language_items),
            Item(
                "light_theme",
                _("Light theme"),
                self._switch_theme,
                on=theme.is_light(),
                icon="white-balance-sunny",
            ),
            Item("quit", _("Quit"), self.close, "exit-to-app", ("Ctrl+Q",)),
        ]

    def _recent_items(self) -> list[Item]:
        items = []
        for game in self.settings.recent:
            path = Path(game.path)
            if path.is_file() and path != (self.table.path and self.table.path.resolve()):
                when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
                items.append(
                    Item(game.path, game.name, partial(self.open_file, path), detail=f"({when})")
                )
        return items

    def _language_items(self) -> list[Item]:
        return [
            Item(code, name, partial(self._switch_language, code), on=code == current_language())
            for code, name in LANGUAGES.items()
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if self.new_game_page:
            item = item_for_key(self.new_game_page.items, key)
        else:
            menu = Item("menu", run=self._top_bar.menu.click, keys=("F10",))
            item = item_for_key([*self.game_screen.key_items(), menu], key)
            item = item or item_for_key(flattened([self._players_item(), *self.menu_items()]), key)
        if item and item.run and not (event.isAutoRepeat() and key == "Return"):
            finish_typing()
            item.run()

    def _switch_language(self, code: str) -> None:
        self.settings = Settings.model_validate(self.settings.model_dump() | {"language": code})
        self.settings.save()
        speak(code)
        self._build()

    def _switch_theme(self) -> None:
        self.settings.light_theme = not theme.is_light()
        self.settings.save()
        theme.apply_theme(self.settings.light_theme)
        self._build()

    # Games and their files

    def _show_new_game_page(self) -> None:
        back = Item(
            "back", _("Back to the game"), self._leave_new_game_page, "arrow-left", ("Esc",)
        )
        self.new_game_page = NewGamePage(self._start, back)
        self._pages.setCurrentIndex(self._pages.addWidget(self.new_game_page))

    def _leave_new_game_page(self) -> None:
        if self.new_game_page:
            self._pages.removeWidget(self.new_game_page)
            self.new_game_page.deleteLater()
            self.new_game_page = None
            self.setFocus()

    def _start(self, example: Example) -> None:
        if self._may_leave():
            self.session.attempt(lambda: self._switch_to(Table.new(example.scenario)))

    def _ask_and_open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (SUFFIX, *SUFFIXES))
        if path := ask_to_open(
            self, _("Open"), {_("Games, scenarios and maps"): patterns, _("All files"): "*"}
        ):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        if self._may_leave():
            self.session.attempt(lambda: self._switch_to(load(path)))

    def _switch_to(self, table: Table) -> None:
        self.table.close()
        self.table = self._on_disk(table)
        self.toast.hide()
        self._build()

    def _save_copy(self) -> Path | None:
        path = ask_to_save(self, _("Save a copy"), _("Saved game"), SUFFIX, self.table.name)
        return (
            path if path and save(self.session, path, partial(self.table.save_copy, path)) else None
        )

    def _save_elsewhere(self) -> None:
        if path := self._save_copy():
            self.session.attempt(lambda: self._switch_to(Table.open(path)))

    def _export_scenario(self) -> None:
        path = ask_to_save(self, _("Export scenario"), _("Scenario"), ".json", self.table.name)
        if path:
            save(self.session, path, lambda: write_json(path, self.table.export()))

    def _may_leave(self) -> bool:
        """The one question that blocks, since the answer can lose a game."""
        finish_typing()
        if not self.unsaved:
            return True
        buttons = QMessageBox.StandardButton
        question = _("This game's last steps are not saved. Save it somewhere else?")
        answer = QMessageBox.warning(
            self, "Bosque", question, buttons.Save | buttons.Discard | buttons.Cancel
        )
        return bool(self._save_copy()) if answer == buttons.Save else answer == buttons.Discard

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        if self.new_game_page or not self.game_screen.take_file(path):
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave():
            event.ignore()
            return
        self.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.settings.save()
        self.game_screen.stop()
        self.players.close()
        self.table.close()
