"""Sheets and scenes from elsewhere, the stunt picker, the verdict, and posts."""

import json

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from tests.maps.importers.test_foundry import HOUSE, TOWER, inn, scene, token
from tests.rules.espiritu.test_fairness import settle_for_rough_estimates
from tests.rules.espiritu.test_importing import several
from tests.scenes import elf, orc
from ui.widgets import Text

SHEET = "Ithil\nQuiet as moss\nGreat (+4): Shoot\nGood (+3): Burglary\nStunts: Acrobat"


def words(gm):
    return " ".join(each.text() for each in gm.window.findChildren(Text) if each.isVisible())


def test_a_dropped_sheet_is_previewed_assigned_and_added_twice(fight, tmp_path):
    gm = fight(elf(), orc())
    (path := tmp_path / "ithil.txt").write_text(SHEET, encoding="utf-8")
    gm.drop(path)
    assert "Quiet as moss" in words(gm) and len(gm.table.state.fighters) == 2
    gm.menu("import.skill.1", "sigilo")
    gm.click("import.add")
    QApplication.clipboard().setText(SHEET)
    gm.press("Ctrl+V")
    gm.click("import.foe")
    gm.click("import.add")
    first, second = list(gm.table.state.fighters.values())[2:]
    assert (first.name, first.side, first.skills) == ("Ithil", "elfos", {"arco": 4, "sigilo": 3})
    assert (second.name, second.side, second.skills["Burglary"]) == ("Ithil 2", "orcos", 3)


def test_one_click_assigns_a_line_in_doubt(fight):
    gm = fight(elf(), orc())
    doubts = "Likes rain\nSure Foot: never slips\nCooking 2\nOwes a favour"
    QApplication.clipboard().setText(f"Ithil\nConcept: Scout\n{doubts}")
    gm.press("Ctrl+V")
    assert "No skills were found" in words(gm) and not gm.shown("import.line.0.skill")
    for chip in ("0.aspect", "1.stunt", "2.skill", "3.aspect", "3.notes"):
        gm.click(f"import.line.{chip}")
    assert "No skills were found" not in words(gm)
    gm.menu("import.skill.0", "cazar")
    gm.click("import.add")
    sheet = gm.table.state.fighter("ithil")
    assert (sheet.aspects, sheet.skills) == (("Scout", "Likes rain"), {"cazar": 2})
    assert [(each.name, each.note) for each in sheet.stunts] == [("Sure Foot", "never slips")]
    assert sheet.notes == "Owes a favour"


@pytest.mark.parametrize(
    ("kind", "clicks", "names"),
    [
        ("backup", ["pick.0", "pick.1", "pick.0", "picked", "add"], ["Daeron"]),
        ("world", ["all", "add", "add"], ["Ithil", "Daeron"]),
    ],
)
def test_the_gm_picks_among_a_files_characters(fight, tmp_path, kind, clicks, names):
    gm, (name, text) = fight(elf(), orc()), several(kind)
    (tmp_path / name).write_text(text)
    gm.drop(tmp_path / name)
    assert "1 thing in the file" in words(gm)
    for button in clicks:
        gm.click(f"import.{button}")
    assert [each.name for each in gm.table.state.fighters.values()][2:] == names
    assert not gm.shown("import.add")


def test_a_window_that_opens_on_a_sheet_tells_what_it_lacks(open_window, tmp_path):
    (path := tmp_path / "ithil.txt").write_text("Ithil\nConcept: Scout")
    assert "No skills were found" in words(open_window(path))


def test_the_gm_picks_a_floor_of_a_worlds_scene(blank, tmp_path):
    (tmp_path / "scenes.db").write_text("\n".join(map(json.dumps, [scene(name="Field"), TOWER])))
    blank.drop(tmp_path / "scenes.db")
    assert ("3 scenes or floors" in blank.warning, blank.map.zones) == (True, ())
    blank.menu("pick_map", "map.3")
    assert [zone.name for zone in blank.map.zones] == ["Loft", ""]
    blank.click("offer.close")
    assert (blank.warning, blank.table.state.fighters) == ("", {})


def test_tokens_become_foes_and_the_picture_is_still_on_offer(blank, tmp_path):
    tokens = [token("orc chief", 9, 4), token("Rat", 4, 4), token("Rat", 4, 5, hidden=True)]
    (tmp_path / "a.json").write_text(json.dumps(scene(HOUSE, tokens=tokens, img="lost.png")))
    blank.drop(tmp_path / "a.json")
    blank.click("add_tokens")
    foes = blank.table.state.fighters.values()
    assert [(f.name, f.side, f.zone, f.hidden, bool(f.skills)) for f in foes] == [
        ("Orc chief", "Foes", "2", False, True),
        ("Rat", "Foes", "1", False, False),
        ("Rat 2", "Foes", "1", True, False),
    ]
    assert blank.shown("find_picture") and not blank.shown("add_tokens")


def test_a_foundry_scene_asks_for_its_picture(blank, tmp_path, answer_file_dialog):
    inn(tmp_path, door=1)
    blank.drop(tmp_path / "inn.json")
    Image.new("RGB", (50, 20)).save(answer_file_dialog(tmp_path / "elsewhere.png"))
    blank.click("find_picture")
    assert len(blank.map.zones) == 2
    assert blank.map.background.width == 2.5 * blank.map.background.height


def test_the_stunt_picker_finds_one_by_its_text(fight):
    gm = fight(elf(), orc())
    gm.press("Ctrl+U")
    gm.click("add_stunt")
    gm.type("first aid")
    assert "Lore" in words(gm) and not gm.shown("take.acrobata")
    gm.click("take.medico-de-campana")
    assert gm.table.state.fighter("elf").stunts == ("medico-de-campana",)


@pytest.mark.judging
def test_the_verdict_follows_each_edit_and_a_proposal_waits_to_be_applied(
    fight, qtbot, monkeypatch
):
    settle_for_rough_estimates(monkeypatch)
    mook = {"takes_consequences": False, "boxes": {"physical": 2}}
    gm = fight(elf(combate=5), orc(combate=2, sheet=mook))
    qtbot.waitUntil(lambda: "Easy" in words(gm), timeout=30_000)
    gm.menu("tune", "make.hard")
    gm.screen.roster.verdict.work.finish()
    qtbot.waitUntil(lambda: bool(gm.shown("apply.0")))
    assert len(gm.table.state.fighters) == 2
    gm.click("apply.0")
    assert len(gm.table.state.fighters) > 2 and "Easy" not in words(gm)
    gm.press("P")
    assert not gm.shown("verdict")


@pytest.fixture
def long_round(fight):
    """A Markdown post of three parts, one for each of the GM's lines."""
    gm = fight(elf(), orc())
    for word in ("rain ", "wind ", "snow "):
        gm.window.session.do({"type": "narrate", "text": word * 250})
    gm.menu("menu", "forum", "forum.markdown")
    return gm


def test_the_same_key_copies_each_part_and_the_map_can_come_between(long_round):
    gm, clipboard, parts = long_round, QApplication.clipboard(), []
    for number in (1, 2, 3):
        gm.press("Ctrl+Shift+C")
        assert f"Part {number} of 3 is on the clipboard." in words(gm)
        parts.append(clipboard.text())
        gm.click("forum.copy_map")
        assert clipboard.image().width() > 700
    assert [[word in part for part in parts] for word in ("rain", "wind", "snow")] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]
    gm.press("Ctrl+Shift+C")
    assert "What has happened" not in clipboard.text()


def test_a_post_that_was_left_halfway_is_still_new_and_can_be_copied_whole(long_round):
    gm, clipboard = long_round, QApplication.clipboard()
    gm.press("Ctrl+Shift+C", "Ctrl+Shift+C", "Esc", "Ctrl+Shift+C")
    assert "rain" in clipboard.text()
    gm.click("forum.whole")
    assert "rain" in clipboard.text() and "snow" in clipboard.text()


def test_the_key_never_copies_a_part_of_a_private_message(long_round):
    gm, clipboard = long_round, QApplication.clipboard()
    gm.menu("menu", "forum", "forum.private", "forum.seat.elf", "forum.news")
    gm.click("forum.next")
    assert "wind" in clipboard.text()
    gm.press("Ctrl+Shift+C")
    assert "rain" in clipboard.text() and "For Elf alone" not in clipboard.text()


def test_each_copy_for_the_forum_goes_on_from_the_last_and_comes_with_the_map(fight):
    gm, clipboard = fight(elf(), orc()), QApplication.clipboard()
    gm.press("D", "Ctrl+Shift+C")
    assert "[b]" in clipboard.text() and "Elf takes total defence" in clipboard.text()
    gm.press("D")
    gm.menu("menu", "forum", "forum.markdown")
    gm.press("Ctrl+Shift+C")
    assert "- Orc takes total" in clipboard.text() and "Elf takes" not in clipboard.text()
    gm.click("forum.copy_map")
    assert clipboard.image().width() > 700
    gm.menu("menu", "forum", "forum.private", "forum.seat.elf", "forum.news")
    assert "For Elf alone" in clipboard.text() and "Elf takes" in clipboard.text()
