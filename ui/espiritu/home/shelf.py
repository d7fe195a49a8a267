"""A row of painted cards, which can be opened, dragged into another order, or all spread out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QPoint, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ui import theme
from ui.theme import px
from ui.widgets import Item, show_menu, tooltip
from ui.widgets.half_typed import finish_typing
from ui.widgets.item import key_name
from ui.widgets.layout import Index

K = TypeVar("K")

GAP, RADIUS, SCROLL_BAR = 12, 11, 8
#: A card that is held this near to an end scrolls the row, by so much at each tick.
EDGE, STRIDE, TICK_MS = 40, 18, 16
STEERING = ("Left", "Right", "Up", "Down", "Home", "End")


@dataclass(frozen=True, kw_only=True)
class Deck(Generic[K]):
    """How a shelf's cards look, and what they do. Each is known by a key."""

    #: In the units that `paint` draws in, from (0, 0).
    size: QSizeF
    paint: Callable[[QPainter, K], object]
    #: All that a card shows, for a screen reader and its tooltip.
    in_words: Callable[[K], str]
    open: Callable[[K], object]
    menu: Callable[[K], Sequence[Item]]
    #: Gives a card another position. Without it, the order is fixed.
    move: Callable[[K, int], object] | None = None


class _Model(QAbstractListModel):
    def __init__(self, shelf: "Shelf[Any]") -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._shelf.keys)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        words = self._shelf.deck.in_words(self._shelf.keys[index.row()])
        return tooltip(words) if role == Qt.ItemDataRole.ToolTipRole else words


class _Delegate(QStyledItemDelegate):
    def __init__(self, shelf: "Shelf[Any]") -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shelf, key = self._shelf, self._shelf.keys[index.row()]
        outline = QRectF(0, 0, shelf.deck.size.width(), shelf.deck.size.height())
        painter.save()
        painter.setRenderHints(theme.SMOOTH | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(option.rect.topLeft())
        painter.scale(shelf.scale, shelf.scale)
        shelf.deck.paint(painter, key)
        if option.state & QStyle.StateFlag.State_HasFocus or key == shelf.dragged:
            theme.draw_box(painter, outline, None, RADIUS, theme.TEXT, 2.5)
        elif option.state & QStyle.StateFlag.State_MouseOver and shelf.dragged is None:
            theme.draw_box(painter, outline, theme.faded(theme.TEXT, 0.06), RADIUS)
        painter.restore()


class Shelf(QListView, Generic[K]):
    def __init__(self, id: str, name: str, deck: Deck[K]) -> None:
        super().__init__()
        self.deck, self.scale = deck, 1.0
        #: As they are shown. While a card is dragged, the others have already made way for it.
        self.keys: list[K] = []
        self.dragged: K | None = None
        self._given: list[K] = []
        self._pressed: tuple[K, QPoint] | None = None
        self._pointer = QPoint()
        self._model = _Model(self)
        self._scrolling = QTimer(self, interval=TICK_MS)
        self._scrolling.timeout.connect(self._scroll_towards_the_pointer)
        self.setObjectName(id)
        self.setAccessibleName(name)
        self.setProperty("look", "bare")
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, keys: Sequence[K], scale: float) -> None:
        self.scale = scale
        self.setGridSize(((self.deck.size + QSizeF(GAP, GAP)) * scale).toSize())
        if list(keys) != self._given:
            self._given = list(keys)
            self._let_go()
        self._fit()
        self.viewport().update()

    def spread(self, is_spread: bool) -> None:
        """In as many rows as it takes to show them all."""
        self.setWrapping(is_spread)
        self._fit()

    @property
    def current(self) -> K | None:
        index = self.currentIndex()
        return self.keys[index.row()] if index.isValid() else None

    @property
    def has_more_than_fit(self) -> bool:
        return len(self.keys) * self.gridSize().width() > self.width()

    def in_view(self) -> list[K]:
        shown = self.viewport().visibleRegion()
        places = ((key, self.visualRect(self._model.index(n))) for n, key in enumerate(self.keys))
        return [key for key, place in places if shown.intersects(place)]

    def point_at(self, key: K) -> None:
        """Give a card the keys, and scroll to it."""
        if key in self.keys:
            self.setCurrentIndex(index := self._model.index(self.keys.index(key)))
            self.scrollTo(index)

    def _show(self, keys: list[K]) -> None:
        if keys != self.keys:
            current, scrolled = self.current, self.horizontalScrollBar().value()
            self._model.beginResetModel()
            self.keys = keys
            self._model.endResetModel()
            self.doItemsLayout()
            if current in keys:
                self.setCurrentIndex(self._model.index(keys.index(current)))
            self.horizontalScrollBar().setValue(scrolled)

    # Its size

    def _fit(self) -> None:
        cell = self.gridSize()
        across = max((self.width() - 1) // max(cell.width(), 1), 1)
        rows = max(math.ceil(len(self.keys) / across), 1) if self.isWrapping() else 1
        self.setFixedHeight(rows * cell.height() + px(SCROLL_BAR))
        self.setMaximumWidth(max(len(self.keys), 1) * cell.width() + 1)

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def minimumSizeHint(self) -> QSize:
        return self.gridSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    # The mouse and the keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        index = self.indexAt(at := event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self.keys[index.row()], at

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        (key, start), self._pointer = self._pressed, event.position().toPoint()
        has_moved = (self._pointer - start).manhattanLength() >= QApplication.startDragDistance()
        if self.deck.move and self.dragged is None and has_moved:
            self.dragged = key
            self.setFocus()
            self.setCurrentIndex(self._model.index(self.keys.index(key)))
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._scrolling.start()
        self._make_way()

    def _make_way(self) -> None:
        if self.dragged is None:
            return
        cell, room = self.gridSize(), self.viewport().rect()
        across = max((self.width() - 1) // cell.width(), 1) if self.isWrapping() else len(self.keys)
        x = min(max(self._pointer.x(), 0), room.right()) + self.horizontalOffset()
        row = max(self._pointer.y(), 0) // cell.height() if self.isWrapping() else 0
        keys = [key for key in self._given if key != self.dragged]
        keys.insert(row * across + min(x // cell.width(), across - 1), self.dragged)
        self._show(keys)

    def _scroll_towards_the_pointer(self) -> None:
        bar, x = self.horizontalScrollBar(), self._pointer.x()
        if x < px(EDGE):
            bar.setValue(bar.value() - px(STRIDE))
        elif x > self.width() - px(EDGE):
            bar.setValue(bar.value() + px(STRIDE))
        self._make_way()

    def _let_go(self) -> None:
        self._pressed = self.dragged = None
        self._scrolling.stop()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._show(self._given)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        key, was_dragged = self._pressed[0], self.dragged is not None
        position = self.keys.index(key)
        is_on_it = self.indexAt(event.position().toPoint()).row() == position
        self._let_go()
        if was_dragged and self.deck.move and position != self.keys.index(key):
            self.deck.move(key, position)
        elif is_on_it and not was_dragged:
            self.deck.open(key)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_key = event.reason() == event.Reason.Keyboard
        index = self.currentIndex() if is_by_key else self.indexAt(event.pos())
        if index.isValid() and self.dragged is None:
            at = self.visualRect(index).center() if is_by_key else event.pos()
            show_menu(self.deck.menu(self.keys[index.row()]), self, self.mapToGlobal(at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if self.dragged is not None:
            if key == "Esc":
                self._let_go()
        elif key in ("Return", "Space") and self.current is not None:
            self.deck.open(self.current)
        elif key in STEERING:
            super().keyPressEvent(event)
        else:
            event.ignore()
