"""The table's options, and the figures that are Bosque's own."""

from collections.abc import Callable
from functools import partial

from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.targets import WEAPONS
from rules.espiritu.model.house_rules import HouseRules, house_rule_names
from rules.espiritu.model.state import Options
from rules.espiritu.moves.gm.scene_setup import SetUpTable
from ui import theme
from ui.espiritu.forms import chip, skill_names
from ui.espiritu.translation import N_, _
from ui.session import Session
from ui.widgets import Item, choice, toggle
from ui.widgets.form import Form

#: The labels of the table's options. Each control follows from the type of its value.
LABELS = {
    "show_odds": N_("Show the odds"),
    "long_shots": N_("Long shots: −1 from 3 zones"),
    "gm_pool_by_players": N_("GM's pool: 1 FP a player, each scene"),
}


def _limits(field: str) -> tuple[int, int]:
    if field.endswith(("rest", "season")):
        return 1, 999
    if field.startswith(("climb", "steps")):
        return 0, 9
    if field.startswith("shifts"):
        return 1, 9
    return 0 if field.endswith(("speed", "range")) else -9, 9


def house_form(session: Session, form: Form) -> None:
    options: Options = session.table.state.options

    def put(field: str, value: object) -> None:
        change = {field: value}
        if field in HouseRules.model_fields:
            change = {"house": options.house.but(**change)}
        session.do(SetUpTable().but(**change))

    form.title(_("House rules"), 18)
    labels = {field: _(text) for field, text in LABELS.items()} | house_rule_names()
    for field, label in labels.items():
        value = getattr(options.house if field in HouseRules.model_fields else options, field)
        line, id = form.row(field), f"house.{field}"
        line.prose(label, theme.TEXT, stretch=1)
        if type(value) is int:
            line.stepper(id, label, _limits(field), value, partial(put, field))
        else:
            line.button(_item(id, value, partial(put, field)))
    reset = partial(session.do, SetUpTable(house=HouseRules()))
    form.button(Item("house.reset", _("Back to the usual ones"), reset, look="outline"))


def _item(id: str, value: object, put: Callable[[object], object]) -> Item:
    """For a yes or a no, one skill, or several."""
    if isinstance(value, bool):
        return toggle(id, _("Yes") if value else _("No"), value, put)
    if not isinstance(value, tuple):
        return choice(id, skill_names(str(value)), str(value), put)

    def switch(skill: str) -> None:
        put(tuple(s for s in value if s != skill) if skill in value else (*value, skill))

    skills = [
        Item(skill, name, partial(switch, skill), on=skill in value)
        for skill, name in skill_names(*value).items()
        if skill not in WEAPONS
    ]
    tip = ", ".join(map(skill_name, value))
    return chip(id, _("Skills: {n}", n=len(value)), tip=tip, menu=skills.copy)
