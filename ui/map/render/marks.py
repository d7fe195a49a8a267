"""The small things drawn on a map, at a size in pixels: names, badges and signs."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ui import theme
from ui.map.render.pixels import drawing_apart, is_on_pixels
from ui.map.render.style import PARCHMENT, SCREEN, SOOT, LinkLook, Style

DEEP = "#16324f"
HALO_OPACITY = 0.8
#: A halo's letters are written once in each of these directions.
ALL_ROUND = [QPointF(math.cos(n * math.tau / 12), math.sin(n * math.tau / 12)) for n in range(12)]


def pen(colour: str | QColor, width: float, line: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(theme.qcolor(colour), width, line, cap, join)


def _draw_halo(painter: QPainter, start: QPointF, text: str, face: QFont, colour: str) -> None:
    """Stroking the letters takes several times as long as writing them all round their place."""
    reach = 1 + face.pixelSize() / 20
    if not is_on_pixels(painter):
        letters = QPainterPath()
        letters.addText(start, face, text)
        painter.strokePath(letters, pen(theme.faded(colour, HALO_OPACITY), 2 * reach))
        return
    box = QFontMetricsF(face).boundingRect(text).translated(start)
    box.adjust(-reach - 2, -reach - 2, reach + 2, reach + 2)
    with drawing_apart(painter, box, HALO_OPACITY) as apart:
        apart.setRenderHint(QPainter.RenderHint.VerticalSubpixelPositioning)
        apart.setFont(face)
        apart.setPen(theme.qcolor(colour))
        for way in ALL_ROUND:
            apart.drawText(start + way * reach * 0.9, text)  # Their soft edges add up.


def draw_name(
    painter: QPainter, line: QRectF, text: str, face: QFont, ink: QColor, halo: str | None
) -> None:
    """In the middle of the line. A halo makes it readable on anything."""
    text = theme.elided(text, face, line.width() + 1)
    start = QPointF(
        line.center().x() - theme.text_width(text, face) / 2, line.top() + face.pixelSize() * 0.9
    )
    if halo:
        _draw_halo(painter, start, text, face, halo)
    painter.setFont(face)
    painter.setPen(ink)
    painter.drawText(start, text)


def draw_sign(painter: QPainter, glyph: str, centre: QPointF, size: float, style: Style) -> None:
    theme.draw_box(
        painter, theme.square(centre, size + 2), theme.faded(style.ground, 0.6), size / 2 + 1
    )
    theme.draw_glyph(painter, glyph, centre, size * 0.85, style.ink)


def level_width(level: int, size: int) -> float:
    """That of the badge beside a name of this size, with the gap before it."""
    return 3 + size * 1.75 if level else 0


def draw_level(painter: QPainter, rect: QRectF, level: int, style: Style) -> None:
    """High ground is pale and points up. Low ground is dark and points down."""
    fill, ink = (PARCHMENT, SOOT) if level > 0 else (DEEP, PARCHMENT)
    if style.medium == "paper":
        fill, ink = style.ground, style.ink
    theme.draw_box(painter, rect, fill, rect.height() / 2, ink, 0.9)
    size = rect.height()
    centre, way = QPointF(rect.left() + size * 0.5, rect.center().y()), -1 if level > 0 else 1
    corners = ((0, 0.22 * way), (-0.24, -0.2 * way), (0.24, -0.2 * way))
    painter.setPen(theme.NO_PEN)
    painter.setBrush(theme.qcolor(ink))
    painter.drawPolygon([centre + QPointF(x, y) * size for x, y in corners])
    face, rest = theme.pixel_font(round(size * 0.74), bold=True), rect.adjusted(size * 0.6, 0, 0, 0)
    theme.draw_text(painter, rest, str(abs(level)), ink, face, theme.CENTRE)


def draw_cutaway(painter: QPainter, window: QRectF, style: Style) -> None:
    """A shaded opening in a raised zone, through which the zone beneath is seen."""
    painter.setBrush(theme.faded(style.ground, 0.62))
    painter.setPen(pen(theme.faded(style.ink, 0.8), 1.2, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(window.adjusted(1, 1, -1, -1), 7, 7)


def _badge_font(size: float) -> QFont:
    return theme.pixel_font(round(size * 0.66), bold=True)


def badge_rect(centre: QPointF, look: LinkLook, size: float) -> QRectF:
    number = theme.text_width(look.number, _badge_font(size))
    width = max(size, len(look.glyphs) * size * 0.8 + number + size * 0.35)
    return QRectF(centre.x() - width / 2, centre.y() - size / 2, width, size)


def draw_badge(
    painter: QPainter, centre: QPointF, look: LinkLook, size: float, style: Style
) -> None:
    if not (look.glyphs or look.number):
        return
    rect = badge_rect(centre, look, size)
    fill, ink = (style.ground, look.colour) if style.is_light else (look.colour, style.ground)
    theme.draw_box(painter, rect, fill, size / 2, ink)
    x = rect.left() + size * 0.18
    for glyph in look.glyphs:
        theme.draw_glyph(painter, glyph, QPointF(x + size * 0.4, centre.y()), size * 0.8, ink)
        x += size * 0.8
    rest = QRectF(x, rect.top(), rect.right() - size * 0.17 - x, size)
    theme.draw_text(painter, rest, look.number, ink, _badge_font(size), theme.CENTRE)


def draw_one_way(
    painter: QPainter, centre: QPointF, way: QPointF, value: int, size: float, style: Style
) -> None:
    """A barrier's value in one direction, in an arrowhead that points that way."""
    side = QPointF(-way.y(), way.x()) * size * 0.48
    base, shoulder = centre + way * 0.5, centre + way * size * 0.72
    fill, ink = (style.ground, style.barrier) if style.is_light else (style.barrier, style.ground)
    painter.setBrush(theme.qcolor(fill))
    painter.setPen(pen(ink, 1))
    painter.drawPolygon(
        [base + side, shoulder + side, centre + way * size * 1.2, shoulder - side, base - side]
    )
    painter.setFont(theme.pixel_font(round(size * 0.62), bold=True))
    painter.drawText(theme.square(centre + way * size * 0.48, size), theme.CENTRE, str(value))


def draw_pill(painter: QPainter, rect: QRectF, text: str, ink: str, style: Style = SCREEN) -> None:
    edge = ink if style.is_light else None
    theme.draw_box(painter, rect, theme.faded(style.ground, 0.88), rect.height() / 2, edge, 0.7)
    theme.draw_text(
        painter, rect.adjusted(-1, 0, 1, 0), text, ink, theme.pixel_font(theme.SMALL), theme.CENTRE
    )


def pill_at(centre: QPointF, text: str) -> QRectF:
    width = theme.text_width(text, theme.pixel_font(theme.SMALL)) + 14
    return QRectF(centre.x() - width / 2, centre.y() - 9, width, 18)
