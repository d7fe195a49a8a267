"""The table's options, and the figures that are Bosque's own."""

from collections.abc import Callable
from functools import partial

from rules.espiritu import actions
from rules.espiritu.character.skills import skill_name
from rules.espiritu.gm.house_rules import HouseRules
from rules.espiritu.prompts.aiming import WEAPONS
from rules.espiritu.state import Options
from ui import theme
from ui.espiritu.forms import chip, skill_names
from ui.espiritu.translation import N_, _
from ui.session import Session
from ui.widgets import Item, choice, toggle
from ui.widgets.form import Form

#: Each option's label. Its control follows from the type of its value.
LABELS = {
    "show_odds": N_("Show the odds"),
    "long_shots": N_("Long shots: −1 from 3 zones"),
    "gm_pool_by_players": N_("GM's pool: 1 FP a player, each scene"),
    "surprised_act_last": N_("The surprised act last"),
    "bow_penalties_add_up": N_("A shot's penalties add up"),
    "minion_initiative": N_("Minions' initiative: quality plus"),
    "minion_other_skills": N_("Minions' other skills"),
    "pony_speed": N_("A pony's Speed"),
    "horse_speed": N_("A horse's Speed"),
    "steed_speed": N_("An elven steed's Speed"),
    "mounting_penalty": N_("Mounting or dismounting"),
    "first_aid_removes_mild": N_("First aid can remove a mild consequence"),
    "shifts_to_remove_mild": N_("The shifts that it takes"),
    "treated_moderate_goes": N_("A treated moderate one goes at once"),
    "mental_attacks": N_("Mental attacks"),
    "mental_defence": N_("Mental defence"),
    "spell_range": N_("A spell's usual range"),
    "spell_defence": N_("Against a spell"),
    "mental_spell_defence": N_("Against a mental spell"),
    "minutes_of_rest": N_("A rest of minutes, in minutes"),
    "hours_of_rest": N_("A rest of hours, in hours"),
    "days_of_rest": N_("A rest of days, in days"),
    "weeks_of_rest": N_("A rest of weeks, in weeks"),
    "days_a_season": N_("Days in a season"),
    "highest_skill": N_("A skill point raises a skill up to"),
}


def _limits(field: str) -> tuple[int, int]:
    if field.endswith(("rest", "season")):
        return 1, 999
    if field.startswith("shifts"):
        return 1, 9
    return 0 if field.endswith(("speed", "range")) else -9, 9


def house_form(session: Session, form: Form) -> None:
    options: Options = session.table.state.options

    def put(field: str, value: object) -> None:
        change = {field: value}
        if field in HouseRules.model_fields:
            change = {"house": options.house.but(**change)}
        session.do(actions.SetUpTable().but(**change))

    form.title(_("House rules"), 18)
    for field, label in LABELS.items():
        value = getattr(options.house if field in HouseRules.model_fields else options, field)
        line, id = form.row(field), f"house.{field}"
        line.prose(_(label), theme.TEXT, stretch=1)
        if type(value) is int:
            line.stepper(id, _(label), _limits(field), value, partial(put, field))
        else:
            line.button(_item(id, value, partial(put, field)))
    reset = partial(session.do, actions.SetUpTable(house=HouseRules()))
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
