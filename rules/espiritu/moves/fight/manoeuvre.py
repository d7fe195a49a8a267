"""A manoeuvre: it places or removes an aspect, pushes, or seizes a prop (EB-26, G-6, G-9, G-12)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, Literal, Self

from bosque import RuleError
from bosque.model import Id, Name
from maps.model import ZoneId
from rules.espiritu.character.ids import AspectId
from rules.espiritu.character.skills import Skill
from rules.espiritu.combat import defence
from rules.espiritu.combat.defence import best_blocker, margin_over
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.pushes import is_over_an_edge, pushes_on, shifts_to_push
from rules.espiritu.combat.spells import cast, find_spell, opposition
from rules.espiritu.combat.targets import best_skill, foes_of
from rules.espiritu.drafts.choices import skill_choice
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Draft,
    Drafted,
    FightOption,
    Naming,
    OnATurn,
    Outlook,
    Reply,
    RollAtHand,
    Situation,
    steps_of,
)
from rules.espiritu.drafts.options import change, drafting_button
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.ground import props
from rules.espiritu.ground.falls import enter, fall, what_waits
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Opposed
from rules.espiritu.model.aspects import (
    Aspect,
    aspects_in,
    find_aspect,
    hazard_behind,
    placed_id,
    with_placed,
    without_aspect,
)
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.groups import carriers
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Modifier
from rules.espiritu.model.secrets import as_seen_from_within, is_unseen
from rules.espiritu.model.state import Fighter, Placed, State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.manoeuvre_choices import (
    Effect,
    effect_choice,
    holder_choice,
    manoeuvre_on,
    opposition_choice,
)
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.clash import block_in_the_way
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.translation import N_, _, ngettext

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
    "pushes_over": Sentence(
        N_("{who} tries to push {whom} over the edge"),
        "heading",
        plural=N_("{who} try to push {whom} over the edge"),
    ),
    "pushed_over": Sentence(
        N_("{whom} falls to {zone}"), "good", plural=N_("{whom} fall to {zone}")
    ),
    "holds_on": Sentence(N_("It falls short: it took {value} shifts")),
    "seizes": Sentence(
        N_("{who} tries to seize “{name}”"), "heading", plural=N_("{who} try to seize “{name}”")
    ),
}


class Manoeuvre(Opposed, Drafted, OnATurn):
    type: Literal["manoeuvre"] = "manoeuvre"
    skill: Skill | None = None
    aspect: Name | None = None
    remove: AspectId | None = None
    push: ZoneId | None = None
    #: G-12: a prop that someone unwilling carries or guards.
    seize: Id | None = None
    fragile: bool = False
    zone: ZoneId | None = None
    difficulty: Modifier | None = None

    players_fields = (
        *("skill", "spell", "target", "zone", "aspect", "fragile", "remove", "push", "seize"),
        *STEP_FIELDS,
        *ROLLERS_FIELDS,
    )
    place_in_the_bar: ClassVar[int] = 40
    is_a_main_move: ClassVar[bool] = True

    def play(self, play: Play) -> None:
        manoeuvre(play, self)

    def completed_for(self, state: State, mover: str) -> Self:
        """With the usual defence or difficulty. The GM can change it once the dice are rolled."""
        state = past_the_hidden(state, state.fighter(mover).seat)
        target = state.fighter(self.target) if self.target else None
        usual = manoeuvre_on(state, state.fighter(mover), target, self.spell)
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
        if self.remove or self.push or self.seize:
            return None
        return Naming("aspect", _("Name the aspect"), self.aspect or "")

    def chances(self, state: State, roll: Event) -> Chances:
        block, needed = _block_against(state, self), _shifts_needed(state, self)
        wins = chance_that(
            roll.roll, roll.against, lambda own, other: margin_over(own, other, block) >= needed
        )
        return {"succeeds": wins}

    def caveat(self, state: State) -> str:
        clauses = [block_in_the_way(state, state.fighter(self.target))] if self.target else []
        if (needed := _shifts_needed(state, self)) > 1:
            clauses.append(ngettext("it takes {n} shift", "it takes {n} shifts", needed))
        return "; ".join(filter(None, clauses))

    def outlook(self, state: State) -> Outlook | None:
        if not (self.target and self.push and state.map.has(self.push)):
            return super().outlook(state)
        target = _pushed_with(state, state.fighter(self.target))
        origin = target.zone if is_over_an_edge(state, target, self.push) else None
        return Outlook(target.id, self.push, what_waits(state, target, [self.push], origin))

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
        yield holder_choice(state, roller, self, self.zone)
        yield opposition_choice(state, roller, self, self.difficulty)
        yield up_front(effect_choice(state, roller, self, self._effect))

    @property
    def _effect(self) -> Effect:
        return Effect(self.aspect, self.fragile, self.remove, self.push, self.seize)

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        if self.by:  # A player's roll took the usual opposition.
            yield opposition_choice(roll.state, roller, self, self.difficulty)

    def placed_on_a_zone(self, state: State) -> Aspect | None:
        """The aspect that it has left there, unless that is a hazard by now."""
        if not (self.zone and self.aspect):
            return None
        left = aspects_in(state).get(placed_id(Placed(name=self.aspect, zone=self.zone)))
        return left if left and left.kind == "placed" else None

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        actor = situation.actor
        return Change(manoeuvre_on(situation.state, actor, fighter, self.spell)) if actor else None

    def pointed_at_zone(self, situation: Situation, zone: str) -> Reply | None:
        state = situation.state
        if self.target and self.push:
            is_a_goal = zone in pushes_on(state, state.fighter(self.target))
            return change(push=zone) if is_a_goal else None
        if self.target or self.remove or self.seize:
            return None
        return change(zone=None if zone == self.zone else zone)


def manoeuvre(play: Play, action: Manoeuvre) -> None:
    action = _against_the_ground(play.state, _as_its_spell_says(play, action))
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
        if action.seize:
            _check_seizing(play, actor, action.seize, target)
        needed = _shifts_needed(play.state, action)
        roll, against = _contest(play, actor, target, action)
        say = _teller(play, actor, action, undone)
        event, name = _heading(play.state, action, undone)
        say(event, actor, target, name=name, roll=roll, against=against)
        if target and target.id != actor.id:
            defence.block_on(play, target, against.total)
        shifts = margin_over(roll.total, against.total, _block_against(play.state, action))
        if shifts < needed:
            say("holds_on" if shifts > 0 else "fails", actor, target, value=needed)
        elif undone:
            if undone.id in aspects_in(play.state):  # A fragile one may have gone with a tag.
                play.state = without_aspect(play.state, undone)
            say("aspect_removed", actor, name=name)
        elif target and action.push:
            _push(play, actor, target, action.push)
        elif action.seize:
            props.take(play, play.state.prop(action.seize), actor)
        else:
            where = {"fighter": action.target, "zone": action.zone}
            aspect = Placed(name=name, free_for=actor.side, fragile=action.fragile, lasting=False)
            play.state = with_placed(play.state, aspect.but(**where))
            event = (
                "aspect_on_fighter" if target else "aspect_on_zone" if zone else "aspect_on_scene"
            )
            play.say(event, actor, target, zone=zone, name=name)


def _heading(state: State, action: Manoeuvre, undone: Aspect | None) -> tuple[str, str]:
    """The type of the event that tells of the roll, and the name that it speaks of."""
    if action.target and action.push:
        is_a_fall = is_over_an_edge(state, state.fighter(action.target), action.push)
        return "pushes_over" if is_a_fall else "pushes", ""
    if action.seize:
        return "seizes", state.prop(action.seize).name
    return ("undoes", undone.name) if undone else ("manoeuvres", action.aspect or "")


def _teller(
    play: Play, actor: Fighter, action: Manoeuvre, undone: Aspect | None
) -> Callable[..., None]:
    """`play.say`, for events that are as secret as what the manoeuvre is about."""
    state = play.state
    secret = bool(undone and is_unseen(as_seen_from_within(state, actor.id), undone))
    about = undone.zone if undone else action.zone
    if undone and undone.fighter and is_unseen(state, undone):
        about = state.fighter(undone.fighter).zone
    if action.seize:
        secret = state.prop(action.seize).hidden
    return partial(play.say, secret=secret, about_zone=about)


def _block_against(state: State, action: Manoeuvre) -> int | None:
    """EB-23: the total of the best block on its target, or on the prop that it seizes."""
    found = None
    if action.target and action.target != state.turn:
        found = best_blocker(state, state.fighter(action.target))
    elif action.seize and state.actor:
        found = props.best_guard(state, state.prop(action.seize), state.actor)
    return found[1] if found else None


def _shifts_needed(state: State, action: Manoeuvre) -> int:
    """A push that the GM forces where there is no way takes one."""
    if action.target and action.push:
        return shifts_to_push(state, state.fighter(action.target), action.push) or 1
    return 1


def _pushed_with(state: State, target: Fighter) -> Fighter:
    """W-22, W-23: attached minions and a ridden mount go only where their leader or rider does."""
    return state.fighter(carriers(state).get(target.id, target.id))


def _push(play: Play, pusher: Fighter, target: Fighter, to: str) -> None:
    zone = play.state.map.zone(to)
    if is_over_an_edge(play.state, target, to):
        fallen = fall(play, _pushed_with(play.state, target), to, pusher.id)
        play.say("pushed_over", pusher, fallen, zone=zone)
    else:
        play.say("pushed", pusher, enter(play, target, [to], pusher.id), zone=zone)


def _against_the_ground(state: State, action: Manoeuvre) -> Manoeuvre:
    """G-6: a hazard's strength is the difficulty of removing it, unless the GM forces another."""
    hazard = hazard_behind(state, action.remove)
    if hazard and not (action.force and (action.defence or action.difficulty is not None)):
        return action.but(target=None, defence=None, difficulty=hazard.strength)
    if action.seize and not (action.target or action.defence) and action.difficulty is None:
        return action.but(difficulty=0)
    return action


def _check_seizing(play: Play, actor: Fighter, id: str, target: Fighter | None) -> None:
    prop = play.state.prop(id)
    props.check_at_hand(play, prop, actor)
    if prop.carrier != (target.id if target else None):
        raise RuleError(_("To seize a prop, the target is whoever carries it."))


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
    if [action.aspect, action.remove or None, action.push, action.seize].count(None) != 3:
        raise RuleError(
            _("A manoeuvre does one thing: it names an aspect, removes one, pushes or seizes.")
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
    if aspect.kind not in ("placed", "hazard"):
        play.refuse(_("A manoeuvre can't remove “{aspect}”: none placed it.", aspect=aspect.name))
    return aspect


def _check_push(play: Play, target: Fighter, to: str) -> None:
    if shifts_to_push(play.state, target, play.state.map.zone(to).id) is None:
        play.refuse(
            _("A push moves {name} one zone, and through no wall or shut door.", name=target.name)
        )


def _contest(
    play: Play, actor: Fighter, target: Fighter | None, action: Manoeuvre
) -> tuple[Sum, Sum]:
    attempt = Attempt(actor, action.skill or "", "push" if action.push else "manoeuvre")
    if target is None:
        return rolls.alone(play, action, attempt), rolls.difficulty(action.difficulty or 0)
    # A difficulty that the GM has set already takes the target's stance into account.
    target = target if action.defence else target.but(total_defence=None)
    return defence.contest(play, action, attempt, target, action.defence, action.difficulty or 0)
