"""What a push takes, and where it can end (G-9)."""

from maps.height import edges_from
from maps.model import links_by_zone
from rules.espiritu.combat.movement import guarded_links, map_for
from rules.espiritu.model.state import Fighter, State


def is_over_an_edge(state: State, target: Fighter, goal: str) -> bool:
    return goal in edges_from(state.map, state.zone_of(target).id)


def shifts_to_push(state: State, target: Fighter, goal: str) -> int | None:
    """None where nobody can be pushed: through a wall or a shut door, or to no neighbour."""
    here, house = state.zone_of(target), state.options.house
    if is_over_an_edge(state, target, goal):
        holds = {"none": 0, "light": house.hold_in_light_cover, "heavy": house.hold_in_heavy_cover}
        return max(1, house.push_over_an_edge + holds[here.cover])
    link = map_for(state, target).link(here.id, goal)
    if link is None or link.door == "shut" or not link.walkable:
        return None
    return 1 + max(link.barrier_from(here.id), guarded_links(state, target).get(link.pair, 0))


def pushes_on(state: State, target: Fighter) -> dict[str, int]:
    """The shifts that it takes to each zone, with the edges first."""
    if target.zone is None:
        return {}
    links = links_by_zone(state.map).get(target.zone, ())
    goals = [*edges_from(state.map, target.zone), *(x.starting_at(target.zone).b for x in links)]
    return {goal: shifts for goal in goals if (shifts := shifts_to_push(state, target, goal))}
