"""A grid of all the emblems, which opens as a menu does."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QMenu, QWidgetAction

from maps.emblems import EMBLEMS, emblem_title
from ui import theme
from ui.map.render.emblems import emblem_image
from ui.theme import px
from ui.translation import _

COLUMNS, CELL, ICON = 12, 40, 30
KEY = Qt.ItemDataRole.UserRole


def _grid(chosen: str) -> QListWidget:
    grid = QListWidget()
    grid.setObjectName("emblems")
    grid.setAccessibleName(_("Emblem"))
    grid.setViewMode(QListWidget.ViewMode.IconMode)
    grid.setMovement(QListWidget.Movement.Static)
    grid.setGridSize(QSize(px(CELL), px(CELL)))
    grid.setIconSize(QSize(px(ICON), px(ICON)))
    grid.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    rows = math.ceil(len(EMBLEMS) / COLUMNS)
    grid.setFixedSize(px(CELL) * COLUMNS + px(20), px(CELL) * rows + px(6))
    for key in EMBLEMS:
        ink = theme.qcolor(theme.ACCENT if key == chosen else theme.TEXT).name()
        picture = QPixmap.fromImage(emblem_image(key, ink, 2 * px(ICON)))
        item = QListWidgetItem(grid)
        item.setIcon(QIcon(picture))
        item.setSizeHint(grid.gridSize())
        item.setData(KEY, key)
        item.setToolTip(emblem_title(key))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, item.toolTip())
        if key == chosen:
            grid.setCurrentItem(item)
    return grid


def ask_for_emblem(chosen: str, pick: Callable[[str], object]) -> None:
    """`pick` is given an emblem's key, or an empty one to let the name decide."""
    menu, grid = QMenu(QApplication.activeWindow()), _grid(chosen)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def take(item: QListWidgetItem) -> None:
        if menu.isVisible():  # Where one click activates, both signals come.
            menu.close()
            pick(item.data(KEY))

    grid.itemClicked.connect(take)
    grid.itemActivated.connect(take)
    holder = QWidgetAction(menu)
    holder.setDefaultWidget(grid)
    menu.addAction(holder)
    by_name = menu.addAction(_("By its name"))
    by_name.setObjectName("by_name")
    by_name.setEnabled(bool(chosen))
    by_name.triggered.connect(lambda: pick(""))
    menu.popup(QCursor.pos())
    grid.setFocus()
