"""A bow's reach, and what makes a shot harder: EB-6, EB-16, W-11 and W-12."""

from maps.graph import ranges_from
from rules.espiritu.events import Term
from rules.espiritu.state import Fighter, State
from rules.espiritu.stunts import TIROLARGO

BOW_RANGE = 3
LONG_SHOT = 3
COVER = {"none": 0, "light": -1, "heavy": -2}
DARKNESS = -2


def bow_range(archer: Fighter) -> int:
    return BOW_RANGE + (TIROLARGO in archer.stunts)


def range_between(state: State, origin: str | None, goal: str | None) -> int | None:
    """None where there is no line of sight."""
    return ranges_from(state.map, origin).get(goal) if origin and goal else None


def zones_in_range(state: State, archer: Fighter, origin: str) -> set[str]:
    return {
        zone for zone, far in ranges_from(state.map, origin).items() if far <= bow_range(archer)
    }


def shot_terms(state: State, archer: Fighter, target: Fighter) -> list[Term]:
    """Cover and light are those of the target's zone. In bad light Alerta limits Arco (W-3)."""
    zone = state.zone_of(target)
    is_long = (range_between(state, archer.zone, zone.id) or 0) >= LONG_SHOT
    is_limited = zone.light != "good" and archer.rank("alerta") < archer.rank("arco")
    return [
        Term(kind="long_shot", value=-(is_long and state.options.long_shots)),
        Term(kind="cover", value=COVER[zone.cover]),
        Term(kind="poor_light", value=-is_limited),
        Term(kind="darkness", value=DARKNESS * (zone.light == "dark")),
    ]
