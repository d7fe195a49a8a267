"""The choices that several moves have: a skill or a spell, a difficulty, a step, a deed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bosque import Option
from bosque.words.text import signed
from maps.compass import label_from
from maps.height import edges_from
from rules.espiritu.character.skills import SKILLS, ladder_name, skill_name
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.drafts.draft import Drafted, FightOption, Reply
from rules.espiritu.drafts.options import change, in_groups, one_of, setting
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.ground.falls import what_waits
from rules.espiritu.ground.props import deeds_with_props
from rules.espiritu.model.actions import Deed, Stepping, WithADeed
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

DIFFICULTIES = range(-2, 9)


def skills_by_rank(fighter: Fighter) -> dict[str, str]:
    """Best first."""
    every = sorted(dict.fromkeys([*SKILLS, *fighter.skills]), key=lambda key: -fighter.rank(key))
    return {key: f"{skill_name(key)} {signed(fighter.rank(key))}" for key in every}


def rung_name(rank: int) -> str:
    return f"{ladder_name(rank)} {signed(rank)}"


def skill_labels(fighter: Fighter, skills: Iterable[str] | None = None) -> dict[str, str]:
    if not skills:
        return skills_by_rank(fighter)
    return {key: f"{skill_name(key)} {signed(fighter.rank(key))}" for key in skills}


def difficulty_labels() -> dict[int, str]:
    return {n: _("Difficulty {n}", n=signed(n)) for n in DIFFICULTIES}


def skill_choice(actor: Fighter, action: Drafted) -> Iterator[FightOption]:
    """A spell has its own skill, so there is then none to choose."""
    if not action.spell_cast:
        skill = action.skill_used or ""
        yield up_front(one_of("skill", "skill", skill_labels(actor), skill, skill_name(skill)))


def step_choice(state: State, actor: Fighter, action: Stepping) -> FightOption:
    def only(id: str, text: str, is_chosen: bool, **fields: object) -> FightOption:
        still = {"step": None, "step_after": None, "jump": None, "mounting": False}
        return setting(id, text, is_chosen, **still | fields)

    def label(zone: str) -> str:
        return label_from(state.map, actor.zone, zone)

    def steps(when: str, now: str | None) -> tuple[FightOption, ...]:
        return tuple(
            only(f"{when}.{z}", label(z), z == now, **{when: z}) for z in steps_for(state, actor)
        )

    saddle = _("Dismount") if actor.mounted else _("Mount up")
    after = Option("after", _("After the action"), options=steps("step_after", action.step_after))
    others = [after] if after.options else []
    for zone in edges_from(state.map, actor.zone) if actor.zone else ():
        text = _("Then jump to {zone}", zone=label(zone))
        leap = only(f"then_jump.{zone}", text, zone == action.jump, jump=zone)
        others.append(replace(leap, cost=what_waits(state, actor, [zone], actor.zone)))
    if actor.mount:
        others.append(only("mounting", saddle, action.mounting, mounting=True))
    options = in_groups(
        [only("no_step", _("No step"), not action.has_step), *steps("step", action.step)], others
    )
    text = saddle if action.mounting else _("Step")
    if action.step_after:
        text = _("Then {zone}", zone=label(action.step_after))
    elif action.jump:
        text = _("Then jump to {zone}", zone=label(action.jump))
    elif action.step:
        text = label(action.step)
    is_chosen, about = action.has_step or action.mounting, _("A step with the action, at −1")
    return Option("step", text, options=options, is_chosen=is_chosen, about=about)


def _deed_in_words(state: State, deed: Deed) -> str:
    prop = next((each.name for each in state.props if each.id == deed.prop), None)
    if prop is None:
        return _("A small deed")
    if deed.to in state.fighters:
        return _("Hand “{prop}” to {name}", prop=prop, name=state.fighter(deed.to or "").name)
    return _("Take “{prop}”", prop=prop) if deed.kind == "take" else _("Drop “{prop}”", prop=prop)


def deed_options(
    id: str, state: State, actor: Fighter, step: str | None, reply_for: Callable[[Deed], Reply]
) -> tuple[FightOption, ...]:
    """What can be done with props where the actor stands, after any step."""
    return tuple(
        Option(
            ".".join(filter(None, (id, deed.kind, deed.prop, deed.to))),
            _deed_in_words(state, deed),
            reply_for(deed),
        )
        for deed in deeds_with_props(state, actor, step or actor.zone)
    )


def deed_choice(state: State, actor: Fighter, action: WithADeed) -> FightOption:
    step, chosen = action.step if isinstance(action, Stepping) else None, action.deed
    options = (
        setting("no_deed", _("No deed"), chosen is None, deed=None),
        *deed_options("deed", state, actor, step, lambda deed: change(deed=deed)),
        setting("other_deed", _("Another small deed"), chosen == Deed(), deed=Deed()),
    )
    text = _deed_in_words(state, chosen) if chosen else _("Small deed")
    about = _("Something small that needs no roll, at −1")
    return Option("deed", text, options=options, is_chosen=chosen is not None, about=about)
