"""A spell with an area (G-7): one roll, against which everyone in a zone defends."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from bosque import RuleError
from bosque.model import Name
from maps.compass import label_from
from maps.graph import ranges_from
from maps.model import ZoneId
from rules.espiritu.character.schools import spell_label
from rules.espiritu.combat.hits import land_hit
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.order import turn_order
from rules.espiritu.combat.resisting import shortfall, total_before_the_dice
from rules.espiritu.combat.spells import cast, find_spell, opposition, origin_of, reach_of
from rules.espiritu.drafts.draft import Drafted, FightOption, Reply, Situation, steps_of
from rules.espiritu.drafts.options import change, one_of
from rules.espiritu.ground.hazards import must_resist, with_threats
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Rolling, Stepping
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.odds import Chances, fate_dice, totals_of
from rules.espiritu.translation import N_, _

SENTENCES = {
    "casts_on_zone": Sentence(
        N_("{who} casts “{name}” on all in {zone}"),
        "heading",
        plural=N_("{who} cast “{name}” on all in {zone}"),
    ),
    "caught_in_it": Sentence(
        N_("{who} is caught in it: a hit of {value}"),
        "harm",
        plural=N_("{who} are caught in it: a hit of {value}"),
    ),
}


class AreaSpell(Drafted, Stepping):
    type: Literal["area_spell"] = "area_spell"
    spell: Name
    zone: ZoneId

    players_fields = ("spell", "zone", *STEP_FIELDS, *ROLLERS_FIELDS)

    def play(self, play: Play) -> None:
        with stepping(play, play.unhidden(play.actor), self) as caster:
            cast_on_a_zone(play, self, caster, self.spell, self.zone)

    @property
    def spell_cast(self) -> str | None:
        return self.spell

    @property
    def zones_named(self) -> tuple[str, ...]:
        return (*steps_of(self), self.zone)

    def _caught(self, state: State) -> list[Fighter]:
        moved = state.changing(state.turn, zone=self.step) if state.turn and self.step else state
        return caught_in(moved, self.zone)

    def caveat(self, state: State) -> str:
        names = ", ".join(fighter.name for fighter in self._caught(state))
        return _("it catches {names}", names=names) if names else _("nobody is seen there")

    def chances(self, state: State, roll: Event) -> Chances:
        """The mean of the chances to hit each of those who are caught."""
        caster = state.fighter(state.turn or "")
        each = [_chance_to_hit(state, caster, self.spell, f, roll) for f in self._caught(state)]
        return {"hit": sum(each, Fraction()) / len(each)} if each else {}

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        zones = [self.zone, *sorted(self.zones_in_range(state, roller) or ())]
        names = {zone: label_from(state.map, roller.zone, zone) for zone in zones}
        yield one_of("area", "zone", names, self.zone)

    def zones_in_range(self, state: State, roller: Fighter) -> frozenset[str] | None:
        if (origin := self.step or roller.zone) is None:
            return None
        reach = reach_of(state, roller, find_spell(roller, self.spell))
        return frozenset(z for z, far in ranges_from(state.map, origin).items() if far <= reach)

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        return change(zone=fighter.zone) if fighter.zone else None

    def pointed_at_zone(self, situation: Situation, zone: str) -> Reply | None:
        return change(zone=zone)


def caught_in(state: State, zone: str) -> list[Fighter]:
    """Friends too, and the caster."""
    return [f for f in turn_order(state) if f.zone == zone and must_resist(f)]


def _threat(state: State, caster: Fighter, name: str, victim: Fighter, total: int) -> Threat:
    spell = find_spell(caster, name)
    return Threat(
        target=victim.id,
        strength=total,
        defence=opposition(state, spell) or "atletismo",
        track=spell.track,
        cause="spell",
        name=spell_label(spell.name),
        attacker=None if victim.id == caster.id else caster.id,
    )


def _fixed_defence(state: State, caster: Fighter, name: str, victim: Fighter) -> int | None:
    """W-31: a spell's difficulty stands in for a defence roll. None if it has one."""
    spell = find_spell(caster, name)
    if opposition(state, spell):
        return None
    return (spell.difficulty or 0) + sum(term.value for term in rolls.stance(victim))


def _chance_to_hit(
    state: State, caster: Fighter, name: str, victim: Fighter, roll: Event
) -> Fraction:
    threat, fixed = (
        _threat(state, caster, name, victim, 0),
        _fixed_defence(state, caster, name, victim),
    )
    base = total_before_the_dice(state, threat) if fixed is None else fixed
    throws = fate_dice() if fixed is None else {0: 1}
    hits = every = 0
    for total, ways in totals_of(roll.roll).items():
        for dice, their_ways in throws.items():
            every += ways * their_ways
            if shortfall(state, threat.but(strength=total), base + dice):
                hits += ways * their_ways
    return Fraction(hits, every)


def cast_on_a_zone(play: Play, action: Rolling, caster: Fighter, name: str, zone_id: str) -> None:
    zone = play.state.map.zone(zone_id)
    if not find_spell(caster, name).area:
        raise RuleError(_("“{spell}” has no area.", spell=name))
    spell = cast(play, caster, name, "attack", zone.id)
    roll = rolls.alone(play, action, Attempt(caster, spell.skill, "attack"))
    play.say("casts_on_zone", caster, zone=zone, name=spell.name, what=origin_of(spell), roll=roll)
    for victim in caught_in(play.state, zone.id):
        threat = _threat(play.state, caster, name, victim, roll.total)
        fixed = _fixed_defence(play.state, caster, name, victim)
        if fixed is None:
            play.state = with_threats(play.state, [threat])
        elif shifts := shortfall(play.state, threat, fixed):
            play.say("caught_in_it", victim, value=shifts)
            hit = Hit(target=victim.id, shifts=shifts, track=spell.track, attacker=threat.attacker)
            land_hit(play, hit)
