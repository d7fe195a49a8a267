"""Small pictures that are drawn apart, and then copied pixel for pixel to where they belong."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from ui import theme

#: A kept picture is placed to within this share of a pixel.
FINEST = 0.5


class Drawing(Protocol):
    """A frozen value that holds all that decides how it looks, but for its size and the theme."""

    def draw(self, painter: QPainter, rect: QRectF) -> None: ...

    def __hash__(self) -> int: ...


def is_on_pixels(painter: QPainter) -> bool:
    """A PDF and an SVG are not, and want outlines."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def clear_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def _copy_pixels(painter: QPainter, corner: QPoint, image: QImage, opacity: float = 1) -> None:
    """`corner` is in the device's own pixels."""
    painter.save()
    painter.setTransform(painter.deviceTransform().inverted()[0], combine=True)
    painter.setOpacity(painter.opacity() * opacity)
    painter.drawImage(corner, image)
    painter.restore()


@contextmanager
def drawing_apart(painter: QPainter, box: QRectF, opacity: float) -> Iterator[QPainter]:
    """All that is drawn in the box fades as one, however its parts overlap."""
    to_device = painter.deviceTransform()
    place = to_device.mapRect(box).toAlignedRect()
    image = clear_image(place.size())
    with QPainter(image) as apart:
        apart.setTransform(to_device * QTransform.fromTranslate(-place.x(), -place.y()))
        yield apart
    _copy_pixels(painter, place.topLeft(), image, opacity)


def draw_kept(painter: QPainter, drawing: Drawing, rect: QRectF, margin: float = 0) -> None:
    """For what looks the same in frame after frame. It may reach `margin` outside its rect."""
    if not is_on_pixels(painter):
        drawing.draw(painter, rect)
        return
    to_device = painter.deviceTransform()
    corner = to_device.map(rect.topLeft() - QPointF(margin, margin))
    x, y = (round(at / FINEST) * FINEST for at in (corner.x(), corner.y()))
    size, look = (rect.width(), rect.height()), (theme.is_light(), theme.px(100))
    image = _kept(drawing, size, margin, to_device.m11(), (x % 1, y % 1), look)
    _copy_pixels(painter, QPoint(math.floor(x), math.floor(y)), image)


@lru_cache(maxsize=256)
def _kept(
    drawing: Drawing,
    size: tuple[float, float],
    margin: float,
    density: float,
    offset: tuple[float, float],
    _theme: object,
) -> QImage:
    image = clear_image(QSize(*(math.ceil((side + 2 * margin) * density) + 1 for side in size)))
    with QPainter(image) as painter:
        painter.setRenderHint(theme.SMOOTH)
        painter.translate(*offset)
        painter.scale(density, density)
        drawing.draw(painter, QRectF(margin, margin, *size))
    return image
