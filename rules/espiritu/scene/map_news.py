"""What a change to the map in mid-play is told as. It compares two maps, so any edit has its lines.

The players hear of a door, a revealed zone and an aspect, if they can see it. The rest is the GM's.
"""

from collections.abc import Iterator
from typing import NamedTuple

from maps import Link, Zone, ZoneMap
from maps.edits import Edited
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.fog import looked_around
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_covered, known_map
from rules.espiritu.model.state import State
from rules.espiritu.translation import N_

SENTENCES = {
    "map_replaced": Sentence(N_("The scene moves to another map")),
    "zone_added": Sentence(N_("A new zone: {zone}")),
    "zone_removed": Sentence(N_("{zone} is gone from the map")),
    "zone_reshaped": Sentence(N_("The outline of {zone} is redrawn")),
    "zone_renamed": Sentence(N_("{other_zone} is now called {zone}")),
    "zone_revealed": Sentence(N_("A zone is revealed: {zone}")),
    "zone_hidden": Sentence(N_("{zone} is hidden from the players")),
    "zone_left_to_the_fog": Sentence(N_("{zone} is left to the fog")),
    "terrain_set": Sentence(N_("The ground of {zone} is now: {terrain}")),
    "level_set": Sentence(N_("{zone} is now at level {value}"), sets_a_value=True),
    "cover_none": Sentence(N_("{zone} gives no more cover")),
    "cover_light": Sentence(N_("{zone} now gives light cover")),
    "cover_heavy": Sentence(N_("{zone} now gives heavy cover")),
    "light_good": Sentence(N_("Light fills {zone}")),
    "light_poor": Sentence(N_("The light is now poor in {zone}")),
    "light_dark": Sentence(N_("Darkness falls on {zone}")),
    "door_open": Sentence(N_("A door opens in {zone}")),
    "door_shut": Sentence(N_("A door shuts in {zone}")),
    "door_none": Sentence(N_("A door is gone from {zone}")),
    "way_found": Sentence(N_("A secret way is found in {zone}")),
    "way_hidden": Sentence(N_("The way between {zone} and {other_zone} is now secret")),
    "way_opened": Sentence(N_("A way opens between {zone} and {other_zone}")),
    "way_closed": Sentence(N_("The way between {zone} and {other_zone} is closed")),
    "barrier_set": Sentence(
        N_("The barrier from {zone} to {other_zone} is now {value}"), sets_a_value=True
    ),
    "sight_blocked": Sentence(N_("{other_zone} can no longer be seen from {zone}")),
    "sight_cleared": Sentence(N_("{other_zone} can now be seen from {zone}")),
    "more_map_changes": Sentence(N_("Other changes to the map: {value}")),
    # Only the events of earlier releases have this type.
    "map_edited": Sentence(N_("The map is changed")),
}
#: One edit may touch every zone of the map.
MOST_LINES = 6


class News(NamedTuple):
    event: str
    zone: Zone | None = None
    name: str = ""
    value: int = 0
    is_secret: bool = True


def tell_of_the_map(play: Play, before: ZoneMap, edited: Edited) -> None:
    """The players' lines go first, so that what they hear doesn't depend on the GM's."""
    found = [News("map_replaced")] if edited.replaced else list(_news(before, play.state))
    found.sort(key=lambda news: news.is_secret)
    if len(found) > MOST_LINES:
        found[MOST_LINES:] = [News("more_map_changes", value=len(found) - MOST_LINES)]
    for place, (event, zone, name, value, is_secret) in enumerate(found):
        play.say(event, zone=zone, name=name, value=value, secret=is_secret, ruling=not place)


def _news(before: ZoneMap, state: State) -> Iterator[News]:
    after = state.map
    added = [zone for zone in after.zones if not before.has(zone.id)]
    removed = [zone for zone in before.zones if not after.has(zone.id)]
    yield from (News("zone_added", zone) for zone in added)
    yield from (News("zone_removed", zone) for zone in removed)
    if added or removed:
        return  # The neighbours' outlines and ways only follow from that.
    changed = [(before.zone(z.id), z) for z in after.zones if z is not before.zone(z.id)]
    for was, zone in changed:
        yield from _of_a_zone(state, was, zone)
    if all((was.shape, was.level) == (zone.shape, zone.level) for was, zone in changed):
        yield from _of_the_ways(before, state)


def _of_a_zone(state: State, was: Zone, zone: Zone) -> Iterator[News]:
    is_unseen = is_covered(state, zone.id)
    if (was.hidden and not zone.hidden) or (zone.shown and not (was.shown or zone.hidden)):
        yield News("zone_revealed", zone, is_secret=is_unseen)
    elif zone.hidden and not was.hidden:
        yield News("zone_hidden", zone)
    elif was.shown and not zone.shown:
        yield News("zone_left_to_the_fog", zone)
    if was.name != zone.name:
        yield News("zone_renamed", zone, was.name or was.id)
    if was.shape != zone.shape:
        yield News("zone_reshaped", zone)
    if was.terrain != zone.terrain:
        yield News("terrain_set", zone, zone.terrain)
    if was.level != zone.level:
        yield News("level_set", zone, value=zone.level)
    if was.cover != zone.cover:
        yield News(f"cover_{zone.cover}", zone)
    if was.light != zone.light:
        yield News(f"light_{zone.light}", zone)
    for name in (name for name in was.aspects if name not in zone.aspects):
        yield News("aspect_removed", zone, name, is_secret=is_unseen or was.hidden)
    for name in (name for name in zone.aspects if name not in was.aspects):
        yield News("aspect_on_zone", zone, name, is_secret=is_unseen)


def _of_the_ways(before: ZoneMap, state: State) -> Iterator[News]:
    after = state.map
    for link in before.links:
        if not after.link(link.a, link.b):
            yield _between("way_closed", after, link)
    for link in after.links:
        was = before.link(link.a, link.b)
        if was is None:
            yield _between("way_opened", after, link)
        elif was is not link:
            yield from _of_a_way(state, was.starting_at(link.a), link)


def _of_a_way(state: State, was: Link, link: Link) -> Iterator[News]:
    if was.secret and not link.secret:
        yield _at_the_end_in_sight("way_found", state, link)
    if link.secret and not was.secret:
        yield _between("way_hidden", state.map, link)
    if was.door != link.door:
        yield _at_the_end_in_sight(f"door_{link.door}", state, link)
    elif was.see_through != link.see_through:
        yield _between("sight_cleared" if link.see_through else "sight_blocked", state.map, link)
    if was.passable != link.passable:
        yield _between("way_opened" if link.passable else "way_closed", state.map, link)
    ways = (link.starting_at(end) for end in (link.a, link.b))
    changed = [way for way in ways if way.barrier != was.starting_at(way.a).barrier]
    for way in changed[:1]:
        yield _between("barrier_set", state.map, way)._replace(value=way.barrier)


def _between(event: str, zone_map: ZoneMap, link: Link) -> News:
    beyond = zone_map.zone(link.b)
    return News(event, zone_map.zone(link.a), beyond.name or beyond.id)


def _at_the_end_in_sight(event: str, state: State, link: Link) -> News:
    """It names one zone only, since the other may be unknown to the players."""
    in_sight = [end for end in (link.a, link.b) if not is_covered(state, end)]
    is_seen = in_sight and known_map(looked_around(state)).link(link.a, link.b)
    return News(event, state.map.zone(next(iter(in_sight), link.a)), is_secret=not is_seen)
