"""Adventures in the window, at the command line and on paper, and the one that is shipped."""

import base64
import json
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog, QScrollArea

from bosque import Table
from bosque.words.language import speaking
from rules.espiritu.content import stock
from tests.campaigns import readable, scenes_of
from tests.scenes import elf, orc, road, scenario
from tests.ui.gm import RIGHT
from tests.ui.markers import MARKER, marked_campaign
from ui.cli.commands import main
from ui.espiritu.booklet.booklet import Booklet, printing
from ui.files.pdf import Pdf
from ui.map.images import encoded


def booklet_of(table):
    size = Pdf("").size
    pages = Booklet(Table.new(table.adventure()), size).pages()
    assert all(page.height <= size.height() + 1 for page in pages)
    return [page.text for page in pages]


def carried(gm):
    return {prop.id: prop.carrier for prop in gm.table.state.props}


def test_a_new_gm_runs_the_evening_by_its_notes_and_hands_it_on(
    open_window, answer_file_dialog, tmp_path
):
    gm = open_window()
    gm.click("skill.aerin.voluntad")
    gm.click("oppose.eiluned")
    gm.roll()
    gm.menu("menu.eiluned", "props", "prop.whistle", "give", "to.lirael")
    gm.menu("move_party", "scene.1")
    assert "Mist lies on the river" in gm.find("note").toPlainText()
    gm.click_at(gm.token("gruk"), button=RIGHT)
    gm.choose("props", "prop.ring", "give", "to.aerin")
    gm.menu("scene", "end_scene")
    gm.press("Return")
    gm.menu("move_party", "scene.2")
    gm.drag(gm.prop("horn"), gm.token("thalion"))
    gm.menu("scene", "move_party", "scene.3")
    assert carried(gm) == {"whistle": "lirael", "ring": "aerin", "horn": "thalion"}
    gm.click("dial.ropes")
    gm.menu("reserve.Wardens' whistle", "enter")
    assert (gm.table.state.clock("ropes").filled, gm.table.state.fighter("wardens").reserve) == (
        1,
        "",
    )
    gm.menu("scene", "move_party", "scene.4")
    gm.click("friends_stay")
    assert (gm.mode, scenes_of(gm.table)["maelor"]) == ("talk", 4)
    assert gm.screen.modes.talk.page.findChild(QScrollArea).verticalScrollBar().value() == 0
    assert "They break it" in gm.find("note").toPlainText()

    path = answer_file_dialog(tmp_path / "horn.json")
    gm.menu("scene", "adventure", "hand_on")
    assert gm.warning == f"Saved as {path}."
    gm.drop(path)
    assert (gm.table.title, gm.table.seats(), carried(gm)["whistle"]) == (
        "The stolen horn",
        [],
        "eiluned",
    )
    gm.click("make_party")
    assert gm.window.page is not None


@pytest.mark.parametrize("way", [("adventure", "add_adventure"), ("new_scene", "file")])
def test_an_adventure_is_added_from_the_window(fight, answer_file_dialog, tmp_path, way):
    gm, path = fight(elf("gruk")), tmp_path / "horn.json"
    path.write_text(json.dumps(Table.new(stock.campaign().scenario).adventure()))
    answer_file_dialog(path)
    gm.menu("scene", *way)
    assert "“The stolen horn” has been added, with 5 scenes" in gm.warning
    assert (gm.table.name, readable(gm.table)) == ("The council in the oak", {})
    assert scenes_of(gm.table) == {"gruk": 0, "eiluned": 1, "maelor": 1, "gruk-2": 2}


def test_a_mangled_adventure_is_refused_with_its_fault(fight, answer_file_dialog, tmp_path):
    gm, path = fight(elf()), tmp_path / "bad.json"
    path.write_text(json.dumps(scenario(adventure=True, later_scenes=[scenario(orc(zone="z9"))])))
    answer_file_dialog(path)
    gm.menu("scene", "adventure", "add_adventure")
    assert "bad.json: later_scenes[0]: fighters[0] (orc): There is no zone “z9”" in gm.warning
    assert len(gm.table.scenes()) == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_shipped_evening_names_no_ready_elf_and_has_words_to_read_in_each_scene(language):
    remarks = []
    with speaking(language):
        table = Table.new(Table.new(stock.campaign().scenario).adventure(remarks.append))
    assert remarks == []
    assert all(re.search("^> ", table.state_in(n).map.note, re.MULTILINE) for n in range(5))


def test_the_command_line_writes_the_file_and_the_booklet(qapp, tmp_path, capsys):
    game, file, booklet = (tmp_path / name for name in ("game.bosque", "a.json", "a.pdf"))
    Table.new(
        scenario(elf("ana"), orc(sheet={"notes": "Hates Ana"}), title="Inn"), path=game
    ).close()

    def convert(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["convert", *map(str, arguments), "--adventure"])
        return ended.value.code or 0, capsys.readouterr().err.strip()

    assert convert(game, file) == (0, "Ana is still named in: Inn.")
    assert list(Table.new(file).state.fighters) == ["orc"]
    assert convert(game, booklet) == (0, "Ana is still named in: Inn.")
    assert convert(file, booklet) == (0, "") and booklet.read_bytes().startswith(b"%PDF")
    assert "must end in .json or .pdf" in convert(game, tmp_path / "a.png")[1]
    assert "goes without --sheets" in convert(game, booklet, "--sheets")[1]


@pytest.mark.parametrize("ending", ["written", "cancelled", "refused"])
def test_the_booklet_shows_its_progress_and_can_be_cancelled(
    fight, answer_file_dialog, tmp_path, monkeypatch, ending
):
    gm, shown, path = fight(elf("ana"), orc(sheet={"notes": "Hates Ana"})), [], tmp_path / "a.pdf"

    def watched(*arguments):
        for share in printing(*arguments):
            yield share
            shown.append(dialog := QApplication.activeModalWidget())
            if ending == "cancelled":
                QTest.keyClick(dialog, Qt.Key.Key_Escape)
            elif ending == "refused":
                path.mkdir(exist_ok=True)

    monkeypatch.setattr("ui.espiritu.booklet.booklet.printing", watched)
    answer_file_dialog(path)
    gm.menu("scene", "adventure", "booklet")
    assert {type(each) for each in shown} == {QProgressDialog}
    assert path.is_file() == ("Ana is still named" in gm.warning) == (ending == "written")
    assert ("a.pdf" in gm.warning) == (ending != "cancelled")


def test_the_booklet_has_its_contents_and_each_scene_on_a_page_of_its_own(qapp):
    cover, *pages = booklet_of(Table.new(stock.campaign().scenario))
    contents = re.findall(r"(.+)\n(\d+)$", cover, re.MULTILINE)
    assert [title for title, _page in contents][::3] == [
        "Running this campaign",
        "2. The crossing",
        "5. The last frost",
    ]
    assert all(title in pages[int(page) - 1] for title, page in contents)
    whole = "\n".join(pages)
    for words in ("Orc ×3", "Sentry: Ruins · hidden", "it carries them to Gorge", "○ ○ ○ ○"):
        assert words in whole
    assert "Nariel" not in whole and "[[" not in whole


def test_the_booklet_has_no_word_that_the_adventure_lacks(qapp):
    table, _markers = marked_campaign()
    printed = set(MARKER.findall("\n".join(booklet_of(table))))
    assert len(printed) > 50 and printed <= set(MARKER.findall(json.dumps(table.adventure())))


def test_any_writing_fits_the_booklets_pages(qapp):
    image = QImage(40, 4000, QImage.Format.Format_RGB32)
    image.fill(0)
    text = "\n\n".join(
        [
            "# <b>Head</b>\n\n~~gone~~ `code` ![tall](picture:p) ![lost](picture:none)",
            "> " * 15 + "deep",
            "> " + "aloud " * 1200,
            "| a | b |\n|---|---|\n| | " + "cell " * 900 + "|",
            "7. seven\n   - inner\n8.\n\n---\n\n    indented",
            "x" * 3000 + " end",
        ]
    )
    given = scenario(
        map=road(0) | {"note": text},
        title="T" * 200,
        picture="p",
        images={"p": base64.b64encode(encoded(image)).decode()},
        off_stage=[orc("later", None, {"kept": True, "notes": "Comes later"})],
    )
    whole = "\n".join(booklet_of(Table.new(given)))
    for words in (
        "<b>Head</b>",
        "[lost]",
        "deep",
        "7.",
        "inner",
        "indented",
        " end",
        "Comes later",
    ):
        assert words in whole
