"""What is drawn on the map: tokens, captions, props and the fog."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bosque.caching import per_object_and_language
from maps import Background, Picture, Token, ZoneMap
from maps.emblems import emblem_of_a_thing
from maps.game import Caption, Thing
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.fog import in_sight, is_in_the_fog
from rules.espiritu.model.ground import Prop
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.token_faces import faces_in
from rules.espiritu.views.zone_effects import effects_in, effects_of


def strain(track: Sequence[bool]) -> float:
    return sum(track) / len(track) if track else 0


def remembered_zones(zone_map: ZoneMap) -> frozenset[str]:
    return frozenset(zone.id for zone in zone_map.zones if zone.remembered)


def _signs(state: State, fighter: Fighter) -> tuple[str, ...]:
    signs = conditions(state, fighter)
    if "hidden" not in signs and is_in_the_fog(state, fighter):
        return (*signs, "hidden")
    return tuple(signs)


def picture(state: State, for_players: bool = False) -> Picture:
    """For the players, the state is the one that they know."""
    numbers, faces = sides(state), faces_in(state)
    tokens = tuple(
        Token(
            f.id,
            f.name,
            f.zone,
            numbers[f.side],
            side_name(f.side),
            faces[f.id].mark,
            f.out,
            _signs(state, f),
            f.portrait,
            strain(boxes(f, "physical")) if f.stress else 0,
            len(f.consequences),
            emblem=faces[f.id].emblem,
        )
        for f in state.fighters.values()
        if f.zone and not f.reserve
    )
    things = tuple(map(_thing, state.props))
    drawn = Picture(
        state.title,
        state.map,
        tokens,
        _captions(state),
        things=things,
        sketch=state.sketch,
        effects=effects_in(state),
    )
    if not state.options.fog:
        return drawn
    if for_players:
        return replace(drawn, dimmed=remembered_zones(state.map), is_fogged=True)
    unseen = frozenset(zone.id for zone in state.map.zones) - in_sight(state)
    return replace(
        drawn,
        dimmed=unseen.intersection(state.memory.zones),
        covered=unseen.difference(state.memory.zones),
    )


@per_object_and_language
def players_picture(known: State) -> Picture:
    """Most seats know the very same state."""
    return picture(known, for_players=True)


def seats_picture(known: State, background: Background | None) -> Picture:
    """Of the state as a seat knows it. Whoever shows the background must cut it to the zones."""
    drawn = players_picture(known)
    zone_map = (
        known.map if known.map.background == background else known.map.but(background=background)
    )
    return replace(drawn, map=zone_map)


def _captions(state: State) -> dict[str, tuple[Caption, ...]]:
    """By zone, its hazards and then its other aspects."""
    captions: dict[str, tuple[Caption, ...]] = defaultdict(tuple)
    for hazard in state.hazards:
        is_fire = bool({"fire", "inferno"} & {*effects_of(hazard)})
        captions[hazard.zone] += (Caption(hazard.name, hazard.strength, is_fire, hazard.hidden),)
    for aspect in aspects_in(state).values():
        if aspect.zone and aspect.kind != "hazard":
            captions[aspect.zone] += (Caption(aspect.name, is_hidden=aspect.hidden),)
    return dict(captions)


def _thing(prop: Prop) -> Thing:
    emblem = prop.emblem or emblem_of_a_thing(prop.name)
    return Thing(prop.id, prop.name, emblem, prop.zone, prop.carrier, prop.hidden)
