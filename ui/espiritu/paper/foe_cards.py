"""Foes as cards to cut out, two abreast. Those who are alike share one, each with their boxes."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import rule_word, side_name
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.views.alike import common_name, in_kinds
from rules.espiritu.views.healing_in_words import consequence_rows
from rules.espiritu.views.in_words import minions_in_words
from rules.espiritu.views.sheet_rows import (
    companion_in_words,
    gear_rows,
    skill_rows,
    spell_rows,
    stunt_rows,
)
from ui import theme
from ui.espiritu.paper.marks import Likeness, box_rows, face, rule, ruled
from ui.espiritu.paper.pieces import (
    ASPECT,
    BODY,
    GREEN,
    GREY,
    QUIET,
    STRONG,
    Piece,
    Style,
    in_a_row,
    in_parts,
    kept_together,
    lines,
    overlaid,
    stacked,
    words,
)
from ui.espiritu.translation import _

ABREAST, GAP, PADDING = 2, 10, 12
FACE, LABEL, BOX = 44, 84, 19


def card_rows(
    foes: Sequence[Sheet], likeness_of: Callable[[Sheet], Likeness], house: HouseRules, page: QSizeF
) -> list[Piece]:
    """None is taller than a page: a foe with too much for one card goes on in another."""
    width = (page.width() - GAP * (ABREAST - 1)) / ABREAST
    room = page.height() - 2 * PADDING - GAP
    cards = [
        part
        for alike in in_kinds(foes)
        for part in in_parts(
            _card(width - 2 * PADDING, alike, likeness_of(alike[0]), house), room, room
        )
    ]
    return [_row(width, cards[n:][:ABREAST]) for n in range(0, len(cards), ABREAST)]


def _row(width: float, cards: Sequence[Piece]) -> Piece:
    height = max(card.height for card in cards) + 2 * PADDING

    def edge(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(GREY), 0.7, Qt.PenStyle.DashLine))
        painter.setBrush(theme.NO_BRUSH)
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), 8, 8)

    framed = (overlaid((0, 0, Piece(height, edge)), (PADDING, PADDING, card)) for card in cards)
    placed = ((n * (width + GAP), 0, card) for n, card in enumerate(framed))
    return overlaid(*placed, height=height + GAP)


def _card(
    width: float, alike: Sequence[Sheet], likeness: Likeness, house: HouseRules
) -> Iterator[Piece]:
    foe, room = alike[0], width - FACE - 10
    name = f"{common_name(alike)} ×{len(alike)}" if len(alike) > 1 else foe.name
    points = _("{n} FP", n=foe.fate_points) if foe.fate_points else ""
    about = " · ".join(filter(None, [foe.epithet or side_name(foe.side), points]))
    title = [words(room, (name, Style(20, GREEN, serif=True))), words(room, (about, QUIET))]
    yield in_a_row((0, face(likeness, FACE)), (FACE + 10, stacked(title)))
    yield Piece(5)
    for aspect in foe.aspects:
        yield from lines(width, (aspect, ASPECT._replace(size=14)))
    yield Piece(3)
    for rank, skills in skill_rows(foe):
        yield from lines(width, (f"{rank}  ", STRONG._replace(colour=GREEN)), (skills, BODY))
    yield Piece(4)
    for thing, text in _things(foe):
        yield from lines(width, (thing, Style(11, bold=True)), (f"  {text}", QUIET))
        yield Piece(2)
    for each in alike:
        named = words(width, (each.name if len(alike) > 1 else "", Style(11, bold=True)))
        harm = _harm(width, each, house)
        yield from kept_together([Piece(3), rule(width), Piece(3), named, *harm])


def _things(foe: Sheet) -> Iterator[tuple[str, str]]:
    yield from ((row.name, row.sentence) for row in (*stunt_rows(foe), *spell_rows(foe)))
    yield from ((row.name, row.about) for row in gear_rows(foe))
    if foe.companion:
        told = companion_in_words(foe.companion)
        yield told.name, " · ".join(filter(None, [told.kind, told.quality, told.skills]))


def _harm(width: float, foe: Sheet, house: HouseRules) -> Iterator[Piece]:
    if group := foe.minions:
        falls = _("Each falls to {n} stress.", n=group.quality)
        yield words(width, (f"{minions_in_words(foe)}. {falls}", QUIET))
        yield box_rows(width, [n >= foe.minions_standing for n in range(group.count)], BOX)
    for track in TRACKS:
        if marks := boxes(foe, track):
            name = words(LABEL, (rule_word(track), QUIET))
            yield in_a_row((0, name), (LABEL, box_rows(width - LABEL, marks, BOX)))
    for row in consequence_rows(foe, house):
        taken = in_a_row((0, words(width - LABEL, (row.name, BODY))), height=17)
        yield in_a_row((0, words(LABEL, (row.title, QUIET))), (LABEL, ruled(width - LABEL, taken)))
