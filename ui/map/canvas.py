"""The GM's map: pan and zoom. Everything else goes to the active tool."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import shapely
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QGraphicsSceneHelpEvent, QToolTip

from maps import Picture, Point, Zone, ZoneMap
from maps.model import Pair
from maps.seen_from_above import footing
from maps.shapes import borders_near, zones_at
from ui import theme
from ui.map.descriptions import describe
from ui.map.render.layout import OVERHANG
from ui.map.render.outlines import extent, marked_seams
from ui.map.render.painter import MapPainter
from ui.map.render.zoom_preview import ZoomPreview
from ui.map.tool import Spot, Tool
from ui.map.view import MapView, allowed
from ui.map.zone_list import ZoneList
from ui.translation import _
from ui.widgets import Item, show_menu, tooltip
from ui.widgets.half_typed import keeps_what_is_typed

ZOOM_STEP = 1.25
#: How near a click has to be to a border, in pixels.
REACH = 6
ADDING_KEYS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
#: While it is down, the pointer reaches through a bridge or a platform.
BENEATH_KEY = Qt.KeyboardModifier.AltModifier


class Canvas(MapView):
    def __init__(self) -> None:
        super().__init__()
        self.scene().helpEvent = self._explain  # type: ignore[method-assign]
        self.setObjectName("canvas")
        self.setMouseTracking(True)
        self.tool, self.zoom_preview = Tool(), ZoomPreview(self.viewport())
        self.zone_list = ZoneList(self.viewport(), self._click_on)
        #: Shown over a map with nothing on it.
        self.placeholder = ""
        self._pan_from: QPoint | None = None
        self._panned = False
        nearer, farther = partial(self.zoom, ZOOM_STEP), partial(self.zoom, 1 / ZOOM_STEP)
        self.view_items = [
            Item("zoom_in", _("Zoom in"), nearer, "magnify-plus-outline", ("+", "=", "Ctrl++")),
            Item("zoom_out", _("Zoom out"), farther, "magnify-minus-outline", ("-", "Ctrl+-")),
            Item("fit", _("Fit the map"), self.fit, "fit-to-screen-outline", ("Home", "Ctrl+0")),
        ]

    def key_items(self) -> list[Item]:
        listing = Item("zones", _("List the zones"), self.zone_list.setFocus, keys=("Ctrl+M",))
        return [*self.view_items, listing]

    def _click_on(self, zone: Zone) -> None:
        point = footing(self.map, zone).centre
        self.bring_into_view(zone.id)
        self.tool.click(Spot(point, self.drawn.pixel_at(point), zone=zone.id))

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        self.viewport().setCursor(tool.cursor)
        self.viewport().update()

    def present(self, picture: Picture, image: QImage | None) -> None:
        self.zone_list.present(picture)
        if self.zoom_preview.is_shown:
            self.zoom_preview.drop()
            self._rescale(self.drawn.scale)
        super().present(picture, image)

    def _must_refit(self, old: ZoneMap) -> bool:
        """The map must not move under a drawing hand, so it is refitted only if it has to be."""
        whole = extent(self.map)
        return whole != extent(old) and not self.in_view.contains(
            self.drawn.to_pixels.mapRect(whole)
        )

    # Pan and zoom

    def fit(self) -> None:
        self.zoom_preview.drop()
        super().fit()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = about or QPointF(self.viewport().rect().center())
        old, scale = self.drawn, allowed(self.drawn.scale * factor)
        if scale != old.scale:
            held = self.mapToScene(about.toPoint()) / old.scale
            self.zoom_preview.show_during(self._sharpening(), old.in_map_units(self.in_view))
            self.drawn = MapPainter(old.picture, scale, image=old.image, earlier=old)
            self.pan(self.mapFromScene(held * scale) - about.toPoint())
            self.viewport().update()

    def _sharpening(self) -> Iterator[object]:
        self._rescale(self.drawn.scale)
        yield from self.backdrop.preparing(self.in_view)

    def pan(self, by: QPoint) -> None:
        self._follows_map = False
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + by.x())
        down.setValue(down.value() + by.y())

    def look_as(self, other: "Canvas") -> None:
        """The same zoom, on the same place."""
        if not other._follows_map:
            self._follows_map = False
            self._rescale(other.drawn.scale)
            centre = other.mapToScene(other.viewport().rect().center())
            # Centring waits until the view has been given its size.
            QTimer.singleShot(0, self, lambda: self.centerOn(centre))

    def bring_into_view(self, zone_id: str) -> None:
        self.ensureVisible(self.drawn.path_of(self.map.zone(zone_id)).boundingRect(), 0, 0)

    # Painting

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.zoom_preview.is_shown:
            self.zoom_preview.paint(painter, QRectF(rect), self.drawn)
        else:
            super().drawBackground(painter, rect)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.zoom_preview.is_shown:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if extent(self.map).isEmpty():
            theme.draw_text(
                painter, self.in_view, self.placeholder, theme.DIM, theme.font(15), theme.CENTRE
            )
        self.tool.paint_under(painter, QRectF(rect))
        super().drawForeground(painter, rect)
        self.tool.paint_over(painter)

    def _rings(self) -> Mapping[str, str]:
        return self.tool.rings()

    # Input

    def pixel_of(self, point: Point) -> QPoint:
        return self.mapFromScene(self.drawn.pixel_at(point))

    def spot_at(
        self, position: QPointF, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> Spot:
        pixel = self.mapToScene(position.toPoint())
        point = self.drawn.point_at(pixel)
        tokens = (key for key, (_token, rect) in self.drawn.tokens.items() if rect.contains(pixel))
        zone = self._zone_at(pixel, point, is_beneath=bool(modifiers & BENEATH_KEY))
        return Spot(
            point,
            pixel,
            token=next(tokens, None),
            zone=zone.id if zone else None,
            border=self._badge_at(pixel) or self._border_at(point, zone),
            adds=bool(modifiers & ADDING_KEYS),
            prop=self.drawn.thing_at(pixel),
        )

    def _zone_at(self, pixel: QPointF, point: Point, is_beneath: bool) -> Zone | None:
        stack = zones_at(self.map, point)
        if is_beneath and len(stack) > 1:
            return stack[1]
        owner = self.drawn.owner_at(pixel)
        return self.map.zone(owner) if owner else next(iter(stack), None)

    def _badge_at(self, pixel: QPointF) -> Pair | None:
        drawn = self.drawn
        near = theme.square(pixel / drawn.scale, 2 * OVERHANG / drawn.scale)
        for seam in marked_seams(self.map):
            badge = near.contains(seam.middle) and drawn.badge_of(seam)
            if badge and badge.contains(pixel):
                return seam.pair
        return None

    def _border_at(self, point: Point, zone: Zone | None) -> Pair | None:
        """A raised zone hides the borders beneath it."""
        reach = min(REACH / self.drawn.scale, 14)
        at = shapely.Point(point)
        near = borders_near(self.map, at, reach)
        shown = (key for key in near if not (zone and zone.over) or zone.id in key)
        ladders = (
            seam.pair
            for seam in marked_seams(self.map)
            if seam.link and seam.link.way and not seam.touching and seam.line.dwithin(at, reach)
        )
        return next(ladders, None) or next(shown, None)

    def _forward(self, event: QMouseEvent, handler: Callable[[Spot], None]) -> None:
        handler(self.spot_at(event.position(), event.modifiers()))
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not keeps_what_is_typed():
            return
        self.setFocus()
        if event.button() == Qt.MouseButton.LeftButton:
            self._forward(event, self.tool.press)
        else:
            self._pan_from, self._panned = event.position().toPoint(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._forward(event, self.tool.double_click)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        if self._pan_from is not None:
            if self._panned or (self._pan_from - position).manhattanLength() > 3:
                self.pan(self._pan_from - position)
                self._pan_from, self._panned = position, True
        elif self.tool.move(self.spot_at(event.position(), event.modifiers())):
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._forward(event, self.tool.release)
            return
        self._pan_from = None
        is_right_click = event.button() == Qt.MouseButton.RightButton and not self._panned
        if is_right_click and (items := self.tool.menu(self.spot_at(event.position()))):
            show_menu(items, self, event.globalPosition().toPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(-event.pixelDelta())
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        """A pinch on a touchpad."""
        if not isinstance(event, QNativeGestureEvent):
            return super().viewportEvent(event)
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
        return True

    def leaveEvent(self, event: QEvent) -> None:
        self.tool.leave()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The window has one table of keys.

    def _explain(self, event: QGraphicsSceneHelpEvent) -> None:
        spot = self.spot_at(QPointF(self.mapFromScene(event.scenePos())))
        QToolTip.showText(event.screenPos(), tooltip(describe(self.drawn.picture, spot)), self)
