import pytest
from PySide6.QtCore import QPoint

from bosque import Table
from bosque.plugins import find_game
from bosque.words.language import set_language
from tests.scenes import aspects, elf, marked, orc, seen, shifts, told, turn
from tests.ui.gm import RIGHT

BRAVE = {"aspects": ["Valiente"], "fate_points": 2}
TAG = "tags.sheet:elf:valiente"


def test_an_attack_is_three_inputs(fight):
    gm = fight(elf(combate=9), orc(sheet={"boxes": {"physical": 20}}))
    gm.click_at(gm.token("orc"))
    gm.press("Return", "Return")
    assert (gm.inputs, len(marked(gm.table)), turn(gm.table)) == (3, 1, "orc")


def test_with_a_tag_it_is_four(fight):
    gm = fight(elf(combate=9, sheet=BRAVE), orc(sheet={"boxes": {"physical": 20}}))
    gm.click_at(gm.token("orc"))
    gm.click(TAG)
    gm.press("Return", "Return")
    assert (gm.inputs, len(marked(gm.table)), seen(gm.table, "elf")["fate_points"]) == (4, 1, 1)


@pytest.mark.parametrize(
    ("skills", "zone", "plan"),
    [
        ({"arco": 4, "combate": 1}, "1", "Melee 1, against Melee 0"),
        ({"arco": 1, "combate": 3}, "2", "Melee 3 − 1 step = 2, against Melee 0"),
        ({"arco": 4, "combate": 1}, "2", "Bow 4, against difficulty 0"),
        ({"arco": 4}, "5", "Bow 4 − 1 long shot − 1 step = 2, against difficulty 0"),
        ({"arco": 4}, "6", "Orc is 5 zones away, and Elf's bow reaches 3."),
        ({"combate": 4, "atletismo": 3}, "4", "Orc is too far to strike, so this is a run."),
        ({"combate": 4}, "3", "Orc is too far to strike, so this is a shot."),
        ({"combate": 4}, "6", "Orc is too far to strike, so this is a run to Zone 2."),
    ],
)
def test_clicking_a_foe_picks_what_fits_or_says_why_not(fight, skills, zone, plan):
    gm = fight(elf(**skills), orc(zone=zone))
    gm.click_at(gm.token("orc"))
    assert gm.hint == plan


def test_the_gm_can_force_what_is_refused(fight):
    gm = fight(elf(arco=4), orc(zone="6"))
    gm.press("A", "Return")
    assert (gm.table.log(), "5 zones away" in gm.warning) == ([], True)
    gm.press("F")
    gm.roll(0)
    assert (shifts(gm.table), gm.chronicle[0].ruling) == (3, True)


def test_after_a_miss_either_side_can_tag_and_the_dice_can_be_corrected(fight):
    gm = fight(elf(sheet=BRAVE), orc())
    gm.press("A")
    gm.roll(1, 1)
    assert turn(gm.table) == "orc"
    gm.click(TAG)
    assert (shifts(gm.table), turn(gm.table)) == (2, "elf")
    gm.menu("adjust", "defence_modifier", "1")
    gm.roll(3)
    assert shifts(gm.table) == 3


def test_those_who_roll_their_own_dice_are_asked(fight):
    own = {"own_dice": True}
    gm = fight(elf(sheet=own), orc(sheet=own))
    gm.press("A", "Return")
    assert gm.hint.startswith("Type Elf's dice")
    gm.type("++0-")
    gm.press("Return")
    gm.type("7")
    gm.press("Return")
    assert ("can't show “7”" in gm.warning, gm.table.log()) == (True, [])
    gm.fill("defence_dice", "-2")
    assert shifts(gm.table) == 3


@pytest.fixture
def struck(fight):
    gm = fight(elf(arco=4, sheet=BRAVE), orc(zone="3"))
    gm.press("A")
    gm.roll(0)
    return gm


def test_a_hit_offers_each_way_with_its_box_and_names(struck):
    ways = {
        name: struck.find(f"way.{name}").item.text
        for name in ("stress", "mild", "moderate", "severe")
    }
    assert list(ways.values()) == ["Box 4", "Box 3", "Box 2", "No box"]
    assert struck.find("more_moves").item.menu()[0].text == "Box 1"
    struck.press("3")
    struck.click("suggested.2")
    assert (marked(struck.table), seen(struck.table)["consequences"]["moderate"]) == (
        [2],
        "Twisted Ankle",
    )


def test_a_consequence_can_have_any_name(struck):
    struck.press("2")
    struck.type("Sin resuello")
    struck.press("Return")
    assert seen(struck.table)["consequences"]["mild"] == "Sin resuello"


def test_conceding(struck):
    struck.press("C", "R")
    assert (seen(struck.table)["fate_points"], struck.shown("concede")) == (1, [])
    struck.press("Ctrl+Z", "C", "A")
    assert (struck.shown("fate.dead"), seen(struck.table)["has_conceded"]) == ([], True)
    struck.click("end_scene")
    assert (seen(struck.table)["out"], told(struck.table)[-1]) == (True, "End of the scene")


def test_every_action_has_a_key(fight):
    gm = fight(elf(atletismo=3), elf("ally"), orc(zone="4"))
    for keys, first in {
        ("R", "Return"): "Elf runs for Zone 4 (cost 3)",
        ("R", "Left", "Left", "Return"): "Elf runs for",
        ("B", "Return"): "Elf blocks for Ally",
        ("T", "Return"): "Elf makes a roll",
        ("D",): "Elf takes total defence (+2)",
        ("E",): "Elf waits",
        ("P",): "Elf passes",
    }.items():
        gm.press(*keys)
        assert told(gm.table)[0].startswith(first)
        gm.press("Ctrl+Z")


def test_a_zone_clicked_first_is_the_step(fight):
    gm = fight(elf(), orc())
    gm.click_at(gm.zone("2"))
    gm.press("D")
    assert (seen(gm.table, "elf")["zone"], seen(gm.table, "elf")["total_defence"]["bonus"]) == (
        "2",
        1,
    )


def test_manoeuvres_on_a_foe_and_on_a_zone(fight):
    gm = fight(elf(), elf("ally"), orc())
    gm.press("M")
    gm.type("Cegado")
    gm.menu("effect", "fragile")
    gm.roll(3, 0)
    gm.press("M")
    gm.type("Barro")
    gm.menu("adjust", "holder", "scene")
    gm.click_at(gm.zone("9"))
    gm.menu("adjust", "opposition", "difficulty.-1")
    gm.roll(0)
    placed = [
        (a["name"], a["fighter"], a["zone"], a["fragile"]) for a in gm.table.view()["aspects"]
    ]
    assert placed == [("Cegado", "orc", None, True), ("Barro", None, "9", False)]


def test_guarding_a_link_and_an_object(fight):
    gm = fight(elf(), elf("ally"), orc())
    gm.press("B")
    gm.click_at(gm.border("1", "7"))
    gm.press("Return", "B")
    gm.menu("guarded", "object")
    gm.fill("aspect_name", "Cáliz")
    gm.press("A")
    gm.menu("adjust", "target", "object.ally")
    gm.press("Return")
    assert {"Elf guards the way to Zone 7", "Ally guards Cáliz", "Orc goes for Cáliz"} <= set(
        told(gm.table)
    )


def test_stepping_in_and_defending_from_the_row(fight):
    gm = fight(elf(), orc(), orc("last"))
    gm.press("E")
    gm.click_row("last", button=RIGHT)
    gm.choose("defend")
    gm.click_row("elf", "step_in")
    assert (turn(gm.table), seen(gm.table, "last")["total_defence"]["bonus"]) == ("elf", 2)


def test_an_open_row_is_edited_in_place(fight):
    gm = fight(elf(), orc())
    gm.click_row("orc")
    gm.click("orc.mental.4")
    gm.fill("orc.severe", "Tuerto")
    gm.click("orc.fate_points", QPoint(66, 10))
    assert (marked(gm.table, track="mental"), aspects(gm.table), seen(gm.table)["fate_points"]) == (
        [4],
        ["Tuerto"],
        1,
    )


def test_rulings_from_a_tokens_menu(fight):
    gm = fight(elf(), orc())
    for path in (["give_turn"], ["duplicate"], ["deal.mental", "hit.3"]):
        gm.click_at(gm.token("orc"), button=RIGHT)
        gm.choose(*path)
    gm.press("Return")
    assert (turn(gm.table), marked(gm.table, track="mental"), seen(gm.table, "orc-2")["name"]) == (
        "orc",
        [3],
        "Orc 2",
    )


def test_the_gm_adds_and_removes_aspects(fight):
    gm = fight(elf(), orc())
    gm.click("tab.aspects")
    gm.fill("new_aspect", "Noche")
    assert aspects(gm.table) == ["Noche"]
    gm.click("remove.scene:noche")
    assert aspects(gm.table) == []


def test_a_door_opens_and_shuts_with_one_click(fight):
    gm = fight(elf(), orc())
    gm.window.session.do({"type": "set_links", "links": [["2", "3"]], "door": "shut"})
    for expected in ("open", "shut"):
        gm.click_at(gm.border("2", "3"))
        assert gm.map.link("2", "3").door == expected


def test_twelve_fighters_in_one_zone_of_a_small_window(open_window):
    table = Table.new(find_game("espiritu").examples()[0].scenario)
    assert len(table.state.fighters) == 12
    for key in table.state.fighters:
        table.do({"type": "move_token", "fighter": key, "to": "camp"})
        table.do(
            {
                "type": "set_consequence",
                "fighter": key,
                "severity": "moderate",
                "name": "Tobillo Torcido",
            }
        )
    gm = open_window(table)
    gm.click_row("thalion")
    for foe in (key for key, fighter in table.state.fighters.items() if fighter.side != "Elves"):
        gm.click_at(gm.token(foe))
        assert gm.screen.turn.situation.action.target == foe
    gm.click_at(gm.token("gruk"))
    gm.roll(4, -4)
    assert len(gm.screen.roster.order.opened) == 3
    assert gm.screen.roster.area.verticalScrollBar().maximum() == 0
    assert min(place.width() for _token, place in gm.canvas.drawn.tokens.values()) >= 19


@pytest.mark.parametrize("number", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in (0, 2))])
def test_each_shipped_scene_plays_to_its_end_by_keys_alone(open_window, number):
    gm = open_window(Table.new(find_game("espiritu").examples()[number].scenario, seed=number))
    while not gm.table.view()["winner"]:
        if gm.table.state.pending:
            gm.press("1")
            continue
        gm.press("A")
        gm.press(*["R"] * bool(gm.screen.turn.situation.refusal), "Return")
        assert gm.inputs < 900
    assert gm.screen.modes.play.bar.words.title.text().startswith("Victory")


def test_a_long_turn_order_scrolls_and_a_row_opens_into_view(fight):
    gm = fight(elf(), *(orc(f"o{n}", zone="3") for n in range(60)))
    area = gm.screen.roster.area
    area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
    gm.click_row("o59")
    assert gm.find("o59.mental").visibleRegion().boundingRect() == gm.find("o59.mental").rect()


def test_a_row_that_an_undo_brings_back_is_as_tall_as_it_was(fight):
    harms = {
        "mild": "A very long name for a small scratch",
        "moderate": "Another one, as long as that",
    }
    gm = fight(elf(sheet={"consequences": harms}), orc())
    gm.press("P", "P")
    height = gm.find("row.elf").height()
    gm.menu("elf.menu", "remove")
    gm.press("Ctrl+Z")
    assert gm.find("row.elf").height() == height


def test_the_top_bar_fits_the_smallest_window(open_window):
    set_language("es")
    gm = open_window()
    gm.window.resize(gm.window.minimumSize())
    gm.press("Esc")
    assert all(
        gm.find(name).width() >= gm.find(name).wanted_width()
        for name in ("players", "menu", "saved")
    )


def test_tab_goes_from_typed_dice_to_the_defenders(fight):
    gm = fight(elf(sheet=BRAVE), orc(sheet=BRAVE))
    gm.press("A", "X")
    gm.type("+2")
    gm.press("Tab")
    gm.type("-1")
    gm.press("Return")
    assert (shifts(gm.table), seen(gm.table, "elf")["fate_points"]) == (3, 2)


@pytest.mark.parametrize("after_the_roll", [False, True])
def test_mistyped_dice_wait_to_be_typed_again(fight, after_the_roll):
    gm = fight(elf(sheet=BRAVE), orc())
    gm.press("A")
    if after_the_roll:
        gm.roll(1, 0)
    gm.press("X")
    gm.type("++0")
    gm.press("Tab")
    gm.type("-1")
    gm.press("Return")
    assert "all 4 faces" in gm.warning
    gm.type("+1")
    gm.press("Return")
    assert (shifts(gm.table), seen(gm.table, "elf")["fate_points"]) == (2, 2)


def test_the_arrows_go_through_distant_foes_by_the_cost_of_running_there(fight):
    foes = [orc("walled", zone="3"), orc("one", zone="10"), orc("two", zone="10")]
    gm = fight(elf(), *foes)
    gm.window.session.do({"type": "set_links", "links": [["2", "3"], ["3", "9"]], "barrier": 4})
    named = []
    for key in ("A", "Right", "Right", "Right", "Left"):
        gm.press(key)
        named.append(gm.hint.partition(" is too far")[0])
    assert named == ["One", "Two", "Walled", "One", "Walled"]
