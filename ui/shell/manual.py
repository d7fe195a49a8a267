"""Help: the manual that is installed with Bosque, in the reader's language."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSizeF, Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from bosque.words.language import SOURCE_LANGUAGE, current_language
from bosque.words.text import fold
from ui import theme
from ui.shell.mac import with_own_keys
from ui.shell.shortcuts import scrolling_keys
from ui.theme import px
from ui.translation import _
from ui.widgets import STRETCH, Button, Item, Panel, column, row
from ui.widgets.form import Form

FOLDER = Path(__file__).resolve().parents[2] / "docs"
#: Those for a GM or a player, which each language has. The rest are reached by their links.
PAGES = (
    *("guide", "making-elves"),
    *(
        "maps",
        "ground",
        "campaign",
        "adventures",
        "secrets",
        "sheets",
        "fairness",
        "phones",
        "forum",
    ),
    *("espiritu-rules", "espiritu-wider-rules", "espiritu-ground-rules"),
    *("samurai-sword", "samurai-sword-rules", "blood-honor", "blood-honor-rules"),
    "install",
)
KINDS = (".md", ".txt")
WIDEST, PICTURES, CONTENTS = 900, 600, 290


def path_of(page: str, language: str) -> Path:
    return FOLDER / ("" if language == SOURCE_LANGUAGE else language) / f"{page}.md"


def _title(path: Path) -> str:
    return path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")


def _is_a_page(link: str) -> bool:
    return QUrl(link).isRelative() and (link.startswith("#") or QUrl(link).path().endswith(KINDS))


def _as_markdown(path: Path) -> str:
    """A licence is plain text, and is shown as it is laid out."""
    text = path.read_text(encoding="utf-8")
    return f"~~~~\n{text}\n~~~~" if path.suffix == ".txt" else with_own_keys(text)


class ManualPage(Panel):
    def __init__(self, page: str, back: Item) -> None:
        self.items = [back]
        self.reader, self._contents = QTextBrowser(openLinks=False), Form(column(gap=1))
        self.reader.setObjectName("manual")
        self.reader.setAccessibleName(_("Help"))
        self.reader.setMaximumWidth(px(WIDEST))
        self.reader.anchorClicked.connect(self._follow)
        self._contents.setFixedWidth(px(CONTENTS))
        left = column(Button(back), self._contents, STRETCH, gap=12)
        super().__init__(
            row(STRETCH, left, (self.reader, 100), STRETCH, gap=16, margins=16), theme.GROUND
        )
        self.items += scrolling_keys(self.reader)
        path = path_of(page, current_language())
        self.open(path if path.is_file() else path_of(PAGES[0], current_language()))

    def open(self, path: Path) -> None:
        from ui.widgets.markdown import laid_out  # Its parser would slow every start.

        def picture_at(name: str) -> QImage | None:
            image, smooth = (
                QImage(str(path.parent / name)),
                Qt.TransformationMode.SmoothTransformation,
            )
            width = round(px(PICTURES) * self.devicePixelRatioF())
            return None if image.isNull() else image.scaledToWidth(width, smooth)

        self.path, room = path, QSizeF(px(PICTURES), px(PICTURES))
        document = laid_out(
            _as_markdown(path), theme.font(14), room, picture_at, _is_a_page, is_hard_wrapped=True
        )
        document.setDocumentMargin(px(16))
        self.reader.setDocument(document)
        self._document = document  # Qt doesn't own the document, so this reference keeps it alive.
        with self._contents.redrawn():
            self._list_beside(self._contents)

    def _list_beside(self, contents: Form) -> None:
        for each in (path_of(page, current_language()) for page in PAGES):
            contents.button(self._link(each, _title(each)))

    def _link(self, path: Path, title: str) -> Item:
        go = partial(self.open, path)
        return Item(f"manual.{path.stem}", title, go, on=path == self.path, look="flat")

    def _follow(self, link: QUrl) -> None:
        path = (self.path.parent / link.path()).resolve() if link.path() else self.path
        if not (_is_a_page(link.toString()) and path.is_file()):
            return
        self.open(path)
        for block in blocks_of(self._document) if link.fragment() else ():
            if block.blockFormat().headingLevel() and _bare(block.text()) == _bare(link.fragment()):
                top = self._document.documentLayout().blockBoundingRect(block).top()
                self.reader.verticalScrollBar().setValue(round(top))


def blocks_of(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(n) for n in range(document.blockCount())]


def _bare(heading: str) -> str:
    return fold(heading).replace("-", "")
