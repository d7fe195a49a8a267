"""The chronicle on screen. Its cards can be searched, selected and copied."""

import math
from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QPainter, QTextDocument
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextEdit,
    QWidget,
)

from bosque import Seat, Table
from ui import theme
from ui.chronicle.cards import Card
from ui.chronicle.model import PAGE, ChronicleModel
from ui.map.render.tokens import draw_counter
from ui.theme import px
from ui.translation import _
from ui.widgets import Button, Field, Item, Panel, Text, column, show_menu
from ui.widgets.item import key_name
from ui.widgets.layout import Index

GAP, EMBLEM, INDENT = 6, 22, 28
#: Gives the number of someone's side and their emblem, by their name.
EmblemOf = Callable[[str], tuple[int, str] | None]


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: ChronicleModel, emblem_of: EmblemOf | None) -> None:
        super().__init__(view)
        self._view, self._model, self._emblem_of = view, model, emblem_of

    def _emblem(self, card: Card) -> tuple[int, str] | None:
        return self._emblem_of(card.lines[0].who) if self._emblem_of else None

    def _indent(self, card: Card) -> int:
        """It doesn't depend on the emblem, which goes when its bearer leaves the scene."""
        return px(INDENT) if self._emblem_of and card.lines[0].who else 0

    def _document(self, card: Card) -> QTextDocument:
        return card.document(self._view.viewport().width() - self._indent(card))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._document(self._model.cards[index.row()]).size().height()
        return QSize(self._view.viewport().width(), math.ceil(height) + px(GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, rect = self._model.cards[index.row()], option.rect.adjusted(0, 0, 0, -px(GAP))
        edge = theme.ACCENT if option.state & QStyle.StateFlag.State_Selected else None
        painter.save()
        painter.setRenderHints(theme.SMOOTH | QPainter.RenderHint.SmoothPixmapTransform)
        theme.draw_box(painter, QRectF(rect), None if card.is_divider else theme.CARD, px(8), edge)
        painter.translate(rect.topLeft())
        if found := self._emblem(card):
            draw_counter(painter, QRectF(px(8), px(6), px(EMBLEM), px(EMBLEM)), *found, False)
        painter.translate(self._indent(card), 0)
        self._document(card).drawContents(painter)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """A double click opens a card as text, to select a part of it."""
        editor = QTextEdit(parent, readOnly=True)
        editor.setAccessibleName(_("Chronicle"))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        editor.setProperty("plainText", index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None: ...


class _CardList(QListView):
    def __init__(self, model: ChronicleModel, emblem_of: EmblemOf | None) -> None:
        super().__init__()
        self.setObjectName("chronicle")
        self.setAccessibleName(_("Chronicle"))
        self.setProperty("look", "bare")
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(self, model, emblem_of))
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(px(20))
        self.verticalScrollBar().rangeChanged.connect(self._stay_at_the_end)
        self._model, self._end = model, 0
        self.clicked.connect(self._toggle)

    def _toggle(self, index: Index) -> None:
        if index.isValid() and self._model.cards[index.row()].can_fold:
            self._model.cards[index.row()].toggle()
            self.doItemsLayout()
            self.scrollTo(index)

    def _stay_at_the_end(self, _start: int, end: int) -> None:
        if self.verticalScrollBar().value() >= min(self._end, end):
            self.verticalScrollBar().setValue(end)
        self._end = end

    def _copy(self) -> None:
        chosen = sorted(self.selectedIndexes(), key=lambda index: index.row())
        QApplication.clipboard().setText("\n\n".join(index.data() for index in chosen))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        can_copy = bool(self.selectedIndexes())
        items = [
            Item("copy", _("Copy"), self._copy, "content-copy", ("Ctrl+C",), enabled=can_copy),
            Item("select_all", _("Select all"), self.selectAll, keys=("Ctrl+A",)),
        ]
        show_menu(items, self, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif key_name(event) == "Space":
            self._toggle(self.currentIndex())
        elif key_name(event) == "Esc":
            self.clearSelection()
            self.clearFocus()
        elif event.matches(QKeySequence.StandardKey.SelectAll) or not event.text():
            super().keyPressEvent(event)
        else:
            event.ignore()  # After a click here, letters and Enter are still the game's.


class Chronicle(Panel):
    """The log as one seat saw it. `empty` is shown until there is something to tell."""

    def __init__(
        self, table: Table, seat: Seat = None, empty: str = "", emblem_of: EmblemOf | None = None
    ) -> None:
        self._model = ChronicleModel(table, seat)
        self._list = _CardList(self._model, emblem_of)
        self._search = Field("chronicle.search", _("Search the chronicle"), keeps_focus=True)
        self._search.textChanged.connect(self._look_for)
        self._earlier = Button(Item("earlier", _("Earlier"), self._show_earlier, look="outline"))
        self._empty = empty or _("Every action will be told here, with its dice.")
        self._nothing = Text(colour=theme.DIM, wrap=True)
        head = column(self._search, self._earlier, self._nothing, margins=(0, 0, 8, 0))
        super().__init__(column(head, (self._list, 1), margins=(10, 0, 2, 0)), theme.PANEL)

    def show_to(self, seat: Seat) -> None:
        """Tell it all again for another reader, keeping nothing of the last one's."""
        if seat != self._model.seat:
            self._model.seat = seat
            self._search.clear()
        self.refresh()

    def look_up(self, words: str) -> None:
        self._search.setText(words)

    def refresh(self) -> None:
        if self._catch_up():
            self._list.scrollToBottom()

    def _catch_up(self) -> bool:
        model = self._model
        has_changed = model.refresh()
        self._earlier.setVisible(model.has_earlier)
        self._nothing.say(_("Nothing matches.") if model.query else self._empty)
        self._nothing.setVisible(not model.cards)
        self._search.setVisible(bool(model.cards or model.query))
        return has_changed

    def _look_for(self, query: str) -> None:
        self._model.query = query.strip()
        self.refresh()

    def _show_earlier(self) -> None:
        shown = len(self._model.cards)
        self._model.most += PAGE
        self._catch_up()
        last_earlier = self._model.index(max(len(self._model.cards) - shown - 1, 0))
        self._list.scrollTo(last_earlier, QListView.ScrollHint.PositionAtBottom)
