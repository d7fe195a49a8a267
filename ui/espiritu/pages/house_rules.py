"""The table's options, and the figures that are Bosque's own."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rules.espiritu import actions
from rules.espiritu.character.skills import skill_name
from rules.espiritu.gm.house_rules import HouseRules
from rules.espiritu.state import Options
from ui import theme
from ui.espiritu.sheet.editing import skill_names
from ui.espiritu.translation import N_, _
from ui.session import Session
from ui.widgets import (
    STRETCH,
    Button,
    Item,
    Panel,
    Stepper,
    Text,
    choice,
    column,
    row,
    scrolling,
    toggle,
)

#: Each option's label. Its control follows from the type of its value.
LABELS = {
    "show_odds": N_("Show the odds"),
    "long_shots": N_("Long shots: −1 from 3 zones"),
    "gm_pool_by_players": N_("GM's pool: 1 FP a player, each scene"),
    "bow_penalties_add_up": N_("A shot's penalties add up"),
    "minion_initiative": N_("Minions' initiative: quality plus"),
    "minion_other_skills": N_("Minions' other skills"),
    "pony_speed": N_("A pony's Speed"),
    "horse_speed": N_("A horse's Speed"),
    "steed_speed": N_("An elven steed's Speed"),
    "mounting_penalty": N_("Mounting or dismounting"),
    "first_aid_removes_mild": N_("First aid can remove a mild consequence"),
    "treated_moderate_goes": N_("A treated moderate one goes at once"),
    "mental_attacks": N_("Mental attacks"),
    "mental_defence": N_("Mental defence"),
    "spell_range": N_("A spell's usual range"),
    "spell_defence": N_("Against a spell"),
    "mental_spell_defence": N_("Against a mental spell"),
}


class HouseForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._controls: dict[str, Stepper | Button] = {}
        lines = []
        for field, label in LABELS.items():
            is_number = type(self._value(field)) is int
            limits = (0 if field.endswith(("speed", "range")) else -9, 9)
            control = (
                Stepper(f"house.{field}", _(label), limits, partial(self._set, field))
                if is_number
                else Button(Item(""))
            )
            self._controls[field] = control
            lines.append(row((Text(_(label), face=theme.font(12), wrap=True), 1), control))
        title = Text(_("House rules"), face=theme.font(18, serif=True))
        reset = Button(
            Item(
                "house.reset",
                _("Back to the usual ones"),
                partial(session.do, actions.SetUpTable(house=HouseRules())),
                look="outline",
            )
        )
        self.setLayout(
            column(
                scrolling(
                    Panel(column(title, *lines, reset, STRETCH, gap=7, margins=(12, 0, 12, 10)))
                )
            )
        )

    def _value(self, field: str) -> object:
        options: Options = self._session.table.state.options
        return getattr(options.house if field in HouseRules.model_fields else options, field)

    def _set(self, field: str, value: object) -> None:
        house: HouseRules = self._session.table.state.options.house
        change = (
            {"house": house.but(**{field: value})}
            if field in HouseRules.model_fields
            else {field: value}
        )
        self._session.do(actions.SetUpTable().but(**change))

    def _item(self, field: str, value: object) -> Item:
        id, put = f"house.{field}", partial(self._set, field)
        if isinstance(value, bool):
            return toggle(id, _("Yes") if value else _("No"), value, put)
        if not isinstance(value, tuple):
            return choice(id, skill_names(str(value)), str(value), put)
        skills = [
            Item(
                skill,
                name,
                partial(
                    put,
                    tuple(s for s in value if s != skill) if skill in value else (*value, skill),
                ),
                on=skill in value,
            )
            for skill, name in skill_names(*value).items()
            if skill not in ("combate", "arco")
        ]
        return Item(
            id,
            _("Skills: {n}", n=len(value)),
            tip=", ".join(map(skill_name, value)),
            look="chip",
            menu=lambda: skills,
        )

    def refresh(self) -> None:
        for field, control in self._controls.items():
            value = self._value(field)
            if isinstance(control, Button):
                control.present(self._item(field, value))
            elif isinstance(value, int):
                control.present(value)
