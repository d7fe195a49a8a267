"""An attack by blade, bow, word or spell: EB-15 to EB-19, W-27, W-28 and W-31."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from pydantic import Field

from bosque import Option, RuleError
from bosque.model import Name
from bosque.words.text import percent, suggestion
from maps.model import Cover, Light
from rules.espiritu.character.gear import Gear, in_hand, weapons_for
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import Skill, skill_name
from rules.espiritu.character.tracks import Track
from rules.espiritu.combat import defence
from rules.espiritu.combat.bow import shot_terms, zones_in_range
from rules.espiritu.combat.defence import MELEE_DEFENCES
from rules.espiritu.combat.hits import land_hit
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.spells import cast, find_spell, opposition
from rules.espiritu.combat.targets import (
    WEAPONS,
    can_reach,
    check_reach,
    foes_of,
    is_archer,
    is_foe_of,
    reach_with,
    run_goals,
    step_into_reach,
    targets_of,
)
from rules.espiritu.drafts.choices import skill_labels
from rules.espiritu.drafts.draft import (
    Begin,
    Draft,
    Drafted,
    FightOption,
    OnATurn,
    Reply,
    RollAtHand,
    Situation,
)
from rules.espiritu.drafts.options import among, change, drafting_button, in_groups, next_of, one_of
from rules.espiritu.drafts.overruling import ruling
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Opposed, SceneAction
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.groups import defender_for
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter, Hit, Parry, State
from rules.espiritu.moves.fight.attack_object import AttackObject, things_to_strike
from rules.espiritu.moves.fight.run import FAIR_CHANCE, Run, run_towards
from rules.espiritu.moves.ground.area_spell import cast_on_a_zone
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.clash import block_in_the_way, chances_of_a_clash, clash
from rules.espiritu.scene.odds import NEVER, Chances, blank_roll, odds_of
from rules.espiritu.translation import N_, _

SENTENCES = {
    "attacks": Sentence(N_("{who} attacks {whom}"), "heading", plural=N_("{who} attack {whom}")),
    "shoots": Sentence(N_("{who} shoots at {whom}"), "heading", plural=N_("{who} shoot at {whom}")),
    "attacks_mind": Sentence(
        N_("{who} attacks {whom}'s mind"), "heading", plural=N_("{who} attack {whom}'s mind")
    ),
    "wields": Sentence(N_("{who} uses “{name}”"), plural=N_("{who} use “{name}”")),
    "critical_cut_off": Sentence(N_("{name} denies {whom} the critical")),
    "extra_stress": Sentence(N_("{value} of it from {name}"), "harm"),
}


class Attack(Opposed, Drafted, OnATurn):
    type: Literal["attack"] = "attack"
    target: FighterId = Field()
    skill: Skill | None = None
    #: W-40: the name of one of the attacker's weapons.
    weapon: Name | None = None
    #: W-12: in place of those of the target's zone.
    cover: Cover | None = None
    light: Light | None = None

    players_fields = ("target", "skill", "weapon", "spell", *STEP_FIELDS, *ROLLERS_FIELDS)
    place_in_the_bar: ClassVar[int] = 10
    is_a_main_move: ClassVar[bool] = True

    def play(self, play: Play) -> None:
        aimed_at, target = play.able(self.target), self._defender(play.state)
        if target.id == play.actor.id:
            raise RuleError(_("Nobody can attack themselves."))
        with stepping(play, play.unhidden(play.actor), self) as attacker:
            if self.weapon:
                play.say("wields", attacker, name=_weapon_named(attacker, self, self.weapon).name)
            if self.spell and find_spell(attacker, self.spell).area:
                cast_on_a_zone(play, self, attacker, self.spell, play.state.zone_of(target).id)
                return
            event, (roll, against) = _exchange(play, attacker, target, self)
            named = target
            if is_concealed(play.state, target) and not is_concealed(play.state, aimed_at):
                # The players know of the minions, and not of their leader.
                named, against = aimed_at, against.but(who=aimed_at.name, private=True)
            play.say(event, attacker, named, roll=roll, against=against)
            block, extra = (
                defence.block_on(play, target, against.total),
                sum(t.value for t in roll.extra_stress),
            )
            margin, shifts, critical, parried = clash(roll.total, against.total, block, extra)
            play.say("hits" if shifts else "misses", attacker, named, value=shifts)
            for term in roll.extra_stress if shifts else ():
                play.say(
                    "extra_stress",
                    attacker,
                    named,
                    name=term.name,
                    what="stock" if term.kind != "stunt" else "",
                    value=term.value,
                )
            if critical:
                play.say("critical", play.change(attacker, critical=True))
            elif against.dice and parried:
                _defenders_critical(play, attacker, target, roll, against)
            if shifts:
                hit = Hit(
                    target=target.id,
                    shifts=shifts,
                    track=track_of(attacker, self),
                    attacker=attacker.id,
                    total=roll.total,
                    margin=margin,
                    beat_a_block=roll.total - margin > against.total,
                    tagged=(*self.tags, *self.defence_tags, *(r.aspect for r in self.rerolls)),
                )
                land_hit(play, hit)

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def spell_cast(self) -> str | None:
        return self.spell

    @property
    def weapon_picked(self) -> str | None:
        return self.weapon

    @property
    def defences_to_choose_from(self) -> tuple[str, ...]:
        return MELEE_DEFENCES if self.skill == "combate" and not self.spell else ()

    def _defender(self, state: State) -> Fighter:
        return defender_for(state, state.fighter(self.target))

    def chances(self, state: State, roll: Event) -> Chances:
        attacker = state.fighter(state.turn or "")
        return chances_of_a_clash(
            state, attacker, self._defender(state), track_of(attacker, self), roll
        )

    def caveat(self, state: State) -> str:
        return block_in_the_way(state, self._defender(state))

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        for foe in foes_of(state, actor):
            yield from filter(None, (attack_with(state, actor, foe, skill) for skill in WEAPONS))

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        action = situation.action
        shoots = isinstance(action, Attack) and action.skill == "arco" and not action.spell
        text = _("Shoot") if shoots else _("Attack")
        return drafting_button(cls, "attack", text, situation, AttackObject)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Reply | None:
        state = situation.state
        if asked.target:
            return attack_on(situation, actor, state.fighter(asked.target), asked.skill)
        if not (foes := targets_of(state, actor)):
            return Draft(note=_("There is no foe to attack."))
        if isinstance(situation.action, Attack) and not situation.action.spell:
            return next_of(situation, foes, +1)
        return attack_on(situation, actor, situation.far_foe or foes[0])

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        if not self.spell:
            yield from self._skills(state, roller)
            yield from self._weapons(state, roller)
        friends = (
            Option[Reply](f.id, f.name, Begin(Attack, f.id))
            for f in state.standing
            if f is not roller and not is_foe_of(roller, f)
        )
        targets = in_groups(things_to_strike(state, roller, self.skill), friends)
        yield Option("target", state.fighter(self.target).name, options=targets)
        yield from self._defences(state)

    def _weapons(self, state: State, actor: Fighter) -> Iterator[FightOption]:
        """W-40. With one weapon for this skill there is nothing to pick."""
        weapons, target = weapons_for(actor, self.skill), self._defender(state)
        if len(weapons) < 2 or target.zone is None:
            return
        best = in_hand(actor, state.zone_of(target).terrain) if self.skill == "combate" else None
        usual, beside = (best or weapons[0]).name, actor.but(zone=self.step or actor.zone)
        edges = {actor.id: _("+1 for gear"), target.id: _("the foe has +1 for gear")}

        def option(place: int, name: str) -> FightOption:
            edge = defence.gear_edge(state, beside, target, self.but(weapon=name)) if best else None
            return Option(
                f"weapon.{place}",
                name,
                change(weapon=None if name == usual else name),
                is_chosen=name == (self.weapon or usual),
                cost=edges.get(edge or "", ""),
            )

        names = dict.fromkeys(weapon.name for weapon in weapons)
        yield up_front(among("weapon", *(option(n, name) for n, name in enumerate(names))))

    def _skills(self, state: State, actor: Fighter) -> Iterator[FightOption]:
        def using(id: str, skill: str, text: str) -> FightOption:
            return Option(
                id, text, Begin(Attack, self.target, skill), is_chosen=skill == self.skill
            )

        yield from (using(f"with.{skill}", skill, skill_name(skill)) for skill in WEAPONS)
        if mental := state.options.house.mental_attacks:
            is_mental = self.skill in mental
            yield Option(
                "mental_attack",
                skill_name(self.skill or "") if is_mental else _("Mental"),
                options=tuple(using(k, k, text) for k, text in skill_labels(actor, mental).items()),
                is_chosen=is_mental,
                about=_("Mental attack"),
            )

    def _defences(self, state: State) -> Iterator[FightOption]:
        if skills := self.defences_to_choose_from:
            labels = {None: _("Best defence")} | skill_labels(state.fighter(self.target), skills)
            yield one_of("defence", "defence", labels, self.defence)

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        return self._defences(roll.state)

    def rulings(self) -> Iterator[FightOption]:
        if self.skill == "arco":
            by_map = _("As on the map")
            covers = {"none": _("None"), "light": _("Light cover"), "heavy": _("Heavy cover")}
            lights = {"good": _("Good light"), "poor": _("Poor light"), "dark": _("Darkness")}
            yield ruling("cover", _("Cover"), self.cover, {None: by_map, **covers})
            yield ruling("light", _("Light"), self.light, {None: by_map, **lights})

    def zones_in_range(self, state: State, roller: Fighter) -> frozenset[str] | None:
        origin = self.step or roller.zone
        if self.skill != "arco" or origin is None:
            return None
        return frozenset(zones_in_range(state, roller, origin))

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        """A spell or a mental attack stays what it is. A blade or a bow is picked afresh."""
        is_foe = situation.actor is not None and fighter.side != situation.actor.side
        if is_foe and (self.spell or self.skill not in WEAPONS):
            return change(target=fighter.id, defence_tags=(), defence_stunts=())
        return None

    def step_for_the_next(self, situation: Situation) -> dict[str, str | None]:
        """Its step was only taken to come within reach."""
        return {}


def _weapon_named(attacker: Fighter, action: Attack, name: str) -> Gear:
    weapons = [] if action.spell else weapons_for(attacker, action.skill)
    weapon = next((each for each in weapons if each.name == name), None)
    if weapon is None:
        lacks = _("{name} has no “{weapon}” for this attack.", name=attacker.name, weapon=name)
        raise RuleError(lacks + suggestion(name, (each.name for each in weapons)))
    return weapon


def track_of(attacker: Fighter, action: Attack) -> Track:
    if action.spell:
        return find_spell(attacker, action.spell).track
    return "physical" if action.skill in ("combate", "arco") else "mental"


def _defenders_critical(
    play: Play, attacker: Fighter, target: Fighter, roll: Sum, against: Sum
) -> None:
    if stunt := attacker.stunt_that("ignore", "defender_critical"):
        play.say(
            "critical_cut_off", attacker, target, name=stunt.name, what="stock" if stunt.id else ""
        )
        return
    play.say("critical", play.change(target, critical=True))
    if roll.skill == against.skill == "combate":
        parry = Parry(defender=target.id, attacker=attacker.id, margin=against.total - roll.total)
        play.state = play.state.but(parry=parry)


def _exchange(
    play: Play, attacker: Fighter, target: Fighter, action: Attack
) -> tuple[str, tuple[Sum, Sum]]:
    """The event that tells of it, and both sides' sums."""
    house = play.state.options.house
    if action.spell:
        spell = cast(play, attacker, action.spell, "attack", target.zone)
        skill, attempt = (
            action.defence or opposition(play.state, spell),
            Attempt(attacker, spell.skill, "attack"),
        )
        return (
            "attacks",
            defence.contest(play, action, attempt, target, skill, spell.difficulty or 0),
        )
    if action.skill in ("combate", "arco"):
        check_reach(play, attacker, target, action.skill)
        event, sums = ("attacks", _melee) if action.skill == "combate" else ("shoots", _shot)
        return event, sums(play, attacker, target, action)
    if action.skill not in house.mental_attacks:
        skills = ", ".join(map(skill_name, ("combate", "arco", *house.mental_attacks)))
        raise RuleError(_("An attack's skill is one of: {skills}.", skills=skills))
    skill, attempt = (
        action.defence or house.mental_defence,
        Attempt(attacker, action.skill, "attack"),
    )
    return "attacks_mind", defence.contest(play, action, attempt, target, skill)


def _melee(play: Play, attacker: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    edge = defence.gear_edge(play.state, attacker, target, action)
    skill = action.defence or defence.best_melee_defence(play.state, attacker, target, edge)
    if skill not in defence.MELEE_DEFENCES:
        play.refuse(_("A blow is met with Melee or Athletics."))
    return defence.contest(play, action, Attempt(attacker, "combate", "attack"), target, skill)


def _shot(play: Play, archer: Fighter, target: Fighter, action: Attack) -> tuple[Sum, Sum]:
    if action.defence:
        play.refuse(_("There is no defence roll against a bow."))
    terms = shot_terms(play.state, archer, target, action.cover, action.light)
    return defence.contest(
        play, action, Attempt(archer, "arco", "attack", circumstances=terms), target, action.defence
    )


def attack_with(state: State, actor: Fighter, target: Fighter, skill: str) -> Attack | None:
    """An attack with this skill, with a step only if it needs one. None if it can't reach."""
    if skill not in WEAPONS:  # W-28: earshot is for the GM to judge.
        return Attack(target=target.id, skill=skill)
    if not can_reach(state, actor, target, skill):
        return None
    step = step_into_reach(state, actor, target, reach_with(actor, skill))
    return Attack(target=target.id, skill=skill, step=step)


def likely_attack(state: State, actor: Fighter, target: Fighter) -> Attack | None:
    """Melee at hand. From a step away, whichever the fighter is better at. Beyond, the bow."""
    melee = attack_with(state, actor, target, "combate")
    shot = attack_with(state, actor, target, "arco") if is_archer(actor) else None
    if melee and (not melee.step or not shot or actor.rank("combate") > actor.rank("arco")):
        return melee
    return shot


def attack_on(
    situation: Situation, actor: Fighter, target: Fighter, skill: str | None = None
) -> Draft:
    state, step = situation.state, situation.chosen_step.get("step")
    from_there = likely_attack(state, actor.but(zone=step), target) if step else None
    if skill:
        attack = attack_with(state, actor, target, skill)
    elif from_there and not from_there.step:
        attack = from_there.but(step=step)
    else:
        attack = likely_attack(state, actor, target)
    shoots, is_asked_twice = is_archer(actor), situation.far_foe == target
    if not (attack or skill or shoots or is_asked_twice) and target.zone:
        instead = approaches(state, actor, target).first
        return Draft(instead, _too_far(state, target, instead), far_foe=target.id)
    skill = skill or ("arco" if shoots else "combate")
    return Draft(attack or Attack(target=target.id, skill=skill))


def _too_far(state: State, foe: Fighter, instead: Drafted | None) -> str:
    if not isinstance(instead, Run):
        shoots = _("{name} is too far to strike, so this is a shot.", name=foe.name)
        return shoots if instead else _("{name} is too far to strike.", name=foe.name)
    if instead.to == foe.zone:
        return _("{name} is too far to strike, so this is a run.", name=foe.name)
    zone = state.map.zone(instead.to).label
    return _("{name} is too far to strike, so this is a run to {zone}.", name=foe.name, zone=zone)


@dataclass(frozen=True)
class Approaches:
    """Both ways to get at the foe, and the move to offer first, if any has a fair chance."""

    run: Run | None
    arrives: Fraction
    shot: Attack
    hits: Fraction
    #: Why there can be no shot.
    shot_is_closed: str
    first: Run | Attack | None


def approaches(state: State, actor: Fighter, foe: Fighter) -> Approaches:
    """An elf would rather shoot than fall short. A foe may have no bow, and closes in."""
    shot = attack_with(state, actor, foe, "arco") or Attack(target=foe.id, skill="arco")
    hits = odds_of(state, shot).get("hit", NEVER)
    has_a_way = foe.zone in run_goals(state, actor)
    run = Run(to=foe.zone) if foe.zone and has_a_way else None
    arrives = odds_of(state, run)["arrives"] if run else NEVER
    fair_run, fair_shot = run_towards(state, actor, foe.zone), shot if hits >= FAIR_CHANCE else None
    prefers_to_run = arrives >= FAIR_CHANCE or not actor.is_a_players
    first = (fair_run or fair_shot) if prefers_to_run else (fair_shot or fair_run)
    return Approaches(run, arrives, shot, hits, _refusal_of(state, shot), first)


def _refusal_of(state: State, shot: Attack) -> str:
    try:
        blank_roll(state, shot)
    except RuleError as refusal:
        return str(refusal)
    return ""


def other_approaches(situation: Situation, actor: Fighter, foe: Fighter) -> Iterator[FightOption]:
    """For a foe too far to strike: the ways that weren't chosen, each with its chance."""
    ways, shows_odds = approaches(situation.state, actor, foe), situation.state.options.show_odds
    if situation.action != ways.shot:
        odds = percent(ways.hits) * shows_odds
        yield Option(
            "shoot_instead", _("Shoot"), Draft(ways.shot), cost=odds, closed=ways.shot_is_closed
        )
    if ways.run and situation.action != ways.run:
        odds = percent(ways.arrives) * shows_odds
        yield Option("run_instead", _("Run there"), Draft(ways.run), cost=odds)
