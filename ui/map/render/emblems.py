"""Draws the emblems that `maps.emblems` lists, from their files in `ui/emblems`."""

from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ui.map.render.pixels import clear_image, is_on_pixels


@cache
def _drawing(emblem: str, colour: str) -> QSvgRenderer:
    source = (files("ui") / "emblems" / f"{emblem}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))


@lru_cache(maxsize=512)
def emblem_image(emblem: str, colour: str, side: int) -> QImage:
    image = clear_image(QSize(side, side))
    with QPainter(image) as painter:
        _drawing(emblem, colour).render(painter)
    return image


def draw_emblem(painter: QPainter, emblem: str, rect: QRectF, colour: str | QColor) -> None:
    """Paper gets its outline. A screen gets a kept picture, since a horde has hundreds."""
    ink = QColor(colour).name()
    if not is_on_pixels(painter):
        _drawing(emblem, ink).render(painter, rect)
        return
    side = max(round(painter.deviceTransform().mapRect(rect).width()), 1)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, emblem_image(emblem, ink, side))
