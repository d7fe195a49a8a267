from random import Random

import pytest
import shapely

from bosque import RuleError, Table
from maps import ZoneMap, shapes
from maps.checks import checked, hints
from maps.editing import drawing
from maps.edits import SetLinks
from maps.shapes import borders, is_roomy, polygon, touching, zone_at
from tests.scenes import elf, orc, scenario


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def drawn(*outlines):
    zone_map = ZoneMap()
    for outline in outlines:
        zone_map = drawing.with_zone(zone_map, outline, "", "forest")
    return zone_map


def barriers(zone_map):
    return {link.pair: link.barrier for link in zone_map.links}


def area(zone_map, key):
    return polygon(zone_map.zone(key)).area


def assert_sound(zone_map):
    checked(zone_map, RuleError)
    areas = [polygon(zone) for zone in zone_map.zones]
    assert all(each.buffer(1).area > 400 and not each.buffer(-4).is_empty for each in areas)
    assert all(shapes.overlap(z, zone_map.zone(z.over)) for z in zone_map.zones if z.over)
    areas = [polygon(zone) for zone in zone_map.zones if not zone.over]
    assert sum(each.area for each in areas) - shapely.unary_union(areas).area < 12 * len(areas) + 1


@pytest.fixture
def river():
    """Zone 1 on the left and 2 on the right, with a barrier of 3 going right and 1 going left."""
    two = drawn(box(0, 0, 200, 200), box(200, 0, 400, 200))
    return SetLinks(links=[("1", "2")], barrier=3, barrier_back=1).apply(two).map


def test_a_grid_links_sides_and_not_corners():
    grid = drawing.with_grid(ZoneMap(), 6, 6, "forest")
    assert (len(grid.zones), len(grid.links)) == (36, 60)


@pytest.mark.parametrize("left", [150, 200, 201, 212])
def test_a_new_zone_is_cut_or_stretched_to_its_neighbour(left):
    zone_map = drawn(box(0, 0, 200, 200), box(left, 0, 400, 200))
    assert area(zone_map, "2") == pytest.approx(200 * 200, rel=0.01)
    assert barriers(zone_map) == {("1", "2"): 0}


def test_a_zone_drawn_inside_another_is_carved_out():
    zone_map = drawn(box(0, 0, 300, 300), box(100, 100, 200, 200))
    assert (area(zone_map, "1"), zone_at(zone_map, (150, 150)).id) == (80_000, "2")
    assert barriers(zone_map) == {("1", "2"): 0}


def test_a_cut_across_a_barrier_leaves_it_on_both_halves(river):
    cut = drawing.split(river, [(10, 80), (390, 80)])
    assert barriers(cut) == {("1", "2"): 3, ("3", "4"): 3, ("1", "3"): 0, ("2", "4"): 0}
    assert (cut.link("3", "4").barrier_from("3"), cut.link("3", "4").barrier_from("4")) == (3, 1)


def test_a_cut_beside_a_barrier_leaves_it_on_the_bank(river):
    assert barriers(drawing.split(river, [(140, -5), (140, 205)])) == {("2", "3"): 1, ("1", "3"): 0}


def test_a_wall_stays_a_wall(river):
    assert barriers(drawing.split(river.but(links=()), [(0, 80), (400, 80)])) == {
        ("1", "3"): 0,
        ("2", "4"): 0,
    }


def test_merging_keeps_the_barrier_and_the_notes(river):
    cut = drawing.split(river, [(0, 80), (400, 80)])
    cut = cut.with_zones([cut.zone("3").but(note="Trap", name="Bank")])
    whole = drawing.merged(cut, ["1", "3"])
    assert (whole.zone("1").name, whole.zone("1").note) == ("Bank", "Trap")
    assert [whole.link("1", other).barrier_from("1") for other in "24"] == [3, 3]


def test_zones_apart_do_not_merge():
    with pytest.raises(RuleError, match="share a border"):
        drawing.merged(drawn(box(0, 0, 99, 99), box(300, 0, 399, 99)), ["1", "2"])


def test_dragging_a_border_moves_both_zones(river):
    bent = drawing.with_border_dragged(river, "1", "2", (200, 100), (260, 100))
    assert zone_at(bent, (250, 100)).id == "1"
    assert area(bent, "1") + area(bent, "2") == pytest.approx(80_000, abs=20)
    assert bent.links == river.links


def test_a_moved_zone_keeps_its_rope_and_loses_the_border_it_left(river):
    three = drawing.with_zone(river, box(0, 400, 100, 500), "", "forest")
    roped = SetLinks(links=[("2", "3")], barrier=2).apply(three).map
    assert barriers(drawing.moved(roped, ["2"], (0, 50))) == {("1", "2"): 3, ("2", "3"): 2}
    assert barriers(drawing.moved(roped, ["2"], (300, 0))) == {("2", "3"): 2}


def test_pasted_zones_bring_their_barriers(river):
    doubled = drawing.pasted(river, drawing.copied(river, ["1", "2"]), (400, 0))
    assert barriers(doubled) == {("1", "2"): 3, ("2", "3"): 0, ("3", "4"): 3}


def test_hints():
    apart = drawn(box(0, 0, 99, 99), box(99, 0, 199, 99), box(400, 0, 499, 99))
    assert [(hint.text[:22], hint.zones) for hint in hints(apart)] == [
        ("Zone 3 can't be reache", ("3",)),
        ("The map has no barrier", ()),
    ]


@pytest.mark.parametrize("count", [1, 2, 3, 7, 40, 700])
@pytest.mark.parametrize("kind", ["chain", "star", "none"])
def test_zones_with_no_shape_are_laid_out(count, kind):
    links = [
        {"a": str(n - 1 if kind == "chain" else 0), "b": str(n)}
        for n in range(1, count * (kind != "none"))
    ]
    zone_map = checked(
        ZoneMap(zones=[{"id": str(n)} for n in range(count)], links=links), RuleError
    )
    assert_sound(zone_map)
    assert all(is_roomy(polygon(zone)) for zone in zone_map.zones)
    assert (
        kind != "chain"
        or count > 600
        or all(link.pair in borders(zone_map) for link in zone_map.links)
    )


def random_edit(zone_map, chance):
    ids = [zone.id for zone in zone_map.zones]

    def point():
        return chance.uniform(-80, 530), chance.uniform(-80, 410)

    def some():
        return chance.sample(ids, min(len(ids), chance.randint(1, 2)))

    (a, b), runs = chance.choice(list(borders(zone_map).items()) or [(("1", "2"), [[(0, 0)]])])
    grab, (dx, dy) = chance.choice(runs[0]), (chance.uniform(-70, 70), chance.uniform(-70, 70))
    clip = drawing.copied(zone_map, some())
    return chance.choice(
        [
            {"type": "add_zone", "shape": [point() for _ in range(chance.randint(3, 7))]},
            {"type": "add_zone", "shape": box(*grab, grab[0] + dx, grab[1] + dy)},
            {"type": "split_zones", "stroke": [point() for _ in range(chance.randint(2, 4))]},
            {"type": "merge_zones", "zones": [a, b]},
            {
                "type": "drag_border",
                "a": a,
                "b": b,
                "grab": grab,
                "to": (grab[0] + dx, grab[1] + dy),
            },
            {"type": "move_zones", "zones": some(), "by": (dx * 2, dy * 2)},
            {"type": "delete_zones", "zones": some(), "move_to": a},
            {"type": "delete_zones", "zones": some(), "move_to": a, "fill": True},
            {"type": "edit_zones", "zones": some(), "level": chance.randint(-2, 2)},
            {"type": "edit_zones", "zones": [a], "over": chance.choice([b, ""])},
            *(
                {"type": "add_raised_zone", "kind": kind, "start": grab, "end": point()}
                for kind in ("bridge", "platform", "bough")
            ),
            {"type": "paste_zones", "map": clip, "by": point()},
            {"type": "set_links", "links": [some()], "barrier": 2},
            {"type": "remove_links", "links": [(a, b)]},
            {"type": "add_grid", "columns": 1, "rows": 2},
        ]
    )


def all_that_touch(zone_map):
    return set(shapes._Contacts().of(zone_map)) | shapes._landings(zone_map)


@pytest.mark.parametrize(
    "seed", [*range(5), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(5, 30))]
)
def test_any_run_of_edits_leaves_a_sound_map_that_undo_restores(seed):
    chance = Random(seed)
    table = Table.new(scenario(elf(zone=None), orc(zone=None), map={"zones": []}))
    table.do({"type": "add_grid", "columns": 3, "rows": 3})
    history = [table.view()]
    for _ in range(25):
        try:
            table.do(random_edit(table.state.map, chance))
        except RuleError:
            assert table.view() == history[-1]
            continue
        assert_sound(table.state.map)
        assert set(touching(table.state.map)) == all_that_touch(table.state.map)
        assert table.fork().state == table.state
        assert all(table.state.map.has(fighter.zone) for fighter in table.state.standing)
        history.append(table.view())
    for earlier in reversed(history[:-1]):
        table.undo()
        assert table.view() == earlier


def test_zones_a_hair_apart_share_a_border():
    zones = [{"id": "a", "shape": box(0, 0, 100, 100)}, {"id": "b", "shape": box(101, 0, 200, 100)}]
    assert list(borders(ZoneMap(zones=zones))) == [("a", "b")]
