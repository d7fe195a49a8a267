"""The hazards, props and clocks that a seat knows of."""

from collections.abc import Iterator

from rules.espiritu.model.ground import Clock, Hazard, Prop, Threat
from rules.espiritu.model.secrets import is_covered
from rules.espiritu.model.state import State


def known_ground(state: State, known: State) -> dict[str, object]:
    """Fields for `known`, which already has the seat's map and fighters."""
    clocks = tuple(_clocks(state, known))
    ids = {clock.id for clock in clocks}
    return {
        "hazards": tuple(_hazards(state, known)),
        "threats": tuple(_threats(state, known)),
        "props": tuple(prop for prop in state.props if _is_seen(state, known, prop)),
        "clocks": clocks,
        "calls": tuple(c if c.towards in ids else c.but(towards=None) for c in known.calls),
    }


def _hazards(state: State, known: State) -> Iterator[Hazard]:
    for hazard in state.hazards:
        if not (hazard.hidden or is_covered(state, hazard.zone)):
            yield hazard if known.map.has(hazard.carries_to) else hazard.but(carries_to=None)


def _threats(state: State, known: State) -> Iterator[Threat]:
    for threat in state.threats:
        if threat.target in known.fighters:
            zone = state.fighter(threat.target).zone
            yield threat.but(
                attacker=threat.attacker if threat.attacker in known.fighters else None,
                is_hidden=threat.is_hidden or bool(zone and is_covered(state, zone)),
            )


def _is_seen(state: State, known: State, prop: Prop) -> bool:
    if prop.hidden or (prop.carrier and prop.carrier not in known.fighters):
        return False
    return not (prop.zone and is_covered(state, prop.zone))


def _clocks(state: State, known: State) -> Iterator[Clock]:
    shown = {clock.id for clock in state.clocks if not clock.hidden}
    for clock in state.clocks:
        if clock.id in shown:
            yield clock.but(
                rival=clock.rival if clock.rival in shown else "",
                runner=clock.runner if clock.runner in known.fighters else None,
            )
