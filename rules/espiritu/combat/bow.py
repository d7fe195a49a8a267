"""A bow's reach, and what makes a shot harder: EB-6, EB-16, W-11 and W-12."""

from itertools import chain

from maps.graph import ranges_from
from maps.height import levels_down
from maps.model import Cover, Light
from rules.espiritu.ground.hazards import light_in
from rules.espiritu.model.events import Term
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling.rolls import stunt_term, term, unless_ignored

BOW_RANGE = 3
LONG_SHOT = 3
COVER = {"none": 0, "light": -1, "heavy": -2}
DARKNESS = -2


def stunt_reach(fighter: Fighter, skill: str) -> int:
    return sum(effect.n for _stunt, effect in fighter.effects("range") if effect.skill == skill)


def bow_range(archer: Fighter) -> int:
    return BOW_RANGE + stunt_reach(archer, "arco")


def range_between(state: State, origin: str | None, goal: str | None) -> int | None:
    """None where there is no line of sight."""
    return ranges_from(state.map, origin).get(goal) if origin and goal else None


def zones_in_range(state: State, archer: Fighter, origin: str) -> set[str]:
    reach = bow_range(archer)
    return {zone for zone, far in ranges_from(state.map, origin).items() if far <= reach}


def height_bonus(state: State, origin: str | None, goal: str) -> int:
    """G-4."""
    is_above = origin is not None and levels_down(state.map, origin, goal) > 0
    return state.options.house.shot_from_above if is_above else 0


def shot_terms(
    state: State,
    archer: Fighter,
    target: Fighter,
    cover: Cover | None = None,
    light: Light | None = None,
) -> tuple[Term, ...]:
    """Cover and light are the target's zone's, unless given. In bad light Alerta limits Arco."""
    zone = state.zone_of(target)
    far, light = range_between(state, archer.zone, zone.id) or 0, light or light_in(state, zone)
    cover, height = cover or zone.cover, term("height", height_bonus(state, archer.zone, zone.id))
    if (cover, light) == ("none", "good") and far < LONG_SHOT:
        return height
    is_limited = light != "good" and archer.rank("alerta") < archer.rank("arco")
    gloom = (
        *term("poor_light", -1 if is_limited else 0),
        *term("darkness", DARKNESS if light == "dark" else 0),
    )
    penalties = [
        term("long_shot", -(far >= LONG_SHOT and state.options.long_shots)),
        unless_ignored(archer, "cover", *term("cover", COVER[cover])),
        unless_ignored(archer, "bad_light", *gloom),
    ]
    if not state.options.house.bow_penalties_add_up:
        penalties = [min(penalties, key=lambda terms: sum(t.value for t in terms))]
    reaching = (s for s, e in archer.effects("range") if e.skill == "arco" and far > BOW_RANGE)
    return (*height, *chain.from_iterable(penalties), *(stunt_term(s, 0) for s in reaching))


def shot_penalty(state: State, archer: Fighter, target: Fighter, far: int) -> int:
    """The sum of `shot_terms`, without making them where only height and range can count."""
    zone, is_long = state.zone_of(target), state.options.long_shots and far >= LONG_SHOT
    if zone.cover == "none" and light_in(state, zone) == "good":
        return height_bonus(state, archer.zone, zone.id) - is_long
    return sum(term.value for term in shot_terms(state, archer, target))
