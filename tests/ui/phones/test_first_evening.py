"""From an empty start to three elves made on phones, a fight, and an adventure for another GM."""

from io import BytesIO

from PIL import Image
from PySide6.QtWidgets import QLabel

from bosque import Table
from rules.espiritu.model.newcomers import STEP_IDS
from tests.scenes import elf, orc, scene
from tests.ui.phones.conftest import BLEMISHES, IS_IN_VIEW, news
from tools.browser import until
from ui.web.photos import LARGEST_PHOTO, PHOTO_SIDE

PYRAMID = ("combate", "alerta", "atletismo", "arco", "cazar", "sigilo", "musica", "fuerza")


def shows(gm, name):
    until(lambda: gm.shown(name))
    return gm.find(name)


def new_campaign(gm, title):
    gm.press("Ctrl+Shift+N")
    gm.type(title)
    gm.press("Return")
    shows(gm, "link")


def knock(join, gm, player, **phone):
    joined = join(gm, **phone)
    joined.field("name").fill(player)
    joined.page.locator(".new-seat").tap()
    return joined


def pick_photo(phone, data):
    file = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": data}
    phone.field("elf.photo").set_input_files(file)


def noisy_photo():
    Image.effect_noise((900, 1200), 90).save(photo := BytesIO(), "jpeg")
    return photo.getvalue()


def tap_and_look(phone, *ids):
    for id in ids:
        phone.tap(id)
        assert phone.page.evaluate(BLEMISHES) == []


def accept(gm, seat):
    until(lambda: gm.shown(f"send_back.{seat}") and gm.find(f"send_back.{seat}").isEnabled())
    gm.click(f"accept.{seat}")
    until(lambda: not gm.shown(f"accept.{seat}"))


def make_three_elves(gm, join, tmp_path):
    phones = [knock(join, gm, player) for player in ("Marta", "Pau", "Inés")]
    until(lambda: len(gm.window.phones.host.lobby.waiting) == 3)
    for left in (2, 1, 0):
        shows(gm, f"let_in.{left}")
        gm.click("let_in.0")
        until(lambda left=left: not gm.shown(f"let_in.{left}"))
    marta, pau, ines = phones
    for phone, name in zip(phones, ("Lirael", "Thalion", "Nariel"), strict=True):
        phone.field("elf.name").fill(name)

    with (huge := tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(LARGEST_PHOTO * 10**6 + 1)
    marta.field("elf.photo").set_input_files(huge)
    marta.sees("over 25 MB", "#notice")
    pick_photo(marta, b"no picture")
    marta.sees("can't read that as a picture", "#notice")
    pick_photo(marta, noisy_photo())
    marta.page.locator(".photo img[src]").wait_for()
    tap_and_look(pau, "ready", "ready.branoc", "step.sheet", "confirm")
    tap_and_look(ines, "emblem.moon", "step.sheet", "confirm")

    tap_and_look(marta, "confirm")
    marta.field("elf.aspect.0").fill("Hawk's eye")
    marta.press("Quiet as falling snow")
    marta.sees("1 of 7")  # The box has been saved meanwhile.
    marta.sees("Empty the box first", "#notice")
    marta.press("Thalion saved my life")
    tap_and_look(marta, "confirm", *(f"skill.{skill}" for skill in PYRAMID), "placed.fuerza")
    marta.page.reload()
    marta.sees("7 of 10")
    marta.page.go_back()
    assert marta.field("elf.aspect.0").input_value() == "Hawk's eye"
    tap_and_look(marta, "step.stunts", "of.bow", "stunt.tirolargo", "confirm", "weapon.1")
    tap_and_look(marta, "confirm", "confirm")

    until(lambda: "Ready for you" in gm.find("progress.elf-3").text())
    gm.click("send_back.elf-3")
    gm.type("Pick a skill")
    gm.press("Return")
    ines.sees("The GM says: Pick a skill")
    tap_and_look(ines, "step.skills", "skill.arco", "step.sheet", "confirm")
    for seat in ("elf-1", "elf-2", "elf-3"):
        accept(gm, seat)
    return phones


def test_from_an_empty_start_to_a_fight_and_an_adventure_that_another_party_plays(
    blank, join, tmp_path, answer_file_dialog
):
    gm = blank
    new_campaign(gm, "The stolen horn")
    assert gm.window.windowTitle().startswith("The stolen horn")
    marta, pau, _ines = make_three_elves(gm, join, tmp_path)
    lirael, thalion, nariel = gm.table.state.fighters.values()
    assert lirael.aspects == ("Hawk's eye", "", "", "", "", "Thalion saved my life")
    assert Image.open(BytesIO(gm.table.images.read(lirael.portrait))).size == (PHOTO_SIDE,) * 2
    assert (thalion.name, thalion.rank("resistencia")) == ("Thalion", 3)
    assert (nariel.emblem, nariel.skills) == ("moon", {"arco": 4})

    gm.click("back")
    gm.window.session.do({"type": "add_grid", "columns": 1, "rows": 1, "terrain": "clearing"})
    gm.fill("quick_foes", "Orc: Melee 1")
    gm.press("Esc", "Ctrl+2")
    for phone, seat in ((marta, "elf-1"), (pau, "elf-2")):
        while gm.table.state.turn != seat:
            gm.window.session.do(
                gm.table.options()[0] if gm.table.state.pending else {"type": "pass"}
            )
        phone.sees("Your turn", "#banner")
        phone.tap("token.orc", "confirm")
    blows = [step for step in gm.table.history.steps() if '"attack"' in step.action]
    assert len(blows) == 2

    pau.press("Sheet")
    tap_and_look(pau, "blanks")
    assert pau.control("step.sheet").evaluate(IS_IN_VIEW)
    pau.field("elf.aspect.6").fill("Afraid of orcs")
    tap_and_look(pau, "step.sheet", "confirm")
    assert gm.table.state.fighter("elf-2").aspects[6] == "Afraid of orcs"

    adventure = answer_file_dialog(tmp_path / "horn.json")
    gm.press("Ctrl+K")
    gm.type("Hand on as")
    gm.press("Return")
    text = adventure.read_text(encoding="utf-8")
    assert "Orc" in text and not any(word in text for word in ("Lirael", "Marta", "elf-1"))

    new_campaign(gm, "Another table")
    gm.click("make_here")
    gm.type("Aerin")
    gm.press("Return")
    gm.menu("ready", "ready.corvane")
    gm.click("step.sheet")
    gm.click("finish")
    gm.press("Esc")
    answer_file_dialog(adventure)
    gm.press("Ctrl+K")
    gm.type("Add an adventure")
    gm.press("Return")
    gm.window.session.attempt(lambda: gm.table.do_in(0, {"type": "send", "to": 1}))
    assert [each.name for each in gm.table.state.fighters.values()] == ["Orc", "Aerin"]
    assert not any(gm.table.view()["fighters"]["orc"]["stress"]["physical"])
    assert gm.window.session.do({"type": "attack", "target": "orc", "skill": "combate"})


def test_a_late_player_joins_in_mid_fight_and_their_elf_outlasts_a_restart(
    open_window, join, tmp_path
):
    table = scene(elf(), orc(sheet={"name": "Gorbag"}))
    table.do({"type": "pass"})
    table.save_copy(path := tmp_path / "fight.bosque")
    gm = open_window(Table.open(path))
    late = knock(join, gm, "Pau")
    news(gm, "asks to join with a new character")
    gm.click("let_in.0")
    late.field("elf.name").fill(name := "Thalion of the high boughs of the oak")
    late.sees(name, "header")
    assert late.page.locator("header h1").evaluate(IS_IN_VIEW)
    late.tap("step.skills", "skill.arco")
    gm.window.shut_down()
    gm.window.hide()

    gm = open_window(Table.open(path))
    late.page.reload()
    late.sees("1 of 10")
    late.tap("step.sheet", "confirm")
    assert not any(b"Gorbag" in body for body in late.received)
    shows(gm, "accept.elf-1")
    gm.click("accept.elf-1")
    late.sees("Gorbag's turn", "#banner")
    gm.press("Ctrl+Z")
    late.sees("Waiting for the GM")


def test_an_elf_is_made_in_the_window_with_no_server(blank):
    gm = blank
    gm.press("Ctrl+K")
    gm.type("Make elves")
    gm.press("Return")
    gm.click("make_here")
    gm.type("Aerin")
    gm.click("emblem.owl")
    gm.click("next")
    gm.fill("elf.aspect.0", "Tall")
    gm.type("Owes the council")
    for id in ("next", "skill.arco", "skill.cazar", "placed.arco", "skill.alerta", "next"):
        gm.click(id)
    gm.menu("of.bow", "stunt.tirolargo")
    for id in ("next", "weapon.0", "mount.1", "next", "finish"):
        gm.click(id)
    made = gm.table.state.fighter("elf-1")
    assert (made.name, made.emblem, made.aspects) == ("Aerin", "owl", ("Tall", "Owes the council"))
    assert (made.skills, made.stunts) == ({"cazar": 3, "alerta": 4}, ("tirolargo",))
    assert (made.weapon.name, made.mount.speed, gm.window.phones.host) == ("Sword", 2, None)


def test_a_new_campaign_needs_a_name_and_can_have_the_shipped_scenes_with_no_elves(blank):
    gm = blank
    gm.press("Ctrl+N")
    gm.click("new_campaign")
    gm.press("Return")
    assert gm.shown("campaign_name")
    gm.click("start_with.scenes.0")
    gm.click("start")
    assert gm.shown("link") and gm.table.seats() == []
    assert gm.table.campaign()["title"] == "The stolen horn" and len(gm.table.scenes()) > 2


def test_the_gm_can_see_each_step_as_its_player_does(blank):
    blank.window.session.do({"type": "open_seat"})
    blank.menu("players", "see_as", "see_as.elf-1")
    for step in STEP_IDS:
        assert blank.window.session.do({"type": "draft_elf", "seat": "elf-1", "step": step})
        asked = blank.table.prompt("elf-1")["question"]
        assert asked in [label.text() for label in blank.window.page.findChildren(QLabel)]
