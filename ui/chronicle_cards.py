"""A card of the chronicle: an action with its dice, its sum and what came of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QStaticText

from bosque import Line, ToldRoll
from bosque.text import signed
from ui import theme
from ui.sprites import stamp
from ui.translation import _

PADDING, DIE = 10, 17
INKS = {"heading": theme.TEXT, "plain": theme.DIM, "good": theme.ACCENT, "harm": theme.HARM_TEXT}


def cards_of(lines: Iterable[Line]) -> list[list[Line]]:
    """What follows from an action, in later steps too, stays on its card. A ruling has its own."""
    cards: list[list[Line]] = []
    for line in lines:
        starts = line.tone in ("heading", "divider") or line.ruling
        if starts or not cards or cards[-1][0].tone == "divider":
            cards.append([])
        cards[-1].append(line)
    return cards


@dataclass(eq=False)
class Card:
    """A card laid out for one width."""

    lines: list[Line]
    width: float
    height: float = PADDING - 2
    texts: list[tuple[QPointF, QStaticText, QFont, str]] = field(default_factory=list)
    dice: list[tuple[QPointF, ToldRoll]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.lines[0].tone == "divider":
            self.height = 22
            return
        for line in self.lines:
            if line.ruling:
                self._write(_("GM’s ruling"), theme.font(theme.SMALL), theme.ACCENT)
            self._write(line.text, theme.font(bold=line.tone == "heading"), INKS[line.tone])
            for told in line.rolls:
                self.dice.append((QPointF(PADDING, self.height + 1), told))
                wide = max(len(told.roll.faces), 2) * (DIE + 2) + 6
                self._write(told.words, theme.font(theme.SMALL), theme.DIM, wide, DIE + 2)
        self.height += PADDING - 5

    def _write(self, text: str, face: QFont, ink: str, indent: float = 0, least: float = 0) -> None:
        wrapped = theme.laid_out(text, face, self.width - 2 * PADDING - indent)
        self.texts.append((QPointF(PADDING + indent, self.height), wrapped, face, ink))
        self.height += max(wrapped.size().height(), least) + 3

    def paint(self, painter: QPainter) -> None:
        whole = QRectF(0, 0, self.width, self.height)
        if self.lines[0].tone == "divider":
            theme.draw_text(
                painter,
                whole,
                f"—  {self.lines[0].text}  —",
                theme.DIM,
                theme.font(12),
                theme.CENTRE,
            )
            return
        theme.draw_box(painter, whole, theme.CARD, 8)
        for corner, text, face, ink in self.texts:
            painter.setFont(face)
            painter.setPen(theme.qcolor(ink))
            painter.drawStaticText(corner, text)
        for corner, told in self.dice:
            _paint_dice(painter, corner, told)


def _paint_dice(painter: QPainter, corner: QPointF, told: ToldRoll) -> None:
    if not told.roll.faces:  # Real dice, typed in as their sum.
        total = signed(told.roll.total) if told.die.symbols else str(told.roll.total)
        _paint_die(total, "", painter, QRectF(corner.x(), corner.y(), 2 * DIE + 2, DIE))
    for n, face in enumerate(told.roll.faces):
        sign = "plus-thick" if face > 0 else "minus-thick" if face else ""
        marks = ("", sign) if told.die.symbols else (str(face), "")
        rect = QRectF(corner.x() + n * (DIE + 2), corner.y(), DIE, DIE)
        stamp(painter, rect, ("die", marks), partial(_paint_die, *marks))


def _paint_die(number: str, glyph: str, painter: QPainter, rect: QRectF) -> None:
    theme.draw_box(painter, rect, theme.TEXT, 4)
    if number:
        bold = theme.font(theme.SMALL, bold=True)
        theme.draw_text(painter, rect, number, theme.GROUND, bold, theme.CENTRE)
    if glyph:
        theme.draw_glyph(painter, glyph, rect.center(), 13, theme.GROUND)
