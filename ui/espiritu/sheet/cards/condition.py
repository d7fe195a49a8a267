"""What play changes: fate points, stress and consequences."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from bosque.words.text import signed
from rules.espiritu.character.boxes import box_count, own_boxes
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.character.sheet import MOST_BOXES, MOST_FATE_POINTS, MOST_MINIONS, Minions
from rules.espiritu.character.tracks import TRACKS, Track
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.rulings import SetConsequence, SetFatePoints
from rules.espiritu.views.healing_in_words import ConsequenceRow, consequence_rows
from rules.espiritu.views.in_words import minions_in_words
from ui import theme
from ui.espiritu.forms import numbers, rule_words
from ui.espiritu.roster import track as stress
from ui.espiritu.sheet.cards.parts import aspect_font, heading, in_place, link, titled_card
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import choice, column, tooltip
from ui.widgets.form import Form
from ui.widgets.layout import restyle, smooth_painter

STAR, BOX, TRACK_NAME, BAR = 23, 24, 52, 96
WOUND = theme.shade("#372826", "#f9e3de")


class _Stars(QWidget):
    """One is lit for each fate point, and one is hollow for each that a refresh would bring."""

    _points = _refresh = 0

    def present(self, points: int, refresh: int) -> None:
        self._points, self._refresh = points, refresh
        self.setFixedHeight(px(STAR))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = px(STAR)
        with smooth_painter(self) as painter:
            for n in range(min(max(self._points, self._refresh), self.width() // side)):
                is_lit, centre = n < self._points, QPointF((n + 0.5) * side, side / 2)
                glyph = "star-four-points" if is_lit else "star-four-points-outline"
                theme.draw_glyph(
                    painter, glyph, centre, side, theme.ACCENT if is_lit else theme.FAINT
                )


def describe_fate_points(place: Form, editing: Editing, fighter: Fighter) -> None:
    def set_points(points: int) -> None:
        editing.session.do(SetFatePoints(fighter=fighter.id, points=points))

    refresh = refresh_of(fighter) if fighter.player else 0
    change = link("sheet.traits", f"{_('Refresh')} {refresh}", partial(editing.open, "traits"))
    card = titled_card(place, "points", _("Fate points"), change if fighter.player else "")
    line, limits = card.row(), (0, MOST_FATE_POINTS)
    line.place("stars", _Stars, stretch=1).present(fighter.fate_points, refresh)
    line.stepper("sheet.fate_points", _("Fate points"), limits, fighter.fate_points, set_points)


def describe_harm(
    place: Form, editing: Editing, fighter: Fighter, rest: Callable[[], object]
) -> None:
    """`rest` goes to the page where the party rests and is treated."""
    if fighter.minions:
        card = titled_card(place, "harm", _("Minions"))
        _describe_group(card, editing, fighter, fighter.minions)
    else:
        card = titled_card(place, "harm", _("Stress"), _("Clears when the scene ends"))
        for track in TRACKS:
            _describe_track(card.row(track, gap=2), editing, fighter, track)
    if rows := consequence_rows(fighter, editing.state.options.house):
        resting = link("sheet.rest", _("Rest or treat"), rest) if fighter.player else ""
        heading(card, _("Consequences"), resting)
        slots = card.column("consequences", gap=4)
        for row in rows:
            _describe_consequence(slots, editing, fighter, row)


def _describe_track(line: Form, editing: Editing, fighter: Fighter, track: Track) -> None:
    from_stunts = box_count(fighter, track) - own_boxes(fighter, track)

    def set_count(in_all: int) -> None:
        count = in_all - from_stunts
        others = {name: n for name, n in fighter.boxes.items() if name != track}
        is_usual = count == own_boxes(fighter.but(boxes={}), track)
        editing.change(boxes=others if is_usual else others | {track: count})

    line.text(rule_word(track), theme.DIM, theme.font(12)).setFixedWidth(px(TRACK_NAME))
    marks = line.place("boxes", partial(stress.Track, editing.session, track, BOX), stretch=1)
    marks.present(f"sheet.{track}", fighter)
    name = f"{_('Stress boxes')}: {rule_word(track)}"
    limits = (from_stunts, MOST_BOXES)
    line.stepper(f"sheet.boxes.{track}", name, limits, box_count(fighter, track), set_count)


def _describe_group(card: Form, editing: Editing, fighter: Fighter, group: Minions) -> None:
    def setter(field: str) -> Callable[[object], object]:
        return lambda value: editing.change(minions=group.but(**{field: value}))

    card.prose(minions_in_words(fighter))
    card.number(
        "sheet.minions.count", _("How many"), (1, MOST_MINIONS), group.count, setter("count")
    )
    limits, set_stress = (0, 3 * MOST_MINIONS), editing.setter("minion_stress")
    card.number("sheet.minion_stress", _("Stress"), limits, fighter.minion_stress, set_stress)
    qualities = numbers((1, 2, 3), group.quality, lambda n: f"{_('Quality')} {signed(n)}")
    card.chips(
        [
            choice("sheet.minions.quality", qualities, group.quality, setter("quality")),
            choice("sheet.minions.kind", rule_words(TRACKS), group.kind, setter("kind")),
        ]
    )


def _describe_consequence(
    slots: Form, editing: Editing, fighter: Fighter, row: ConsequenceRow
) -> None:
    def rename(name: str) -> None:
        editing.session.do(SetConsequence(fighter=fighter.id, severity=row.slot, name=name))

    ground = WOUND if row.name else theme.GROUND
    slot = slots.inner(
        (row.slot, ground), lambda: Form(column(gap=1, margins=(3, 3, 9, 4)), ground, 7)
    )
    line = slot.row()
    name = in_place(
        line, f"sheet.{row.slot}", _("Free"), row.name, rename, aspect_font(15), wraps=True
    )
    name.setAccessibleName(row.title)
    line.text(row.title, theme.HARM_TEXT if row.name else theme.DIM, theme.font(theme.SMALL))
    slot.setToolTip("" if row.name else tooltip(row.cure))
    if row.name:
        healing = slot.column(gap=1)
        healing.setContentsMargins(px(8), 0, 0, 0)
        describe_healing(healing, row)


def describe_healing(form: Form, row: ConsequenceRow) -> None:
    line = form.row("progress")
    bar = line.place("bar", partial(QProgressBar, textVisible=False))
    restyle(bar, look="good")
    bar.setFixedSize(px(BAR), px(7))
    bar.setAccessibleName(row.progress)
    bar.setValue(round(100 * row.share))
    line.text(row.progress, face=theme.font(theme.SMALL), stretch=1)
    form.prose(row.cure, size=theme.SMALL)
