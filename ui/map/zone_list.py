"""The map as a list of its zones, for a screen reader and for the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QListView, QWidget

from maps import Picture, Zone, ZoneMap
from ui.map.descriptions import zone_in_full
from ui.theme import px
from ui.translation import _
from ui.widgets.fields import keep_from_the_game
from ui.widgets.item import key_name
from ui.widgets.layout import Index

WIDTH = 340


class _Zones(QAbstractListModel):
    picture = Picture("", ZoneMap())

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.picture.map.zones)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or index.row() >= self.rowCount():
            return None
        return zone_in_full(self.picture, self.picture.map.zones[index.row()])


class ZoneList(QListView):
    """It takes up room only while it has the keyboard. Enter does what a click on the zone does."""

    def __init__(self, parent: QWidget, pick: Callable[[Zone], object]) -> None:
        super().__init__(parent)
        self._zones, self._pick = _Zones(self), pick
        self.setObjectName("zone_list")
        self.setAccessibleName(_("Zones"))
        self.setProperty("look", "menu")
        self.setModel(self._zones)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.resize(0, 0)
        self.clicked.connect(self._pick_current)

    def present(self, picture: Picture) -> None:
        row = self.currentIndex().row()
        self._zones.beginResetModel()
        self._zones.picture = picture
        self._zones.endResetModel()
        self.setCurrentIndex(self._zones.index(row))

    def _pick_current(self) -> None:
        if self.currentIndex().isValid():
            self._pick(self._zones.picture.map.zones[self.currentIndex().row()])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._unfold(True)
        self.setCurrentIndex(self._zones.index(max(0, self.currentIndex().row())))
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._unfold(False)
        super().focusOutEvent(event)

    def _unfold(self, is_open: bool) -> None:
        self.setUniformItemSizes(not is_open)
        self.setWordWrap(is_open)
        parent = self.parentWidget()
        if is_open:
            self.setGeometry(0, 0, px(WIDTH), parent.height() if parent else 0)
        else:
            self.setGeometry(0, 0, 0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in ("Return", "Esc"):
            self.window().setFocus()
        if key == "Return":
            self._pick_current()
        elif key != "Esc":
            super().keyPressEvent(event)
            keep_from_the_game(event)
