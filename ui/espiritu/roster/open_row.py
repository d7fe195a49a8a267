"""The controls over an open row of the turn order: fate points, tracks and consequences."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from rules.espiritu.character.boxes import slots
from rules.espiritu.character.rule_names import rule_word, severity_name
from rules.espiritu.character.sheet import MOST_FATE_POINTS, MOST_MINIONS
from rules.espiritu.character.tracks import TRACKS, Slot
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.rulings import SetConsequence, SetFatePoints
from rules.espiritu.rolling.fate_points import own_purse
from rules.espiritu.views.in_words import minions_in_words
from ui import theme
from ui.espiritu.fighters import Fighters
from ui.espiritu.roster.track import Track
from ui.espiritu.roster.turn_order import BUTTON, LINE
from ui.espiritu.translation import _
from ui.session import Session
from ui.theme import px
from ui.widgets import Button, Field, Flow, Item, Stepper, column, show_menu, tooltip
from ui.widgets.form import Form, take_focus_from
from ui.widgets.half_typed import finish_typing

WIDEST_PILL = 240


class OpenRow(Form):
    """It passes from one fighter to the next, since making its controls takes a third of a step."""

    def __init__(self, session: Session, fighters: Fighters) -> None:
        super().__init__(column(gap=2, margins=(8, 1, 4, 5)))
        self._session, self._fighters, self._key = session, fighters, ""
        self._pills: dict[Slot, Field] = {}

    def present(self, fighter: Fighter, step_in: Item | None, conditions: str) -> None:
        if fighter.id != self._key:
            take_focus_from(self)
        self._key = fighter.id
        self.setObjectName(f"row.{fighter.id}")
        self.setAccessibleName(fighter.name)
        with self.redrawn():
            self._first_line(fighter)
            if fighter.minions:
                self._group(fighter)
            else:
                self._tracks(fighter)
            self.place("pills", partial(Flow, 3)).show_only(self._consequences(fighter))
            self.prose(conditions, theme.ACCENT, theme.SMALL)
            self.chips([step_in] if step_in else ())

    def _first_line(self, fighter: Fighter) -> None:
        line, key = self.row("first", gap=1), self._key
        line.setFixedHeight(px(LINE - 2))
        line.space()
        name, limits = _("Fate points"), (0, MOST_FATE_POINTS)
        make = partial(Stepper, "", name, limits, self._set_points, "star-four-points")
        points = line.place("points", make)
        points.identify(f"{key}.fate_points")
        points.present(self._session.table.state.fighter(own_purse(fighter)).fate_points)
        menu, tip = partial(self._fighters.menu, key), _("The GM's say")
        more = Item(f"{key}.menu", _("More"), tip=tip, look="flat", menu=menu)
        line.place("more", partial(Button, more, BUTTON)).present(more)

    def _tracks(self, fighter: Fighter) -> None:
        for name in TRACKS:
            line = self.row(name, gap=0)
            line.text(rule_word(name), theme.DIM, theme.font(theme.SMALL)).setFixedWidth(px(54))
            track = line.place("track", partial(Track, self._session, name), 1)
            track.present(f"{self._key}.{name}", fighter)

    def _group(self, group: Fighter) -> None:
        line, small, limits = self.row("group"), theme.font(theme.SMALL), (0, 3 * MOST_MINIONS)
        line.text(minions_in_words(group), theme.DIM, small, stretch=1)
        line.text(_("Stress"), theme.DIM, small)
        line.stepper(
            f"{self._key}.minion_stress", _("Stress"), limits, group.minion_stress, self._set_stress
        )

    def _consequences(self, fighter: Fighter) -> list[Field]:
        usable = slots(fighter) if fighter.takes_consequences and not fighter.minions else []
        shown = dict.fromkeys((*usable, *fighter.consequences))
        for slot in shown:
            pill = self._pills[slot] = self._pills.get(slot) or self._new_pill(slot)
            pill.setObjectName(f"{self._key}.{slot}")
            pill.present(taken.name if (taken := fighter.consequences.get(slot)) else "")
            width = theme.text_width(pill.text() or pill.placeholderText(), pill.font())
            pill.setFixedSize(min(round(width) + px(18), px(WIDEST_PILL)), px(19))
        return [self._pills[slot] for slot in shown]

    def _new_pill(self, slot: Slot) -> Field:
        name = severity_name(slot)
        pill = Field("", name, partial(self._set_consequence, slot), look="pill")
        pill.setFont(theme.font(theme.SMALL))
        pill.setToolTip(
            tooltip(_("{severity} consequence. Type a name, or clear it.", severity=name))
        )
        return pill

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        if event.button() == Qt.MouseButton.RightButton:
            show_menu(self._fighters.menu(self._key), self, event.globalPosition().toPoint())
        else:
            self._fighters.toggle(self._key)

    def _set_points(self, points: int) -> None:
        self._session.do(SetFatePoints(fighter=self._key, points=points))

    def _set_stress(self, stress: int) -> None:
        self._session.do(EditFighter(fighter=self._key, changes={"minion_stress": stress}))

    def _set_consequence(self, severity: Slot, name: str) -> None:
        self._session.do(SetConsequence(fighter=self._key, severity=severity, name=name))
