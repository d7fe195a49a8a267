"""Hazards, and who must resist them: G-5 to G-7."""

from collections.abc import Iterable

from bosque import RuleError
from maps import Zone
from maps.height import zones_over
from maps.model import Light, links_by_zone
from rules.espiritu.model.aspects import hazard_aspect_id, hazard_behind
from rules.espiritu.model.ground import MOST_HAZARDS, Hazard, Threat, with_added
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

#: The terrains to which a fire is never offered to spread.
CANNOT_BURN = ("water", "ford", "marsh", "snow", "sand", "rock", "tunnel", "masonry", "chasm")


def ready_made(house: HouseRules, zone: str) -> dict[str, Hazard]:
    """G-5, by their keys. A current has yet to be told where it carries to."""
    plain = Hazard(name="?", zone=zone, strength=0, defence="atletismo")
    fire = plain.but(kind="fire", spreads=True)
    return {
        "fire": fire.but(name=_("Fire"), strength=house.fire_strength),
        "inferno": fire.but(name=_("Inferno"), strength=house.inferno_strength),
        "smoke": plain.but(
            name=_("Smoke"), kind="smoke", strength=house.smoke_strength, defence="resistencia"
        ),
        "current": plain.but(name=_("Current"), kind="current", strength=house.current_strength),
        "thorns": plain.but(name=_("Thorns"), kind="thorns", strength=house.thorns_strength),
        "dread": plain.but(
            name=_("Dread"),
            kind="dread",
            strength=house.dread_strength,
            defence="voluntad",
            track="mental",
        ),
    }


def hazard_in_words(hazard: Hazard) -> str:
    return f"{hazard.name} {hazard.strength}"


def hazards_in(state: State, zone: str | None) -> list[Hazard]:
    return [hazard for hazard in state.hazards if hazard.zone == zone]


def check_hazard(state: State, hazard: Hazard) -> None:
    zone = state.map.zone(hazard.zone)
    if hazard.carries_to and state.map.zone(hazard.carries_to) is zone:
        raise RuleError(_("A current carries to another zone than its own."))
    twin = hazard_behind(state, hazard_aspect_id(hazard))
    if twin and twin.id != hazard.id:
        raise RuleError(_("{zone} already has “{name}”.", zone=zone.label, name=twin.name))


def with_hazard(state: State, hazard: Hazard) -> State:
    check_hazard(state, hazard)
    return state.but(hazards=with_added(state.hazards, hazard, MOST_HAZARDS))


def light_in(state: State, zone: Zone) -> Light:
    is_smoky = any(hazard.kind == "smoke" for hazard in hazards_in(state, zone.id))
    return "poor" if is_smoky and zone.light == "good" else zone.light


def must_resist(fighter: Fighter) -> bool:
    """W-22: attached minions defend as their leader, and the hit falls on them first."""
    return fighter.in_play and not fighter.leader


def threat_of(hazard: Hazard, victim: Fighter, attacker: str | None = None) -> Threat:
    return Threat(
        target=victim.id,
        strength=hazard.strength,
        defence=hazard.defence,
        track=hazard.track,
        name=hazard.name,
        is_hidden=hazard.hidden,
        attacker=attacker,
        carries_to=hazard.carries_to,
        hazard=hazard.id,
    )


def with_threats(state: State, threats: Iterable[Threat]) -> State:
    return state.but(threats=(*state.threats, *threats))


def hazards_ahead(state: State, victim: Fighter, zones: Iterable[str | None]) -> list[Hazard]:
    """G-5: nobody resists one hazard twice in a round."""
    there = (hazard for zone in zones for hazard in hazards_in(state, zone))
    return [hazard for hazard in there if hazard.id not in victim.has_met]


def meeting_hazards(
    state: State, victim: Fighter, zones: Iterable[str | None], attacker: str | None = None
) -> State:
    met = hazards_ahead(state, victim, zones)
    if not (met and must_resist(victim)):
        return state
    state = state.changing(victim.id, has_met=(*victim.has_met, *(hazard.id for hazard in met)))
    return with_threats(state, (threat_of(hazard, victim, attacker) for hazard in met))


def at_a_rounds_start(state: State, in_turn_order: Iterable[Fighter]) -> State:
    """G-5, G-6."""
    for fighter in in_turn_order:
        state = meeting_hazards(state, fighter, [fighter.zone])
    return state.but(may_spread=tuple(hazard.id for hazard in state.hazards if hazard.spreads))


def neighbours(state: State, zone: Zone) -> list[Zone]:
    """Those that it is linked to, lies over, or lies beneath."""
    ids = [link.starting_at(zone.id).b for link in links_by_zone(state.map).get(zone.id, ())]
    ids += [above.id for above in zones_over(state.map, zone.id)]
    if zone.over:
        ids.append(zone.over)
    return [state.map.zone(id) for id in dict.fromkeys(ids)]


def could_spread_to(state: State, hazard: Hazard) -> list[Zone]:
    """G-6. One that isn't a fire, such as smoke, needs nothing to burn."""

    def could_catch(zone: Zone) -> bool:
        terrain = state.map.textures.get(zone.terrain, zone.terrain)
        if hazard.kind in ("fire", None) and terrain in CANNOT_BURN:
            return False
        return not any(
            other.name == hazard.name or (other.kind and other.kind == hazard.kind)
            for other in hazards_in(state, zone.id)
        )

    return list(filter(could_catch, neighbours(state, state.map.zone(hazard.zone))))


def without_stray_hazards(state: State) -> State:
    """A hazard goes with its zone, and a threat with its hazard or its target."""
    hazards = tuple(
        each.but(carries_to=None)
        if each.carries_to and not state.map.has(each.carries_to)
        else each
        for each in state.hazards
        if state.map.has(each.zone)
    )
    sources = {"", *(hazard.id for hazard in hazards)}
    able = {fighter.id for fighter in state.standing} if state.threats else ()
    threats = tuple(t for t in state.threats if t.target in able and t.hazard in sources)
    is_the_same = (hazards, threats) == (state.hazards, state.threats)
    return state if is_the_same else state.but(hazards=hazards, threats=threats)
