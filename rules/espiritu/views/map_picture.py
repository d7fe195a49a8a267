"""What is drawn on the map: tokens, captions, and the fog."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bosque.caching import per_object_and_language
from maps import Background, Picture, Token, ZoneMap
from maps.game import Caption
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.model.aspects import Aspect, aspects_in
from rules.espiritu.model.fog import in_sight, is_in_the_fog
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.token_faces import faces_in
from rules.espiritu.views.zone_effects import effects_in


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
    captions = captions_of(aspects_in(state).values())
    drawn = Picture(state.title, state.map, tokens, captions, sketch=state.sketch)
    drawn = replace(drawn, effects=effects_in(state))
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
def _players_picture(known: State) -> Picture:
    """Most seats know the very same state."""
    return picture(known, for_players=True)


def seats_picture(known: State, background: Background | None) -> Picture:
    """Of the state as a seat knows it. Whoever shows the background must cut it to the zones."""
    drawn = _players_picture(known)
    zone_map = (
        known.map if known.map.background == background else known.map.but(background=background)
    )
    return replace(drawn, map=zone_map)


def captions_of(aspects: Iterable[Aspect]) -> dict[str, tuple[Caption, ...]]:
    captions: dict[str, tuple[Caption, ...]] = defaultdict(tuple)
    for aspect in aspects:
        if aspect.zone:
            captions[aspect.zone] += (Caption(aspect.name, is_hidden=aspect.hidden),)
    return dict(captions)
