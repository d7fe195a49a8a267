"""Asking for a file's name."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from bosque.text import fold
from ui.session import Session
from ui.words import _

_last_folder: Path | None = None


def _ask(parent: QWidget, title: str, kinds: Mapping[str, str], name: str | None) -> Path | None:
    global _last_folder
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, str(_last_folder or documents))
    dialog.setNameFilters([f"{kind} ({patterns})" for kind, patterns in kinds.items()])
    if name is None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        # The dialog adds the suffix itself, so that it asks before overwriting that very file.
        suffix = next(iter(kinds.values())).removeprefix("*.")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{fold(name) or 'bosque'}.{suffix}")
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
