"""What can be chosen in a manoeuvre: whom or what it is on, its opposition, and its effect."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bosque import Option
from bosque.words.text import signed
from maps.compass import label_from
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.defence import best_melee_defence
from rules.espiritu.combat.pushes import is_over_an_edge, pushes_on
from rules.espiritu.combat.spells import find_spell, opposition
from rules.espiritu.combat.targets import USUAL_DIFFICULTY
from rules.espiritu.drafts.choices import difficulty_labels, skill_labels
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import Fields, among, in_groups, setting
from rules.espiritu.ground.props import props_in, unwilling_holder
from rules.espiritu.model.actions import Opposed
from rules.espiritu.model.aspects import aspects_in, hazard_behind
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext

PUSHING_SKILL = "fuerza"


class Effect(NamedTuple):
    """The fields of a manoeuvre that say what it does."""

    aspect: str | None = None
    fragile: bool = False
    remove: str | None = None
    push: str | None = None
    seize: str | None = None


def manoeuvre_on(
    state: State, actor: Fighter, target: Fighter | None, spell: str | None = None
) -> Fields:
    """On a foe it is opposed. On anyone or anything else it has a difficulty."""
    defence, difficulty = None, USUAL_DIFFICULTY
    is_opposed = target and target.side != actor.side
    if spell:
        cast = find_spell(actor, spell)
        defence = opposition(state, cast) if is_opposed else None
        difficulty = difficulty if cast.difficulty is None else cast.difficulty
    elif target and is_opposed:
        defence = best_melee_defence(state, actor, target)
    return {
        "target": target.id if target else None,
        "zone": None,
        "push": None,
        "seize": None,
        "defence": defence,
        "difficulty": None if defence else difficulty,
        "defence_tags": (),
        "defence_stunts": (),
        "defence_modifier": 0,
        "defence_boost": 0,
    }


def holder_choice(state: State, actor: Fighter, action: Opposed, zone: str | None) -> FightOption:
    def on(target: Fighter | None) -> Fields:
        return manoeuvre_on(state, actor, target, action.spell)

    zones = dict.fromkeys(filter(None, (zone, *(f.zone for f in state.standing))))
    places = [setting("scene", _("The scene"), not (action.target or zone), **on(None))]
    places += (
        setting(
            f"zone.{z}",
            label_from(state.map, actor.zone, z),
            z == zone,
            **on(None) | {"zone": z},
        )
        for z in zones
    )
    fighters = (setting(f.id, f.name, f.id == action.target, **on(f)) for f in state.standing)
    return among("holder", *in_groups(places, fighters))


def opposition_choice(
    state: State, actor: Fighter, action: Opposed, difficulty: int | None
) -> FightOption:
    options = tuple(
        setting(f"difficulty.{n}", text, n == difficulty, difficulty=n, defence=None)
        for n, text in difficulty_labels().items()
    )
    if action.target and action.target != actor.id:
        rolled = (
            setting(skill, text, skill == action.defence, defence=skill, difficulty=None)
            for skill, text in skill_labels(state.fighter(action.target)).items()
        )
        options = in_groups([Option("fixed", _("A fixed difficulty"), options=options)], rolled)
    against = skill_name(action.defence) if action.defence else signed(difficulty or 0)
    return Option("opposition", _("vs {what}", what=against), options=options)


def effect_choice(state: State, actor: Fighter, action: Opposed, now: Effect) -> FightOption:
    def option(id: str, text: str, effect: Effect, **others: object) -> FightOption:
        return setting(id, text, effect == now, **others | effect._asdict())

    def pushes(target: Fighter) -> Iterator[FightOption]:
        with_might = {} if now.push or action.spell else {"skill": PUSHING_SKILL}
        for zone, shifts in pushes_on(state, target).items():
            label = label_from(state.map, target.zone, zone)
            text = _("Push to {zone}", zone=label)
            if is_over_an_edge(state, target, zone):
                text = _("Push over the edge to {zone}", zone=label)
            cost = ngettext("{n} shift", "{n} shifts", shifts) if shifts > 1 else ""
            yield replace(option(f"push.{zone}", text, Effect(push=zone), **with_might), cost=cost)

    options = [
        option("place", _("Aspect"), Effect(now.aspect)),
        option("fragile", _("Fragile aspect"), Effect(now.aspect, fragile=True)),
    ]
    if action.target:
        options += pushes(state.fighter(action.target))
    for prop in props_in(state, action.step or actor.zone):
        if holder := unwilling_holder(state, prop, actor):
            against = manoeuvre_on(state, actor, holder if prop.carrier else None, action.spell)
            if not prop.carrier:
                against["difficulty"] = 0
            text = _("Seize “{name}”", name=prop.name)
            options.append(option(f"seize.{prop.id}", text, Effect(seize=prop.id), **against))
    for key, aspect in aspects_in(state).items():
        text = _("Remove “{name}”", name=aspect.name)
        if aspect.kind == "placed":
            options.append(option(f"remove.{key}", text, Effect(remove=key)))
        elif hazard := hazard_behind(state, key) if aspect.kind == "hazard" else None:
            against = manoeuvre_on(state, actor, None) | {"difficulty": hazard.strength}
            removal = option(f"remove.{key}", text, Effect(remove=key), **against)
            options.append(replace(removal, cost=label_from(state.map, actor.zone, hazard.zone)))
    return among("effect", *options)
