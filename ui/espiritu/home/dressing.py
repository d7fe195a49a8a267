"""The home page's large buttons, and the vine beside its title."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.espiritu.home.shelf import RADIUS
from ui.espiritu.sheet.ornaments import draw_vine
from ui.theme import px
from ui.widgets import Button, Item
from ui.widgets.layout import smooth_painter

NARROWEST, WIDEST, HEIGHT, INDENT, MARGIN = 200, 280, 56, 46, 14
SHORTEST_VINE, LONGEST_VINE, VINE_SCALE = 110, 340, 1.3


class _PaintedButton(Button):
    """It paints its item's words and icon itself, over a blank button."""

    def __init__(self) -> None:
        self._shown = Item("")
        super().__init__(self._shown)

    def present(self, item: Item) -> None:
        self._shown = item
        super().present(replace(item, text="", detail="", icon="", keys=(), tip=item.text))
        self.setAccessibleDescription(item.detail)
        self.setToolTip("")
        self.updateGeometry()
        self.update()


class MainButton(_PaintedButton):
    def sizeHint(self) -> QSize:
        text = theme.text_width(self._shown.text, theme.font(15, bold=True))
        detail = theme.text_width(self._shown.detail, theme.font(theme.SMALL))
        width = round(max(text, detail)) + px(INDENT + MARGIN) + 1
        return QSize(min(max(width, px(NARROWEST)), px(WIDEST)), px(HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        item, middle = self._shown, self.height() / 2
        inks = (theme.ACCENT, theme.TEXT, theme.DIM)
        icon, text, detail = (theme.GROUND,) * 3 if item.look == "primary" else inks
        line = QRectF(px(INDENT), middle - px(19), self.width() - px(INDENT + MARGIN), px(20))
        with smooth_painter(self) as painter:
            theme.draw_glyph(painter, item.icon, QPointF(px(25), middle), px(24), icon)
            theme.draw_text(painter, line, item.text, text, theme.font(15, bold=True))
            line.translate(0, px(19))
            theme.draw_text(painter, line, item.detail, detail, theme.font(theme.SMALL))


class EmptyCard(_PaintedButton):
    """The outline of a card that is yet to be made."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        middle = outline.center()
        with smooth_painter(self) as painter:
            painter.setPen(QPen(theme.qcolor(theme.FAINT), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(outline, px(RADIUS), px(RADIUS))
            above = middle - QPointF(0, px(18))
            theme.draw_glyph(painter, self._shown.icon, above, px(36), theme.GOOD)
            line = QRectF(0, middle.y() + px(6), outline.width(), px(22))
            theme.draw_text(painter, line, self._shown.text, align=theme.CENTRE)


class Vine(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        length = min(self.width(), px(LONGEST_VINE))
        if length < px(SHORTEST_VINE):
            return
        with smooth_painter(self) as painter:
            painter.translate((self.width() - length) / 2, self.height() / 2)
            painter.scale(VINE_SCALE, VINE_SCALE)
            draw_vine(painter, QPointF(), length / VINE_SCALE, theme.faded(theme.GOOD, 0.45))
