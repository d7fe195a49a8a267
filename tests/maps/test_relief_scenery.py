"""Cliffs, and the zones that lie over others, as plain shapes."""

from random import Random

import pytest
import shapely

from maps import Link, ZoneMap
from maps.scenery import Prop, Scenery
from maps.scenery.figures import Layer
from maps.scenery.relief import bridges, treetops
from maps.scenery.relief.overhead import structure_of
from maps.scenery.site import Site
from maps.shapes import polygon, touching
from maps.terrain import TERRAINS
from tests.maps.test_scenery import whole


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def linked(zones):
    zone_map = ZoneMap.model_validate({"zones": zones})
    return zone_map.with_links(Link(a=a, b=b) for a, b in touching(zone_map))


def ravine():
    return linked(
        [
            {"id": "west", "terrain": "forest", "shape": box(0, 0, 200, 400)},
            {"id": "upper", "terrain": "water", "level": -2, "shape": box(200, 0, 440, 230)},
            {"id": "lower", "terrain": "water", "level": -2, "shape": box(200, 230, 440, 400)},
            {"id": "east", "terrain": "path", "shape": box(440, 0, 640, 400)},
            {"id": "bridge", "terrain": "planks", "over": "upper", "shape": box(186, 60, 454, 120)},
        ]
    )


def edited(zone_map, key, **changes):
    return zone_map.with_zones([zone_map.zone(key).but(**changes)])


def without(zone_map, *keys):
    links = (link for link in zone_map.links if not {*keys} & {*link.pair})
    return zone_map.part((zone for zone in zone_map.zones if zone.id not in keys), links)


def on(zone_map, layer):
    return [figure for figure in Scenery(zone_map).figures(zone_map.zones) if figure.layer == layer]


def filled(figures):
    rings = (ring for f in figures if not isinstance(f, Prop) and f.paint.fill for ring in f.lines)
    return shapely.union_all([shapely.Polygon(ring).buffer(0.3) for ring in rings])


def test_a_cliff_runs_unbroken_past_two_zones_and_leaves_the_river_open():
    faces = filled(on(ravine(), Layer.FACE))
    assert faces.contains(shapely.LineString([(222, 10), (222, 390)]))
    assert faces.contains(shapely.LineString([(418, 10), (418, 390)]))
    assert not faces.intersects(shapely.box(280, 0, 360, 400))
    assert shapely.box(190, -10, 450, 410).contains(faces)


def test_a_deeper_drop_has_a_wider_face():
    shallow = edited(edited(ravine(), "upper", level=-1), "lower", level=-1)
    assert filled(on(ravine(), Layer.FACE)).area > 1.4 * filled(on(shallow, Layer.FACE)).area


def test_shadows_fall_to_the_south_east_and_on_lower_ground_alone():
    cast = filled(f for f in on(ravine(), Layer.SHADOW) if f.paint.opacity > 0.1)
    assert cast.contains(shapely.Point(275, 180))
    assert not cast.intersects(shapely.Point(365, 180))
    beneath_the_bridge = filled(on(ravine(), Layer.UNDERSIDE))
    left, _top, right, bottom = beneath_the_bridge.bounds
    assert 190 < left < right < 450
    assert bottom > 170


def test_the_river_is_whole_beneath_a_bridge():
    bridged = ravine()
    assert filled(on(bridged, Layer.DEEPEST)).contains(shapely.Point(320, 90))
    order = [figure.layer for figure in Scenery(bridged).figures(bridged.zones)]
    assert order.index(Layer.OVERHEAD) > order.index(Layer.BORDER)


def test_a_chasm_has_cliffs_at_any_level():
    level = edited(edited(ravine(), "lower", level=0, terrain="chasm"), "upper", level=0)
    assert filled(on(without(level, "bridge"), Layer.FACE)).contains(shapely.Point(220, 320))


@pytest.mark.parametrize(
    ("terrain", "shape", "structure"),
    [
        ("planks", box(186, 60, 454, 120), bridges.rope_bridge),
        ("planks", box(260, 60, 360, 150), bridges.deck),
        ("masonry", box(186, 60, 454, 120), bridges.slab),
        ("platform", box(260, 60, 360, 150), treetops.platform),
        ("forest", box(186, 60, 454, 120), treetops.bough),
    ],
)
def test_a_raised_zone_is_built_of_its_terrain(terrain, shape, structure):
    zone_map = edited(ravine(), "bridge", terrain=terrain, shape=tuple(shape))
    bridge = zone_map.zone("bridge")
    assert structure_of(Site(Scenery(zone_map).land, bridge)) is structure
    floor = filled(on(zone_map, Layer.OVERHEAD)).intersection(polygon(bridge))
    assert floor.area > 0.75 * polygon(bridge).area


@pytest.mark.parametrize("high", ["west", "bridge"])
def test_each_way_up_has_a_look_of_its_own_unless_it_is_secret(high):
    def drawn(**link):
        return on(ravine().with_links([Link(a=high, b="upper", **link)]), Layer.WAY_UP)

    looks = (drawn(way=way) for way in (None, "ladder", "stair", "rope"))
    assert len({tuple(f.paint for f in look if not isinstance(f, Prop)) for look in looks}) == 4
    assert not drawn(way="ladder", secret=True)


def test_a_ladder_comes_down_clear_of_the_next_bridge():
    zone_map = linked(
        [
            {"id": "glade", "shape": box(0, 0, 400, 400)},
            {"id": "flet", "over": "glade", "level": 1, "shape": box(100, 100, 200, 180)},
            {"id": "walk", "over": "glade", "level": 1, "shape": box(140, 180, 196, 390)},
        ]
    ).with_links([Link(a="flet", b="glade", way="ladder")])
    ladder = shapely.MultiLineString([x for f in on(zone_map, Layer.WAY_UP) for x in f.lines])
    assert ladder.intersects(polygon(zone_map.zone("flet")))
    assert not ladder.intersects(polygon(zone_map.zone("walk")))


def test_a_bridge_over_what_is_not_known_is_still_a_bridge():
    known = without(ravine(), "upper", "lower", "east")
    assert known.zone("bridge").over is None
    assert filled(on(known, Layer.OVERHEAD)).area > 0.75 * polygon(known.zone("bridge")).area
    assert not on(known, Layer.UNDERSIDE)


def test_nothing_tells_of_the_height_of_a_zone_that_is_not_known():
    known = without(ravine(), "upper", "lower", "bridge")
    scenery = Scenery(ravine())
    whole(scenery)
    assert whole(Scenery(known, scenery)) == whole(Scenery(known))
    assert not any(on(known, layer) for layer in (Layer.FACE, Layer.LIP, Layer.SHADOW))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
def test_after_a_change_of_level_or_a_collapse_what_is_kept_is_what_would_be_made_afresh(seed):
    chance = Random(seed)
    row = [
        {
            "id": str(n),
            "terrain": chance.choice(["water", *TERRAINS]),
            "shape": box(x, 0, x + 90, 90),
        }
        for n, x in enumerate(range(0, 810, 90))
    ]
    raised = {"id": "top", "terrain": "platform", "over": "4", "level": 3}
    zone_map = linked([*row, raised | {"shape": box(380, 10, 440, 60)}])
    scenery = Scenery(zone_map)
    whole(scenery)
    for step in range(6):
        zone_map = edited(zone_map, str(chance.randrange(9)), level=chance.randint(-2, 2))
        zone_map = without(zone_map, "top") if step == 4 else zone_map
        scenery = Scenery(zone_map, scenery)
        assert whole(scenery) == whole(Scenery(zone_map))


def test_a_flat_map_marks_its_heights_and_nothing_else():
    flat = ravine().but(flat=True)
    layers = {figure.layer for figure in Scenery(flat).figures(flat.zones)}
    assert layers == {Layer.SHADOW, Layer.FACE, Layer.UNDERSIDE, Layer.OVERHEAD}
