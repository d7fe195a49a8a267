"""What a document said before, to read and to bring back."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QDate, QDateTime, QLocale, Qt, QTime
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPlainTextEdit, QWidget

from bosque.storage.documents import Document, Version, Versions
from bosque.words.language import current_language
from ui.theme import px
from ui.translation import _
from ui.widgets.item import Item
from ui.widgets.layout import column, row

#: More letters than a line of the list has room for.
FIRST_LETTERS = 80


def versions_item(
    id: str,
    parent: QWidget,
    versions: Callable[[], Versions],
    bring_back: Callable[[Document], object],
) -> Item:
    def show() -> None:
        if earlier := _earlier(versions()):
            VersionsDialog(parent.window(), earlier, bring_back).open()

    return Item(id, _("Earlier versions"), show, "history", enabled=bool(_earlier(versions())))


def _words(document: Document) -> str:
    return "\n\n".join(part for part in (document.title, document.text) if part)


def _earlier(versions: Versions) -> list[Version]:
    """The latest comes first. One that is blank, or says the same as the next, is left out."""
    return [
        version
        for following, version in pairwise(reversed(versions))
        if _words(version.document) not in ("", _words(following.document))
    ]


def _when(version: Version) -> str:
    if (at := version.written) is None:
        return _("Earlier")
    moment = QDateTime(QDate(at.year, at.month, at.day), QTime(at.hour, at.minute))
    return QLocale(current_language()).toString(moment, "d MMM yyyy, HH:mm")


class VersionsDialog(QDialog):
    def __init__(
        self, parent: QWidget, earlier: Sequence[Version], bring_back: Callable[[Document], object]
    ) -> None:
        super().__init__(parent)
        self._earlier, self._bring_back = earlier, bring_back
        self.setObjectName("versions")
        self.setWindowTitle(_("Earlier versions"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        self._list = QListWidget()
        self._list.setObjectName("versions.list")
        self._list.setAccessibleName(_("Earlier versions"))
        self._list.setProperty("look", "menu")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setWordWrap(False)
        for version in earlier:
            first_words = " ".join(_words(version.document)[:FIRST_LETTERS].split())
            self._list.addItem(f"{_when(version)} · {first_words}")

        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setObjectName("versions.text")
        self._text.setAccessibleName(_("What it said"))

        buttons = QDialogButtonBox()
        back = buttons.addButton(_("Bring it back"), QDialogButtonBox.ButtonRole.AcceptRole)
        back.setObjectName("versions.bring_back")
        close = buttons.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        close.setObjectName("versions.close")
        buttons.accepted.connect(self._bring_the_selected_back)
        buttons.rejected.connect(self.reject)

        both = row((self._list, 1), (self._text, 1), gap=10)
        self.setLayout(column((both, 1), buttons, gap=10, margins=12))
        self.resize(min(px(720), parent.width()), min(px(380), parent.height()))
        self._list.currentRowChanged.connect(self._show_text)
        self._list.setCurrentRow(0)

    def _show_text(self, number: int) -> None:
        self._text.setPlainText(_words(self._earlier[number].document))

    def _bring_the_selected_back(self) -> None:
        document = self._earlier[self._list.currentRow()].document
        self.accept()
        self._bring_back(document)
