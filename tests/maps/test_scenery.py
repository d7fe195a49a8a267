"""Scenery as plain shapes, with no window."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest
import shapely

from bosque import RuleError, Table
from maps import ZoneMap
from maps.edits import Style
from maps.scenery import Prop, Scenery, Tint, symbols
from maps.scenery.figures import Layer
from maps.scenery.kinds import barrier_of, crossing_of
from maps.scenery.scenery import THINS_PAST
from maps.scenery.site import Site
from maps.scenery.surface.roads import course
from maps.shapes import polygon, zone_at
from maps.terrain import TERRAINS
from tests.maps.test_edits import random_edit
from tests.scenes import do


def grid(columns=3, rows=1, terrain="clearing"):
    table = Table.new({"game": "espiritu"})
    do(table, "add_grid", columns=columns, rows=rows, terrain=terrain)
    return table


def generated(style, seed=1):
    table = Table.new({"game": "espiritu"})
    do(table, "generate_map", style=style, seed=seed)
    return table


def plain(scenery, zone):
    """A zone's figures, as data that can be compared."""
    return [
        (f[1:], [(s.lines, s.paint) for s in f.symbol.shapes])
        if isinstance(f, Prop)
        else (f.lines, f.paint, f.layer)
        for f in scenery.plot(scenery.map.zone(zone))
    ]


def whole(scenery):
    return {zone.id: plain(scenery, zone.id) for zone in scenery.map.zones}


def tall(zone_map, zone="1"):
    return [f for f in Scenery(zone_map).plot(zone_map.zone(zone)) if f.layer == Layer.TALL]


@pytest.mark.parametrize("style", get_args(Style))
def test_it_is_the_same_after_reopening(style, tmp_path):
    table = generated(style)
    table.save_copy(tmp_path / "a.bosque")
    before = whole(Scenery(table.state.map))
    symbols._drawn.cache_clear()
    with Table.open(tmp_path / "a.bosque") as again:
        assert whole(Scenery(again.state.map)) == before


def test_an_edit_changes_only_its_neighbourhood():
    table = grid(6, 1, "forest")
    before = whole(Scenery(table.state.map))
    do(table, "edit_zones", zones=["1"], terrain="water")
    after = whole(Scenery(table.state.map))
    assert {"1"} <= {key for key in before if before[key] != after[key]} <= {"1", "2"}


def test_the_trees_of_a_wood_that_is_cut_in_two_stay_where_they_stood():
    table = grid(1, 1, "forest")
    do(table, "add_zone", shape=[[200, 0], [800, 0], [800, 400], [200, 400]], terrain="forest")
    before = {tree[1:3] for tree in tall(table.state.map, "2")}
    do(table, "split_zones", stroke=[[500, -10], [500, 410]])
    after = {tree[1:3] for zone in "23" for tree in tall(table.state.map, zone)}
    assert len(before & after) > 0.85 * len(before) > 400


@pytest.mark.parametrize(("style", "seed"), [("river", 0), ("ruin", 1), ("cave", 2), ("forest", 3)])
@pytest.mark.parametrize("edits", [2, pytest.param(8, marks=pytest.mark.soak)])
def test_what_is_kept_across_an_edit_is_what_would_be_made_afresh(style, seed, edits):
    zone_map, chance = generated(style, seed).state.map, Random(seed)
    table = Table.new({"game": "espiritu", "map": zone_map.model_dump(mode="json")})
    scenery = Scenery(table.state.map)
    for _edit in range(edits):
        whole(scenery)
        with suppress(RuleError):
            table.do(random_edit(table.state.map, chance))
        scenery = Scenery(table.state.map, scenery)
        assert whole(scenery) == whole(Scenery(table.state.map))


@pytest.mark.parametrize("style", get_args(Style))
def test_a_click_lands_in_the_zone_that_is_drawn_there(style):
    zone_map = generated(style).state.map
    land = Scenery(zone_map).land
    for zone in zone_map.zones:
        just_inside = land.open_area(zone).buffer(-0.7)
        for seen in shapely.get_coordinates(just_inside)[::5].tolist():
            assert zone_at(zone_map, land.bend.undone(seen)) is zone


def test_every_terrain_has_a_look_of_its_own():
    table, looks = grid(), set()
    for terrain in TERRAINS:
        do(table, "edit_zones", zones=["2"], terrain=terrain)
        looks.add(repr(plain(Scenery(table.state.map), "2")))
    assert len(looks) == len(TERRAINS) == 17


def test_the_gms_own_terrain_has_its_colour_and_a_texture():
    table = grid()
    do(table, "define_terrain", name="Ash wood", colour="#553322", texture="forest")
    do(table, "edit_zones", zones=["1"], terrain="Ash wood")
    figures = Scenery(table.state.map).plot(table.state.map.zone("1"))
    assert [f.paint.fill for f in figures if f.layer == Layer.GROUND] == ["#553322"]
    assert len(tall(table.state.map)) > 15


@pytest.mark.parametrize("terrain", TERRAINS)
def test_cover_and_bad_light_show_on_any_terrain(terrain):
    table = grid(terrain=terrain)
    bare = {prop[1:] for prop in tall(table.state.map)}
    do(table, "edit_zones", zones=["1"], cover="light", light="poor")
    assert len({prop[1:] for prop in tall(table.state.map)} - bare) >= 3
    assert Layer.SHADE in {
        f.layer for f in Scenery(table.state.map).plot(table.state.map.zone("1"))
    }


@pytest.mark.parametrize(
    ("terrain", "link", "barrier", "crossing"),
    [
        ("water", {"barrier": 2}, "bank", None),
        ("rock", {"barrier": 3, "barrier_back": 1}, "cliff", None),
        ("masonry", {"barrier": 2}, "wall", None),
        ("forest", {"barrier": 1}, "hedge", None),
        ("forest", {"barrier": 1, "name": "Muro caído"}, "wall", None),
        ("water", {"barrier": 1, "name": "Puente de cuerda"}, "bank", "bridge"),
        ("platform", {"barrier": 1, "name": "Rope ladder"}, "cliff", "ladder"),
        ("rock", {"barrier": 1, "name": "Escalones"}, "cliff", "stair"),
    ],
)
def test_a_border_looks_like_what_it_is(terrain, link, barrier, crossing):
    table = grid()
    do(table, "edit_zones", zones=["2"], terrain=terrain)
    do(table, "set_links", links=[["1", "2"]], **link)
    sides = [Scenery(table.state.map).land.grounds[key] for key in "12"]
    made = table.state.map.link("1", "2")
    assert (barrier_of(made, *sides), crossing_of(made, *sides, True)) == (barrier, crossing)


@pytest.mark.parametrize("seed", range(6))
def test_a_road_runs_unbroken_from_edge_to_edge_over_the_ford(seed):
    zone_map = generated("river", seed).state.map
    land = Scenery(zone_map).land
    road = shapely.unary_union([course(Site(land, zone)).buffer(3) for zone in zone_map.zones])
    everything = shapely.unary_union([polygon(zone) for zone in zone_map.zones])
    assert road.geom_type == "Polygon"
    assert road.bounds[2] - road.bounds[0] > 0.85 * (everything.bounds[2] - everything.bounds[0])


def test_season_and_hour_only_tint():
    table = grid(terrain="forest")
    before = whole(Scenery(table.state.map))
    do(table, "set_look", season="autumn", hour="night")
    assert whole(Scenery(table.state.map)) == before
    tints = [Tint(), Tint("autumn"), Tint("winter"), Tint(hour="dusk"), Tint(hour="night")]
    assert len({tint.fill("#417d4a") for tint in tints}) == len(tints)


def test_past_a_size_it_thins_out():
    small, large = (grid(25, rows, "forest").state.map for rows in (1, THINS_PAST // 25 + 1))
    assert 0 < len(tall(large, "2")) < len(tall(small, "2")) / 2


def test_a_vast_zone_has_a_bounded_number_of_things():
    shape = [[0, 0], [900_000, 0], [900_000, 900_000], [0, 900_000]]
    for terrain in ("forest", "masonry", "tunnel", "water"):
        zone_map = ZoneMap.model_validate(
            {"zones": [{"id": "1", "shape": shape, "terrain": terrain}]}
        )
        assert 0 < len(Scenery(zone_map).plot(zone_map.zone("1"))) < 20_000
