"""The campaign's name, and its home page."""

from datetime import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from rules.espiritu.fairness import Estimate
from tests.campaigns import wound
from tests.rules.espiritu.test_fairness import MOOK, settle_for_rough_estimates
from tests.scenes import elf, orc, passes, scenario, turn
from tests.ui.gm import LEFT, PLAIN, settle
from tests.ui.tour import words
from ui.espiritu.home import thumbnails
from ui.espiritu.home.cards import verdict_of_a_card
from ui.espiritu.verdicts import Verdicts
from ui.files.backups import back_up, backups_of
from ui.map.images import encoded
from ui.map.render.style import SCREEN
from ui.settings import cache_folder
from ui.web.keys import Keys


def test_a_campaigns_name_is_in_the_title_bar_the_file_and_recent(open_window):
    gm = open_window(Table.new(scenario(elf(), orc(), title="El vado", campaign="El cuerno")))
    old = gm.table.autosave.path
    assert gm.window.windowTitle() == "El cuerno · El vado – Bosque"
    assert old.name.endswith("-el-cuerno.bosque")
    back_up(old, gm.table.checkpoint(), datetime.now())
    key = Keys(gm.table).of({"elf": 0})["elf"].secret
    gm.press("P")

    gm.menu("scene", "rename_campaign")
    gm.type("La escarcha")
    gm.press("Return")
    new = gm.table.autosave.path
    assert gm.window.windowTitle() == "La escarcha · El vado – Bosque"
    assert (new.name.endswith("-la-escarcha.bosque"), old.exists()) == (True, False)
    assert [(game.path, game.name) for game in gm.window.settings.recent] == [
        (str(new), "La escarcha")
    ]
    assert backups_of(new) and not backups_of(old)
    assert Keys(gm.table).of({"elf": 0})["elf"].secret == key

    gm.press("Ctrl+Z")
    with Table.open(new) as saved:
        assert (saved.title, saved.can_undo) == ("La escarcha", False)


def test_a_file_that_the_gm_has_named_keeps_its_name(open_window, tmp_path):
    gm = open_window(Table.new(scenario(elf(), orc()), path=tmp_path / "martes.bosque"))
    gm.menu("scene", "rename_campaign")
    gm.type("La escarcha")
    gm.press("Return")
    assert (gm.table.title, gm.table.autosave.path.name) == ("La escarcha", "martes.bosque")


@pytest.fixture
def saved(tmp_path):
    """Two elves in the first of three scenes. A weak orc waits in the second."""
    elves = elf("ana", combate=5), elf("bel", combate=5)
    first = scenario(*elves, orc(), title="Ford", campaign="The horn")
    with Table.new(first, seed=1, path=tmp_path / "horn.bosque") as table:
        table.add_scene(scenario(orc(combate=1, sheet=MOOK), title="Mine"))
        table.add_scene({"game": "espiritu", "title": "Council", "story": True})
    return tmp_path / "horn.bosque"


def card(shelf, key):
    return shelf.model().index(shelf.keys.index(key), 0)


def middle(shelf, key):
    return shelf.visualRect(card(shelf, key)).center()


def reads(shelf, key):
    return card(shelf, key).data(Qt.ItemDataRole.AccessibleTextRole).splitlines()


def from_its_menu(gm, shelf, key, *path):
    at = middle(shelf, key)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, shelf.mapToGlobal(at))
    QApplication.sendEvent(shelf.viewport(), event)
    gm.choose(*path)


def hold_over(shelf, key, at):
    QTest.mousePress(shelf.viewport(), LEFT, PLAIN, middle(shelf, key))
    QTest.mouseMove(shelf.viewport(), at)
    settle()


def let_go(shelf, at):
    QTest.mouseRelease(shelf.viewport(), LEFT, PLAIN, at)
    settle()


def test_a_campaign_reopens_at_home_unless_it_was_closed_in_mid_fight(open_window, saved):
    with Table.open(saved) as table:
        table.go_to(2)
    gm = open_window(saved)
    assert (gm.mode, gm.find("home.title").text(), gm.shown("title")) == ("home", "The horn", [])
    gm.menu("menu", "language", "es")
    assert (gm.mode, reads(gm.find("home.scenes"), 0)[1]) == ("home", "En juego · 1 enemigo")
    gm.press("Return")
    assert (gm.mode, gm.find("title").text()) == ("play", "Ford")
    gm.press("P", "Ctrl+H")
    assert gm.find("home.continue").accessibleDescription() == "Ford, ronda 1"
    gm.window.shut_down()
    again = open_window(saved)
    assert (again.mode, turn(again.table)) == ("play", "bel")


def test_scenes_are_reordered_by_dragging_and_by_keys_and_undo_takes_it_back(open_window, saved):
    gm = open_window(saved)
    gm.window.session.attempt(lambda: passes(gm.table))
    scenes = gm.find("home.scenes")
    hold_over(scenes, 0, last := middle(scenes, 2))
    assert scenes.keys == [1, 2, 0]
    gm.press("Esc")
    let_go(scenes, last)
    assert (gm.mode, scenes.keys) == ("home", [0, 1, 2])
    hold_over(scenes, 0, last)
    let_go(scenes, last)
    gm.press("Left", "Ctrl+Left")
    assert (scenes.keys, scenes.current) == ([2, 1, 0], 2)
    assert [item.text for item in gm.screen._scenes.switching()] == ["Council", "Mine", "Ford"]
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (scenes.keys, turn(gm.table)) == ([0, 1, 2], "bel")
    gm.press("Ctrl+Y")
    assert scenes.keys == [1, 2, 0]
    # With no move left to take back, undo shows the scene that it changes.
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (gm.mode, turn(gm.table)) == ("play", "ana")


def test_a_long_row_scrolls_under_a_held_card_or_is_spread_out(open_window, saved, qtbot):
    with Table.open(saved) as table:
        for number in range(3, 8):
            table.add_scene({"game": "espiritu", "title": f"Scene {number}"})
    gm = open_window(saved)
    scenes = gm.find("home.scenes")
    hold_over(scenes, 0, edge := QPoint(scenes.width() - 2, 50))
    qtbot.waitUntil(lambda: scenes.keys[-1] == 0)
    let_go(scenes, edge)
    gm.click("home.scenes.all")
    assert middle(scenes, 0).y() > middle(scenes, 1).y()
    hold_over(scenes, 1, below := middle(scenes, 7))
    let_go(scenes, below)
    assert gm.table.viewpoint.campaign().listed_scenes == [2, 3, 4, 5, 6, 7, 1, 0]


def test_the_cards_lead_to_scenes_and_sheets_and_their_menus_work(open_window, saved):
    gm = open_window(saved)
    scenes, cast = gm.find("home.scenes"), gm.find("home.cast")
    gm.fill("home.title", "The frost")
    from_its_menu(gm, scenes, 1, "rename")
    gm.type("Pit")
    gm.press("Return")
    gm.window.activateWindow()
    from_its_menu(gm, cast, "bel", "send", "scene.1")
    gm.window.session.attempt(lambda: wound(gm.table, "bel", "Limp"))
    assert reads(cast, "bel")[1::2] == ["Pit", "Limp"]
    assert "The party is split: 1 in “Ford”, 1 in “Pit”" in words(gm)
    gm.click("home.cast", middle(cast, "bel"))
    assert (gm.table.title, gm.mode, gm.screen.fighters.selected) == ("The frost", "sheet", "bel")
    gm.press("Esc")

    gm.click("home.scenes", middle(scenes, 2))
    assert (gm.mode, gm.table.scene, gm.table.scene_in_play) == ("talk", 2, 0)
    gm.click("home")
    from_its_menu(gm, scenes, 2, "put_away")
    assert (gm.mode, scenes.keys) == ("home", [0, 1])
    from_its_menu(gm, scenes, 0, "put_away")
    assert ("Still in “Ford”: Ana" in gm.warning, gm.mode, scenes.keys) == (True, "home", [0, 1])
    gm.menu("new_scene", "blank")
    assert (gm.mode, gm.table.scene) == ("draw", 3)


def test_the_last_recap_is_there_to_read_share_and_edit(open_window, saved):
    gm = open_window(saved)
    gm.click("start_evening")
    gm.window.session.do({"type": "narrate", "text": "The horn is gone."})
    gm.click("end_evening")
    gm.click("recap_last")
    assert gm.shown("note.text")
    gm.press("Esc", "Ctrl+H")
    assert "The horn is gone." in gm.find("recap").toPlainText()
    assert not gm.find("recap.show").isEnabled()
    gm.menu("recap.share", "everyone")
    gm.click("recap.show")
    assert "The horn is gone" in gm.window.session.handouts.for_seat("players").markdown
    gm.window.activateWindow()
    gm.click("recap.edit")
    assert (gm.mode, bool(gm.shown("note.text"))) == ("play", True)


@pytest.mark.judging
def test_a_prepared_scenes_verdict_is_kept_until_its_fight_changes(open_window, saved, monkeypatch):
    settle_for_rough_estimates(monkeypatch)
    gm = open_window(saved)
    scenes = gm.find("home.scenes")
    scenes.judging.work.finish()
    assert reads(scenes, 1) == ["Mine", "Prepared · 1 foe", "Easy · 100 %", "Awaited: Ana, Bel"]
    gm.window.shut_down()

    gm = open_window(saved)
    scenes = gm.find("home.scenes")
    with monkeypatch.context() as with_no_bots:
        with_no_bots.delattr("rules.espiritu.fairness.play_out")
        scenes.judging.work.finish()
        assert reads(scenes, 1)[2].startswith("Easy")
        gm.click("home.scenes", middle(scenes, 1))
        verdict = gm.screen.roster.verdict
        verdict.work.finish()
        settle()
        assert {"Easy", "With Ana, Bel, as they are now."} <= words(gm)

    gm.menu("tune", "make.hard")
    verdict.work.finish()
    settle()
    proposed = verdict.proposals[0].estimate
    gm.press("Ctrl+H", "Esc")
    gm.click("apply.0")
    with monkeypatch.context() as with_no_bots:
        with_no_bots.delattr("rules.espiritu.fairness.play_out")
        verdict.work.finish()
    assert verdict.estimate == proposed
    gm.press("Ctrl+H")
    scenes.judging.work.finish()
    assert reads(scenes, 1)[2].startswith(proposed.in_words) and proposed.grade != "easy"


def test_a_card_has_its_scenes_picture_or_map_which_is_painted_once(
    open_window, saved, monkeypatch
):
    red = QImage(900, 300, QImage.Format.Format_RGB32)
    red.fill(QColor("red"))
    with Table.open(saved) as table:
        table.do_in(2, {"type": "set_picture", "picture": table.images.add(encoded(red))})
    for _start in range(2):
        gm = open_window(saved)
        made = gm.find("home.scenes").thumbnails
        made.work.finish()
        ground, picture = (made.image(scene).pixelColor(208, 130) for scene in (0, 2))
        assert (ground.green() > ground.blue(), picture.red() > 240) == (True, True)
        gm.window.shut_down()
        monkeypatch.setattr(thumbnails, "MapPainter", None)


def test_a_card_out_of_view_has_its_zones_colours_until_it_is_scrolled_to(open_window):
    def square(id, left, terrain):
        corners = [[left, 0], [left + 400, 0], [left + 400, 500], [left, 500]]
        return {"id": id, "terrain": terrain, "shape": corners}

    shore = {"zones": [square("a", 0, "forest"), square("b", 400, "river")]}
    later = [{"title": f"Scene {n}", "map": shore} for n in range(1, 12)]
    later[-1]["map"] = {"zones": [square("a", 0, "river"), square("b", 400, "forest")]}
    gm = open_window(Table.new(scenario(elf(), orc(), later_scenes=later)))
    gm.press("Ctrl+H")
    scenes = gm.find("home.scenes")
    made = scenes.thumbnails
    made.work.finish()
    zone_map = gm.table.viewpoint.campaign().stored(11).map
    colours = [SCREEN.fill(zone_map, terrain).rgb() for terrain in ("river", "forest")]
    stand_in = made.image(11)
    assert [stand_in.pixel(x, 130) for x in (100, 316)] == colours

    scenes.point_at(11)
    settle()
    made.image(11)
    made.work.finish()
    assert made.image(11) != stand_in


def test_a_kept_picture_that_is_cut_short_is_painted_again(open_window, saved):
    def kept_after_a_visit():
        gm = open_window(saved)
        gm.find("home.scenes").thumbnails.work.finish()
        gm.window.shut_down()
        return {path: path.read_bytes() for path in (cache_folder() / "scenes").iterdir()}

    whole = kept_after_a_visit()
    for path, data in whole.items():
        path.write_bytes(data[: len(data) // 2])
    assert whole and kept_after_a_visit() == whole


@pytest.mark.parametrize(
    ("fights", "won", "text"),
    [
        (4, 1, "Judging…"),
        (5, 1, "Judging… 4–62 %"),
        (40, 24, "Hard · 45–74 %"),
        (300, 180, "Hard · 60 %"),
    ],
)
def test_a_cards_verdict_shows_how_rough_it_is(fights, won, text):
    assert verdict_of_a_card(Estimate(fights, won))[0] == text


@pytest.mark.judging
def test_verdicts_are_on_the_cards_at_once_unless_the_game_has_changed(
    open_window, saved, monkeypatch
):
    settle_for_rough_estimates(monkeypatch)
    gm = open_window(saved)
    scenes = gm.find("home.scenes")
    scenes.judging.work.finish()
    monkeypatch.setattr("ui.espiritu.home.judging.PAUSE_MS", 60_000)
    gm.press("Esc", "Ctrl+H")
    assert reads(scenes, 1)[2] == "Easy · 100 %"
    gm.press("Esc")
    gm.window.session.do({"type": "set_fate_points", "fighter": "ana", "points": 9})
    gm.press("Ctrl+H")
    assert scenes.judging.estimate(1) is None


@pytest.mark.judging
def test_a_search_for_other_foes_goes_on_after_a_visit_home(open_window, monkeypatch):
    settle_for_rough_estimates(monkeypatch)
    gm = open_window(Table.new(scenario(elf(combate=5), orc(combate=1, sheet=MOOK))))
    verdict = gm.screen.roster.verdict
    gm.menu("tune", "make.hard")
    gm.press("Ctrl+H", "Esc")
    verdict.work.finish()
    assert verdict.proposals


@pytest.mark.judging
def test_a_rough_verdict_is_kept_when_the_window_closes(open_window, saved):
    gm = open_window(saved)
    gm.press("Esc")
    state, verdicts = gm.table.state, Verdicts.of(gm.window.session)
    list(verdicts.judging(state, rough := verdicts.so_far(state), most=6))
    gm.window.shut_down()
    assert Verdicts(None).so_far(state) == rough and rough.fights == 6
