"""One page, to read or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QSizeF, Qt
from PySide6.QtGui import QFont, QImage, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from bosque import FileError
from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from ui import theme
from ui.espiritu.translation import _
from ui.map import images
from ui.players.poster import PictureLookup, document_of
from ui.session import Session
from ui.widgets import TextBox

#: What the scroll bar and the margins take of the width, and the most that a picture is high.
EDGES, TALLEST = 34, 600


class Reader(QTextBrowser):
    """It follows no link by itself."""

    def __init__(self, pictures: PictureLookup, face: QFont | None = None) -> None:
        super().__init__(openLinks=False)
        self._pictures, self._markdown, self._face = pictures, "", face or theme.font()
        self.setObjectName("note")
        self.setAccessibleName(_("The page"))
        self.setPlaceholderText(_("Nothing is written here yet."))

    def present(self, markdown: str) -> None:
        if markdown != self._markdown:
            self._markdown = markdown
            self._lay_out()

    def _lay_out(self) -> None:
        room = QSizeF(self.width() - theme.px(EDGES), theme.px(TALLEST))
        document = document_of(self._markdown, self._pictures, self._face, room)
        self.setDocument(document)
        self._document = document  # Qt doesn't own it.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() - event.oldSize().width() > theme.px(EDGES):
            self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After a click here, letters are still the game's, and so is Enter unless on a link."""
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.text() and not (is_command or self.textCursor().hasSelection()):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Writer(TextBox):
    """A picture that is pasted or dropped goes into the game file."""

    def __init__(self, session: Session, commit: Callable[[str], object]) -> None:
        how = _("Write in Markdown. [[Name]] is a link, and a picture can be pasted. Esc ends.")
        super().__init__("note.text", how, commit, saves_as_typed=True)
        self._session = session
        self.setMinimumHeight(0)
        self.setMaximumHeight(theme.px(10_000))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]
        try:
            for path in files:
                with naming(path):
                    self._insert_picture(read_bytes(path))
            if source.hasImage() and not files and (source.hasUrls() or not source.hasText()):
                self._insert_picture(images.encoded(QImage(source.imageData())))
            elif not files:
                super().insertFromMimeData(source)
        except FileError as error:
            self._session.refused.emit(str(error))

    def _insert_picture(self, data: bytes) -> None:
        key = self._session.table.images.add(images.fit_to_store(data)[0])
        self.insertPlainText(f"\n\n![](picture:{key})\n\n")
