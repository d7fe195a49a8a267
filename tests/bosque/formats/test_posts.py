import re

import pytest
from markdown_it import MarkdownIt

from bosque import Table
from bosque.formats.posts import MARKUPS, mark_of, post
from bosque.plugins import find_game, game_ids
from tests.scenes import do, elf, orc, passes, scene, strike

NAME = "[url=x]*A*[/url] <b>_"


@pytest.fixture
def fight():
    table = scene(elf(combate=3), orc(sheet={"name": NAME}), orc("lurker", sheet={"hidden": True}))
    strike(table, dice=(1, 0))
    do(table, "absorb")
    passes(table, 2)
    return table


def test_a_post_has_the_news_the_public_state_and_who_answers(fight):
    news, state, answers = post(fight, "text").split("\n\n== ")[1:]
    assert f"Elf attacks {NAME}" in news and "Round 2. Turn: Elf" in state
    assert answers == "Who answers next ==\n\n- Elf\n"
    assert "Lurker" not in news + state and "Physical 4" not in state


def test_a_private_message_has_the_seats_moves(fight):
    assert "For Elf alone" in (text := post(fight, "text", "elf")) and "Attack, Run" in text


def test_it_goes_on_from_the_last_step_that_was_posted_and_still_stands(fight):
    posted = set(map(mark_of, fight.steps()))
    assert "What has happened" not in post(fight, "text", posted=posted)
    fight.undo()
    do(fight, "narrate", text="Rain")
    assert post(fight, "text", posted=posted).split("\n\n")[2] == "- Rain"


def test_a_name_stays_text_in_each_markup(fight):
    assert set(re.findall(r"\[/?(\w+)", post(fight, "bbcode"))) == {"b", "u"}
    assert "[url=x]*A*[/url] &lt;b&gt;_" in MarkdownIt().render(post(fight, "markdown"))


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("markup", MARKUPS)
def test_every_game_has_a_post_for_each_seat(game, markup):
    table = Table.new(find_game(game).examples()[0].scenario, 1)
    seats = ["players", *(each["id"] for each in table.seats())]
    assert len({post(table, markup, seat) for seat in seats}) == len(seats)
