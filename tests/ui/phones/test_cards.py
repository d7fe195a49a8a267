"""Samurai Sword on phones, against the real window."""

import json
import re
from functools import partial

import pytest

from bosque import Table
from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.actions import card_used
from tests.rules.samurai_sword.tables import A, B, position, seat
from tests.ui.phones.conftest import BLEMISHES, IS_IN_VIEW
from tests.ui.samurai_sword.looking import all_words
from tools.browser import let_qt_run, until


def dealt(open_window, people):
    return open_window(Table.new({"game": "samurai-sword", "players": 4, "people": people}, seed=5))


def play(player, move):
    """Taps out what the bot would do."""
    if card := card_used(move):
        player.tap(f"card.{card}")
        if move.type == "play" and move.target is not None:
            player.tap(f"seat.{move.target}")
        if (inner := player.page.locator("#menu .list .option")).count():
            inner.first.tap()
    else:
        player.tap(f"{move.type}*")
    player.tap("confirm")


def every_hand(table, seat):
    past = table.fork()
    yield sorted(set(past.state.seats[seat].hand))
    while past.can_undo:
        past.undo()
        yield sorted(set(past.state.seats[seat].hand))


def has_been_asked(player, prompt):
    return player.page.title() and any(prompt.encode() in each for each in player.received)


@pytest.mark.soak
def test_a_game_of_people_and_bots_shows_each_only_their_own(open_window, join):
    """The deck runs out early. `test_phone_page.py` plays a game of the usual length."""
    seats = [
        seat("tomoe", "bo armor", bot=False),
        seat("goemon", "parry geisha", bot=True),
        seat("benkei", "kiseru parry", bot=False, honour=1),
        seat("musashi", "bokken", bot=True),
    ]
    top = "parry bokken bo parry focus bokken bo"
    gm = open_window(Table.new(position(*seats, players=4, top=top, deck=15), seed=5))
    table = gm.table
    players = {each["id"]: join(gm, each["id"]) for each in table.seats()}
    assert all(player.page.evaluate(BLEMISHES) == [] for player in players.values())
    gm.menu("pace", "0")
    while not table.state.ending:
        if table.state.turn not in players:
            let_qt_run(10)
            continue
        player, edits = players[table.state.turn], table.changes.count
        assert gm.screen.hot_seat.viewer is None
        until(partial(has_been_asked, player, table.seating.prompt_id(table.state.turn)))
        play(player, bot_move(table))
        assert table.changes.count != edits
    for own, player in players.items():
        hands = list(every_hand(table, own))
        player.sees("Honor ×")
        assert player.page.evaluate(BLEMISHES) == []
        pages = [json.loads(each) for each in player.received if each.startswith(b'{"title"')]
        before_the_end = [page for page in pages if page["banner"] != "The game is over"]
        assert len(before_the_end) > 10
        for page in before_the_end:
            play_tab, table_tab, _rules, chronicle = map(json.dumps, page["tabs"])
            assert sorted(set(re.findall(r'"id": "card\.([\w-]+)"', play_tab))) in hands
            assert table_tab.count("Unknown role") == (2 if own else 3)
            drawers = set(re.findall(r'"(\w+) draws [A-Z]', chronicle))
            assert drawers <= {json.dumps(page["title"])[1:-1]}


def test_the_laptop_shows_no_hand_once_the_host_plays_from_a_phone(open_window, join):
    gm = dealt(open_window, 1)
    own = gm.table.seats()[0]["id"]
    assert gm.screen.hot_seat.viewer == own
    join(gm, own)
    until(lambda: gm.screen.hot_seat.viewer is None)
    gm.menu("pace", "0")
    until(lambda: gm.table.state.turn == own)
    gm.press("Space")
    assert gm.screen.hot_seat.viewer is None
    gm.press("Ctrl+J")
    gm.click(f"hand_over.{(own + 1) % 4}")
    until(lambda: len(gm.window.phones.host.seats) == 2)


def test_a_newcomer_reads_their_role_and_the_rules_and_follows_a_hint(open_window, join):
    seats = [
        {"character": "tomoe", "hand": ["bo", "parry"], "bot": False},
        {"character": "goemon", "resilience": 1, "bot": False},
    ]
    gm = open_window(Table.new(position(*seats, players=3, briefing=True), seed=1))
    player = join(gm, A)
    player.sees("Your role: Shogun"), player.sees("Secret teams")
    assert player.page.evaluate(BLEMISHES) == []
    until(lambda: gm.screen.curtain.call.text() == "Pass the computer to Goemon")
    player.tap("confirm")
    player.sees("Still to read their role: Goemon")
    player.press("Rules")
    player.sees("discard a Weapon and pass Bushido on")
    assert player.page.evaluate(BLEMISHES) == []
    gm.press("Space", "Return")
    player.sees("Your turn")
    player.tap("hint")
    player.sees("it defeats them and wins you 1 Honor")
    assert "unless parried" not in all_words(gm)
    player.tap("confirm")
    assert (gm.table.state.played, gm.table.state.turn) == (("bo",), B)


def double_tap(player, id, gap):
    player.settle()
    box = player.control(id).bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.touchscreen.tap(*place)
    let_qt_run(gap)
    player.page.touchscreen.tap(*place)
    player.settle()


def test_a_double_tap_on_hint_neither_takes_the_wounds_nor_ends_the_turn(open_window, join):
    seats = seat("benkei", "bo parry"), seat("goemon", "parry parry", bot=False), seat(bot=False)
    table = Table.new(position(*seats, players=3, people=3), seed=1)
    table.do({"type": "play", "card": "bo", "target": B})
    gm = open_window(table)
    attacker, target = join(gm, A), join(gm, B)
    for player, advice, answer in ((target, "Answer with", "suffer"), (attacker, "End turn.", "")):
        edits = table.changes.count
        # The longer gap outlasts the moment in which a new button ignores taps.
        for gap in (150, 600):
            double_tap(player, "hint", gap)
            player.sees(advice)
            assert table.changes.count == edits
        if answer:
            assert player.page.evaluate("document.querySelector('.cards img').naturalWidth") > 0
            player.tap(answer, "confirm")
            attacker.sees("Your turn")


LONG_HAND = "bo bokken kiseru katana nodachi wakizashi"


def test_a_long_hand_is_leafed_through_to_the_card_that_answers(open_window, join):
    seats = seat("benkei", "bo"), seat("goemon", f"{LONG_HAND} parry", bot=False), seat()
    gm = open_window(Table.new(position(*seats, players=3, people=3), seed=1))
    target = join(gm, B)
    assert not target.control("card.parry").evaluate(IS_IN_VIEW)
    gm.window.session.do({"type": "play", "card": "bo", "target": B})
    target.control("suffer").wait_for()
    assert target.control("card.parry").evaluate(IS_IN_VIEW)


def test_a_hint_brings_its_card_into_view_and_leaves_the_end_of_the_turn_there(open_window, join):
    seats = seat("benkei", f"{LONG_HAND} daimyo", bot=False), seat("goemon"), seat()
    player = join(open_window(Table.new(position(*seats, players=7), seed=1)), A)
    assert not player.control("card.daimyo").evaluate(IS_IN_VIEW)
    player.tap("hint")
    assert player.control("card.daimyo").get_attribute("aria-pressed") == "true"
    for id in ("card.daimyo", "end_phase", "confirm"):
        assert player.control(id).evaluate(IS_IN_VIEW)
