from pathlib import Path

import pytest

from bosque import FileError
from maps.checks import for_players
from maps.graph import cut_off_zones
from maps.importers import import_data
from maps.importers.room_names import name_from
from maps.shapes import borders, bounds, touching
from tests.maps.foreign import dungeon, import_map, uvtt
from tests.maps.test_edits import assert_sound


def read(data, **options):
    zone_map = import_data(data, Path("map.json"), **options).map
    assert_sound(zone_map)
    return zone_map


@pytest.mark.parametrize(
    ("name", "rooms", "links", "secret", "notes", "exits"),
    [
        ("prison_of_raianai", 12, 13, 2, 7, 1),
        ("fortress_of_the_fire_dragon", 33, 39, 3, 8, 3),
        ("underspear_palace", 70, 77, 4, 9, 1),
    ],
)
def test_real_dungeons_have_their_published_counts(
    samples, name, rooms, links, secret, notes, exits
):
    path = samples / "watabou" / f"{name}.json"
    zone_map = import_map(path).map
    assert_sound(zone_map)
    assert (len(zone_map.zones), len(zone_map.links)) == (rooms, links)
    assert sum(link.secret for link in zone_map.links) == secret
    assert sum(len(zone.note.splitlines()) for zone in zone_map.zones) == notes
    assert sum(len(zone.exits) for zone in zone_map.zones) == exits
    assert set(borders(zone_map)) == {link.pair for link in zone_map.links}
    assert cut_off_zones(import_map(path, merge_corridors=True).map) == []


def test_a_cropped_export_keeps_only_the_doors_on_its_picture(samples):
    zone_map = import_map(samples / "uvtt" / "red-tower-base.dd2vtt").map
    assert_sound(zone_map)
    assert sum(link.door != "none" for link in zone_map.links) == 4
    assert bounds(zone_map) == (0, 0, zone_map.background.width, zone_map.background.height)


def test_a_real_picture_with_no_walls_gets_a_grid(samples):
    imported = import_map(samples / "uvtt" / "azheim-meeting.dd2vtt")
    assert (len(imported.map.zones), len(imported.map.links), imported.image[8:12]) == (
        9,
        12,
        b"WEBP",
    )


def test_rooms_notes_and_water():
    zone_map = read(dungeon())
    assert [zone.name for zone in zone_map.zones] == [
        "Chest",
        "Gallery",
        "Tunnel",
        "Shrine",
    ]
    assert (zone_map.zones[0].note, zone_map.zones[3].aspects) == ("1. A chest.", ("Flooded",))
    assert "chest" not in for_players(zone_map).model_dump_json()


def test_merging_corridors_is_a_choice():
    assert [len(read(dungeon(), merge_corridors=merge).zones) for merge in (False, True)] == [4, 3]


@pytest.mark.parametrize(
    ("kind", "barrier", "see_through", "secret"),
    [
        (0, 0, True, False),
        (1, 1, False, False),
        (4, 3, True, False),
        (6, 1, False, True),
        (77, 1, False, False),
    ],
)
def test_kinds_of_door(kind, barrier, see_through, secret):
    link = read(dungeon(kind)).link("1", "2")
    assert (link.barrier, link.see_through, link.secret) == (barrier, see_through, secret)


@pytest.mark.parametrize("origin", [(0, 0), (30, -12)])
def test_walls_that_nearly_meet_a_double_door_make_two_rooms_and_one_link(origin):
    def shifted(*lines):
        return [[(x + origin[0], y + origin[1]) for x, y in line] for line in lines]

    walls = shifted([(5, -9), (5, 1.9)], [(5.1, 4.1), (5, 5.9)], [(40, 0), (40, 9)])
    doors = shifted([(5, 2), (5, 3)], [(5, 3), (5, 4)], [(40, 2), (40, 3)])
    zone_map = read(uvtt(walls, doors, origin))
    assert (len(zone_map.zones), [link.door for link in zone_map.links]) == (2, ["shut"])


def test_a_wall_with_no_door_makes_no_link():
    zone_map = read(uvtt([[(3, 0), (7, 6)]]))
    assert (len(zone_map.zones), zone_map.links) == (2, ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"name": "x"}, "not a One Page"),
        ([1], "not a One Page"),
        (dungeon() | {"rects": []}, "rects: This needs at least 1"),
        (dungeon() | {"doors": [{"x": 1, "y": 1}]}, r"doors\[0\].dir: This is missing"),
        (uvtt() | {"image": "not base64!"}, "damaged"),
        (uvtt() | {"image": "aGVsbG8="}, "image: This is not a picture"),
        (uvtt() | {"image": uvtt()["image"][:80]}, "damaged"),
        (uvtt() | {"resolution": {"map_size": {"x": 0, "y": 4}}}, "map_size.x"),
    ],
)
def test_a_wrong_file_names_its_cause(data, cause):
    with pytest.raises(FileError, match=f"map.json: .*{cause}"):
        read(data)


@pytest.mark.parametrize(
    ("note", "name"),
    [
        ("An ornate lamp, animates when lit.", "Ornate lamp"),
        ("Lockpicks in a box.", "Box"),
        ("A key among rubble on the ground.", "Rubble"),
        ("A pile of rubble hides some gold.", "Pile of rubble"),
        ("A magic ball hovering in the middle of the chamber.", "Magic ball"),
        ("A gnome, lying in ambush.", ""),
        ("Una estatua de un mediano con una llave en forma de pez.", ""),
    ],
)
def test_a_room_is_named_from_its_note_with_nothing_given_away(note, name):
    assert name_from(note) == name


def test_a_dungeon_has_its_doors_stairs_and_water_where_the_file_does():
    hall, *_corridors, vault = import_data(dungeon(), Path("a.json"), False).map.zones
    assert [(each.kind, each.at) for each in hall.fixtures] == [
        ("door", (-15.5 * 44, -2.5 * 44)),
        ("arch", (-21 * 44, -1.5 * 44)),
        ("stairs", (-20.5 * 44, -1.5 * 44)),
    ]
    assert ("water", (-10.5 * 44, -6.5 * 44)) in [(each.kind, each.at) for each in vault.fixtures]


def test_a_secret_door_leaves_no_notch_in_the_wall_that_hides_it():
    zone_map = import_data(dungeon(6), Path("a.json"), False).map
    assert max(x for x, _y in zone_map.zones[0].shape) == -16 * 44
    assert ("1", "2") in touching(zone_map)
