"""The plates that bear a zone's aspects and hazards. Their words are wrapped, and never cut."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter

from maps.game import Caption
from ui import theme
from ui.map.render.style import DARK, PARCHMENT, SOOT, Style

#: No plate is wider, in letters' heights.
WIDEST = 16
PADDING = 5
EMBER, FLAME = "#7d1c12", "#f6c453"


@dataclass(frozen=True)
class CaptionPlate:
    caption: Caption
    lines: tuple[str, ...]
    #: Its letters' height.
    size: int
    rect: QRectF

    def at(self, corner: QPointF) -> "CaptionPlate":
        return CaptionPlate(self.caption, self.lines, self.size, QRectF(corner, self.rect.size()))


def caption_size(scale: float) -> int:
    return min(max(round(14 * scale), 11), 14)


def _face(caption: Caption, size: int) -> QFont:
    return theme.pixel_font(size, bold=caption.strength is not None)


def _glyphs(caption: Caption) -> list[str]:
    glyphs = ["eye-off"] if caption.is_hidden else []
    if caption.strength is not None:
        glyphs.append("fire" if caption.is_fire else "alert")
    return glyphs


def wrapped(text: str, face: QFont, width: float) -> tuple[str, ...]:
    """Only a word that no plate could hold is shortened."""
    lines: list[str] = []
    for word in text.split():
        if lines and theme.text_width(longer := f"{lines[-1]} {word}", face) <= width:
            lines[-1] = longer
        else:
            lines.append(theme.elided(word, face, WIDEST * face.pixelSize()))
    return tuple(lines) or ("",)


@lru_cache(maxsize=4096)
def plate_for(caption: Caption, size: int, widest: int) -> CaptionPlate:
    """At the origin. It is wider than `widest` only if one word is."""
    face, beside = _face(caption, size), 2 * PADDING + len(_glyphs(caption)) * (size + 2)
    lines = wrapped(caption.in_full, face, min(widest, WIDEST * size) - beside)
    if caption.strength is not None and len(lines) > 1 and lines[-1].isdecimal():
        lines = (*lines[:-2], " ".join(lines[-2:]))  # A strength keeps to its name.
    width = max(theme.text_width(line, face) for line in lines) + beside
    height = len(lines) * (size + 2) + (3 if caption.strength is None else 6)
    return CaptionPlate(caption, lines, size, QRectF(QPointF(), QSizeF(width, height)))


def draw_plate(painter: QPainter, plate: CaptionPlate, style: Style) -> None:
    caption, rect, size = plate.caption, plate.rect, plate.size
    is_danger = caption.strength is not None
    if style.medium == "paper":
        ink = sign = style.danger if is_danger else style.ink
        theme.draw_box(painter, rect, style.ground, 4, ink, 1.6 if is_danger else 0.7)
    elif is_danger:
        ink, sign = PARCHMENT, FLAME
        theme.draw_box(painter, rect, EMBER, 5, FLAME, 1.2)
    else:
        ink, sign = PARCHMENT, DARK.mystery
        theme.draw_box(painter, rect, theme.faded(SOOT, 0.88), 4)
    left = rect.left() + PADDING
    for glyph in _glyphs(caption):
        theme.draw_glyph(
            painter, glyph, QPointF(left + size / 2, rect.center().y()), size + 2, sign
        )
        left += size + 2
    top = rect.center().y() - len(plate.lines) * (size + 2) / 2
    line = QRectF(left - 1, top, rect.right() - PADDING - left + 2, size + 2)
    for text in plate.lines:
        theme.draw_text(painter, line, text, ink, _face(caption, size), theme.CENTRE)
        line.translate(0, size + 2)
