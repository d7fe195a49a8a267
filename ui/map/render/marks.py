"""The small things drawn on a map, at a size in pixels: tokens, badges and lines."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from maps import Token
from ui import theme
from ui.map.render.style import BADGE_GLYPHS, SCREEN, LinkLook, Style


def pen(colour: str | QColor, width: float, line: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(theme.qcolor(colour), width, line, cap, join)


def side_shape(rect: QRectF, side: int) -> QPainterPath:
    """Sides differ in shape as well as colour: round, square, then with cut corners."""
    path = QPainterPath()
    if side < 2:
        radius = rect.width() * (0.5 if side == 0 else 0.2)
        path.addRoundedRect(rect, radius, radius)
        return path
    corners = [(0.5, -0.05), (1.03, 0.25), (1.03, 0.75), (0.5, 1.05), (-0.03, 0.75), (-0.03, 0.25)]
    if side % 2:
        corners = [(0, 0), (1, 0), (1, 0.7), (0.5, 1.05), (0, 0.7)]
    path.addPolygon(
        [QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners]
    )
    path.closeSubpath()
    return path


def draw_counter(
    painter: QPainter, rect: QRectF, side: int, text: str, out: bool = False, style: Style = SCREEN
) -> None:
    resolve = theme.qcolor if style.medium == "screen" else QColor
    colour = resolve(theme.FAINT if out else theme.side_colour(side))
    if style.medium == "paper":
        colour = QColor("#dddddd") if out else colour.lighter(135)
    painter.setBrush(colour)
    painter.setPen(pen(resolve(theme.GROUND), 1.5))
    painter.drawPath(side_shape(rect, side))
    size = max(
        round(rect.width() * (0.43 if len(text) < 3 else 0.36)),
        11 if rect.width() > 19 and len(text) < 3 else 7,
    )
    painter.setFont(theme.pixel_font(size, bold=True))
    painter.drawText(rect, theme.CENTRE | Qt.TextFlag.TextDontClip, text)


def draw_token(painter: QPainter, token: Token, rect: QRectF, style: Style = SCREEN) -> None:
    draw_counter(painter, rect, token.side, token.mark, token.out, style)
    size = max(rect.width() * 0.44, 10)
    corners = (rect.bottomRight(), rect.topRight(), rect.bottomLeft())
    for badge, corner in zip(token.badges if rect.width() >= 16 else (), corners, strict=False):
        centre = corner + (rect.center() - corner) * 0.16
        theme.draw_box(painter, theme.square(centre, size), style.ground, size / 2)
        theme.draw_glyph(painter, BADGE_GLYPHS[badge], centre, size * 0.8, style.caption)


def draw_ring(painter: QPainter, rect: QRectF, side: int, colour: str) -> None:
    reach = 3.5 if rect.width() > 26 else 2
    outline = side_shape(rect.adjusted(-reach, -reach, reach, reach), side)
    painter.strokePath(outline, pen(colour, 2.2))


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
    theme.draw_box(painter, rect, fill, size * 0.27, look.colour)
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
