"""Asks for a few words, beside the pointer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidgetAction

from bosque.model import LONGEST_NAME
from ui.theme import px

WIDTH = 300


def ask_for_words(
    question: str, take: Callable[[str], object], words: str = "", longest: int = LONGEST_NAME
) -> None:
    """It opens and closes as a menu does. Enter hands the words over, if there are any."""
    menu, box = QMenu(QApplication.activeWindow()), QLineEdit(words)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setObjectName("words")
    box.setPlaceholderText(question)
    box.setAccessibleName(question)
    box.setMaxLength(longest)
    box.setMinimumWidth(px(WIDTH))
    box.selectAll()

    def finish() -> None:
        if typed := box.text().strip():
            menu.close()
            take(typed)

    box.returnPressed.connect(finish)
    holder = QWidgetAction(menu)
    holder.setDefaultWidget(box)
    menu.addAction(holder)
    menu.popup(QCursor.pos())
    box.setFocus()
