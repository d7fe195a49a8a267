"""What the fight screen shows at rest and while a move is chosen, and how much room the map has."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton

from bosque import PLAYERS
from bosque.words.language import set_language
from tests.maps.foreign import png
from tests.scenes import crowded_ford, elf, orc
from tests.ui.gm import LEFT, PLAIN, QTest, at_rest, settle
from tests.ui.tour import showing
from ui.espiritu.board import board
from ui.shell.window import Window
from ui.widgets import Button

THREE = {"aspects": ["Hija del viento del norte", "Ojo de halcón", "Nunca deja a nadie atrás"]}


def map_of(gm):
    at_rest(gm.canvas)
    return gm.canvas.viewport().grab().toImage()


def test_at_rest_the_map_shows_nothing_that_depends_on_the_turn_but_a_ring(fight):
    pictures = [
        map_of(fight(elf(**skills), orc(zone="6"))) for skills in ({}, {"arco": 1, "atletismo": 4})
    ]
    assert pictures[0] == pictures[1]


def test_range_shows_while_a_shot_is_chosen_and_costs_while_a_run_is(fight):
    gm = fight(elf(arco=1), orc(zone="2"))
    calm = map_of(gm)
    gm.hover(gm.zone("4"))
    assert map_of(gm) == calm
    gm.press("A")
    shot = map_of(gm)
    shaded = {
        z.id
        for z in gm.map.zones
        if shot.pixelColor(at := gm.zone(z.id)).value() < calm.pixelColor(at).value() - 20
    }
    assert shaded == {"5", "6", "10", "11", "12"}
    gm.press("R")
    tag = gm.canvas.mapFromScene(gm.canvas.drawn.free_tag_rect("11")).boundingRect()
    assert map_of(gm).copy(tag) != calm.copy(tag)
    gm.press("Esc")
    assert map_of(gm) == calm


def test_the_odds_are_in_the_bar_and_follow_the_pointer_and_the_tags(fight):
    gm = fight(elf(arco=0, combate=1, sheet={"aspects": ["A"], "fate_points": 1}), orc(zone="2"))

    def odds():
        return " ".join(gm.find("odds").text().split())

    gm.hover(gm.token("orc"))
    assert odds() == "Orc, Melee: hits 42 %"
    gm.click_at(gm.token("orc"))
    gm.press("1")
    assert odds() == "hits 74 % · forces a consequence 6 %"
    gm.press("R")
    gm.hover(gm.zone("3"))
    assert odds() == "Zone 3, cost 2: gets there 19 %"
    gm.menu("scene", "house_rules")
    gm.click("house.show_odds")
    assert odds() == ""


@pytest.mark.folding
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
def test_on_a_small_screen_the_map_has_half_and_the_roller_three_chips(
    open_window, fight, size, language
):
    set_language(language)
    gm = open_window(fight(elf(sheet=THREE), orc(sheet=THREE)).table.fork(), size)
    gm.press("A")
    assert gm.window.size() == QSize(*size)
    assert gm.canvas.width() * gm.canvas.height() >= size[0] * size[1] / 2
    chips = [w for w in showing(gm) if isinstance(w, Button) and "tags." in w.item.id]
    assert [chip.text() for chip in chips[:3]] == THREE["aspects"]
    gm.press("7")
    assert gm.screen.turn.situation.action.defence_tags == ("sheet:orc:ojo-de-halcon",)


@pytest.mark.folding
def test_side_panels_fold_and_come_back_when_they_are_needed(open_window):
    gm = open_window(crowded_ford())
    left, right = gm.screen.side_panels
    assert (left.is_folded, right.is_folded) == (False, True)
    QTest.mouseClick(right.tab, LEFT, PLAIN, right.tab.tabRect(0).center())
    settle()
    assert (right.is_folded, right.tab.isVisible()) == (False, False)
    gm.press("F9")
    assert (right.is_folded, right.tab.isVisible()) == (True, True)
    gm.menu("scene", "house_rules")
    assert gm.shown("house.show_odds")
    gm.press("F8")
    assert (gm.shown("turn_order"), open_window(crowded_ford()).shown("turn_order")) == ([], [])


def test_the_first_window_fits_the_screen_with_its_title_bar(open_window, qtbot, monkeypatch):
    qtbot.addWidget(window := Window())
    room = window.screen().availableSize()
    assert window.isMaximized() and window.height() <= room.height() - 40
    window.shut_down()


def test_every_button_in_play_has_a_word(open_window):
    gm, bare = open_window(crowded_ford()), set()
    for keys in (["A"], ["R"], ["M"], ["Esc", "Esc", "E"], ["Z"], ["Ctrl+1"]):
        gm.press(*keys)
        buttons = (w for w in showing(gm) if isinstance(w, QAbstractButton))
        bare |= {w.accessibleName() for w in buttons if not w.text()}
    assert bare == set()


def test_a_roll_is_one_sentence_and_opens_to_its_sum(fight):
    gm = fight(elf(combate=2), orc())
    gm.press("A")
    gm.roll(1, 1)
    gm.press("Return")
    cards = gm.find("chronicle")

    def told():
        return cards.model().cards[-1].document(250).toPlainText()

    assert told() == "Elf attacks Orc, 3 against 1: a hit of 2; Orc marks box 2. ▸"
    gm.click(
        "chronicle", cards.visualRect(cards.model().index(len(cards.model().cards) - 1)).center()
    )
    assert "Elf: Melee 2 + 1 dice = 3" in told()


def test_a_token_slides_to_its_new_zone(fight):
    gm = fight(elf(), orc(zone="6"))
    start = gm.canvas.drawn.tokens["elf"][1]
    gm.canvas.slides.setDuration(600_000)
    gm.drag(gm.token("elf"), gm.zone("3"))
    gm.canvas.slides.setCurrentTime(100_000)
    on_the_way = gm.canvas.slides.places(gm.canvas.drawn)["elf"]
    assert start.x() < on_the_way.x() < gm.canvas.drawn.tokens["elf"][1].x()


def test_a_token_shows_its_portrait_its_stress_and_its_wounds(fight):
    gm, looks = fight(elf(), orc(zone="6")), []
    portrait = gm.table.images.add(png(8, 8, 10))
    for action in (
        {"type": "pass"},
        {"type": "edit_fighter", "fighter": "orc", "changes": {"portrait": portrait}},
        {"type": "set_box", "fighter": "orc", "track": "physical", "box": 2, "marked": True},
        {"type": "set_consequence", "fighter": "orc", "severity": "mild", "name": "Corte"},
    ):
        assert gm.window.session.do(action)
        assert map_of(gm) not in looks
        looks.append(map_of(gm))


def test_season_hour_and_a_terrain_of_ones_own_are_set_beside_the_map(fight):
    gm = fight(elf(), orc(zone="6"))
    gm.press("Ctrl+1")
    looks = [map_of(gm)]
    for switch in ("season.autumn", "hour.night", "flat.True"):
        gm.click(switch)
        assert map_of(gm) not in looks
        looks.append(map_of(gm))
    gm.click_at(gm.zone("9"))
    gm.fill("zone.own_terrain", "Lava")
    gm.menu("zone.texture", "water")
    assert gm.map.textures == {"Lava": "water"}


def test_the_keys_are_the_games_after_coming_back_from_another_window(fight):
    gm = fight(elf(), orc())
    gm.press("F5")
    gm.window.activateWindow()
    settle()
    gm.press("P")
    assert gm.table.state.turn == "orc"


def test_there_is_no_round_until_someone_acts_and_a_hidden_turn_is_not_shown(fight):
    gm = fight(elf(), orc(alerta=5, sheet={"hidden": True}))
    shown = []
    for _turn in range(3):
        tv = board(gm.table.game.view(gm.table.state, PLAYERS))
        shown.append((gm.find("round").text(), tv.subheading))
        gm.press("P")
    assert shown == [("Setting up", ""), ("Round 1", ""), ("Round 2", "Round 2")]
    assert tv.plates[0].track_names == ("Physical", "Mental")


@pytest.mark.folding
def test_one_menu_is_called_scene_wherever_the_turn_order_is(fight):
    gm = fight(elf(), orc())
    gm.menu("scene", "new_scene", "blank")
    for _fold in range(2):
        buttons = [widget.item for widget in showing(gm) if isinstance(widget, Button)]
        menus = [item.text for item in (*buttons, *gm.screen.menu_items()) if item.menu]
        assert [text for text in menus if text.startswith("Scene")] == ["Scene"]
        gm.press("F8")


def test_a_card_of_the_chronicle_bears_its_actors_emblem(fight):
    gm, looks = fight(elf(), orc()), []
    gm.press("P")
    cards = gm.find("chronicle")
    for emblem in ("stag", "owl"):
        gm.window.session.do(
            {"type": "edit_fighter", "fighter": "elf", "changes": {"emblem": emblem}}
        )
        looks.append(cards.viewport().grab().toImage())
    assert ([line.text for line in gm.chronicle], looks[0] != looks[1]) == (["Elf passes"], True)
