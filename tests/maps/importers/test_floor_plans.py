"""Universal VTT maps become the rooms that a GM would draw."""

import json
from pathlib import Path

import pytest
import shapely

from bosque import Table
from maps.checks import for_players
from maps.graph import cut_off_zones, ranges_from
from maps.importers import import_data
from maps.shapes import polygon
from tests.maps.foreign import import_map, png, spots, uvtt
from tests.maps.importers.test_importers import read
from ui.files.loading import scenario_on


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def two_rooms(walls, *portals):
    """A hall of 8 × 4. Walls and portals are spans of the line down its middle."""
    lines = [box(0, 0, 8, 4), *([(4, top), (4, bottom)] for top, bottom in walls)]
    listed = [{"bounds": spots((4, a), (4, b)), "closed": closed} for a, b, closed in portals]
    return uvtt(lines, size=(8, 4)) | {"portals": listed}


AROUND_A_DOOR = [(0, 1.5), (2.5, 4)]
WAY_ROUND = two_rooms([(0, 0.5), (1.5, 3)], (0.5, 1.5, True))
IN_ROCK = uvtt(
    [box(8, 6, 16, 10), [(12, 6), (12, 7.5)], [(12, 8.5), (12, 10)]],
    [[(12, 7.5), (12, 8.5)]],
    size=(24, 16),
)


def only_link(data):
    zone_map = read(data)
    assert [polygon(zone).area for zone in zone_map.zones] == pytest.approx([200 * 200] * 2, 0.01)
    (link,) = zone_map.links
    return link


def test_a_window_beside_a_shut_door_lets_sight_through():
    data = two_rooms([(0, 0.6), (1.6, 2.6), (3.35, 4)], (0.6, 1.6, True), (2.6, 3.35, False))
    assert (only_link(data).door, only_link(data).barrier_from("1")) == ("shut", 1)
    assert ranges_from(read(data), "1")["2"] == 1


@pytest.mark.parametrize("order", [(False, True), (True, False)])
def test_of_portals_on_one_spot_the_shut_one_counts(order):
    link = only_link(two_rooms(AROUND_A_DOOR, *((1.5, 2.5, closed) for closed in order)))
    assert (link.door, link.see_through) == ("shut", False)


@pytest.mark.parametrize(("closed", "door"), [([True], "shut"), ([False], "open")])
@pytest.mark.parametrize("image", ["", None, "missing.png"])
def test_a_map_with_no_picture_is_ordinary(closed, door, image):
    data = two_rooms(AROUND_A_DOOR, (1.5, 2.5, closed)) | {"image": image}
    assert (only_link(data).door, read(data).background) == (door, None)


@pytest.mark.parametrize(
    ("name", "is_found"),
    [
        ("the hall.png", True),
        ("C:\\Maps\\the hall.png", True),
        ("worlds/a/the%20hall.png", True),
        ("../outside.png", False),
    ],
)
def test_a_named_picture_is_read_only_from_beside_the_file(tmp_path, name, is_found):
    (folder := tmp_path / "maps").mkdir()
    for path in (folder / "the hall.png", tmp_path / "outside.png"):
        path.write_bytes(png(8, 4))
    (folder / "a.uvtt").write_text(json.dumps(uvtt() | {"image": name}))
    imported = import_map(folder / "a.uvtt")
    assert imported.image == (png(8, 4) if is_found else None)
    assert any("not beside the file" in remark for remark in imported.remarks) != is_found


def test_an_archway_makes_two_rooms_and_an_open_link():
    link = only_link(two_rooms(AROUND_A_DOOR))
    assert (link.door, link.barrier, link.see_through, link.walkable) == ("none", 0, True, True)


def test_a_way_round_is_open_and_keeps_its_wall_and_its_door():
    link = only_link(WAY_ROUND)
    drawn = {
        (part.kind, *sorted(round(y / 25) / 2 for _x, y in part.line)) for part in link.stretches
    }
    assert (link.door, link.barrier) == ("none", 0)
    assert drawn == {("wall", 0, 0.5), ("door", 0.5, 1.5), ("wall", 1.5, 3)}


def test_a_door_with_a_wide_way_round_still_divides_its_room():
    walls = [box(0, 0, 7, 7), [(3.5, 0), (3.5, 1)], [(3.5, 2), (3.5, 3)]]
    zone_map = read(uvtt(walls, [[(3.5, 1), (3.5, 2)]], size=(7, 7)))
    assert [part.kind for link in zone_map.links for part in link.stretches].count("door") == 1


def test_pillars_divide_no_hall():
    pillars = [box(x, y, x + 0.5, y + 0.5) for x in (2, 4.5) for y in (2, 4)]
    assert len(read(uvtt([box(0, 0, 7, 6), *pillars], size=(7, 6))).zones) == 1


@pytest.mark.parametrize("has_a_door", [True, False])
def test_rock_is_left_out_and_comes_back_when_asked(has_a_door):
    imported = import_data(IN_ROCK if has_a_door else IN_ROCK | {"portals": []}, Path("a.uvtt"))
    assert [zone.id for zone in imported.map.zones] == ["1", "2"]
    assert imported.remarks == ("24 zones that can't be reached from the rooms were left out.",)
    assert not for_players(imported.map).left_out.zones
    table = Table.new(scenario_on(imported))
    table.do({"type": "add_zone", "shape": box(-10, -10, 210, 210)[:4]})
    table.do({"type": "restore_zones"})
    zones = [polygon(zone) for zone in table.state.map.zones]
    assert (len(zones) > 20, table.state.map.left_out.zones) == (True, ())
    assert shapely.unary_union(zones).area == pytest.approx(sum(zone.area for zone in zones), 1e-3)


def test_the_ground_outside_a_door_stays_and_a_window_is_no_way_in():
    walls = [[(6, 4), (4, 4), (4, 10), (10, 10), (10, 8)], [(10, 7), (10, 4), (7, 4)]]
    data = uvtt(walls, [[(6, 4), (7, 4)]], size=(14, 14))
    data["portals"].append({"bounds": spots((10, 7), (10, 8)), "closed": False})
    zone_map = read(data)
    special = {(x.door, x.walkable, x.see_through) for x in zone_map.links if x.barrier or x.window}
    assert special == {("shut", True, False), ("none", False, True)}
    assert (zone_map.left_out.zones, cut_off_zones(zone_map)) == ((), [])


@pytest.mark.parametrize(
    "name", ["prison_of_raianai", "fortress_of_the_fire_dragon", "underspear_palace"]
)
def test_a_real_dungeon_as_walls_keeps_every_door_and_no_rock(samples, name):
    dungeon = json.loads((samples / "watabou" / f"{name}.json").read_text(encoding="utf-8"))
    rects = (
        shapely.box(r["x"], r["y"], r["x"] + r["w"], r["y"] + r["h"]) for r in dungeon["rects"]
    )
    floor = shapely.unary_union(list(rects))
    doors = [
        [(x + 0.5, y), (x + 0.5, y + 1)] if door["dir"]["x"] else [(x, y + 0.5), (x + 1, y + 0.5)]
        for door in dungeon["doors"]
        if door["type"] == 1
        for x, y in [(door["x"], door["y"])]
    ]
    left, top, right, bottom = map(int, floor.bounds)
    walls = [ring.coords for ring in shapely.get_rings(floor)]
    zone_map = read(uvtt(walls, doors, (left - 2, top - 2), (right - left + 4, bottom - top + 4)))
    kept = sum(x.door == "shut" or "door" in {s.kind for s in x.stretches} for x in zone_map.links)
    assert (kept, cut_off_zones(zone_map)) == (len(doors), [])
    assert sum(polygon(z).area for z in zone_map.zones) == pytest.approx(floor.area * 2500, 0.01)
