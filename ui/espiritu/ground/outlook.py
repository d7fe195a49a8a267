"""While a push, a jump or a run is aimed, the map shows where it ends and what waits there."""

from dataclasses import replace
from math import hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from maps import Zone
from maps.seen_from_above import footing
from rules.espiritu.drafts.draft import Outlook
from ui import theme
from ui.map.render import highlights, marks
from ui.map.render.gaps import gap_for
from ui.map.render.painter import MapPainter
from ui.map.render.tokens import draw_token

ARROWHEAD = 11
NOTE_GAP = 3


def paint_outlook(painter: QPainter, drawn: MapPainter, outlook: Outlook, has_arrow: bool) -> None:
    if outlook.fighter not in drawn.tokens or not drawn.map.has(outlook.zone):
        return
    token, start = drawn.tokens[outlook.fighter]
    end = _free_place(drawn, drawn.map.zone(outlook.zone), start, outlook.waits)
    if has_arrow:
        _paint_arrow(painter, start, end)
    painter.save()
    painter.setOpacity(0.6)
    draw_token(painter, replace(token, badges=()), end)
    painter.restore()
    if outlook.waits:
        highlights.note(
            painter, QPointF(end.center().x(), end.bottom() + NOTE_GAP + 9), outlook.waits
        )


def _free_place(drawn: MapPainter, zone: Zone, start: QRectF, words: str) -> QRectF:
    """As near the start as there is room for it and its words. No real token makes way."""
    side, label = start.width(), drawn.label(zone)
    taken = [*drawn.contents_of(zone.id).rects, *([label.rect] if label else ())]
    taken += (rect for _token, rect in drawn.tokens.values())
    note = marks.pill_at(QPointF(), words).size() if words else QSizeF(0, 0)
    size = QSizeF(max(side, note.width()), side + note.height() + NOTE_GAP)
    area, middle = footing(drawn.map, zone).area, drawn.pixel_at(drawn.space(zone).free.centre)
    corner = gap_for(size, (start.center() + middle) / 2, area, drawn.scale, taken).corner
    return QRectF(corner.x() + (size.width() - side) / 2, corner.y(), side, side)


def _paint_arrow(painter: QPainter, start: QRectF, end: QRectF) -> None:
    span = end.center() - start.center()
    length = hypot(span.x(), span.y())
    if length < start.width() + ARROWHEAD:
        return
    along = span / length
    across = QPointF(-along.y(), along.x()) * ARROWHEAD * 0.55
    tip = end.center() - along * (end.width() / 2 + 3)
    neck = tip - along * ARROWHEAD
    shaft = QPainterPath(start.center() + along * (start.width() / 2 + 3))
    shaft.lineTo(neck)
    highlights.dashed(painter, shaft)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.qcolor(theme.ACCENT))
    painter.drawPolygon([tip, neck + across, neck - across])
