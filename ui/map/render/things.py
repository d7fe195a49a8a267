"""A thing that lies on the map: its emblem, and its name beneath."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from maps.game import Thing
from ui import theme
from ui.map.render import marks
from ui.map.render.captions import caption_size, wrapped
from ui.map.render.emblems import draw_emblem
from ui.map.render.style import DARK, PARCHMENT, SOOT, Style
from ui.map.render.tokens import GOLD

#: A name is wrapped at so many letters' heights.
WIDEST_NAME = 7
#: An emblem is outlined by drawing it this far to each side.
OUTLINE = [QPointF(x, y) * 1.3 for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


@dataclass(frozen=True)
class LyingThing:
    thing: Thing
    lines: tuple[str, ...]
    face: QFont
    #: The side of its emblem.
    side: int
    rect: QRectF


def lying(thing: Thing, scale: float, is_named: bool = True) -> LyingThing:
    """At the origin."""
    face = theme.pixel_font(caption_size(scale) - 1, bold=True)
    side = min(max(round(34 * scale), 14), 40)
    lines = wrapped(thing.name, face, WIDEST_NAME * face.pixelSize()) if is_named else ()
    width = max([side, *(theme.text_width(line, face) for line in lines)]) + 3
    height = side + 2 + len(lines) * (face.pixelSize() + 2)
    return LyingThing(thing, lines, face, side, QRectF(0, 0, width, height))


def draw_thing(painter: QPainter, placed: LyingThing, style: Style) -> None:
    thing, rect, side = placed.thing, placed.rect, placed.side
    is_paper = style.medium == "paper"
    ink, halo = (style.ink, style.ground) if is_paper else (PARCHMENT, SOOT)
    emblem = QRectF(rect.center().x() - side / 2, rect.top() + 1, side, side)
    if is_paper:
        theme.draw_box(painter, emblem, halo, side / 4)
    else:
        for shift in OUTLINE:
            draw_emblem(painter, thing.emblem, emblem.translated(shift), halo)
    colour = DARK.mystery if thing.is_hidden else GOLD
    draw_emblem(painter, thing.emblem, emblem, ink if is_paper else colour)
    if thing.is_hidden:
        marks.draw_sign(painter, "eye-off", emblem.topRight() + QPointF(-4, 5), 11, style)
    line = QRectF(rect.left(), emblem.bottom() + 1, rect.width(), placed.face.pixelSize() + 2)
    for text in placed.lines:
        marks.draw_name(painter, line, text, placed.face, theme.qcolor(ink), halo)
        line.translate(0, line.height())
