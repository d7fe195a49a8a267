"""Sheets, foes' cards and handouts on paper."""

import re

import pytest

from bosque import Table
from rules.espiritu.writing.for_players import all_handouts, as_handout
from tests.scenes import elf, orc, scenario
from tests.ui.markers import MARKER, marked_campaign
from ui.cli.commands import main
from ui.espiritu.paper.pieces import in_parts
from ui.espiritu.paper.printouts import foes_in, pages_of_sheet, rows_of_cards
from ui.files.pdf import Pdf

LIRAEL = {
    "name": "<b>Lirael</b> 🏹",
    "epithet": "Archer of the Great Oak",
    "aspects": ["Hawk's eye"],
    "stunts": ["tirolargo", "companero"],
    "weapon": {"name": "Yew bow", "note": "Her brother's"},
    "other_weapons": [{"name": "Long knife", "suits": ["forest"]}],
    "belongings": ["Reed flute", "Rope"],
    "companion": {"name": "Ithil", "kind": "a goshawk", "skills": ["alerta"]},
    "consequences": {"moderate": {"name": "Wrenched shoulder", "rested": 80}},
    "notes": "Her brother lives",
}


@pytest.fixture
def a4(qapp):
    return Pdf("").size


def pages_in(path):
    return len(re.findall(rb"/Type\s*/Page\b", path.read_bytes()))


def test_a_whole_sheet_is_one_page_with_no_notes(a4):
    table = Table.new(scenario(elf(arco=5, sheet=LIRAEL)))
    (page,) = pages_of_sheet(table, table.state.fighter("elf"), a4)
    for text in (
        *("<b>Lirael</b> 🏹", "Archer of the Great Oak", "The Wild Hunt", "Hawk's eye"),
        *("+5 Superb", "Long Shot", "Her brother's", "Suits forest", "Reed flute, Rope"),
        *("Ithil, a goshawk", "Wrenched shoulder", "80 minutes of"),
    ):
        assert text in page.text
    assert "Her brother lives" not in page.text


def test_what_does_not_fit_goes_on_overleaf(a4):
    stunts = [{"name": f"Feat {n}.", "note": "Long words. " * 9 * n} for n in range(1, 25)]
    sheet = {"stunts": stunts, "aspects": [f"Aspect {n}." for n in range(60)]}
    table = Table.new(scenario(elf(sheet=sheet), orc(sheet=sheet)))
    cards = rows_of_cards(table, foes_in(table, [0]), a4)
    for pages in (pages_of_sheet(table, table.state.fighter("elf"), a4), cards):
        text = " ".join(page.text for page in pages)
        assert all(name in text for name in (*sheet["aspects"], *(s["name"] for s in stunts)))
        assert len(pages) > 1 and all(page.height <= a4.height() + 0.01 for page in pages)


def test_foes_who_are_alike_share_a_card_and_several_cards_a_page(a4):
    orcs = [orc(f"orc{n}", combate=2, sheet={"name": f"Orc {n}"}) for n in (1, 2)]
    chief = orc("chief", combate=4, sheet={"name": "Orc 3", "notes": "A coward"})
    goblins = orc("goblins", sheet={"minions": {"count": 5, "quality": 2}})
    table = Table.new(scenario(elf(), *orcs, chief, goblins))
    (page,) = in_parts(rows_of_cards(table, foes_in(table, [0]), a4), a4.height(), a4.height())
    assert all(text in page.text for text in ("Orc ×2", "Orc 2", "+4  Melee", "falls to 2"))
    assert "A coward" not in page.text and "Elf" not in page.text


def test_handouts_hold_only_what_some_player_may_read():
    table, markers = marked_campaign()
    text = repr([(each.title, each.text) for each in all_handouts(table.viewpoint.campaign())])
    assert MARKER.search(text)
    assert not set(markers.leaks_in(text, "ana")) & set(markers.leaks_in(text, "bel"))


def test_each_printout_is_in_the_window_and_on_the_command_line(
    fight, answer_file_dialog, tmp_path, capsys
):
    gm = fight(elf(), elf("other"), orc())
    for id, is_shared in (("letter", True), ("map", False)):
        page = {"title": id.title(), "text": "Ask [[Maelor]].", "shared": is_shared}
        gm.window.session.do({"type": "write_page", "id": id, "page": page})
    assert as_handout(gm.table.viewpoint.campaign(), "page:map", "Map").text == "Ask Maelor."
    gm.table.save_copy(game := tmp_path / "copy.bosque")
    for kind, pages in (("sheets", 2), ("foes", 1), ("handouts", 1)):
        path = answer_file_dialog(tmp_path / f"{kind}.pdf")
        gm.menu("menu", "print", f"print.{kind}")
        with pytest.raises(SystemExit, match="0"):
            main(["convert", str(game), str(tmp_path / "out.pdf"), f"--{kind}"])
        assert pages_in(path) == pages_in(tmp_path / "out.pdf") == pages
    gm.screen.tabs.read("page:map")
    path = answer_file_dialog(tmp_path / "map.pdf")
    gm.click("note.print")
    assert pages_in(path) == 1
    with pytest.raises(SystemExit):
        main(["convert", str(game), str(tmp_path / "out.pdf"), "--foes", "--sheets"])
    assert "only one of --sheets, --foes" in capsys.readouterr().err
