"""What the GM alone may say of a roll (EB-40)."""

from collections.abc import Iterator
from typing import Any

from bosque import Option
from rules.espiritu import actions
from rules.espiritu.prompts.choices import skill_labels
from rules.espiritu.prompts.draft import Rolled, named
from rules.espiritu.prompts.replies import Choice, one_of, setting
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _

SAID = ("gear_edge", "limited_by", "complemented_by", "cover", "light")


def forcing(action: Rolled) -> Choice:
    return setting("force", _("Force it"), action.force, force=not action.force)


def gm_say(state: State, actor: Fighter, action: Rolled) -> Choice:
    has_spoken = action.force or action.critical is not None or bool(named(action, *SAID))
    rulings = tuple(_rulings(state, actor, action))
    return Option("rulings", _("The GM's say"), options=rulings, is_chosen=has_spoken)


def _rulings(state: State, actor: Fighter, action: Rolled) -> Iterator[Choice]:
    def ruling(field: str, text: str, unsaid: str, names: dict[Any, str]) -> Choice:
        return one_of(field, field, {None: unsaid} | names, getattr(action, field), text)

    by_rule, by_map = _("As the rules say"), _("As on the map")
    yield ruling(
        "critical", _("Critical bonus"), by_rule, {True: _("Give it"), False: _("Deny it")}
    )
    if isinstance(action, actions.Opposed) and action.target:
        other = state.fighter(action.target).name
        edges = {"actor": actor.name, "opponent": other, "nobody": _("Nobody")}
        yield ruling("gear_edge", _("Gear edge"), by_rule, edges)
    yield ruling("limited_by", _("Limited by"), _("None"), skill_labels(actor))
    yield ruling("complemented_by", _("Complemented by"), _("None"), skill_labels(actor))
    if isinstance(action, actions.Attack) and action.skill == "arco":
        covers = {"none": _("None"), "light": _("Light cover"), "heavy": _("Heavy cover")}
        lights = {"good": _("Good light"), "poor": _("Poor light"), "dark": _("Darkness")}
        yield ruling("cover", _("Cover"), by_map, covers)
        yield ruling("light", _("Light"), by_map, lights)
    yield forcing(action)
