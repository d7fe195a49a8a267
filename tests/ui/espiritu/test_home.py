"""The campaign's name, and its home page."""

from datetime import datetime

from bosque import Table
from tests.scenes import elf, orc, scenario
from ui.files.backups import back_up, backups_of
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
    assert (len(backups_of(new)), Keys(gm.table).of({"elf": 0})["elf"].secret) == (1, key)

    gm.press("Ctrl+Z")
    with Table.open(new) as saved:
        assert (saved.title, saved.can_undo) == ("La escarcha", False)


def test_a_file_that_the_gm_has_named_keeps_its_name(open_window, tmp_path):
    gm = open_window(Table.new(scenario(elf(), orc()), path=tmp_path / "martes.bosque"))
    gm.menu("scene", "rename_campaign")
    gm.type("La escarcha")
    gm.press("Return")
    assert (gm.table.title, gm.table.autosave.path.name) == ("La escarcha", "martes.bosque")
