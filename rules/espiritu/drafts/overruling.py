"""What the GM alone may say of a roll (EB-40)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from bosque import Option
from rules.espiritu.drafts.choices import skill_labels
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.drafted import Drafted
from rules.espiritu.drafts.options import one_of, setting
from rules.espiritu.model.actions import Opposed
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _


def forcing(action: Drafted) -> FightOption:
    return setting("force", _("Force it"), action.force, force=not action.force)


def ruling(field: str, text: str, now: object, names: Mapping[Any, str]) -> FightOption:
    """The first of its values is None, which leaves it to the rules."""
    return replace(one_of(field, field, names, now, text), is_chosen=None if now is None else True)


def gm_say(state: State, actor: Fighter, action: Drafted) -> FightOption:
    rulings = tuple(_rulings(state, actor, action))
    has_spoken = any(each.is_chosen for each in rulings)
    return Option("rulings", _("The GM's say"), options=rulings, is_chosen=has_spoken)


def _rulings(state: State, actor: Fighter, action: Drafted) -> Iterator[FightOption]:
    by_rule, skills = _("As the rules say"), {None: _("None")} | skill_labels(actor)
    criticals = {None: by_rule, True: _("Give it"), False: _("Deny it")}
    yield ruling("critical", _("Critical bonus"), action.critical, criticals)
    if isinstance(action, Opposed) and action.target:
        other = state.fighter(action.target).name
        edges = {None: by_rule, "actor": actor.name, "opponent": other, "nobody": _("Nobody")}
        yield ruling("gear_edge", _("Gear edge"), action.gear_edge, edges)
    yield ruling("limited_by", _("Limited by"), action.limited_by, skills)
    yield ruling("complemented_by", _("Complemented by"), action.complemented_by, skills)
    yield from action.rulings()
    yield forcing(action)
