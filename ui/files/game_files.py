"""The window's dealings with files: which game is open, and opening, saving and restoring."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from bosque import FileError, Table
from bosque.formats.json_files import write_json
from bosque.formats.paths import is_same_file, naming
from bosque.storage.savefile import SUFFIX
from maps.importers import SUFFIXES
from ui import theme
from ui.files.backups import Backup, backups_of, way_back
from ui.files.dialogs import ask_to_open, ask_to_save, save
from ui.files.loading import load, ready_game
from ui.files.locks import Lock
from ui.files.watchdog import FileWatchdog
from ui.session import Session
from ui.settings import Settings
from ui.translation import _
from ui.widgets import Item
from ui.widgets.half_typed import finish_typing


class GameFiles(QObject):
    #: Another game is open now.
    switched = Signal()

    def __init__(self, window: QWidget, settings: Settings, game: Table | Path | None) -> None:
        """With no game, it reopens the last one or, the first time, opens a ready one."""
        super().__init__(window)
        self._window, self._settings = window, settings
        #: What has gone wrong with a file, and what can be done about it.
        self.trouble: tuple[str, Item | None] | None = None
        last = Path(settings.recent[0].path) if settings.recent else None
        self._keep(self._first_table(game or last))

    def _first_table(self, game: Table | Path | None) -> Table:
        if isinstance(game, Path):
            try:
                remarks: list[str] = []
                table = load(game, remark=remarks.append)
                self.trouble = (" ".join(remarks), None) if remarks else None
                return table
            except FileError as error:
                self._cannot_open(error, way_back(game, error))
        return game if isinstance(game, Table) else ready_game()

    def _cannot_open(self, error: FileError, backup: Backup | None) -> None:
        offer = backup and Item(
            "open_backup",
            _("Open the backup of {when}", when=backup.when),
            partial(self.restore, backup),
        )
        self.trouble = (_("The game can't be opened. {reason}", reason=error), offer)

    def _tell_of_both(self, theirs: Path) -> None:
        text = _(
            "Another program has written to {theirs}. That file is left as it is, and your game "
            "goes on in {ours}.",
            theirs=theirs.name,
            ours=self.table.autosave.path,
        )
        self.trouble = (text, Item("open_other", _("Open the other"), partial(self.open, theirs)))
        self.watchdog.changed.emit()

    def _rename_the_file(self) -> None:
        if old := self.watchdog.follow_title():
            self._settings.forget(old)
            self.session.changed.emit()

    def _keep(self, table: Table) -> None:
        is_reopened, self.watchdog = table.autosave.path is not None, FileWatchdog(table)
        self.table = self.watchdog.table
        self.session = Session(self.table, is_reopened=is_reopened)
        self.session.played.connect(self.watchdog.note_change)
        self.session.renamed.connect(self._rename_the_file)
        self.watchdog.moved_out.connect(self._tell_of_both)
        self.watchdog.warned.connect(self.session.refused)

    def _switch_to(self, table: Table) -> None:
        self.watchdog.close()
        self.trouble = None
        self._keep(table)
        self.switched.emit()

    def start(self, make: Callable[[], Table]) -> bool:
        """Go over to another game, once this one is safe."""
        return self.may_leave() and self.session.attempt(lambda: self._switch_to(make()))

    def open(self, path: Path) -> None:
        remarks: list[str] = []

        def loaded() -> Table:
            try:
                return load(path, remark=remarks.append)
            except FileError as error:
                if backup := way_back(path, error):
                    self._cannot_open(error, backup)
                raise

        if self.start(loaded) and remarks:
            self.session.informed.emit(" ".join(remarks))

    def restore(self, backup: Backup) -> None:
        if self.start(backup.restored):
            self.session.informed.emit(
                _(
                    "The backup of {when} is open as a new game. The other file is as it was.",
                    when=backup.when,
                )
            )

    def trouble_items(self) -> list[Item]:
        offer = self.trouble[1] if self.trouble else None
        dismiss = Item(
            "dismiss", icon="close", tip=_("Close the warning"), run=self._dismiss, look="flat"
        )
        return [offer, dismiss] if offer else [dismiss]

    def _dismiss(self) -> None:
        self.trouble = None
        self.session.changed.emit()

    def menu_items(self) -> list[Item]:
        return [
            Item("open", _("Open…"), self._ask_and_open, "folder-open-outline", ("Ctrl+O",)),
            Item(
                "recent",
                _("Recent"),
                icon="history",
                menu=self._recent_items,
                enabled=len(self._settings.recent) > 1,
            ),
            Item("backups", _("Backups"), icon="backup-restore", menu=self._backup_items),
            Item(
                "save_copy",
                _("Save a copy…"),
                self._save_copy,
                "content-save-outline",
                ("Ctrl+S",),
            ),
            Item(
                "export_scenario",
                _("Export scenario…"),
                self._export_scenario,
                "export",
                ("Ctrl+E",),
            ),
        ]

    def _recent_items(self) -> list[Item]:
        items = []
        for game in self._settings.recent:
            path = Path(game.path)
            if not is_same_file(self.table.autosave.path, path) and (when := _last_changed(path)):
                items.append(
                    Item(game.path, game.name, partial(self.open, path), detail=f"({when})")
                )
        return items

    def _backup_items(self) -> list[Item]:
        backups = backups_of(self.table.autosave.path) if self.table.autosave.path else []
        return [
            Item(
                f"backup.{n}",
                f"{backup.made:%Y-%m-%d %H:%M:%S}",
                partial(self.restore, backup),
                detail=backup.holds,
            )
            for n, backup in enumerate(backups)
        ] or [Item("no_backups", _("None yet"), enabled=False)]

    def _ask_and_open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (SUFFIX, *SUFFIXES))
        kinds = {_("Games, scenarios and maps"): patterns, _("All files"): "*"}
        if path := ask_to_open(self._window, _("Open"), kinds):
            self.open(path)

    def _ask_where(self) -> Path | None:
        return ask_to_save(
            self._window, _("Save a copy"), _("Saved game"), SUFFIX, self.table.title
        )

    def _save_copy(self) -> None:
        """A copy that takes the place of the game's own lost file becomes that file."""
        if path := self._ask_where():
            write = (
                self.watchdog.go_on_in
                if is_same_file(self.table.autosave.path, path)
                else self._write_copy
            )
            save(self.session, path, partial(write, path))

    def _write_copy(self, path: Path) -> None:
        with naming(path):
            Lock(path).close()
        self.table.save_copy(path)

    def save_elsewhere(self) -> bool:
        path = self._ask_where()
        return bool(path and save(self.session, path, partial(self.watchdog.go_on_in, path)))

    def _export_scenario(self) -> None:
        path = ask_to_save(
            self._window, _("Export scenario"), _("Scenario"), ".json", self.table.name
        )
        if path:
            save(self.session, path, lambda: write_json(path, self.table.export()))

    def may_leave(self) -> bool:
        """The one question that blocks, since the answer can lose a game."""
        finish_typing()
        if not self.watchdog.would_lose_steps():
            return True
        buttons = QMessageBox.StandardButton
        question = _("This game's last steps are not saved. Save it somewhere else?")
        answers = buttons.Save | buttons.Discard | buttons.Cancel
        box = QMessageBox(QMessageBox.Icon.NoIcon, "Bosque", question, answers, self._window)
        box.setIconPixmap(theme.icon("alert", theme.HARM, 48).pixmap(48))
        box.setDefaultButton(buttons.Save)
        answer = box.exec()
        box.deleteLater()
        return self.save_elsewhere() if answer == buttons.Save else answer == buttons.Discard


def _last_changed(path: Path) -> str:
    """Empty for a game that is gone, unless a backup could bring it back."""
    try:
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
    except OSError:
        return next((backup.when for backup in backups_of(path)), "")
