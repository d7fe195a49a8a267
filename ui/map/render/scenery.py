"""Paints scenery's plain shapes with Qt."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QRadialGradient,
    QTransform,
)

from maps.scenery import Figure, Paint, Prop, Scenery, Shape, Tint
from maps.scenery.figures import Layer
from ui import theme
from ui.map.render import marks
from ui.map.render.outlines import path_through

#: A prop's shadow reaches this many times its radius.
PROP_REACH = 1.5
#: Anything smaller than this many pixels wouldn't show.
SMALLEST_PROP = 1.2
FIGURES_AT_A_TIME = 150
#: A fill that fades is gone at this radius.
FADED_BY = 0.95
FADING_STEPS = 10

_paths: WeakKeyDictionary[Shape, QPainterPath] = WeakKeyDictionary()


def _path(shape: Shape) -> QPainterPath:
    if (path := _paths.get(shape)) is None:
        path = QPainterPath()
        for line in shape.lines:
            path.addPath(path_through(line, closed=line[0] == line[-1]))
        path = _paths[shape] = _dashes_along(path, shape.paint) if shape.paint.dashes else path
    return path


def _dashes_along(path: QPainterPath, paint: Paint) -> QPainterPath:
    """As outlines. A dashed pen starts its pattern afresh wherever the picture is clipped."""
    stroker = QPainterPathStroker()
    stroker.setWidth(paint.width)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setDashPattern([length / paint.width for length in paint.dashes])
    return stroker.createStroke(path)


@lru_cache(maxsize=4096)
def _tools(given: Paint, tint: Tint) -> tuple[QPen, QBrush] | None:
    if (paint := tint.of(given)) is None:
        return None
    pen, brush = QPen(theme.NO_PEN), QBrush()
    if paint.stroke and paint.dashes:
        return pen, QBrush(theme.faded(paint.stroke, paint.opacity))
    if paint.stroke:
        pen = marks.pen(theme.faded(paint.stroke, paint.opacity), paint.width)
        if paint.is_blunt:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if paint.fill and paint.fades:
        glow = QRadialGradient(0, 0, FADED_BY)
        glow.setStops([(at, theme.faded(paint.fill, paint.opacity * (1 - at))) for at in (0, 1)])
        brush = QBrush(glow)
    elif paint.fill:
        brush = QBrush(theme.faded(paint.fill, paint.opacity))
    return pen, brush


def _draw(painter: QPainter, shape: Shape, tint: Tint) -> None:
    if not (tools := _tools(shape.paint, tint)):
        return
    pen, brush = tools
    painter.setPen(pen)
    if shape.paint.fades and painter.paintEngine().type() == QPaintEngine.Type.Pdf:
        _fade_in_steps(painter, brush)
    else:
        painter.setBrush(brush)
        painter.drawPath(_path(shape))


def _fade_in_steps(painter: QPainter, brush: QBrush) -> None:
    """In a PDF, a gradient that dies away comes out solid. Faint discs, one on another, don't."""
    _start, colour = brush.gradient().stops()[0]
    colour.setAlphaF(1 - (1 - colour.alphaF()) ** (1 / FADING_STEPS))
    painter.setBrush(colour)
    for step in range(FADING_STEPS):
        radius = FADED_BY * (step + 0.5) / FADING_STEPS
        painter.drawEllipse(QPointF(), radius, radius)


def _draw_prop(painter: QPainter, prop: Prop, tint: Tint, to_device: QTransform) -> None:
    placed = QTransform(prop.size, 0, 0, prop.size, prop.x, prop.y).rotate(prop.turn)
    painter.setTransform(placed * to_device)
    for shape in prop.symbol.shapes:
        _draw(painter, shape, tint)
    painter.setTransform(to_device)


def painting(painter: QPainter, scenery: Scenery, area: QRectF, tint: Tint) -> Iterator[None]:
    """All that shows in `area`, a few milliseconds' work at each turn. Units are the map's."""
    zones = scenery.zones_in((area.left(), area.top(), area.right(), area.bottom()))
    for zone in zones:
        scenery.plot(zone)
        yield
    yield from painting_figures(painter, scenery.figures(zones), area, tint)


def painting_figures(
    painter: QPainter, figures: Iterable[Figure], area: QRectF, tint: Tint
) -> Iterator[None]:
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    to_device = painter.transform()
    smallest = SMALLEST_PROP / to_device.m11()
    for count, figure in enumerate(figures):
        if isinstance(figure, Shape):
            if not (tint.saves_ink and figure.layer == Layer.UNDER):
                _draw(painter, figure, tint)
        elif figure.size >= smallest:
            reach = figure.size * PROP_REACH
            if left - reach < figure.x < right + reach and top - reach < figure.y < bottom + reach:
                _draw_prop(painter, figure, tint, to_device)
        if count % FIGURES_AT_A_TIME == 0:
            yield
