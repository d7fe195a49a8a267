"""A token: its side's shape and colour, a face or two letters, its wounds and its signs."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from maps import Token
from maps.game import NEUTRAL_SIDE
from ui import theme
from ui.map.render.marks import pen
from ui.map.render.style import BADGE_GLYPHS, DARK, PARCHMENT, SCREEN, SOOT, Style

BLOOD = "#d42a20"
#: On a smaller token there is no room for signs.
SMALLEST_WITH_SIGNS = 16


def side_shape(rect: QRectF, side: int) -> QPainterPath:
    """Sides differ in shape as well as colour: round, square, cut corners, or a diamond."""
    path = QPainterPath()
    if side in (0, 1):
        radius = rect.width() * (0.5 if side == 0 else 0.2)
        path.addRoundedRect(rect, radius, radius)
        return path
    corners = [(0.5, -0.05), (1.03, 0.25), (1.03, 0.75), (0.5, 1.05), (-0.03, 0.75), (-0.03, 0.25)]
    if side == NEUTRAL_SIDE:
        corners = [(0.5, -0.14), (1.14, 0.5), (0.5, 1.14), (-0.14, 0.5)]
    elif side % 2:
        corners = [(0, 0), (1, 0), (1, 0.7), (0.5, 1.05), (0, 0.7)]
    path.addPolygon(
        [QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners]
    )
    path.closeSubpath()
    return path


def _letters(painter: QPainter, rect: QRectF, text: str) -> None:
    size = max(
        round(rect.width() * (0.43 if len(text) < 3 else 0.36)),
        11 if rect.width() > 19 and len(text) < 3 else 7,
    )
    painter.setFont(theme.pixel_font(size, bold=True))
    painter.drawText(rect, theme.CENTRE | Qt.TextFlag.TextDontClip, text)


def draw_counter(painter: QPainter, rect: QRectF, side: int, text: str, out: bool = False) -> None:
    """Draw a token for a list, in the theme's colours."""
    painter.setBrush(theme.qcolor(theme.FAINT if out else theme.side_colour(side)))
    painter.setPen(pen(theme.GROUND, 1.5))
    painter.drawPath(side_shape(rect, side))
    _letters(painter, rect, text)


def draw_token(
    painter: QPainter, token: Token, rect: QRectF, style: Style = SCREEN, face: QImage | None = None
) -> None:
    """It is the same in both themes, as the map under it is."""
    colour = QColor("#8b948d" if token.out else theme.side_colour(token.side))
    rim = max(rect.width() * 0.085, 1.2)
    body = side_shape(rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), token.side)
    if token.is_faint:
        _draw_place(painter, token, rect, body, colour)
        return
    painter.setBrush(colour.lighter(135) if style.medium == "paper" else colour)
    painter.setPen(pen(SOOT, rim + 1.6))
    painter.drawPath(body)
    painter.strokePath(body, pen(colour if token.out else PARCHMENT, rim))
    if face is None:
        _letters(painter, rect, token.mark)
    else:
        _draw_face(painter, token, rect.adjusted(2 * rim, 2 * rim, -2 * rim, -2 * rim), face)
    if token.strain and not token.out:
        _draw_strain(painter, body, token.strain, rim + 0.6)
    if rect.width() >= SMALLEST_WITH_SIGNS:
        _draw_signs(painter, token, rect)


def _draw_place(
    painter: QPainter, token: Token, rect: QRectF, body: QPainterPath, colour: QColor
) -> None:
    """An empty outline, for someone who is yet to come."""
    outline = pen(colour, max(rect.width() * 0.07, 1.2))
    outline.setStyle(Qt.PenStyle.DotLine)
    painter.fillPath(body, theme.faded(SOOT, 0.6))
    painter.strokePath(body, outline)
    painter.setPen(colour)
    _letters(painter, rect, token.mark)
    if rect.width() >= SMALLEST_WITH_SIGNS:
        _draw_signs(painter, token, rect)


def _draw_face(painter: QPainter, token: Token, rect: QRectF, face: QImage) -> None:
    brush, scale = QBrush(face), rect.width() / face.width()
    brush.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(0.45 if token.out else 1)
    painter.fillPath(side_shape(rect, token.side), brush)
    painter.setOpacity(1)
    # Numbered tokens often share a portrait, so the number is drawn over it.
    if any(map(str.isdigit, token.mark)):
        plate = QRectF(
            rect.x(), rect.bottom() - rect.height() * 0.34, rect.width(), rect.height() * 0.46
        )
        theme.draw_box(painter, plate, theme.faded(SOOT, 0.85), 3)
        letters = theme.pixel_font(max(round(plate.height() * 0.9), 7), bold=True)
        theme.draw_text(
            painter, plate.adjusted(-6, 0, 6, 0), token.mark, PARCHMENT, letters, theme.CENTRE
        )


def _draw_strain(painter: QPainter, body: QPainterPath, share: float, width: float) -> None:
    """The rim turns red in proportion to the strain."""
    red, round_it = pen(BLOOD, width), body.length() / width
    red.setCapStyle(Qt.PenCapStyle.FlatCap)
    red.setDashPattern([round_it * share, round_it])
    painter.strokePath(body, red)


def _draw_signs(painter: QPainter, token: Token, rect: QRectF) -> None:
    size = max(rect.width() * 0.4, 10)
    corners = (rect.bottomRight(), rect.topRight(), rect.bottomLeft())
    for badge, corner in zip(token.badges, corners, strict=False):
        centre = corner + (rect.center() - corner) * 0.2
        theme.draw_box(painter, theme.square(centre, size), SOOT, size / 2)
        theme.draw_glyph(painter, BADGE_GLYPHS[badge], centre, size * 0.8, DARK.caption)
    if token.wounds and not token.out:
        wound = theme.square(rect.topLeft() + (rect.center() - rect.topLeft()) * 0.2, size + 1)
        theme.draw_box(painter, wound, BLOOD, size, SOOT)
        face = theme.pixel_font(round(size * 0.78), bold=True)
        theme.draw_text(painter, wound, str(token.wounds), "#ffffff", face, theme.CENTRE)


def draw_ring(painter: QPainter, rect: QRectF, side: int, colour: str) -> None:
    """The ring goes under the token, so that the token's signs stay whole."""
    reach = 2.6 if rect.width() > 26 else 1.8
    outline = side_shape(rect.adjusted(-reach, -reach, reach, reach), side)
    painter.strokePath(outline, pen(theme.faded(SOOT, 0.7), 5.4))
    painter.strokePath(outline, pen(QColor(colour), 3.2))
