"""A sheet on paper, with room to write whatever play will change."""

from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from bosque.words.text import signed
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.creation import aspect_themes, has_slots_to_fill, refresh_of
from rules.espiritu.character.pyramid import ranks_of, tiers
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.skills import ladder_name, skill_name
from rules.espiritu.character.tracks import TRACKS, severity_of
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.views.growth_in_words import history_in_words
from rules.espiritu.views.healing_in_words import ConsequenceRow, consequence_rows
from rules.espiritu.views.in_words import minions_in_words
from rules.espiritu.views.sheet_rows import companion_in_words, gear_rows, spell_rows, stunt_rows
from ui import theme
from ui.espiritu.paper.marks import Likeness, box, box_rows, face, ruled, section, vines
from ui.espiritu.paper.pieces import (
    ASPECT,
    BODY,
    GREEN,
    GREY,
    QUIET,
    STRONG,
    TINY,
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

GUTTER, LINE, LABEL, FACE = 26, 23, 88, 104
THEME_WIDTH, LADDER_WIDTH, POINTS_WIDTH = 140, 104, 216
SLOT, SLOT_GAP, SLOTS_IN_A_LINE = QSizeF(146, 25), 5, 4
MOST_SPARE_LINES = 12
FEWEST_COINS, MOST_COINS = 8, 20
#: A name with more letters than this is written smaller.
SHORT_NAME = 16


def sheet_pages(
    sheet: Sheet, likeness: Likeness, house: HouseRules, campaign: str, page: QSizeF
) -> list[Piece]:
    """One page, unless the sheet holds too much. `campaign` is a line under the name."""
    width, foot = page.width(), _reminders(page.width())
    room, half = page.height() - foot.height, (width - GUTTER) / 2
    top = [
        garland(width),
        _heading(width, sheet, likeness, campaign),
        *section(width, _("Aspects"), _aspects(width, sheet)),
        *section(width, _("Skills"), list(_pyramid(width, sheet))),
    ]
    stunts = [(row.name, row.sentence) for row in stunt_rows(sheet)]
    spells = [(row.name, row.sentence) for row in spell_rows(sheet)]
    left = [
        *section(half, _("Stunts"), _entries(half, stunts) or [_blank_line(half)] * 5),
        *section(half, _("Spells"), _entries(half, spells)),
        *section(half, _("Milestones"), lines(half, ("\n".join(history_in_words(sheet)), QUIET))),
    ]
    right = section(half, _("Stress and consequences"), list(_harm(half, sheet, house)))
    gear = section(half, _("Gear and belongings"), _gear(half, sheet))
    for part in (gear, section(half, _("Companion"), _companion(half, sheet))):
        min(left, right, key=lambda column: stacked(column).height).extend(part)
    *pages, above = in_parts(top, room, room)
    overleaf = words(width, (sheet.name, QUIET))
    rooms = room - above.height, room - overleaf.height
    columns = (in_parts(column, *rooms) for column in (left, right))
    for one, other in zip_longest(*columns, fillvalue=Piece(0)):
        pages.append(stacked([above, overlaid((0, 0, one), (half + GUTTER, 0, other))]))
        above = overleaf
    spare_lines = int((room - pages[-1].height) // LINE) - 2
    notes = section(width, _("Notes"), [_blank_line(width)] * min(spare_lines, MOST_SPARE_LINES))
    pages[-1] = stacked([pages[-1], *notes])
    return [overlaid((0, 0, each), (0, room, foot)) for each in pages]


def garland(width: float) -> Piece:
    name = ("Espíritu del Bosque", ASPECT._replace(colour=GREEN, size=15))
    return in_a_row((0, vines(width, 160)), (0, words(width, name, align=theme.CENTRE)))


def _heading(width: float, sheet: Sheet, likeness: Likeness, campaign: str) -> Piece:
    room = width - FACE - POINTS_WIDTH - GUTTER
    size = 42 if len(sheet.name) <= SHORT_NAME else 24
    name = words(room, (sheet.name, Style(size, GREEN, serif=True)))
    about = words(room, ("\n".join(filter(None, [sheet.epithet, campaign])), QUIET))
    return in_a_row(
        (0, face(likeness, FACE, has_a_wreath=True)),
        (FACE + 14, stacked([name, about])),
        (width - POINTS_WIDTH, _fate_points(sheet)),
    )


def _fate_points(sheet: Sheet) -> Piece:
    """The circles are left empty, to be filled in with a pencil."""
    count = min(max(refresh_of(sheet) + 1, sheet.fate_points, FEWEST_COINS), MOST_COINS)
    step = POINTS_WIDTH / count

    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(GREY), 0.9))
        painter.setBrush(theme.NO_BRUSH)
        for n in range(count):
            painter.drawEllipse(QRectF(n * step + 2, 3, step - 4, step - 4))

    now = _("Refresh {refresh} · Now {n}", refresh=refresh_of(sheet), n=sheet.fate_points)
    title = words(POINTS_WIDTH, (_("Fate points"), Style(18, GREEN, serif=True)))
    return stacked([title, Piece(step + 3, paint), words(POINTS_WIDTH, (now, QUIET))])


def _blank_line(width: float) -> Piece:
    return ruled(width, Piece(LINE))


def _aspects(width: float, sheet: Sheet) -> list[Piece]:
    indent = THEME_WIDTH if sheet.player else 0
    rows = (
        in_a_row(
            (0, words(indent, (about, QUIET))),
            (indent, words(width - indent, (aspect, ASPECT))),
            height=LINE,
        )
        for about, aspect in zip_longest(aspect_themes(sheet), sheet.aspects, fillvalue="")
    )
    return [ruled(width, row) for row in rows]


def _slot(skill: str | None) -> Piece:
    name = (skill_name(skill) if skill else "", Style(14, serif=True))
    label = in_a_row((2, words(SLOT.width() - 4, name, align=theme.CENTRE)), height=SLOT.height())

    def paint(painter: QPainter) -> None:
        theme.draw_box(painter, QRectF(0, 0, SLOT.width(), label.height), None, 9, GREEN, 0.9)

    return overlaid((0, 0, label), (0, 0, Piece(0, paint)))


def _pyramid(width: float, sheet: Sheet) -> Iterator[Piece]:
    step = SLOT.width() + SLOT_GAP
    for tier in tiers(ranks_of(sheet)):
        slots = tier.slots if has_slots_to_fill(sheet) else tuple(filter(None, tier.slots))
        rank = (f"{signed(tier.rank)} ", STRONG._replace(colour=GREEN))
        ladder = words(LADDER_WIDTH, rank, (ladder_name(tier.rank), QUIET))
        for first in range(0, len(slots), SLOTS_IN_A_LINE):
            shown = slots[first:][:SLOTS_IN_A_LINE]
            start = (LADDER_WIDTH + width - step * len(shown)) / 2
            placed = ((start + n * step, _slot(skill)) for n, skill in enumerate(shown))
            yield stacked([in_a_row((0, ladder), *placed), Piece(SLOT_GAP - 1)])
    yield words(width, (_("Any other skill is Mediocre (+0)."), TINY), align=theme.RIGHT)


def _entries(width: float, entries: list[tuple[str, str]]) -> list[Piece]:
    """Each is a name with its sentence beneath."""
    each = (
        kept_together([*lines(width, (name, STRONG)), *lines(width, (text, QUIET)), Piece(4)])
        for name, text in entries
    )
    return [piece for entry in each for piece in entry]


def _harm(width: float, sheet: Sheet, house: HouseRules) -> Iterator[Piece]:
    if sheet.minions:
        yield words(width, (minions_in_words(sheet), BODY))
    for track in TRACKS:
        if marks := boxes(sheet, track):
            name = words(LABEL, (rule_word(track), BODY))
            yield in_a_row((0, name), (LABEL, box_rows(width - LABEL, marks)))
    for row in consequence_rows(sheet, house):
        name = words(width - LABEL, (row.name, ASPECT._replace(size=14)))
        line = in_a_row((0, words(LABEL, (row.title, BODY))), (LABEL, name), height=LINE)
        yield stacked([ruled(width, line), Piece(2), _healing(width, row)])


def _healing(width: float, row: ConsequenceRow) -> Piece:
    """Boxes to tick. A mild consequence is gone before a treatment could matter."""
    rested = row.progress if row.share else _("{rest} of rest", rest=row.rest)
    placed = [(LABEL + 76, box(False, 9)), (LABEL + 89, words(width - LABEL - 89, (rested, TINY)))]
    if severity_of(row.slot) != "mild":
        placed += [(LABEL, box(row.is_treated, 9)), (LABEL + 13, words(62, (_("Treated"), TINY)))]
    return in_a_row(*placed)


def _gear(width: float, sheet: Sheet) -> list[Piece]:
    found = []
    for row in gear_rows(sheet):
        name = (row.name, BODY if row.kind == "belongings" else STRONG)
        about = (f"   {row.about}" if row.about else "", QUIET)
        found += kept_together([Piece(3), *lines(width, name, about), ruled(width, Piece(2))])
    return [*found, *[_blank_line(width)] * max(1, 3 - len(found))]


def _companion(width: float, sheet: Sheet) -> list[Piece]:
    if sheet.companion is None:
        return []
    told, room = companion_in_words(sheet.companion), width - 64
    marks = [n in sheet.companion_stress for n in range(1, told.box_count + 1)]
    about = [
        words(room, (told.name, STRONG), (f", {told.kind}" if told.kind else "", BODY)),
        words(room, (told.aspect, ASPECT._replace(size=14))),
        words(room, (" · ".join(filter(None, [told.quality, told.skills])), QUIET)),
        box_rows(room, marks, 18),
        words(room, (told.role, TINY)),
    ]
    return [overlaid((0, 2, face(Likeness(told.emblem), 54)), (64, 0, stacked(about)))]


def _reminders(width: float) -> Piece:
    rules = {
        _("A roll"): _(
            "is four Fate dice plus a skill. What it wins by is its shifts, and an attack that "
            "wins by 3 is a critical."
        ),
        _("A fate point"): _(
            "tags an aspect, for +2 or to roll again. You earn one by giving in to a compel, and "
            "pay one to resist it."
        ),
        _("A hit"): _(
            "marks the box of its size, or the next free one above. A consequence takes 1, 2 or 4 "
            "off it."
        ),
    }
    step, lead = (width + GUTTER) / len(rules), Style(10, GREEN, bold=True)
    columns = (
        (n * step, 28, words(step - GUTTER, (f"{name} ", lead), (text, Style(10, GREY))))
        for n, (name, text) in enumerate(rules.items())
    )
    return overlaid((0, 2, vines(width, 10)), *columns)
