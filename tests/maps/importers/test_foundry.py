import json
from itertools import pairwise
from pathlib import Path

import pytest
import shapely
from PIL import Image

from bosque import FileError
from maps.checks import checked, for_players
from maps.game import Figure
from maps.importers import import_data, maps_in, picked
from maps.importers.foundry_scene import Scene
from maps.shapes import border, bounds, polygon, touching, zone_at
from maps.spans import stretches_on
from tests.maps.foreign import import_map
from tests.maps.test_edits import assert_sound

NEW = {"grid": {"size": 100}, "background": {"src": "maps/my%20inn.png"}}
FORMS = [
    {"grid": 100, "img": "my inn.png"},
    NEW,
    NEW | {"background": {}, "initialLevel": "b", "levels": [{"_id": "a"}, {"_id": "b", **NEW}]},
]


def inn(folder, form=NEW, **middle):
    """Two rooms, with one more wall in the gap between them. The canvas is padded by 300, 100."""
    corners = [
        (0, 0, 10, 0),
        (10, 0, 10, 4),
        (10, 4, 0, 4),
        (0, 4, 0, 0),
        (5, 0, 5, 1),
        (5, 2, 5, 4),
    ]

    def wall(cells, **more):
        return {"c": [100 * n + (300, 100)[at % 2] for at, n in enumerate(cells)], **more}

    walls = [*map(wall, corners), wall((5, 1, 5, 2), **middle)]
    scene = {"name": "Inn", "width": 1000, "height": 400, "padding": 0.25, "walls": walls, **form}
    (path := folder / "inn.json").write_text(json.dumps(scene))
    return import_map(path)


@pytest.mark.parametrize("form", FORMS)
def test_the_zones_lie_on_the_picture_beside_the_file(tmp_path, form):
    Image.new("RGB", (100, 40)).save(tmp_path / "my inn.png")
    imported = inn(tmp_path, form, door=1)
    place = imported.map.background
    assert (imported.title, len(imported.map.zones)) == ("Inn", 2) and imported.image
    assert bounds(imported.map) == pytest.approx((0, 0, place.width, place.height), abs=2)


@pytest.mark.parametrize(
    ("middle", "link"),
    [
        ({"door": 1}, ("shut", 1, False, True)),
        ({"door": 1, "ds": 1}, ("open", 1, False, True)),
        ({"door": 1, "ds": 2}, ("shut", 4, False, True)),
        ({"door": 2, "ds": 2}, ("shut", 4, True, True)),
        ({"door": 2}, ("shut", 1, True, True)),
        ({"sight": 30}, ("none", 0, False, False)),
        ({"sense": 0}, ("none", 0, False, False)),
        ({"move": 0}, ("none", 0, False, True)),
    ],
)
def test_what_each_kind_of_wall_becomes(tmp_path, middle, link):
    (found,) = inn(tmp_path, **middle).map.links
    assert (found.door, found.barrier, found.secret, found.passable) == link


def test_a_picture_that_is_not_there_is_asked_for(tmp_path):
    imported = inn(tmp_path, door=1)
    assert imported.awaited.width == 2.5 * imported.awaited.height
    assert "not beside the file" in imported.remarks[0]


def walls(*points, **kind):
    """Through these points, in cells."""
    return [{"c": [100 * n for n in (*a, *b)], **kind} for a, b in pairwise(points)]


def scene(*runs, size=(14, 10), **more):
    canvas = {"width": 100 * size[0], "height": 100 * size[1], "padding": 0, "grid": {"size": 100}}
    return canvas | {"walls": [wall for run in runs for wall in run]} | more


def read(data):
    imported = import_data(data, Path("a.json"))
    assert_sound(checked(imported.map, FileError))
    return imported


def cells_in(imported):
    return round(sum(polygon(zone).area for zone in imported.map.zones) / 50**2)


def at(imported, x, y):
    return zone_at(imported.map, (50 * x, 50 * y))


#: Two rooms of 4 × 4, with a door between them and a gap in the west wall.
SHELL = [(3, 4), (3, 3), (11, 3), (11, 7), (3, 7), (3, 5)]
PARTITION = [*walls((7, 3), (7, 4)), *walls((7, 4), (7, 5), door=1), *walls((7, 5), (7, 7))]
HOUSE = [*walls(*SHELL, (3, 4)), *PARTITION]


@pytest.mark.parametrize(
    ("size", "grid", "more", "corner"),
    [
        ((2048, 1536), {"size": 100}, {}, (600, 400)),
        ((4200, 3000), {"size": 150}, {}, (1200, 750)),
        ((4000, 3000), {"size": 100, "type": 2}, {}, (1050, 779)),
        ((3000, 4000), {"size": 100, "type": 5}, {}, (779, 1050)),
        ((4000, 2700), {"size": 100, "type": 3}, {}, (1000, 693)),
        ((4000, 3000), {"size": 100, "type": 2}, {"padding": 0}, (0, 0)),
        (
            (4000, 3000),
            {"size": 100, "type": 2},
            {"flags": {"core": {"legacyHex": True}}},
            (1000, 800),
        ),
        ((4000, 3000), 100, {"gridType": 4, "shiftX": 30}, (970, 800)),
    ],
)
def test_the_picture_lies_where_foundry_pads_it(size, grid, more, corner):
    found = Scene(width=size[0], height=size[1], grid=grid, **more).corner
    assert found == pytest.approx(corner, abs=0.5)


def test_walls_that_stop_only_sight_are_solid_where_they_close_a_room_with_a_door():
    inside = [wall if wall.get("door") else wall | {"move": 0} for wall in PARTITION]
    hedge = walls((1, 9), (6, 9), move=0)
    imported = read(scene(walls(*SHELL, move=0), walls((3, 5), (3, 4), door=1), inside, hedge))
    west, east = at(imported, 5, 5), at(imported, 9, 5)
    assert [polygon(room).area for room in (west, east)] == pytest.approx([200**2] * 2, 0.01)
    assert [link.door for link in imported.map.links if east.id in link.pair] == ["shut"]
    assert imported.remarks[0].startswith("7 walls that can be walked through were made solid")
    assert imported.remarks[1] == "Left out: 1 wall that can be walked through."


def test_a_curtain_beside_a_door_stays_a_way_round():
    parted = [
        *walls((7, 3), (7, 4), door=1),
        *walls((7, 4), (7, 6)),
        *walls((7, 6), (7, 7), move=0),
    ]
    (link,) = read(scene(walls(*SHELL, (3, 4)), parted)).map.links
    assert (link.door, link.barrier) == ("none", 0)


def test_a_secret_door_with_a_way_round_looks_like_wall():
    parted = [*walls((7, 3), (7, 4), door=2), *walls((7, 4), (7, 6))]
    imported = read(scene(walls(*SHELL, (3, 4)), parted))
    drawn = {part.kind for link in for_players(imported.map).links for part in link.stretches}
    assert drawn == {"wall"} and "1 door that is no way of its own" in imported.remarks[0]


@pytest.mark.parametrize(
    ("gap", "cells"), [({"sight": 0}, 32), ({"sight": 30}, 32), ({"door": 1}, 140)]
)
def test_the_outside_is_kept_beyond_a_door_and_not_beyond_a_window(gap, cells):
    assert cells_in(read(scene(walls(*SHELL), walls((3, 5), (3, 4), **gap), PARTITION))) == cells


def test_a_fence_keeps_its_field_and_an_attic_with_no_door_loses_its_air():
    pen = scene(walls(*SHELL, sight=0), walls((3, 5), (3, 4)))
    attic = scene(walls(*SHELL), walls((3, 5), (3, 4), sight=0))
    assert (cells_in(read(pen)), cells_in(read(attic))) == (140, 32)


@pytest.mark.parametrize("is_a_tunnel", [False, True])
def test_a_cave_may_open_on_the_pictures_edge(is_a_tunnel):
    north, south = [(0, 4), (5, 4), (5, 2), (10, 2)], [(10, 8), (5, 8), (5, 6), (0, 6)]
    through = [walls(*north, (10, 4), (14, 4)), walls((14, 6), (10, 6), *south)]
    imported = read(scene(*through) if is_a_tunnel else scene(walls(*north, *south)))
    assert cells_in(imported) == (48 if is_a_tunnel else 40)


def test_a_boulder_at_the_edge_of_a_field_is_no_cave():
    assert cells_in(read(scene(walls((0, 3), (4, 3), (4, 7), (0, 7))))) == 140


@pytest.mark.parametrize(
    "points",
    [
        [(2, 2), (13, 2.5)],
        [(3, 9), (2, 6.5), (5, 3), (9, 2.2)],
        [(6, 1), (6, 7)],
        [(4, 1), (4, 7)],
        [(9.5, 9.5), (10.5, 11.5)],
    ],
)
def test_a_wall_that_stands_alone_is_kept_whole(points):
    imported = read(scene(walls(*points), size=(20, 16)))
    zone_map, drawn = imported.map, []
    for key in touching(zone_map):
        runs, link = border(zone_map, key), zone_map.link(*key)
        drawn += (
            [line for _kind, line in stretches_on(runs, link)]
            if link
            else map(shapely.LineString, runs)
        )
    wall = shapely.LineString([(50 * x, 50 * y) for x, y in points])
    assert shapely.unary_union(drawn).hausdorff_distance(wall) < 15
    assert (cells_in(imported), imported.remarks) == (320, ())


def pin(x, y, text):
    return {"x": 100 * x, "y": 100 * y, "text": text}


def token(name, x, y, **more):
    return {"name": name, "x": 100 * x, "y": 100 * y, **more}


def test_pins_name_zones_unless_they_would_give_something_away():
    pins = [pin(4, 4, "Kitchen"), pin(5, 5, "Stove"), pin(9, 5, "Trampa de foso"), pin(9, 4, None)]
    imported = read(scene(HOUSE, notes=[*pins, pin(1, 1, "Sky")]))
    assert [(zone.name, zone.note) for zone in imported.map.zones] == [
        ("Kitchen", "Stove"),
        ("", "Trampa de foso"),
    ]
    assert imported.remarks[0] == "Left out: 2 pins with no text or no zone."


def test_tokens_stand_where_their_middles_are_and_the_rest_is_counted():
    tokens = [
        token("Ogre", 6.5, 4, width=2, height=2, hidden=True),
        token("Cook", 4, 4, disposition=0),
        token("Hero", 4, 5, disposition=1),
        token("Spare", 0, 0),
    ]
    things = {"lights": [{}, {}], "tiles": [{}], "sounds": [{}], "drawings": [{}], "regions": [{}]}
    imported = read(scene(HOUSE, walls((9, 5), (9.5, 5)), tokens=tokens, **things))
    assert imported.figures == (Figure("Ogre", "2", True), Figure("Cook", "1", is_neutral=True))
    assert imported.remarks[0] == (
        "Left out: 1 wall that borders no zone, 1 friendly token, 1 token outside the zones, "
        "2 lights, 1 sound, 1 picture tile, 1 drawing, 1 region or template."
    )


TOWER = scene(
    walls(*SHELL, (3, 4)),
    [wall | {"levels": ["up"]} for wall in PARTITION],
    name="Tower",
    levels=[
        {"_id": "down", "name": "Hall", "background": {"src": "hall.png"}},
        {"_id": "up", "name": "Attic"},
    ],
    initialLevel="up",
    notes=[pin(4, 4, "Loft") | {"levels": ["up"]}],
    tokens=[token("Bat", 4, 4, level="up")],
)


def test_each_floor_has_its_own_walls_pins_tokens_and_picture():
    hall, attic = (read(data) for _name, data in maps_in(TOWER, Path("a.json")))
    assert (hall.title, at(hall, 4, 4).name, hall.figures) == ("Tower · Hall", "", ())
    assert (at(hall, 4, 4) is at(hall, 9, 4), "hall.png" in hall.remarks[-1]) == (True, True)
    assert ([zone.name for zone in attic.map.zones], len(attic.figures)) == (["Loft", ""], 1)
    assert attic.awaited is None


def test_with_no_floor_picked_it_is_the_one_the_scene_opens_on():
    assert read(TOWER).remarks[0] == "This is the floor “Attic”. The scene has 1 more: Hall."


@pytest.mark.parametrize("pick", ["3", "attic", "tower attic"])
def test_a_worlds_map_is_picked_by_name_or_number(pick):
    world = [scene(name="Field"), TOWER]
    assert read(picked(world, Path("a.db"), pick)).title == "Tower · Attic"


def test_a_world_says_what_it_holds():
    world, listed = (
        [scene(name="Field"), TOWER],
        "--pick.\n1. Field\n2. Tower · Hall\n3. Tower · Attic",
    )
    with pytest.raises(FileError, match=listed):
        read(world)
    with pytest.raises(FileError, match=listed):
        picked(world, Path("a.db"), "Cellar")


@pytest.mark.parametrize(
    "data", [{"walls": [], "pixelsPerTile": 70, "grid": "4 4"}, '!dungeonalchemist {"walls": []}']
)
def test_dungeon_alchemists_other_export_is_named(data):
    with pytest.raises(FileError, match="Dungeon Alchemist's export for another program"):
        read(data)
