import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from bosque import Table
from bosque.formats.posts import MARKUPS, in_parts, mark_of, post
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
    posted = set(map(mark_of, fight.history.steps()))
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


@pytest.mark.parametrize("markup", MARKUPS)
def test_a_mention_calls_nobody_and_reads_the_same(markup):
    said = "@everyone a@here @Ñu <@123> <@!1> <@&2> <#3> <!channel> </roll:4> @ 5 < 6"
    table = scene(elf(sheet={"name": "@everyone"}), orc())
    do(table, "narrate", text=said)
    text = post(table, markup, "elf")
    shown = unescape(MarkdownIt().render(text)) if markup == "markdown" else text
    assert re.findall(r"@[\w!&]|<[#!]|</roll", shown) == []
    assert said in shown.replace("\u200b", "") and "@ 5 < 6" in shown


def test_a_post_is_in_parts_only_if_it_is_markdown_and_over_2000_characters():
    exactly = "a" * 999 + "\n" + "b" * 1000
    assert in_parts(exactly, "markdown") == [exactly]
    assert in_parts(exactly + "b", "markdown") == ["a" * 999, "b" * 1001]
    assert in_parts(exactly * 3, "bbcode") == [exactly * 3]


def test_the_parts_of_a_long_fight_hold_every_line_once(fight):
    passes(fight, 200)
    parts = in_parts(text := post(fight, "markdown"), "markdown")
    assert len(parts) > 1 and all(1900 < len(part) <= 2000 for part in parts[:-1])
    assert re.findall(".+", "\n".join(parts)) == re.findall(".+", text)


def test_a_heading_stays_with_its_first_line():
    text = f"- {'a' * 1980}\n\n## Next\n\n- {'b' * 30}\n"
    assert in_parts(text, "markdown") == [f"- {'a' * 1980}", f"## Next\n\n- {'b' * 30}"]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("word " * 500 + "end", ["word " * 399 + "word", "word " * 100 + "end"]),
        ("🌲" * 1500, ["🌲" * 1000, "🌲" * 500]),
        ("a" + r"\*" * 1200, ["a" + r"\*" * 999, r"\*" * 201]),
    ],
    ids=["at a space", "an emoji counts as two", "not in an escape"],
)
def test_a_line_that_is_too_long_by_itself_is_cut(line, parts):
    assert in_parts(line, "markdown") == parts
