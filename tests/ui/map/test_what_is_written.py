from itertools import combinations

import pytest
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from maps.shapes import polygon, zone_at
from tests.scenes import do, elf, orc, scene
from tests.ui.gm import LEFT, PLAIN, RIGHT, settle
from tests.ui.map.ravine import LONG_ASPECT, ravine, zone
from tests.ui.map.test_repainting import assert_no_stale_pixel
from ui.map.render.outlines import marked_seams
from ui.map.render.painter import MapPainter
from ui.map.render.tokens import corner_of, place_of_the_carried

pytestmark = pytest.mark.usefixtures("qapp")


def drawn_at(table, scale, for_players=False):
    return MapPainter(table.game.picture(table.state, for_players), scale)


def words_on(drawn):
    return {" ".join(plate.lines) for plate in drawn.plates}


def assert_apart(rects):
    assert [(a, b) for a, b in combinations(rects, 2) if a.intersects(b)] == []


@pytest.mark.parametrize("scale", [0.55, 0.8, 1.6])
def test_every_name_plate_prop_and_token_shows_whole_and_none_covers_another(scale):
    drawn = drawn_at(ravine(), scale)
    labels = {zone.id: drawn.label(zone) for zone in drawn.map.zones}
    assert words_on(drawn) == {"Tall ferns", LONG_ASPECT, "Swaying planks", "Burning 3", "Snare 2"}
    assert [each.lines for each in drawn.things] == [("Horn",), ("Chest",)]
    assert (labels["river"].level, labels["top"].level, labels["west"].level) == (-2, 2, 0)
    tokens = [rect for _token, rect in drawn.tokens.values()]
    assert_apart([*tokens, *(x.rect for x in (*labels.values(), *drawn.plates, *drawn.things))])


def test_the_plate_of_a_zone_with_no_name_lies_in_its_middle_for_the_players():
    tall = {"id": "1", "shape": [(0, 0), (200, 0), (200, 600), (0, 600)], "aspects": ["Scree"]}
    (plate,) = drawn_at(scene(map={"zones": [tall]}), 1, for_players=True).plates
    assert 200 < plate.rect.center().y() < 320


def test_a_token_stands_where_its_zone_is_seen_unless_none_of_it_is():
    drawn = drawn_at(ravine(), 1)
    seen = {
        t.zone: zone_at(drawn.map, rect.center().toTuple()).id for t, rect in drawn.tokens.values()
    }
    assert seen == {key: key for key in seen} | {"foot": "top"}
    assert drawn.cutaways["foot"].contains(drawn.tokens["in-foot"][1])


@pytest.mark.parametrize(
    "shape",
    [
        [(400, 20), (440, 20), (440, 480), (400, 480)],
        [(300, 60), (330, 30), (560, 440), (520, 470)],
    ],
    ids=["upright", "slanting"],
)
def test_the_name_and_tokens_of_a_narrow_bridge_stand_along_it(shape):
    bridge = {"id": "bridge", "name": "Old rope bridge", "shape": shape, "over": "river"}
    zones = [zone("river", "water", 250, 0, 600, 500, level=-1), bridge]
    fighters = [orc(f"o{n}", "bridge") for n in range(5)]
    drawn = drawn_at(
        Table.new({"game": "espiritu", "map": {"zones": zones}, "fighters": fighters}), 1
    )
    bridge, tokens = drawn.map.zone("bridge"), [rect for _token, rect in drawn.tokens.values()]
    rects = [drawn.label(bridge).rect, *tokens]
    assert all(shapely.contains_xy(polygon(bridge), *rect.center().toTuple()) for rect in rects)
    assert min(rect.width() for rect in tokens) >= 36
    assert_apart(rects)


def test_aspects_that_find_no_room_are_counted():
    aspects = [f"Aspect number {n}" for n in range(30)]
    zones = [zone("cell", "rock", 0, 0, 150, 110, aspects=aspects)]
    drawn = drawn_at(Table.new({"game": "espiritu", "map": {"zones": zones}}), 1)
    whole = words_on(drawn) & {*aspects}
    assert words_on(drawn) - whole == {f"+{30 - len(whole)}"}


def test_the_players_map_has_no_hidden_hazard_or_prop():
    drawn = drawn_at(ravine(), 1, for_players=True)
    assert words_on(drawn) == {"Tall ferns", LONG_ASPECT, "Swaying planks", "Burning 3"}
    assert [thing.name for thing in drawn.picture.things] == ["Horn", "Iron key"]


@pytest.mark.parametrize("for_players", [False, True])
def test_a_cliff_has_a_badge_only_if_its_barrier_was_set_by_hand(for_players):
    drawn = drawn_at(ravine(), 1, for_players)
    assert [x.pair for x in marked_seams(drawn.map) if drawn.badge_of(x)] == [("east", "river")]


def test_badges_and_signs_never_pile_up_between_neighbours():
    table = Table.new({"game": "espiritu"}, seed=1)
    do(table, "generate_map", style="forest")
    scenario = table.export()
    for link in scenario["map"]["links"]:
        link |= {"barrier": 1, "barrier_back": 3}
    crowd = [orc(f"o{n}", str(8 + n % 2 * n % 3)) for n in range(14)]
    drawn = drawn_at(Table.new(scenario | {"fighters": crowd}), 0.6)
    badges = [*filter(None, map(drawn.badge_of, marked_seams(drawn.map)))]
    assert 30 < len(badges) < len(drawn.map.links)
    assert_apart(badges)
    tokens = (rect for _token, rect in drawn.tokens.values())
    with_signs = (corner_of(x, False, False) | corner_of(x, True, True) for x in tokens)
    assert_apart([rect.adjusted(0.01, 0.01, 0, 0) for rect in with_signs])


def test_the_pointer_finds_props_and_the_zone_of_all_that_hangs_over_another(open_window):
    canvas = open_window(ravine()).canvas
    drawn = canvas.drawn

    def at(place: QRectF | QPointF):
        centre = place.center() if isinstance(place, QRectF) else place
        spot = canvas.spot_at(QPointF(canvas.mapFromScene(centre)))
        return spot.zone, spot.token, spot.prop

    assert at(drawn.things[0].rect) == ("east", None, "horn")
    assert at(place_of_the_carried(drawn.tokens["in-river"][1])) == ("river", "in-river", "key")
    assert at(drawn.tokens["in-foot"][1]) == ("foot", "in-foot", None)
    assert at(drawn.cutaways["foot"].topLeft() + QPointF(9, 9)) == ("foot", None, None)
    of_the_bridge = (x for x in drawn.plates if x.caption in drawn.picture.captions["bridge"])
    assert {at(plate.rect) for plate in of_the_bridge} == {("bridge", None, None)}


def test_no_pixel_is_stale_as_a_bridge_is_crossed_and_falls(open_window):
    gm = open_window(ravine())
    steps = [
        {"type": "move_token", "fighter": "in-foot", "to": "bridge"},
        {"type": "move_token", "fighter": "in-top", "to": "bridge"},
        {"type": "collapse", "zone": "top"},
        {"type": "collapse", "zone": "lookout"},
    ]
    acts = [lambda step=step: gm.window.session.do(step | {"force": True}) for step in steps]
    assert_no_stale_pixel(gm.window, [*acts, lambda: gm.press("Ctrl+Z", "Ctrl+Z")])
    assert gm.table.state.fighter("in-top").zone == "bridge"


def test_an_emblem_is_picked_from_the_tokens_menu_and_given_back_from_the_sheet(fight):
    gm = fight(elf(), orc())
    gm.click_at(gm.token("orc"), button=RIGHT)
    gm.choose("emblem")
    grid = gm.find("emblems")
    (wolf,) = grid.model().match(grid.model().index(0, 0), Qt.ItemDataRole.UserRole, "wolf")
    QTest.mouseClick(grid.viewport(), LEFT, PLAIN, grid.visualRect(wolf).center())
    settle()
    assert (gm.canvas.drawn.tokens["orc"][0].emblem, QApplication.activePopupWidget()) == (
        "wolf",
        None,
    )
    gm.screen.fighters.edit("orc")
    gm.menu("sheet.portrait", "emblem")
    gm.choose("by_name")
    assert gm.canvas.drawn.tokens["orc"][0].emblem == "orc"
