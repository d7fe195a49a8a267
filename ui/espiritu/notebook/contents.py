"""The notebook's list of pages."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from bosque import Table
from bosque.words.text import matches
from rules.espiritu.campaign.writing.notebook import Kind, Note, notebook_of
from ui import theme
from ui.espiritu.forms import chip
from ui.espiritu.notebook.sharing import readers_in_words
from ui.espiritu.translation import _
from ui.widgets import Button, Field, Panel, column, row, tooltip

ICONS: dict[Kind, str] = {
    "page": "file-document-outline",
    "scene": "flag-outline",
    "character": "account-outline",
    "zone": "map-marker-outline",
    "player": "cellphone-text",
    "words": "message-lock-outline",
    "gone": "trash-can-outline",
}
KEY = Qt.ItemDataRole.UserRole


class Contents(Panel):
    """Unsearched, it leaves out the empty pages of zones, and of characters elsewhere."""

    def __init__(
        self, table: Table, read: Callable[[str], object], add: Callable[[str], object]
    ) -> None:
        self._table, self._read, self._add = table, read, add
        self._listed: list[Note] = []
        self.search = Field("notes.search", _("Find or name a page"), submit=self._take_the_first)
        self.search.textChanged.connect(self.refresh)
        self._list = QListWidget()
        self._list.setObjectName("notes.list")
        self._list.setAccessibleName(_("Pages"))
        self._list.setProperty("look", "menu")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._open)
        self._list.itemActivated.connect(self._open)
        new = Button(chip("notes.new", _("New"), self._add_typed, "plus"))
        super().__init__(column(row((self.search, 1), new), (self._list, 1)))

    def _open(self, row: QListWidgetItem) -> None:
        self._read(row.data(KEY))

    def _add_typed(self) -> None:
        title = self.search.text().strip()
        self.search.clear()
        self._add(title or _("New page"))

    def _take_the_first(self) -> None:
        if self._listed:
            self._read(self._listed[0].key)
        else:
            self._add_typed()

    def _is_wanted(self, note: Note) -> bool:
        if query := self.search.text().strip():
            return matches(query, note.title)
        is_here = note.kind == "character" and note.scene == self._table.scene
        return bool(note.text) or is_here or note.kind in ("page", "scene", "player", "gone")

    def _aside(self, note: Note) -> str:
        if note.kind == "gone":
            return _("removed")
        if note.has_readers:
            return readers_in_words(self._table, note) if note.seen_by else _("shared")
        return _("for players") if note.is_for_players else ""

    def refresh(self) -> None:
        notebook = notebook_of(self._table)
        wanted = filter(self._is_wanted, (*notebook.notes.values(), *notebook.players_texts()))
        notes = sorted(wanted, key=lambda note: [*ICONS].index(note.kind))
        if notes == self._listed:
            return
        self._listed = notes
        self._list.clear()
        for note in notes:
            ink = theme.GOOD if note.has_readers else theme.DIM if note.text else theme.FAINT
            aside = self._aside(note)
            text = f"{note.title} ({aside})" if aside else note.title
            row = QListWidgetItem(theme.icon(ICONS[note.kind], ink), text, self._list)
            row.setData(KEY, note.key)
            row.setToolTip(tooltip(text))
