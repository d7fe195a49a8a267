"""A token: its side's shape and colour, a portrait or an emblem, its wounds and its signs."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from maps import Token
from maps.game import NEUTRAL_SIDE, Thing
from ui import theme
from ui.map.render.emblems import draw_emblem
from ui.map.render.marks import pen
from ui.map.render.pixels import draw_kept
from ui.map.render.style import BADGE_GLYPHS, DARK, PARCHMENT, SCREEN, SOOT, Style

BLOOD = "#d42a20"
#: On a smaller token there is no room for signs.
SMALLEST_WITH_SIGNS = 16
#: How far a sign stands out from its token, in pixels. Tokens are twice this apart.
SIGN_REACH = 1.5
#: By side, how much of a token its emblem takes: more of a square, and less of a diamond.
EMBLEM_SHARES = {1: 0.76, NEUTRAL_SIDE: 0.56}
GOLD = "#f0cf7a"
#: A token's picture has this much room round it, for its signs and a long mark.
SURROUND = 14


def side_shape(rect: QRectF, side: int) -> QPainterPath:
    """Sides differ in shape as well as colour: round, square, cut corners, or a diamond."""
    path = QPainterPath()
    if side in (0, 1):
        radius = rect.width() * (0.5 if side == 0 else 0.2)
        path.addRoundedRect(rect, radius, radius)
        return path
    corners = [(0.5, -0.05), (1.03, 0.25), (1.03, 0.75), (0.5, 1.05), (-0.03, 0.75), (-0.03, 0.25)]
    if side == NEUTRAL_SIDE:
        corners = [(0.5, -0.08), (1.08, 0.5), (0.5, 1.08), (-0.08, 0.5)]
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


def _draw_device(painter: QPainter, token: Token, rect: QRectF, ink: str | QColor) -> None:
    """Its emblem or, with none, its letters."""
    if token.emblem:
        side = rect.width() * EMBLEM_SHARES.get(token.side, 0.68)
        draw_emblem(painter, token.emblem, theme.square(rect.center(), side), ink)
    else:
        painter.setPen(QColor(ink))
        _letters(painter, rect, token.mark)


def draw_counter(
    painter: QPainter, rect: QRectF, side: int, emblem: str, out: bool = False
) -> None:
    """Draw a token for a list, in the theme's colours."""
    colour = theme.qcolor(theme.FAINT if out else theme.side_colour(side))
    painter.fillPath(side_shape(rect.adjusted(0.5, 0.5, -0.5, -0.5), side), colour)
    inside = theme.square(rect.center(), rect.width() * (EMBLEM_SHARES.get(side, 0.68) + 0.06))
    draw_emblem(painter, emblem, inside, theme.qcolor(theme.GROUND))


def draw_token(
    painter: QPainter,
    token: Token,
    rect: QRectF,
    style: Style = SCREEN,
    face: QImage | None = None,
    carried: Sequence[Thing] = (),
) -> None:
    is_on_paper = style.medium == "paper"
    if face is None:
        draw_kept(painter, _Faceless(token, is_on_paper, tuple(carried)), rect, SURROUND)
    else:
        _draw_token(painter, token, rect, is_on_paper, face, carried)


class _Faceless(NamedTuple):
    """A token with no portrait."""

    token: Token
    is_on_paper: bool
    carried: tuple[Thing, ...]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        _draw_token(painter, self.token, rect, self.is_on_paper, None, self.carried)


def _draw_token(
    painter: QPainter,
    token: Token,
    rect: QRectF,
    is_on_paper: bool,
    face: QImage | None,
    carried: Sequence[Thing],
) -> None:
    """It is the same in both themes, as the map under it is."""
    colour = QColor("#8b948d" if token.out else theme.side_colour(token.side))
    rim = max(rect.width() * 0.07, 1.2)
    body = side_shape(rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), token.side)
    if token.is_faint:
        _draw_place(painter, token, rect, body, colour)
        return
    painter.setBrush(colour.lighter(135) if is_on_paper else colour)
    painter.setPen(pen(SOOT, rim + 1.6))
    painter.drawPath(body)
    painter.strokePath(body, pen(colour if token.out else PARCHMENT, rim))
    if face is None:
        _draw_device(painter, token, rect, SOOT)
    else:
        _draw_face(painter, token, rect.adjusted(2 * rim, 2 * rim, -2 * rim, -2 * rim), face)
    if token.strain and not token.out:
        _draw_strain(painter, body, token.strain, rim + 0.6)
    if rect.width() >= SMALLEST_WITH_SIGNS:
        _draw_signs(painter, token, rect, carried, is_marked=bool(token.emblem or face))


def _draw_place(
    painter: QPainter, token: Token, rect: QRectF, body: QPainterPath, colour: QColor
) -> None:
    """An empty outline, for someone who is yet to come."""
    outline = pen(colour, max(rect.width() * 0.07, 1.2))
    outline.setStyle(Qt.PenStyle.DotLine)
    painter.fillPath(body, theme.faded(SOOT, 0.6))
    painter.strokePath(body, outline)
    _draw_device(painter, token, rect, colour)
    if rect.width() >= SMALLEST_WITH_SIGNS:
        _draw_signs(painter, token, rect, (), is_marked=bool(token.emblem))


def _draw_face(painter: QPainter, token: Token, rect: QRectF, face: QImage) -> None:
    brush, scale = QBrush(face), rect.width() / face.width()
    brush.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(0.45 if token.out else 1)
    painter.fillPath(side_shape(rect, token.side), brush)
    painter.setOpacity(1)


def _draw_strain(painter: QPainter, body: QPainterPath, share: float, width: float) -> None:
    """The rim turns red in proportion to the strain."""
    red, round_it = pen(BLOOD, width), body.length() / width
    red.setCapStyle(Qt.PenCapStyle.FlatCap)
    red.setDashPattern([round_it * share, round_it])
    painter.strokePath(body, red)


def corner_of(rect: QRectF, is_right: bool, is_low: bool) -> QRectF:
    """The place for a sign. It keeps to its own half of the gap between two tokens."""
    size = max(rect.width() * 0.42, 10)
    outer = rect.adjusted(-SIGN_REACH, -SIGN_REACH, SIGN_REACH, SIGN_REACH)
    left = outer.right() - size if is_right else outer.left()
    return QRectF(left, outer.bottom() - size if is_low else outer.top(), size, size)


def place_of_the_carried(rect: QRectF) -> QRectF:
    corner = corner_of(rect, is_right=False, is_low=True)
    return corner.adjusted(0, -corner.height() / 4, corner.width() / 4, 0)


def _draw_signs(
    painter: QPainter, token: Token, rect: QRectF, carried: Sequence[Thing], is_marked: bool
) -> None:
    """Wounds, the mark and what is carried each have a corner. Other signs take what is free."""
    has_wounds, has_mark = token.wounds and not token.out, is_marked and token.mark
    free = [corner_of(rect, is_right=True, is_low=False)]
    if carried:
        _draw_carried(painter, carried, place_of_the_carried(rect))
    elif len(token.mark) < 3:
        free.append(corner_of(rect, is_right=False, is_low=True))
    if has_mark:
        _draw_mark(painter, token.mark, corner_of(rect, is_right=True, is_low=True))
    else:
        free.append(corner_of(rect, is_right=True, is_low=True))
    wound = corner_of(rect, is_right=False, is_low=False)
    if has_wounds:
        theme.draw_box(painter, wound, BLOOD, wound.width() / 2, SOOT)
        face = theme.pixel_font(round(wound.width() * 0.78), bold=True)
        theme.draw_text(painter, wound, str(token.wounds), "#ffffff", face, theme.CENTRE)
    else:
        free.append(wound)
    for badge, place in zip(token.badges, free, strict=False):
        theme.draw_box(painter, place, SOOT, place.width() / 2)
        glyph, size = BADGE_GLYPHS[badge], place.width() * 0.8
        theme.draw_glyph(painter, glyph, place.center(), size, DARK.caption)


def _draw_mark(painter: QPainter, mark: str, corner: QRectF) -> None:
    face = theme.pixel_font(max(round(corner.height() * 0.76), 9), bold=True)
    wider = max(theme.text_width(mark, face) + 5 - corner.width(), 0)
    plate = corner.adjusted(-wider, 0, 0, 0)
    theme.draw_box(painter, plate, SOOT, plate.height() / 2, PARCHMENT, 0.8)
    theme.draw_text(painter, plate, mark, PARCHMENT, face, theme.CENTRE)


def _draw_carried(painter: QPainter, carried: Sequence[Thing], place: QRectF) -> None:
    """The last thing that they took. A second disc behind it says that there are more."""
    if len(carried) > 1:
        theme.draw_box(painter, place.translated(0, -3), GOLD, place.width() / 2, SOOT)
    theme.draw_box(painter, place, GOLD, place.width() / 2, SOOT)
    inside = theme.square(place.center(), place.width() * 0.74)
    draw_emblem(painter, carried[-1].emblem, inside, SOOT)


def draw_ring(painter: QPainter, rect: QRectF, side: int, colour: str) -> None:
    """The ring goes under the token, so that the token's signs stay whole."""
    reach = 2.6 if rect.width() > 26 else 1.8
    outline = side_shape(rect.adjusted(-reach, -reach, reach, reach), side)
    painter.strokePath(outline, pen(theme.faded(SOOT, 0.7), 5.4))
    painter.strokePath(outline, pen(QColor(colour), 3.2))
