"""The ground in the window: improvising on it, resisting it, and its clocks."""

import pytest
from PySide6.QtWidgets import QScrollArea

from tests.ravine import FIRE, HORN, chief, on_the_ravine, tarion, waiting, where
from tests.scenes import aspects, marked, orc, seen, shifts
from tests.ui.gm import RIGHT, at_rest, settle


@pytest.fixture
def on_the_bridge(open_window):
    def start(*fighters, **more):
        return open_window(on_the_ravine(*fighters, **more))

    return start


def improvise(gm, zone, *path, words=None):
    """At most three inputs, and the window stays in Play."""
    before = gm.inputs
    gm.click_at(gm.zone(zone), button=RIGHT)
    gm.choose(*path)
    if words:
        gm.type(words)
        gm.press("Return")
    assert gm.inputs - before <= 3 + bool(words and path[1:]) and gm.mode == "play"


def test_a_zone_is_set_alight_and_the_fire_is_offered_its_neighbours(on_the_bridge):
    gm = on_the_bridge(tarion("east"), chief("east"))
    improvise(gm, "west", "alight")
    (fire,) = gm.table.state.hazards
    assert (fire.zone, fire.strength, gm.shown("clocks")) == ("west", 3, [])
    gm.press("P", "P")
    assert not gm.shown(f"spread.{fire.id}.river")
    gm.click(f"spread.{fire.id}.bridge")
    gm.click(f"stay.{fire.id}")
    assert ([each.zone for each in gm.table.state.hazards], gm.shown("clocks")) == (
        ["west", "bridge"],
        [],
    )


def test_an_aspect_a_prop_and_foes_are_put_in_a_zone(on_the_bridge):
    gm = on_the_bridge()
    improvise(gm, "east", "new_aspect", words="Loose scree")
    improvise(gm, "east", "new_prop", words="Horn")
    improvise(gm, "east", "foes", "library.Orc")
    improvise(gm, "west", "foes", "type", words="Wolf x2: Melee 2")
    state = gm.table.state
    assert (state.aspects[0].zone, state.props[0].zone, state.props[0].name) == (
        "east",
        "east",
        "Horn",
    )
    assert [f.zone for f in state.fighters.values()][2:] == ["east", "west", "west"]


def test_a_strike_is_resisted_with_enter_and_the_gms_fighters_with_one_key(on_the_bridge):
    gm = on_the_bridge(tarion("west"), chief("west"), orc("ogre", "west", atletismo=-2))
    improvise(gm, "west", "strike", "strength.8")
    assert waiting(gm.table) == ("tarion", 8)
    gm.click("resist")
    gm.roll(own=4)
    assert shifts(gm.table) == 2
    gm.press("Return")
    assert (marked(gm.table, "tarion"), waiting(gm.table)) == ([2], ("chief", 8))
    gm.press("Shift+Return")
    assert (gm.table.state.threats, gm.table.state.pending.target) == ((), "chief")
    assert [hit.target for hit in gm.table.state.next_hits] == ["ogre"]


def test_a_way_is_cut_and_a_bridge_collapses(on_the_bridge):
    gm = on_the_bridge()
    gm.click_at(gm.border("east", "river"), button=RIGHT)
    gm.choose("cut_link")
    assert not gm.map.link("east", "river").walkable
    improvise(gm, "bridge", "collapse")
    assert "The bridge falls, with Tarion and Chief" in [line.text for line in gm.chronicle]
    gm.press("Return")
    assert "Tarion tries to land well" in [line.text for line in gm.chronicle]


def test_a_zones_aspect_is_compelled(on_the_bridge):
    gm = on_the_bridge(tarion("west"), chief(), aspects=[{"name": "Mud", "zone": "west"}])
    improvise(gm, "west", "compel", "in:west:mud.tarion")
    gm.press("Return")
    assert (seen(gm.table, "tarion")["fate_points"], aspects(gm.table)) == (1, ["Mud"])


def test_the_map_shows_where_a_push_ends_and_what_waits_there(on_the_bridge):
    gm = on_the_bridge(hazards=[FIRE | {"zone": "river"}])
    gm.menu("more_moves", "push")
    assert (gm.screen.turn.situation.action.skill, gm.screen.turn.situation.action.push) == (
        "fuerza",
        "river",
    )
    gm.click_at(gm.zone("east"))
    at_rest(gm.canvas)
    along = gm.canvas.viewport().grab().toImage()
    gm.click_at(gm.zone("river"))
    outlook = gm.screen.turn.situation.action.outlook(gm.table.state)
    assert outlook == ("chief", "river", "Falls 2 levels, against 2 · Fire 3")
    assert gm.canvas.viewport().grab().toImage() != along
    assert outlook.waits in gm.find("caveat").text()


def test_the_ropes_give_way_in_two_rounds(on_the_bridge):
    gm = on_the_bridge()
    improvise(gm, "bridge", "later", "collapse_in.2")
    (clock,) = gm.table.state.clocks
    gm.press("P", "P", "P", "P")
    assert where(gm.table) == "bridge"
    gm.click(f"set_off.{clock.id}")
    assert (where(gm.table), waiting(gm.table)) == ("river", ("tarion", 2))


def test_a_clock_is_started_marked_and_given_a_fire_to_light(on_the_bridge):
    gm = on_the_bridge()
    gm.menu("scene", "new_clock")
    gm.type("Torches")
    gm.press("Return")
    id = gm.table.state.clocks[0].id
    assert gm.find(f"dial.{id}").visibleRegion().boundingRect() == gm.find(f"dial.{id}").rect()
    improvise_later = ("later", f"when.{id}", "alight")
    gm.click_at(gm.zone("east"), button=RIGHT)
    gm.choose(*improvise_later)
    gm.menu(f"clock.{id}", "size", "2")
    gm.click(f"dial.{id}")
    gm.click(f"less.{id}")
    assert gm.table.state.clocks[0].filled == 0
    gm.click(f"dial.{id}")
    gm.click(f"dial.{id}")
    gm.click(f"set_off.{id}")
    assert [(each.name, each.zone) for each in gm.table.state.hazards] == [("Fire", "east")]


def test_a_scene_of_talk_has_a_chase(on_the_bridge):
    gm = on_the_bridge(story=True)
    gm.click_row("tarion", button=RIGHT)
    gm.choose("chase", "chief")
    gm.click(f"exchange.{gm.table.state.clocks[0].id}")
    assert not gm.shown("rung.2")
    gm.roll(own=3, theirs=0)
    assert ([clock.filled for clock in gm.table.state.clocks], gm.mode) == ([2, 0], "talk")


def test_a_prop_is_dragged_to_a_token_and_dropped_on_a_turn(on_the_bridge):
    gm = on_the_bridge(props=[HORN | {"zone": "east"}])
    gm.drag(gm.prop("horn"), gm.token("tarion"))
    assert gm.table.state.prop("horn").carrier == "tarion"
    gm.menu("more_moves", "props", "props.drop.horn")
    assert (gm.table.state.prop("horn").carrier, gm.table.state.turn) == (None, "chief")


def test_real_dice_go_to_whoever_must_resist_and_not_to_the_roll_before(on_the_bridge):
    gm = on_the_bridge()
    gm.menu("more_moves", "push")
    gm.roll(own=4, theirs=-2)
    gm.press("X")
    gm.type("-3")
    gm.press("Return")
    assert (where(gm.table), shifts(gm.table)) == ("river", 3)


def test_one_who_rolls_their_own_dice_is_asked_for_them_at_once(on_the_bridge):
    gm = on_the_bridge(tarion(sheet={"own_dice": True, "fate_points": 1}), chief(), hazards=[FIRE])
    gm.press("P", "P", "Return")
    gm.type("-1")
    gm.press("Return")
    assert (shifts(gm.table), seen(gm.table, "tarion")["fate_points"]) == (2, 1)


def test_a_clock_that_comes_up_is_shown_whole_however_its_name_wraps(on_the_bridge, qtbot):
    gm = on_the_bridge(tarion(), chief())
    for letters in range(4, 30):
        clock = {"id": "ropes", "name": f"The ropes {'i' * letters} burn"}
        gm.window.session.do({"type": "add_clock", "clock": clock})
        settle()
        qtbot.wait(1)
        assert not gm.find("clocks").findChild(QScrollArea).verticalScrollBar().maximum()
        gm.press("Ctrl+Z")
