"""A scene of talk and the notebook, on a player's phone."""

import pytest
from PySide6.QtGui import QImage

from rules.espiritu.campaign.notebook import notebook_of, write
from tests.scenes import told
from ui.map import images


@pytest.fixture
def gm(open_window):
    return open_window()


def test_the_gm_calls_for_a_roll_and_the_player_makes_it(gm, join):
    player = join(gm, "lirael")
    player.sees("Tempers are short")
    gm.click("skill.lirael.cazar")
    gm.type("The trail")
    gm.click("rung.4")
    gm.menu("call", "ask_one")
    player.sees("Roll Hunting vs Great +4: The trail")
    player.tap("called", "confirm")
    rolled = gm.table.open_roll().action
    assert (rolled.difficulty, rolled.about, gm.table.state.calls) == (4, "The trail", ())


def test_a_player_rolls_unasked_and_tags_the_partys_roll(gm, join):
    player = join(gm, "aerin")
    player.tap("roll", "skill.aerin.sigilo")
    player.field("about").fill("Slip out")
    player.tap("confirm")
    assert "Aerin makes a roll — Slip out" in told(gm.table)
    gm.window.session.do({"type": "party_roll", "skill": "cazar", "difficulty": 3})
    player.sees("The party rolls")
    player.tap("more_tags", "boost")
    assert gm.table.state.fighter("aerin").fate_points == 2


def test_a_player_concedes_on_their_terms_and_picks_a_milestone(gm, join):
    player = join(gm, "lirael")
    gm.window.session.do({"type": "grant", "milestone": "skill"})
    player.tap("grow.skill", "skill..arco")
    assert gm.table.state.fighter("lirael").skills["arco"] == 5
    gm.window.session.do({"type": "deal_hit", "target": "lirael", "shifts": 3})
    player.field("terms").fill("I keep my bow")
    player.tap("concede", "offer")
    assert gm.table.state.pending.terms == "I keep my bow"


def test_a_shared_page_is_read_with_its_picture_and_no_other_is_sent(gm, join):
    player, picture = join(gm, "nariel"), QImage(64, 48, QImage.Format.Format_RGB32)
    picture.fill("blue")
    key = gm.table.add_image(images.encoded(picture))
    text = f"**Blow** [[The horn]], not [[Maelor]]. <b>x</b> ![](picture:{key}) ![far](http://a.test/b)"
    note = notebook_of(gm.table).named("Eiluned")
    gm.window.session.attempt(lambda: write(gm.table, note, text, True))
    player.press("Notes")
    player.press("Eiluned")
    player.sees("not Maelor. <b>x</b>")
    player.page.wait_for_selector("article img[src^='blob:']")
    assert player.page.locator("article :is(img, .link)").count() == 2
    player.press("The horn")
    player.sees("nine hundred autumns")
    assert not any(b"night watch" in body for body in player.received)


def test_a_phone_waits_while_its_elf_is_in_another_scene(gm, join):
    player = join(gm, "lirael")
    gm.menu("menu.lirael", "send", "scene.1")
    player.sees("Your character is not in this scene")
    gm.menu("move_party", "scene.1")
    player.sees("The crossing")
