"""What is painted on each zone, going by its hazards and its aspects."""

from collections import defaultdict

from maps.effects import Effect, effects_named, in_order
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.ground import Hazard
from rules.espiritu.model.state import State

#: G-5: a fire of this strength is an inferno.
INFERNO = 5


def effects_of(hazard: Hazard) -> list[Effect]:
    effects = list(effects_named(hazard.name))
    if hazard.kind:
        effects.append(hazard.kind)
    if "fire" in effects and hazard.strength >= INFERNO:
        effects.append("inferno")
    return effects


def effects_in(state: State) -> dict[str, tuple[Effect, ...]]:
    """What is hidden isn't painted for the GM either, who would take it that the players see it."""
    found: dict[str, list[Effect]] = defaultdict(list)
    for aspect in aspects_in(state).values():
        if aspect.zone and not aspect.hidden:
            found[aspect.zone] += effects_named(aspect.name)
    for hazard in state.hazards:
        if not hazard.hidden:
            found[hazard.zone] += effects_of(hazard)
    return {zone: in_order(effects) for zone, effects in found.items() if effects}
