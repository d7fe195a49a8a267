"""Small things that are painted once and then copied. Painting from Python is the slow part."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import cast

from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from bosque.language import current_language
from ui import theme

#: 16 MB in all at 100 % scale, and 32 at 200 %. Anything larger than LARGEST is painted afresh.
MOST_PIXELS, LARGEST = 4_000_000, 200_000
#: How far a sprite may draw outside its box.
BLEED = 7
CLEAR = QColor(Qt.GlobalColor.transparent)
CORNER = QPoint()
KEEPS_PIXELS = (QWidget, QPixmap)

Box = tuple[float, float, float, float]
Paint = Callable[[QPainter, QRectF], None]


def blank(size: QSizeF, density: float, colour: QColor) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * density), math.ceil(size.height() * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(colour)
    return pixmap


class _Sprites:
    """Two generations, so that finding a sprite in use takes one look and no bookkeeping."""

    def __init__(self) -> None:
        self._recent: dict[Hashable, QPixmap] = {}
        self._older: dict[Hashable, QPixmap] = {}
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
        key = (look, width, height, density, theme.is_light(), current_language())
        sprite = self._recent.get(key)
        if sprite is None:
            if (sprite := self._older.pop(key, None)) is None:
                fill = theme.qcolor(ground) if ground else CLEAR
                sprite = blank(QSizeF(width + 2 * bleed, height + 2 * bleed), density, fill)
                with QPainter(sprite) as inside:
                    inside.setRenderHint(theme.SMOOTH)
                    paint(inside, QRectF(bleed, bleed, width, height))
            self._keep(key, sprite, (width + 2 * bleed) * (height + 2 * bleed) * density)
        return sprite

    def _keep(self, key: Hashable, sprite: QPixmap, pixels: float) -> None:
        if self._pixels + pixels > MOST_PIXELS / 2:
            self._older, self._recent, self._pixels = self._recent, {}, 0
        self._recent[key] = sprite
        self._pixels += round(pixels)


_sprites = _Sprites()


def _density(painter: QPainter) -> float:
    """0 for a device with no pixels to keep. Asking Qt is slow, so the painter is marked."""
    known: dict[str, float] = vars(painter)
    if "density" not in known:
        device = painter.device()
        known["density"] = device.devicePixelRatioF() if isinstance(device, KEEPS_PIXELS) else 0
    return known["density"]


def stamp(painter: QPainter, rect: QRectF, look: Hashable, paint: Paint) -> None:
    """`look` stands for all that `paint` draws. An export gets the drawing itself."""
    stamp_each(painter, (rect,), look, paint)


def stamp_each(painter: QPainter, rects: Sequence[QRectF], look: Hashable, paint: Paint) -> None:
    """As `stamp`, in one or more places of the same size."""
    density, (_x, _y, width, height) = _density(painter), cast(Box, rects[0].getRect())
    if not density or width * height > LARGEST:
        for rect in rects:
            paint(painter, rect)
        return
    sprite = _sprites.get(look, round(width), round(height), BLEED, density, paint)
    for rect in rects:
        painter.drawPixmap(round(rect.x()) - BLEED, round(rect.y()) - BLEED, sprite)


def stamp_widget(widget: QWidget, look: Hashable, paint: Paint, ground: str = "") -> None:
    """A whole `paintEvent`, for a widget whose looks come round again. `ground` makes it opaque."""
    width, height = widget.width(), widget.height()
    sprite = _sprites.get(
        (type(widget).__name__, look), width, height, 0, widget.devicePixelRatioF(), paint, ground
    )
    painter = QPainter(widget)
    painter.drawPixmap(CORNER, sprite)
    painter.end()
