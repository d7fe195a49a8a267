"""Map edits as actions, for any game with a map to include in its own."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from bosque import Action, RuleError
from bosque.model import AS_TYPED, LONGEST_PROSE, Id, Label, Name, Prose
from maps.checks import checked
from maps.editing.drawing import (
    merged,
    moved,
    pasted,
    split,
    with_border_dragged,
    with_grid,
    with_left_out,
    with_zone,
)
from maps.editing.generator import generate
from maps.editing.raising import RaisedKind, with_heights, with_raised_zone
from maps.editing.removing import with_ground_shared_out, without_zones
from maps.editing.slopes import Climbing, is_set_by_hand, regraded, slopes_of, with_barriers_pinned
from maps.model import (
    MOST_ZONES,
    Background,
    Barrier,
    Climb,
    Colour,
    Cover,
    Door,
    Hour,
    Level,
    Light,
    Link,
    Pair,
    Point,
    Season,
    ZoneMap,
    links_by_zone,
    pair,
)
from maps.terrain import RESERVED, Style, Terrain, Texture
from maps.translation import _

GridSize = Annotated[int, Field(ge=1, le=50), AS_TYPED]
ZoneIds = Annotated[tuple[Id, ...], Field(min_length=1, max_length=MOST_ZONES)]
Pairs = Annotated[tuple[tuple[Id, Id], ...], Field(min_length=1)]
Stroke = Annotated[tuple[Point, ...], Field(min_length=2, max_length=5000)]


@dataclass(frozen=True)
class Edited:
    map: ZoneMap
    #: Where whoever stood in a zone that is gone now stands.
    moved: Mapping[str, str] = field(default_factory=dict)
    #: The map is another place altogether, and everyone needs a new zone.
    replaced: bool = False
    #: Links that are to take their barriers from the levels, though no level has changed.
    to_grade: Collection[Pair] = ()


class MapEdit(Action):
    force: bool = False

    @abstractmethod
    def apply(self, zone_map: ZoneMap) -> Edited:
        """The edit's own work. A game calls `made_on`."""

    def made_on(self, zone_map: ZoneMap, climbing: Climbing) -> Edited:
        """The edit, with the barriers that follow from it by the game's figures (G-1)."""
        edited = self.apply(zone_map)
        before = edited.map if edited.replaced else zone_map
        return replace(edited, map=regraded(before, edited.map, set(edited.to_grade), climbing))

    def _given(self, *excluded: str) -> dict[str, object]:
        """The fields that were given a value, by name."""
        skipped = {"type", "force", *excluded}
        return {name: value for name, value in self if value is not None and name not in skipped}


class AddGrid(MapEdit):
    type: Literal["add_grid"] = "add_grid"
    columns: GridSize = 6
    rows: GridSize = 6
    terrain: Terrain = "forest"

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(with_grid(zone_map, self.columns, self.rows, self.terrain))


class AddZone(MapEdit):
    type: Literal["add_zone"] = "add_zone"
    shape: Stroke
    name: Label = ""
    terrain: Terrain = "forest"
    #: Without one it is 0, or that of the zone that it is carved out of.
    level: Level | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(with_zone(zone_map, self.shape, self.name, self.terrain, self.level))


class AddRaisedZone(MapEdit):
    """A bridge or a bough from end to end, or a platform from corner to corner, over the ground."""

    type: Literal["add_raised_zone"] = "add_raised_zone"
    kind: RaisedKind = "bridge"
    start: Point
    end: Point
    name: Label = ""

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(with_raised_zone(zone_map, self.kind, self.start, self.end, self.name))


class EditZones(MapEdit):
    """Sets the fields that are given, and leaves the rest."""

    type: Literal["edit_zones"] = "edit_zones"
    zones: ZoneIds
    name: Label | None = None
    terrain: Terrain | None = None
    aspects: tuple[Name, ...] | None = None
    cover: Cover | None = None
    light: Light | None = None
    note: Prose | None = None
    hidden: bool | None = None
    shown: bool | None = None
    level: Level | None = None
    #: The zone beneath them, or "" to make them part of the ground.
    over: Id | Literal[""] | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        changes = self._given("zones", "level", "over")
        changed = zone_map.with_zones(zone_map.zone(z).but(**changes) for z in self.zones)
        if self.level is None and self.over is None:
            return Edited(changed)
        return Edited(with_heights(changed, self.zones, self.level, self.over))


class MoveZones(MapEdit):
    type: Literal["move_zones"] = "move_zones"
    zones: ZoneIds
    by: Point

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(moved(zone_map, self.zones, self.by))


class DeleteZones(MapEdit):
    type: Literal["delete_zones"] = "delete_zones"
    zones: ZoneIds
    #: Where those who stand in them go. From a raised zone they can go to the one beneath.
    move_to: Id | None = None
    #: Their neighbours take their ground. Otherwise they leave a hole.
    fill: bool = False

    def apply(self, zone_map: ZoneMap) -> Edited:
        rest = (with_ground_shared_out if self.fill else without_zones)(zone_map, self.zones)
        if self.move_to:
            return Edited(rest, dict.fromkeys(self.zones, rest.zone(self.move_to).id))
        beneath = {key: zone_map.zone(key).over for key in self.zones}
        return Edited(rest, {key: to for key, to in beneath.items() if to and rest.has(to)})


class SplitZones(MapEdit):
    type: Literal["split_zones"] = "split_zones"
    stroke: Stroke

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(split(zone_map, self.stroke))


class MergeZones(MapEdit):
    type: Literal["merge_zones"] = "merge_zones"
    zones: ZoneIds

    def apply(self, zone_map: ZoneMap) -> Edited:
        kept = zone_map.zone(self.zones[0])
        moved = dict.fromkeys(self.zones, kept.id)
        if all(zone_map.zone(key).level == kept.level for key in self.zones):
            return Edited(merged(zone_map, self.zones), moved)
        whole = merged(with_barriers_pinned(zone_map, self.zones), self.zones)
        return Edited(
            whole, moved, to_grade=[x.pair for x in links_by_zone(whole).get(kept.id, ())]
        )


class DragBorder(MapEdit):
    type: Literal["drag_border"] = "drag_border"
    a: Id
    b: Id
    grab: Point
    to: Point

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(with_border_dragged(zone_map, self.a, self.b, self.grab, self.to))


class PasteZones(MapEdit):
    type: Literal["paste_zones"] = "paste_zones"
    map: ZoneMap
    by: Point = (0, 0)

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(pasted(zone_map, checked(self.map, RuleError), self.by))


class SetLinks(MapEdit):
    """Links each pair if need be, and sets the fields that are given.

    `barrier` is from the pair's first zone to its second. A `barrier_back` of "same" evens it.
    Either makes the link `by_hand`, and a `by_hand` of false hands it back to the levels.
    """

    type: Literal["set_links"] = "set_links"
    links: Pairs
    barrier: Barrier | None = None
    barrier_back: Barrier | Literal["same"] | None = None
    passable: bool | None = None
    blocks_sight: bool | None = None
    door: Door | None = None
    name: Label | None = None
    secret: bool | None = None
    window: bool | None = None
    way: Climb | Literal["none"] | None = None
    by_hand: bool | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        links = [self._changed(zone_map, a, b) for a, b in self.links]
        to_grade = [link.pair for link in links if self.way or self.by_hand is False]
        return Edited(zone_map.with_links(links), to_grade=to_grade)

    def _changed(self, zone_map: ZoneMap, a: str, b: str) -> Link:
        if zone_map.zone(a) is zone_map.zone(b):
            raise RuleError(_("A link needs two different zones."))
        link = (zone_map.link(a, b) or Link(a=a, b=b)).starting_at(a)
        gives_a_barrier = self.barrier is not None or self.barrier_back is not None
        if gives_a_barrier or (self.way and is_set_by_hand(zone_map, link)):
            link = link.but(by_hand=True)
        link = link.but(**self._given("links"))
        if self.way == "none":
            link = link.but(way=None)
        is_even = self.barrier_back == "same" or link.barrier_back == link.barrier
        return link.but(barrier_back=None) if is_even else link


class RemoveLinks(MapEdit):
    """Zones that touch and have no link have a wall between them."""

    type: Literal["remove_links"] = "remove_links"
    links: Pairs

    def apply(self, zone_map: ZoneMap) -> Edited:
        gone = {pair(zone_map.zone(a).id, zone_map.zone(b).id) for a, b in self.links}
        return Edited(zone_map.but(links=tuple(x for x in zone_map.links if x.pair not in gone)))


class DefineTerrain(MapEdit):
    type: Literal["define_terrain"] = "define_terrain"
    name: Terrain
    colour: Colour
    texture: Texture | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        if self.name in RESERVED:
            raise RuleError(_("Every map already has that terrain."))
        textures = zone_map.textures | ({self.name: self.texture} if self.texture else {})
        terrains = zone_map.terrains | {self.name: self.colour}
        return Edited(zone_map.but(terrains=terrains, textures=textures))


class SetLook(MapEdit):
    """Sets the fields that are given."""

    type: Literal["set_look"] = "set_look"
    flat: bool | None = None
    season: Season | None = None
    hour: Hour | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(zone_map.but(**self._given()))


class SetBackground(MapEdit):
    type: Literal["set_background"] = "set_background"
    background: Background | None = None

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(zone_map.but(background=self.background))


class SetMapNote(MapEdit):
    type: Literal["set_map_note"] = "set_map_note"
    note: Prose

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(zone_map.but(note=self.note))


class GenerateMap(MapEdit):
    type: Literal["generate_map"] = "generate_map"
    style: Style = "forest"
    columns: GridSize = 6
    rows: GridSize = 6
    seed: int = 0

    def apply(self, zone_map: ZoneMap) -> Edited:
        made = generate(self.style, self.columns, self.rows, self.seed)
        in_the_same_look = made.but(
            terrains=zone_map.terrains,
            textures=zone_map.textures,
            note=zone_map.note,
            flat=zone_map.flat,
            season=zone_map.season,
            hour=zone_map.hour,
        )
        return Edited(in_the_same_look, replaced=True, to_grade=slopes_of(made))


def _joined_notes(old: str, new: str) -> str:
    """A note that the other already contains is not repeated."""
    if old in new:
        return new
    if new in old:
        return old
    return f"{old}\n\n{new}"


class ReplaceMap(MapEdit):
    """The scene's note stays, and the new map's own follows it."""

    type: Literal["replace_map"] = "replace_map"
    map: ZoneMap

    def apply(self, zone_map: ZoneMap) -> Edited:
        note = _joined_notes(zone_map.note, self.map.note)
        if len(note) > LONGEST_PROSE:
            too_long = _(
                "With this map's note, the scene's would pass {n} characters.", n=LONGEST_PROSE
            )
            raise RuleError(too_long)
        return Edited(checked(self.map, RuleError).but(note=note), replaced=True)


class RestoreZones(MapEdit):
    """Brings back what an import left out."""

    type: Literal["restore_zones"] = "restore_zones"

    def apply(self, zone_map: ZoneMap) -> Edited:
        return Edited(with_left_out(zone_map))


AnyMapEdit = (
    AddGrid
    | AddZone
    | AddRaisedZone
    | EditZones
    | MoveZones
    | DeleteZones
    | SplitZones
    | MergeZones
    | DragBorder
    | PasteZones
    | SetLinks
    | RemoveLinks
    | DefineTerrain
    | SetLook
    | SetBackground
    | SetMapNote
    | GenerateMap
    | ReplaceMap
    | RestoreZones
)
