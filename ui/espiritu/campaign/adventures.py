"""The commands that hand a campaign on as an adventure, print it, and add another GM's."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from bosque import BosqueError, RuleError, Table
from bosque.formats.json_files import write_json
from bosque.formats.paths import naming
from bosque.model import Json
from ui.espiritu.translation import _, ngettext
from ui.files.dialogs import ask_to_open, ask_to_save
from ui.files.loading import load
from ui.session import Session
from ui.widgets import Item

#: It writes an adventure to a file, and says whether the GM let it finish.
Writer = Callable[[Json, Path], bool]


def _write_file(adventure: Json, path: Path) -> bool:
    write_json(path, adventure)
    return True


def _printing(adventure: Json, path: Path) -> Generator[float, None, None]:
    from ui.espiritu.booklet import booklet  # Its Markdown parser would slow every start.

    return booklet.printing(adventure, path)


def write_booklet(table: Table, path: Path) -> None:
    """It is made from the adventure's file, so it holds just what that does. Raises FileError."""
    for _share in _printing(table.adventure(), path):
        pass


@dataclass(frozen=True)
class Adventures:
    session: Session
    parent: QWidget

    def items(self) -> list[Item]:
        return [self.handing_on(), self.printing(), self.adding()]

    def handing_on(self) -> Item:
        text = _("Hand on as an adventure…")
        run = partial(self._ask_and_write, text, _("Adventure"), ".json", _write_file)
        tip = _("One file for another GM: every scene as you prepared it, without your party.")
        return Item("hand_on", text, run, "gift-outline", tip=tip)

    def printing(self) -> Item:
        text = _("Print as a booklet…")
        run = partial(self._ask_and_write, text, "PDF", ".pdf", self._print_with_progress)
        tip = _("The adventure on paper: each scene's map, notes and foes, and the pages.")
        return Item("booklet", text, run, "book-open-page-variant-outline", tip=tip)

    def adding(self) -> Item:
        tip = _("Its scenes and pages join this campaign, and replace nothing of yours.")
        text = _("Add an adventure…")
        return Item("add_adventure", text, self._ask_and_add, "book-plus-outline", tip=tip)

    def _ask_and_write(self, title: str, kind: str, suffix: str, write: Writer) -> None:
        """It is no `attempt`, which could take back what the phones have played in the meantime."""
        table, remarks = self.session.table, list[str]()
        path = ask_to_save(self.parent, title, kind, suffix, table.title)
        if path is None:
            return
        self.session.trying.emit()
        try:
            is_written = write(table.adventure(remarks.append), path)
        except BosqueError as error:
            self.session.refused.emit(str(error))
            return
        if is_written:
            self.session.informed.emit(" ".join([_("Saved as {path}.", path=path), *remarks]))

    def _print_with_progress(self, adventure: Json, path: Path) -> bool:
        window = self.parent.window()
        progress = QProgressDialog(_("Making the booklet…"), _("Cancel"), 0, 100, window)
        progress.setWindowModality(Qt.WindowModality.ApplicationModal)
        progress.setWindowTitle(window.windowTitle())
        progress.setMinimumWidth(2 * progress.sizeHint().width())
        progress.show()
        try:
            with closing(_printing(adventure, path)) as shares:
                for share in shares:
                    progress.setValue(int(100 * share))
                    QApplication.processEvents()
                    if progress.wasCanceled():
                        return False
        finally:
            progress.hide()
            progress.deleteLater()
        return True

    def _ask_and_add(self) -> None:
        kinds = {_("Adventures and games"): "*.json *.bosque"}
        if path := ask_to_open(self.parent, _("Add an adventure…"), kinds):
            self.session.attempt(partial(self.add, path))

    def add(self, path: Path) -> None:
        """A scenario or a saved game will do too: it is added as its own GM would hand it on."""
        table = self.session.table
        with load(path) as other:
            if other.game is not table.game:
                raise RuleError(_("That scenario is for another game."))
            title, adventure, count = other.title, other.adventure(), len(other.scenes())
        with naming(path), table.changes.as_one():
            table.go_to(table.add_scene(adventure))
        self.session.informed.emit(
            ngettext(
                "“{title}” has been added, with {n} scene. The players see none of it yet.",
                "“{title}” has been added, with {n} scenes. The players see none of it yet.",
                count,
                title=title,
            )
        )
