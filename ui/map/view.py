"""A map on screen, fitted to its room: what the GM's canvas and the players' window share."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from maps import Picture, ZoneMap
from ui import theme
from ui.map.render.backdrop import Backdrop
from ui.map.render.motion import Ping, Slides
from ui.map.render.outlines import extent
from ui.map.render.painter import Faces, MapPainter
from ui.map.render.tokens import draw_ring
from ui.translation import _

SCALES = (0.03, 4.0)
LARGEST_FIT = 1.6
FIT_MARGIN = 10
#: An empty map has room for about this much.
BLANK = QRectF(0, 0, 900, 660)
PLANE = QRectF(-5e6, -5e6, 1e7, 1e7)


def allowed(scale: float) -> float:
    return min(max(scale, SCALES[0]), SCALES[1])


class MapView(QGraphicsView):
    """It works in pixels. The terrain is cached, and painted again only where it changes."""

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(PLANE, self))
        self.setAccessibleName(_("Map"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)
        view = self.viewport()
        view.setAcceptDrops(False)
        view.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.drawn = MapPainter(Picture("", ZoneMap()), 1)
        self.backdrop, self.slides, self.ping = Backdrop(view, self.drawn), Slides(self), Ping(self)
        self.faces: Faces | None = None
        self._image: QImage | None = None
        self._follows_map = True

    @property
    def map(self) -> ZoneMap:
        return self.drawn.map

    @property
    def in_view(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def present(self, picture: Picture, image: QImage | None) -> None:
        old = self.drawn
        is_new_image, self._image = image is not self._image, image
        self.drawn = MapPainter(picture, old.scale, image=old.image, earlier=old)
        if self._follows_map and self._must_refit(old.map):
            self.fit()
        elif is_new_image or picture.map.background != old.map.background:
            self._rescale(old.scale)
        else:
            self.backdrop.follow(self.drawn)
        self.slides.follow(old, self.drawn)
        self.viewport().update()

    def _must_refit(self, old: ZoneMap) -> bool:
        """So the picture depends on the map alone, and not on what was shown before it."""
        return self.map != old

    def fit(self) -> None:
        whole = extent(self.map) if not extent(self.map).isEmpty() else BLANK
        room = self.viewport().size().toSizeF() / self.transform().m11()
        wide, high = room.width() - 2 * FIT_MARGIN, room.height() - FIT_MARGIN
        self._rescale(min(wide / whole.width(), high / whole.height(), LARGEST_FIT))
        self.centerOn(whole.center() * self.drawn.scale)
        self._follows_map = True

    def _rescale(self, scale: float) -> None:
        scale = allowed(scale)
        image = self._image_at(scale)
        self.drawn = MapPainter(self.drawn.picture, scale, image=image, earlier=self.drawn)
        self.backdrop.start_afresh(self.drawn)
        self.viewport().update()

    def _image_at(self, scale: float) -> QImage | None:
        """Shrunk ahead of time: a painter's own scaling is coarse past a half."""
        background, density = self.map.background, self.devicePixelRatioF() * self.transform().m11()
        if self._image is None or background is None:
            return self._image
        width = max(1, round(background.width * scale * density))
        if width >= self._image.width():
            return self._image
        return self._image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._follows_map:
            self.fit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.backdrop.draw_ground(painter, QRectF(rect), self.in_view)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setRenderHint(theme.SMOOTH)
        self.backdrop.draw_markings(painter, QRectF(rect))
        on_the_way = self.slides.places(self.drawn)
        for key, colour in self._rings().items():
            if key in self.drawn.tokens:
                token, home = self.drawn.tokens[key]
                draw_ring(painter, on_the_way.get(key, home), token.side, colour)
        self.drawn.paint_contents(painter, QRectF(rect), self.faces, on_the_way)
        self.ping.paint(painter, self.drawn)

    def _rings(self) -> Mapping[str, str]:
        return {self.drawn.picture.current or "": theme.ACCENT}
