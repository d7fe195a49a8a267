"""Asking for a file's name."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from PySide6.QtCore import QDir, QFileInfo, QStandardPaths
from PySide6.QtGui import QAbstractFileIconProvider, QIcon
from PySide6.QtWidgets import QFileDialog, QHeaderView, QToolButton, QTreeView, QWidget

from bosque.formats.paths import stem_for
from ui import theme
from ui.session import Session
from ui.translation import _

_last_folder: Path | None = None

_BUTTON_ICONS = {
    "backButton": "arrow-left",
    "forwardButton": "arrow-right",
    "toParentButton": "arrow-up",
    "newFolderButton": "folder-plus-outline",
    "listModeButton": "view-grid-outline",
    "detailModeButton": "view-list-outline",
}


class _FileIcons(QAbstractFileIconProvider):
    def __init__(self) -> None:
        super().__init__()
        self._folder, self._file = theme.icon("folder", theme.ACCENT), theme.icon("file-outline")

    def icon(self, of: QAbstractFileIconProvider.IconType | QFileInfo) -> QIcon:
        is_file = not of.isDir() if isinstance(of, QFileInfo) else of == self.IconType.File
        return self._file if is_file else self._folder


@cache
def _file_icons(is_light: bool) -> _FileIcons:
    """Kept for good: a dialog doesn't own its icons, and reads them until it is deleted."""
    return _FileIcons()


def _dress(dialog: QFileDialog) -> None:
    """Qt's own dialog has black arrows, lost on a dark ground. The system's has no such parts."""
    if not (files := dialog.findChild(QTreeView)):
        return
    dialog.setIconProvider(_file_icons(theme.is_light()))
    for button in dialog.findChildren(QToolButton):
        if name := _BUTTON_ICONS.get(button.objectName()):
            button.setIcon(theme.icon(name, theme.TEXT))
    files.header().setStretchLastSection(False)
    files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    files.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    dialog.resize(860, 520)


def _first_folder() -> Path:
    """Qt would take a folder that isn't there for the name of a file."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (_last_folder, Path(documents))
    return next((folder for folder in folders if folder and QDir(folder).exists()), Path.home())


def _ask(parent: QWidget, title: str, kinds: Mapping[str, str], name: str | None) -> Path | None:
    global _last_folder
    dialog = QFileDialog(parent, title, str(_first_folder()))
    _dress(dialog)
    dialog.setNameFilters([f"{kind} ({patterns})" for kind, patterns in kinds.items()])
    if name is None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        # The dialog adds the suffix itself, so that it asks before overwriting that very file.
        suffix = next(iter(kinds.values())).removeprefix("*.")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{stem_for(name)}.{suffix}")
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    parent.activateWindow()
    _last_folder = path.parent if path else _last_folder
    return path


def ask_to_open(parent: QWidget, title: str, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` gives each kind of file its patterns, such as "*.png *.jpg"."""
    return _ask(parent, title, kinds, None)


def ask_to_save(parent: QWidget, title: str, kind: str, suffix: str, name: str) -> Path | None:
    return _ask(parent, title, {kind: f"*{suffix}"}, name)


def save(session: Session, path: Path, write: Callable[[], object]) -> bool:
    """Write a file, and tell the user how it went."""
    if done := session.attempt(write):
        session.informed.emit(_("Saved as {path}", path=path))
    return done
