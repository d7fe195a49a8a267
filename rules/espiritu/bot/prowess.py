"""What a fighter is good at, and a quick guess at what an attack is worth.

These only rank moves. The engine settles whichever is chosen, with every rule.
"""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from bosque.caching import per_object
from rules.espiritu.character.boxes import box_count, free_slots, relief
from rules.espiritu.character.schools import known_spells
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.skills import FATE_DICE
from rules.espiritu.character.tracks import Track
from rules.espiritu.combat.bow import bow_range, stunt_reach
from rules.espiritu.combat.hits import shield_of, stress_to_fell
from rules.espiritu.combat.spells import find_spell, has_school, opposition, reach_of
from rules.espiritu.combat.targets import best_skill, is_archer
from rules.espiritu.model.aspects import TAG_BONUS
from rules.espiritu.model.state import Fighter, State

#: Stress short of a taken-out counts for this much of its share of one.
WEAR = 0.6
#: The share of a taken-out that a fighter's lost action would have dealt.
AN_ACTION = 0.15
#: How many zones a threat carries, which at a table is for the GM to judge (W-28).
EARSHOT = 1


class Weapon(NamedTuple):
    skill: str
    rank: int
    reach: int
    #: The skills that may be rolled against it. With none, it has a difficulty.
    defences: tuple[str, ...] = ()
    difficulty: int = 0
    track: Track = "physical"
    spell: Spell | None = None

    @property
    def is_a_bow(self) -> bool:
        return self.skill == "arco" and self.spell is None

    @property
    def has_an_area(self) -> bool:
        return self.spell is not None and self.spell.area

    @property
    def worth(self) -> int:
        """One that nobody rolls against is as good as a rank more."""
        return self.rank if self.defences else self.rank + 1


class Prowess(NamedTuple):
    """All that stays the same through a fight."""

    weapons: tuple[Weapon, ...]
    #: The ranks that they strike a blow with, and meet one with.
    melee: int
    guard: int
    #: What they manoeuvre with.
    knack: str
    #: False for someone like a herald, who is there to be protected.
    is_armed: bool
    #: How much it matters to either side that they stand.
    worth: float


def prowess_of(state: State, fighter: Fighter) -> Prowess:
    house, melee = state.options.house, fighter.rank("combate")
    weapons = [Weapon("combate", melee, stunt_reach(fighter, "combate"), ("combate", "atletismo"))]
    if is_archer(fighter):
        weapons.append(Weapon("arco", fighter.rank("arco"), bow_range(fighter)))
    is_spirit = fighter.minions is not None and fighter.minions.kind == "mental"
    taunts = [s for s in house.mental_attacks if is_spirit or s == "intimidacion"]
    if (taunt := max(taunts, key=fighter.rank, default=None)) and fighter.rank(taunt) > melee:
        weapons.append(
            Weapon(taunt, fighter.rank(taunt), EARSHOT, (house.mental_defence,), 0, "mental")
        )
    for spell in known_spells(fighter):
        is_castable = has_school(fighter, spell) and find_spell(fighter, spell.name) is spell
        if spell.kind == "attack" and is_castable:
            defence, rank = opposition(state, spell), fighter.rank(spell.skill)
            met_by = ((defence,) if defence else (), spell.difficulty or 0, spell.track)
            weapons.append(
                Weapon(spell.skill, rank, reach_of(state, fighter, spell), *met_by, spell)
            )
    best = max(weapon.worth for weapon in weapons)
    guard = max(melee, fighter.rank("atletismo"))
    return Prowess(
        tuple(weapons), melee, guard, best_skill(fighter), best > 0, 2 + (max(best, 0) or 3)
    )


def stress_to_take_out(state: State, fighter: Fighter, track: Track) -> int:
    """The smallest hit that no box, consequence or minion could absorb."""
    if fighter.minions:
        return max(stress_to_fell(fighter), 1)
    shield = shield_of(state, fighter)
    highest_free, marked = box_count(fighter, track), fighter.marked(track)
    while highest_free in marked:
        highest_free -= 1
    return shield + highest_free + 1 + relief(free_slots(fighter, track))


@cache
def _luck(is_opposed: bool) -> dict[int, float]:
    """What the dice add to a margin, and how often."""
    rollers = 2 if is_opposed else 1
    throws = Counter(map(sum, product(FATE_DICE.faces, repeat=FATE_DICE.count * rollers)))
    return {total: ways / throws.total() for total, ways in throws.items()}


@cache
def chance_to_win(edge: int, is_opposed: bool) -> float:
    return sum(chance for luck, chance in _luck(is_opposed).items() if edge + luck > 0)


@cache
def harm(edge: int, is_opposed: bool, to_take_out: int) -> float:
    """How much of a taken-out to expect from an attack that leads by `edge` before the dice."""
    hits = ((edge + luck, chance) for luck, chance in _luck(is_opposed).items() if edge + luck > 0)
    return sum(chance * (1 if n >= to_take_out else WEAR * n / to_take_out) for n, chance in hits)


def gain_from_a_tag(edge: int, is_opposed: bool, to_take_out: int) -> float:
    return harm(edge + TAG_BONUS, is_opposed, to_take_out) - harm(edge, is_opposed, to_take_out)


@per_object
def _prowess_of_all(state: State) -> dict[str, Prowess]:
    """Every fight of a forecast starts from the same state."""
    return {key: prowess_of(state, fighter) for key, fighter in state.fighters.items()}


class Scouting:
    """What a bot keeps from turn to turn, since it is slow to work out."""

    def __init__(self, state: State) -> None:
        fighters = state.fighters.values()
        self._measured: dict[tuple[str, Track], tuple[Fighter, int]] = {}
        self._leaders = {f.leader for f in fighters}
        self.prowess = _prowess_of_all(state)
        #: Whether anyone may have a group's bonus, or no turn of their own.
        self.has_company = any(
            f.minions or f.companion or (f.mount and f.mount.sheet) for f in fighters
        )

    def to_take_out(self, state: State, fighter: Fighter, track: Track = "physical") -> int:
        """It is kept until the fighter changes, except for a leader, whose minions count too."""
        key = fighter.id, track
        known = self._measured.get(key)
        if known is None or known[0] is not fighter or fighter.id in self._leaders:
            known = self._measured[key] = fighter, stress_to_take_out(state, fighter, track)
        return known[1]
