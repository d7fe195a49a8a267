"""The window's notices and buttons say what is so, and can be read."""

from tests.scenes import do, elf, orc, passes, scene, told
from tests.ui.gm import settle


def test_a_line_after_an_answer_to_one_player_is_for_everyone(open_window):
    gm = open_window(scene(elf("ana"), elf("bel"), orc()))
    gm.window.session.do({"type": "tell_gm", "fighter": "ana", "text": "I pocket it"})
    settle()
    gm.click("answer_word")
    gm.type("It is warm")
    gm.press("Return", "Esc", "N")
    gm.type("Night falls")
    gm.press("Return")
    assert told(gm.table, "ana") == ["For Ana alone: It is warm", "Night falls"]
    assert told(gm.table, "bel") == ["Night falls"]


def test_a_passing_message_leaves_the_newcomers_notice_in_sight(open_window):
    gm = open_window(scene(elf(), orc()))
    gm.press("P")
    gm.window.session.do({"type": "add_fighter", "fighter": orc("troll")})
    gm.window.session.informed.emit("News")
    settle()
    notice, toast = gm.screen.notice, gm.window.toast
    assert notice.message == "Hidden until you reveal them: Troll."
    assert toast.y() > notice.mapTo(gm.window, notice.rect().bottomLeft()).y()


def test_the_button_that_ends_a_won_fight_has_room_for_its_words(open_window):
    table = scene(elf(), orc())
    passes(table)
    do(table, "set_out", fighter="orc", out=True)
    (button,) = open_window(table).shown("end_scene")
    assert button.width() >= button.wanted_width()
