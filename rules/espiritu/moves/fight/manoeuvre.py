"""A manoeuvre (EB-26)."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Literal, Self

from bosque import Option, RuleError
from bosque.model import Name
from bosque.words.text import signed
from maps.compass import label_from
from maps.model import ZoneId
from rules.espiritu.character.ids import AspectId
from rules.espiritu.character.skills import Skill, skill_name
from rules.espiritu.combat import defence
from rules.espiritu.combat.defence import best_blocker, best_melee_defence, margin_over
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.combat.movement import stepping, steps_for
from rules.espiritu.combat.spells import cast, find_spell, opposition
from rules.espiritu.combat.targets import USUAL_DIFFICULTY, best_skill, foes_of
from rules.espiritu.drafts.choices import difficulty_labels, skill_choice, skill_labels
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Draft,
    Drafted,
    FightOption,
    Naming,
    OnATurn,
    Reply,
    RollAtHand,
    Situation,
    steps_of,
)
from rules.espiritu.drafts.options import Fields, among, change, drafting_button, in_groups, setting
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Opposed
from rules.espiritu.model.aspects import (
    Aspect,
    aspects_in,
    find_aspect,
    with_placed,
    without_aspect,
)
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Modifier
from rules.espiritu.model.secrets import as_seen_from_within, is_unseen
from rules.espiritu.model.state import Fighter, Placed, State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.clash import block_in_the_way
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.translation import N_, _

SENTENCES = {
    "manoeuvres": Sentence(
        N_("{who} manoeuvres: {name}"), "heading", plural=N_("{who} manoeuvre: {name}")
    ),
    "undoes": Sentence(
        N_("{who} tries to remove “{name}”"), "heading", plural=N_("{who} try to remove “{name}”")
    ),
    "pushes": Sentence(
        N_("{who} tries to push {whom}"), "heading", plural=N_("{who} try to push {whom}")
    ),
    "pushed": Sentence(
        N_("{whom} is pushed to {zone}"), "good", plural=N_("{whom} are pushed to {zone}")
    ),
}


class Manoeuvre(Opposed, Drafted, OnATurn):
    type: Literal["manoeuvre"] = "manoeuvre"
    skill: Skill | None = None
    aspect: Name | None = None
    remove: AspectId | None = None
    push: ZoneId | None = None
    fragile: bool = False
    zone: ZoneId | None = None
    difficulty: Modifier | None = None

    players_fields = (
        *("skill", "spell", "target", "zone", "aspect", "fragile", "remove", "push"),
        *STEP_FIELDS,
        *ROLLERS_FIELDS,
    )
    place_in_the_bar: ClassVar[int] = 40
    is_a_main_move: ClassVar[bool] = True

    def play(self, play: Play) -> None:
        manoeuvre(play, self)

    def completed_for(self, state: State, seat: str) -> Self:
        """With the usual defence or difficulty. The GM can change it once the dice are rolled."""
        state = past_the_hidden(state, seat)
        target = state.fighter(self.target) if self.target else None
        usual = manoeuvre_on(state, state.fighter(seat), target, self.spell)
        return self.but(defence=usual["defence"], difficulty=usual["difficulty"])

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def spell_cast(self) -> str | None:
        return self.spell

    @property
    def zones_named(self) -> tuple[str, ...]:
        return (*steps_of(self), *filter(None, (self.zone, self.push)))

    @property
    def naming(self) -> Naming | None:
        if self.remove or self.push:
            return None
        return Naming("aspect", _("Name the aspect"), self.aspect or "")

    def chances(self, state: State, roll: Event) -> Chances:
        target = state.fighters.get(self.target or "")
        found = best_blocker(state, target) if target and target.id != state.turn else None
        block = found[1] if found else None
        wins = chance_that(
            roll.roll, roll.against, lambda own, other: margin_over(own, other, block) > 0
        )
        return {"succeeds": wins}

    def caveat(self, state: State) -> str:
        return block_in_the_way(state, state.fighter(self.target)) if self.target else ""

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return drafting_button(cls, "manoeuvre", _("Manoeuvre"), situation)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        state, action = situation.state, situation.action
        near = (foe for foe in foes_of(state, actor) if foe.zone == actor.zone)
        target = state.fighter(action.target) if isinstance(action, Attack) else next(near, None)
        skill = "combate" if target and target.zone == actor.zone else best_skill(actor)
        return Draft(
            Manoeuvre(skill=skill).but(
                **manoeuvre_on(state, actor, target), **situation.chosen_step
            )
        )

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        yield from skill_choice(roller, self)
        yield _holder(state, roller, self)
        yield _opposition(state, roller, self)
        yield _effect(state, self)

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        if self.by:  # A player's roll took the usual opposition.
            yield _opposition(roll.state, roller, self)

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        actor = situation.actor
        return Change(manoeuvre_on(situation.state, actor, fighter, self.spell)) if actor else None

    def pointed_at_zone(self, situation: Situation, zone: str) -> Reply | None:
        if self.target or self.remove:
            return None
        return change(zone=None if zone == self.zone else zone)


def manoeuvre(play: Play, action: Manoeuvre) -> None:
    action = _as_its_spell_says(play, action)
    _check_form(action)
    target = play.able(action.target) if action.target else None
    zone = play.state.map.zone(action.zone) if action.zone else None
    undone = _removable(play, action.remove) if action.remove else None
    if target and target.side != play.actor.side:
        play.unhidden(play.actor)
    with stepping(play, play.actor, action) as actor:
        if action.defence and action.target == actor.id:
            raise RuleError(_("Nobody defends against their own manoeuvre. Give a difficulty."))
        if action.spell:
            cast(play, actor, action.spell, "manoeuvre", target.zone if target else action.zone)
        if target and action.push:
            _check_push(play, target, action.push)
        roll, against = _contest(play, actor, target, action)
        name = undone.name if undone else action.aspect or ""
        event = "pushes" if action.push else "undoes" if undone else "manoeuvres"
        secret = bool(undone and is_unseen(as_seen_from_within(play.state, actor.id), undone))
        about = undone.zone if undone else action.zone
        if undone and undone.fighter and is_unseen(play.state, undone):
            about = play.state.fighter(undone.fighter).zone
        say = partial(play.say, secret=secret, about_zone=about)
        say(event, actor, target, name=name, roll=roll, against=against)
        shifts = roll.total - against.total
        if target and target.id != actor.id:
            shifts = defence.margin_over(
                roll.total, against.total, defence.block_on(play, target, against.total)
            )
        if shifts < 1:
            say("fails", actor, target)
        elif undone:
            if undone.id in aspects_in(play.state):  # A fragile one may have gone with a tag.
                play.state = without_aspect(play.state, undone)
            say("aspect_removed", actor, name=name)
        elif target and action.push:
            pushed = play.change(target, zone=action.push)
            play.say("pushed", actor, pushed, zone=play.state.zone_of(pushed))
        else:
            where = {"fighter": action.target, "zone": action.zone}
            aspect = Placed(name=name, free_for=actor.side, fragile=action.fragile, lasting=False)
            play.state = with_placed(play.state, aspect.but(**where))
            event = (
                "aspect_on_fighter" if target else "aspect_on_zone" if zone else "aspect_on_scene"
            )
            play.say(event, actor, target, zone=zone, name=name)


def _as_its_spell_says(play: Play, action: Manoeuvre) -> Manoeuvre:
    if action.spell is None:
        return action
    spell = find_spell(play.actor, action.spell)
    if action.defence is None and action.difficulty is None:
        skill = (
            opposition(play.state, spell) if action.target not in (None, play.actor.id) else None
        )
        action = action.but(defence=skill, difficulty=None if skill else spell.difficulty or 0)
    return action.but(skill=spell.skill)


def _check_form(action: Manoeuvre) -> None:
    if action.skill is None:
        raise RuleError(_("A manoeuvre needs a skill."))
    if [action.aspect, action.remove or None, action.push].count(None) != 2:
        raise RuleError(
            _("A manoeuvre does one thing: it names an aspect, removes one, or pushes.")
        )
    if action.target and action.zone:
        raise RuleError(_("A manoeuvre is on a fighter or on a zone, not both."))
    if (action.defence is None) == (action.difficulty is None):
        raise RuleError(_("A manoeuvre is against a defence or a difficulty. Give one of them."))
    defended = action.defence or action.defence_tags or action.defence_modifier
    if action.target is None and (action.push or defended):
        raise RuleError(_("That manoeuvre needs a target."))


def _removable(play: Play, aspect_id: str) -> Aspect:
    aspect = find_aspect(play.state, aspect_id)
    if aspect.kind != "placed":
        play.refuse(_("A manoeuvre can't remove “{aspect}”: none placed it.", aspect=aspect.name))
    return aspect


def _check_push(play: Play, target: Fighter, to: str) -> None:
    if play.state.map.zone(to).id not in steps_for(play.state, target, reach=1):
        play.refuse(_("A push moves {name} one zone, and over no barrier.", name=target.name))


def _contest(
    play: Play, actor: Fighter, target: Fighter | None, action: Manoeuvre
) -> tuple[Sum, Sum]:
    attempt = Attempt(actor, action.skill or "", "push" if action.push else "manoeuvre")
    if target is None:
        return rolls.alone(play, action, attempt), rolls.difficulty(action.difficulty or 0)
    # A difficulty that the GM has set already takes the target's stance into account.
    target = target if action.defence else target.but(total_defence=None)
    return defence.contest(play, action, attempt, target, action.defence, action.difficulty or 0)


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
        "defence": defence,
        "difficulty": None if defence else difficulty,
        "defence_tags": (),
        "defence_stunts": (),
        "defence_modifier": 0,
        "defence_boost": 0,
    }


def _holder(state: State, actor: Fighter, action: Manoeuvre) -> FightOption:
    def on(target: Fighter | None) -> Fields:
        return manoeuvre_on(state, actor, target, action.spell)

    zones = dict.fromkeys(filter(None, (action.zone, *(f.zone for f in state.standing))))
    places = [setting("scene", _("The scene"), not (action.target or action.zone), **on(None))]
    places += (
        setting(
            f"zone.{z}",
            label_from(state.map, actor.zone, z),
            z == action.zone,
            **on(None) | {"zone": z},
        )
        for z in zones
    )
    fighters = (setting(f.id, f.name, f.id == action.target, **on(f)) for f in state.standing)
    return among("holder", *in_groups(places, fighters))


def _opposition(state: State, actor: Fighter, action: Manoeuvre) -> FightOption:
    options = tuple(
        setting(f"difficulty.{n}", text, n == action.difficulty, difficulty=n, defence=None)
        for n, text in difficulty_labels().items()
    )
    if action.target and action.target != actor.id:
        rolled = (
            setting(skill, text, skill == action.defence, defence=skill, difficulty=None)
            for skill, text in skill_labels(state.fighter(action.target)).items()
        )
        options = in_groups([Option("fixed", _("A fixed difficulty"), options=options)], rolled)
    against = skill_name(action.defence) if action.defence else signed(action.difficulty or 0)
    return Option("opposition", _("vs {what}", what=against), options=options)


def _effect(state: State, action: Manoeuvre) -> FightOption:
    def effect(id: str, text: str, is_chosen: bool, **fields: object) -> FightOption:
        nothing = {"remove": None, "push": None, "aspect": None, "fragile": False}
        return setting(id, text, is_chosen, **nothing | fields)

    places, name = not (action.remove or action.push), action.aspect
    options = [
        effect("place", _("Aspect"), places and not action.fragile, aspect=name),
        effect(
            "fragile", _("Fragile aspect"), places and action.fragile, aspect=name, fragile=True
        ),
    ]
    if action.target:
        target = state.fighter(action.target)
        for zone in steps_for(state, target, 1):
            text = _("Push to {zone}", zone=label_from(state.map, target.zone, zone))
            options.append(effect(f"push.{zone}", text, zone == action.push, push=zone))
    for key, aspect in aspects_in(state).items():
        if aspect.kind == "placed":
            text = _("Remove “{name}”", name=aspect.name)
            options.append(effect(f"remove.{key}", text, key == action.remove, remove=key))
    return among("effect", *options)
