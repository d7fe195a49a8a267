"""Words and pictures that pass between the GM and one phone."""

import pytest

from tests.maps.foreign import png
from tests.scenes import elf, orc, scenario, scene
from tools.browser import until


@pytest.fixture
def gm(open_window):
    return open_window(scene(elf("ana"), elf("bel"), orc(), later_scenes=[scenario()]))


def has_had(player, words):
    return any(words in body for body in player.received)


def test_a_player_and_the_gm_have_a_word_that_no_other_phone_gets(gm, join):
    ana, bel = join(gm, "ana"), join(gm, "bel")
    ana.press("Chronicle")
    ana.field("word").fill("I pocket the ring")
    ana.tap("send_word")
    until(lambda: gm.screen.notice.message == "Ana, to you alone: I pocket the ring")
    assert ana.field("word").input_value() == ""
    gm.click("answer_word")
    gm.type("It is warm")
    gm.press("Return", "Esc", "P")
    ana.sees("For Ana alone: It is warm")
    bel.sees("Your turn")
    assert gm.screen.notice.message == "" and not (has_had(bel, b"pocket") or has_had(bel, b"warm"))


def test_a_picture_reaches_the_phones_that_it_is_for(gm, join, answer_file_dialog, tmp_path):
    ana, bel = join(gm, "ana"), join(gm, "bel")
    (tmp_path / "seal.png").write_bytes(png(90, 22, 200))
    answer_file_dialog(tmp_path / "seal.png")
    gm.menu("players", "private_handout", "handout.bel")
    bel.page.wait_for_selector("#handout.open img[src^='blob:']")
    assert gm.window.players.handout is None and not has_had(ana, b'"id": "handout"')
    answer_file_dialog(tmp_path / "seal.png")
    gm.menu("players", "handout")
    ana.page.wait_for_selector("#handout.open img[src^='blob:']")
    assert gm.window.players.handout is not None
    gm.window.activateWindow()
    gm.press("F4")
    ana.page.wait_for_selector("#handout", state="detached")


def test_an_unshared_page_leaves_a_phone_wherever_the_gm_is_looking(gm, join):
    def write(shared):
        page = {"title": "Omen", "text": "Ash falls", "shared": shared}
        gm.window.session.do({"type": "write_page", "id": "omen", "page": page})

    ana = join(gm, "ana")
    write(shared=True)
    ana.press("Notes")
    ana.press("Omen")
    ana.sees("Ash falls")
    gm.window.session.attempt(lambda: gm.table.go_to(1))
    write(shared=False)
    until(lambda: "Ash falls" not in ana.text())
