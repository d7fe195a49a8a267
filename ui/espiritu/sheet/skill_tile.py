"""A skill in its slot of the pyramid, a skill that isn't placed, or an empty slot."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QSizePolicy

from bosque.words.text import signed
from rules.espiritu.character.skills import skill_name
from ui import theme
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import tooltip
from ui.widgets.half_typed import keeps_what_is_typed
from ui.widgets.item import key_name
from ui.widgets.layout import smooth_painter

SLOT_HEIGHT, LOOSE_HEIGHT, WIDEST_LOOSE = 31, 24, 200
#: Slots are tinted more strongly up to this rank.
BRIGHTEST_RANK = 4


class SkillTile(QAbstractButton):
    #: It was dragged, and let go at this point of the screen.
    dropped = Signal(QPoint)

    def __init__(self, skill: str | None, rank: int, take_key: Callable[[str], bool]) -> None:
        """`take_key` says whether it had a use for the key."""
        super().__init__()
        self.skill, self.rank, self._take_key = skill, rank, take_key
        self._name = skill_name(skill) if skill else ""
        self._pressed_at: QPoint | None = None
        #: Its picture, which follows the pointer during a drag.
        self._carried: QLabel | None = None
        self.setObjectName(f"skill.{skill}" if skill else f"slot.{rank}")
        self.setAccessibleName(f"{self._name or _('Empty slot')} {signed(rank)}")
        how = _("Drag it, or click it. A digit or ↑ ↓ sets its rank, and Del takes it back.")
        self.setToolTip(tooltip(f"{self._name}\n{how}" if skill else _("Click to pick a skill.")))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        across = QSizePolicy.Policy.Ignored if rank else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = round(theme.text_width(self._name, theme.font(12))) + px(18)
        return QSize(min(width, px(WIDEST_LOOSE)), px(SLOT_HEIGHT if self.rank else LOOSE_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = self.hasFocus() or self.underMouse()
        gap = px(2) if self.rank else 0
        box = QRectF(self.rect()).adjusted(gap, 0, -gap, 0)
        with smooth_painter(self) as painter:
            painter.setOpacity(0.35 if self._carried else 1)
            if self.skill is None:
                edge = theme.qcolor(theme.ACCENT if is_lit else theme.FAINT)
                painter.setPen(QPen(edge, 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6))
                theme.draw_text(painter, box, "+", edge, align=theme.CENTRE)
            elif not self.rank:
                edge = theme.qcolor(theme.ACCENT if is_lit else theme.LINE)
                theme.draw_box(painter, box, theme.CARD, box.height() / 2, edge)
                theme.draw_text(painter, box, self._name, face=theme.font(12), align=theme.CENTRE)
            else:
                strength = min(max(self.rank, 0), BRIGHTEST_RANK) / BRIGHTEST_RANK
                fill = theme.faded(theme.SIDES[0], 0.05 + 0.25 * strength)
                edge = theme.faded(theme.SIDES[0], 0.2 + 0.7 * strength)
                theme.draw_box(painter, box, fill, px(6), theme.ACCENT if is_lit else edge)
                fits = theme.text_width(self._name, theme.font(12, True)) < box.width() - px(4)
                painter.setFont(theme.font(12 if fits else 10, bold=True))
                painter.setPen(theme.qcolor(theme.TEXT))
                painter.drawText(box, theme.CENTRE | Qt.TextFlag.TextWordWrap, self._name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in ("Return", "Space"):
            self.click()
        elif not self._take_key(key):
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and keeps_what_is_typed():
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or self.skill is None:
            return
        moved = event.position().toPoint() - self._pressed_at
        if not self._carried and moved.manhattanLength() >= QApplication.startDragDistance():
            self._carried = QLabel(self.window(), pixmap=self.grab())
            self._carried.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.destroyed.connect(self._carried.deleteLater)
            self._carried.show()
            self.update()
        if self._carried:
            self._carried.move(self.mapTo(self.window(), moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_pressed, self._pressed_at = self._pressed_at is not None, None
        if self._carried:
            self._carried.deleteLater()
            self._carried = None
            self.update()
            self.dropped.emit(self.mapToGlobal(event.position().toPoint()))
        elif was_pressed and self.rect().contains(event.position().toPoint()):
            self.click()
