"""Small things that are painted once and then copied. Painting from Python is the slow part."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import cast

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ui import theme

#: At 100 % scale: 8 MB in all. Anything larger than LARGEST is painted afresh.
MOST_PIXELS, LARGEST = 2_000_000, 200_000
#: How far a sprite may draw outside its box.
BLEED = 7
CLEAR = QColor(Qt.GlobalColor.transparent)

Box = tuple[float, float, float, float]
Paint = Callable[[QPainter, QRectF], None]


def blank(size: QSizeF, density: float, colour: QColor) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * density), math.ceil(size.height() * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(colour)
    return pixmap


class _Sprites:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, tuple[QPixmap, int]] = OrderedDict()
        self._pixels = 0

    def get(
        self,
        look: Hashable,
        width: int,
        height: int,
        bleed: int,
        density: float,
        paint: Paint,
        ground: str = "",
    ) -> QPixmap:
        key = (look, width, height, density, theme.is_light())
        if found := self._kept.get(key):
            self._kept.move_to_end(key)
            return found[0]
        fill = theme.qcolor(ground) if ground else CLEAR
        sprite = blank(QSizeF(width + 2 * bleed, height + 2 * bleed), density, fill)
        with QPainter(sprite) as inside:
            inside.setRenderHint(theme.SMOOTH)
            paint(inside, QRectF(bleed, bleed, width, height))
        pixels = (width + 2 * bleed) * (height + 2 * bleed)
        self._kept[key], self._pixels = (sprite, pixels), self._pixels + pixels
        while self._pixels > MOST_PIXELS:
            self._pixels -= self._kept.popitem(last=False)[1][1]
        return sprite


_sprites = _Sprites()


def stamp(painter: QPainter, rect: QRectF, look: Hashable, paint: Paint) -> None:
    """`look` stands for all that `paint` draws. An export gets the drawing itself."""
    device, (x, y, width, height) = painter.device(), cast(Box, rect.getRect())
    if not isinstance(device, QWidget | QPixmap) or width * height > LARGEST:
        paint(painter, rect)
        return
    sprite = _sprites.get(
        look, round(width), round(height), BLEED, device.devicePixelRatioF(), paint
    )
    painter.drawPixmap(round(x) - BLEED, round(y) - BLEED, sprite)


def stamp_widget(widget: QWidget, look: Hashable, paint: Paint, ground: str = "") -> None:
    """A whole `paintEvent`, for a widget whose looks come round again. `ground` makes it opaque."""
    width, height = widget.width(), widget.height()
    sprite = _sprites.get(
        (type(widget).__name__, look), width, height, 0, widget.devicePixelRatioF(), paint, ground
    )
    painter = QPainter(widget)
    painter.drawPixmap(0, 0, sprite)
    painter.end()
