"""A tap that is refused is refused in words for a player."""

from typing import Annotated

import pytest
from pydantic import StringConstraints

from bosque import Model, Move, Option
from tests.scenes import elf, orc, scene
from ui.web import blocks
from ui.web.phone import Phone


class Named(Model):
    inner_name: Annotated[str, StringConstraints(min_length=1, max_length=5)]


class Careless(Phone):
    """It makes moves of what is typed, and checks nothing."""

    news = ""

    def page(self):
        buttons = blocks.Buttons([Option(id, id, id) for id in ("model", "action", "nothing")])
        shown = [blocks.Words(self.news), blocks.Entry("words", "Words", longest=9), buttons]
        return blocks.Page("Elf", [blocks.Tab("play", "Play", shown)])

    def answer(self, reply, typed):
        if reply == "model":
            Named(inner_name=typed["words"])
        if reply == "action":
            return Move({"type": "write_notes", "text": typed["words"] * 9000})
        return None


@pytest.fixture
def fight(serve, monkeypatch):
    monkeypatch.setattr("ui.web.host.phone_for", Careless)
    return serve(scene(elf(), orc()))


def tap_on(page, id, **more):
    options = page["tabs"][0]["blocks"][-1]["options"]
    control = next(each["control"] for each in options if each["id"] == id)
    tap = {"prompt": page["prompt"], "version": page["version"], "control": control, "once": "1"}
    return tap | more


@pytest.mark.parametrize(
    ("id", "words", "why"),
    [
        ("model", "Too long by far", "“Words” holds 9 characters at most."),
        ("model", "Too long", "That is longer than 5 characters."),
        ("model", "", "Something has yet to be written."),
        ("action", "Long", "This is longer than 20000 characters."),
    ],
)
def test_a_refusal_names_no_field_and_is_no_fault(fight, id, words, why):
    tap = tap_on(fight.page("elf"), id, typed={"words": words})
    status, answer = fight.ask("/api/tap", tap, "elf")
    assert (status, answer["error"].splitlines()[-1]) == (422, why)


@pytest.mark.parametrize(
    ("seconds_allowed", "is_delayed", "status"),
    [(60, False, 200), (60, True, 409), (0, False, 409)],
)
def test_a_tap_may_cross_a_new_page_unless_it_was_held_up(
    fight, monkeypatch, seconds_allowed, is_delayed, status
):
    monkeypatch.setattr("ui.web.hosting.seat.CROSSING", seconds_allowed)
    tap = tap_on(fight.page("elf"), "nothing", is_delayed=is_delayed)
    fight.host.seats["elf"].phone.news = "Something else has happened."
    fight.gm(fight.host.renew_all)
    assert fight.ask("/api/tap", tap, "elf")[0] == status
