"""A layer of the map, kept as tiles so that a pan or a move paints only what is new."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

TILE = 256
#: A hair's breadth, in the device's pixels.
NUDGE = 0.01

CLEAR = QColor(Qt.GlobalColor.transparent)

TileIndex = tuple[int, int]
PaintArea = Callable[[QPainter, QRectF], None]


def density_of(painter: QPainter) -> float:
    """The screen's own, and more where the view is enlarged for a TV."""
    return round(painter.deviceTransform().m11(), 4)


def blank(size: QSizeF, density: float, colour: QColor = CLEAR) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * density), math.ceil(size.height() * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(colour)
    return pixmap


def _onto_whole_pixels(painter: QPainter) -> QPointF:
    """At 150 %, tiles can fall on half pixels, and must all be rounded the same way.

    They are set just short of the pixel, as Qt leaves out one that begins inside the last row.
    """
    origin, nudge = painter.deviceTransform().map(QPointF()), QPointF(NUDGE, NUDGE)
    return (QPointF((origin + nudge).toPoint()) - nudge - origin) / density_of(painter)


def _tiles_in(rect: QRectF) -> Iterator[TileIndex]:
    for row in range(math.floor(rect.top() / TILE), math.ceil(rect.bottom() / TILE)):
        for column in range(math.floor(rect.left() / TILE), math.ceil(rect.right() / TILE)):
            yield column, row


def _area(column: int, row: int) -> QRect:
    return QRect(column * TILE, row * TILE, TILE, TILE)


class Tiles:
    def __init__(self, ground: QColor, paint: PaintArea) -> None:
        self._ground, self._paint = ground, paint
        self._tiles: dict[TileIndex, QPixmap] = {}
        #: The part of each tile that is to be painted again.
        self._stale: dict[TileIndex, QRect] = {}

    @property
    def is_empty(self) -> bool:
        return not self._tiles

    def forget(self, rect: QRectF) -> None:
        stale = rect.toAlignedRect()
        left, right = stale.left() // TILE, stale.right() // TILE
        top, bottom = stale.top() // TILE, stale.bottom() // TILE
        for key in self._tiles:
            if left <= key[0] <= right and top <= key[1] <= bottom:
                self._stale[key] = self._stale.get(key, QRect()) | (_area(*key) & stale)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        shift = _onto_whole_pixels(painter)
        for (column, row), tile in self.preparing(rect, density_of(painter)):
            painter.drawPixmap(QPointF(column * TILE, row * TILE) + shift, tile)

    def has_all_of(self, rect: QRectF) -> bool:
        return all(key in self._tiles for key in _tiles_in(rect))

    def draw_as_it_is(self, painter: QPainter) -> None:
        """Draw whatever tiles there are, however stale."""
        for (column, row), tile in self._tiles.items():
            painter.drawPixmap(column * TILE, row * TILE, tile)

    def preparing(self, rect: QRectF, density: float) -> Iterator[tuple[TileIndex, QPixmap]]:
        """Each tile that shows, brought up to date only as it is asked for."""
        for key in _tiles_in(rect):
            yield key, self._tile(key, density)

    def stamp(self, area: QRect, picture: QPixmap) -> None:
        for key, tile in self.preparing(QRectF(area), picture.devicePixelRatio()):
            with QPainter(tile) as inside:
                inside.drawPixmap(area.topLeft() - _area(*key).topLeft(), picture)

    def _tile(self, key: TileIndex, density: float) -> QPixmap:
        tile, stale = self._tiles.get(key), self._stale.pop(key, None)
        if tile is None or tile.devicePixelRatio() != density:
            tile, stale = blank(QSizeF(TILE, TILE), density, self._ground), _area(*key)
        if stale is not None:
            self._repaint(tile, key, stale)
        self._tiles[key] = tile
        return tile

    def keep_only(self, rect: QRect) -> None:
        self._tiles = {key: x for key, x in self._tiles.items() if _area(*key).intersects(rect)}

    def _repaint(self, tile: QPixmap, key: TileIndex, stale: QRect) -> None:
        with QPainter(tile) as inside:
            inside.translate(-_area(*key).topLeft())
            inside.setClipRect(stale)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            inside.fillRect(stale, self._ground)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            self._paint(inside, QRectF(stale))
