"""What the page does with any game's blocks."""

import pytest

from bosque import Option
from tests.scenes import elf, orc, scene
from ui.web import blocks
from ui.web.phone import Phone


class Shown(Phone):
    """A page whose blocks the test sets."""

    blocks = foot_options = ()

    def page(self):
        return blocks.Page("Elf", [blocks.Tab("play", "Play", self.blocks, self.foot_options)])


@pytest.fixture
def showing(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player, host = join(gm, "elf"), gm.window.phones.host
    place = host.places["elf"]
    place.phone = phone = Shown(place.table, "elf")

    def show(*shown, foot=()):
        phone.blocks, phone.foot_options = shown, foot
        host.renew_all()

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
