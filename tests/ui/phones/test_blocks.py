"""What the page does with any game's blocks."""

import pytest

from bosque import Option
from tests.scenes import elf, orc, scene
from tools.browser import until
from ui.web import blocks
from ui.web.phone import Phone


class Shown(Phone):
    """A page whose blocks the test sets."""

    blocks = foot_options = replies = ()
    banner = ""

    def page(self):
        play = blocks.Tab("play", "Play", self.blocks, self.foot_options)
        return blocks.Page("Elf", [play, blocks.Tab("sheet", "Sheet", [])], banner=self.banner)

    def answer(self, reply, typed):
        self.replies = [*self.replies, reply]


@pytest.fixture
def showing(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player, host = join(gm, "elf"), gm.window.phones.host
    hosted = host.seats["elf"]
    hosted.phone = phone = Shown(hosted.table, "elf")

    def show(*shown, foot=(), banner=""):
        phone.blocks, phone.foot_options, phone.banner = shown, foot, banner
        host.renew_all()
        return phone

    return player, show


def test_a_tap_explains_a_fact_boxes_and_options_and_plays_nothing(showing):
    player, show = showing
    show(
        blocks.Facts("", [("Courage", "3", "Dice for facing fear."), ("Age", "20")]),
        blocks.Boxes("Stress", [True, False], about="Each box takes a hit of its number."),
        blocks.Buttons([Option("dodge", "Dodge", "dodge", cost="1 point", about="Adds two.")]),
        foot=[Option("confirm", "Concede", "concede", cost="You lose", about="You set terms.")],
    )
    player.sees("You set terms.", ".foot")
    player.sees("You lose", ".foot")
    explained = {
        "Courage": "Dice for facing fear.",
        "Stress": "Each box takes a hit of its number.",
        "What these mean": "Adds two.",
    }
    for name, about in explained.items():
        assert about not in player.text()
        player.press(name)
        player.sees(about, "#menu")
        player.press("Close")
    assert not any(b'"used"' in answer for answer in player.received)


def test_a_box_shows_its_limit_and_is_forgotten_once_it_has_left_the_page(showing):
    player, show = showing
    boxes = blocks.Entry("terms", "Terms", longest=10), blocks.Entry("notes", "Notes", reply="save")
    show(*boxes)
    player.field("terms").fill("I keep my sword")
    player.sees("10/10")
    player.page.route("**/api/tap", lambda route: route.fulfill(status=422, json={"error": "No."}))
    player.field("notes").fill("The miller lied")
    show(blocks.Words("Nothing to type"))
    player.sees("Nothing to type")
    show(*boxes)
    assert player.field("terms").input_value() == ""
    assert player.field("notes").input_value() == "The miller lied"


TAG = blocks.Buttons([Option("tag", "Tag Bold", "tag")])


@pytest.mark.parametrize(("then", "replies"), [("First roll", ["tag"]), ("Second roll", [])])
def test_a_tap_with_the_wifi_down_acts_only_on_the_page_that_it_was_made_on(showing, then, replies):
    player, show = showing
    show(blocks.Words("First roll"), TAG)
    player.sees("First roll")
    player.context.set_offline(True)
    player.control("tag").tap()
    player.sees("No connection.")
    phone = show(blocks.Words(then), TAG)  # The prompt's id and the button are the same.
    player.context.set_offline(False)
    player.settle()
    player.sees(then)
    assert list(phone.replies) == replies
    assert ("not played" in player.text("#notice")) == (not replies)


def test_a_new_question_is_scrolled_to_with_its_first_choice(showing):
    player, show = showing
    lines = [blocks.Words(f"Line {n}") for n in range(40)]

    def is_in_view():
        return 0 < player.control("tag").bounding_box()["y"] < 630

    show(TAG, *lines, banner="Your turn")
    player.page.get_by_text("Line 39").scroll_into_view_if_needed()
    show(TAG, *lines, blocks.Words("More news"), banner="Your turn")
    player.sees("More news")
    assert not is_in_view()
    for banner, shown in ("You are hit", [TAG, *lines]), ("Reveal", [*lines, TAG, *lines]):
        show(*shown, banner=banner)
        player.sees(banner)
        assert is_in_view()


def test_back_closes_a_list_then_a_page_then_a_tab_and_only_then_leaves(showing):
    player, show = showing
    more = blocks.Buttons([Option("more", "More", options=(Option("rest", "Rest", "rest"),))])
    phone = show(more, foot=[Option("back", "All pages", "back")])
    player.tap("more")
    player.page.go_back()
    until(lambda: player.text("#menu") == "")
    player.page.go_back()
    until(lambda: player.text() and phone.replies == ["back"])
    show(more)
    player.control("back").wait_for(state="detached")
    player.press("Sheet")
    player.page.go_back()
    player.control("more").wait_for()
    player.page.evaluate("setTimeout(() => history.back(), 100)")
    player.page.wait_for_url("about:blank")
