"""A phone's page as data, with no window and no browser."""

import base64
import json
import re
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from bosque import Table
from bosque.prompting.prompts import every_option
from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.actions import card_used
from tests.rules.samurai_sword.tables import A, B, play, seat, strike, table
from ui.samurai_sword.card_art import CARD_ICONS
from ui.samurai_sword.phone import SwordPhone
from ui.web.blocks import Buttons, Facts, Words
from ui.web.conformance import every_prompt_is_on_the_phone
from ui.web.icons import icon_png
from ui.web.page_data import PageData


def controls(phone):
    tab = phone.page().tabs[0]
    rows = [block.options for block in tab.blocks if isinstance(block, Buttons)]
    return {each.id: each for row in (*rows, tab.foot) for each in every_option(row)}


def tap(phone, *ids):
    for id in ids:
        if move := phone.answer(controls(phone)[id].reply, {}):
            move.play(phone.table, phone.seat)
            phone.played(move)


def caption(phone):
    return phone.page().tabs[0].blocks[-1].title


def taps_for(move):
    """All but the last, which confirms it."""
    if not (card := card_used(move)):
        return [f"draw.{move.source}" if move.type == "draw" else move.type]
    if move.type == "play" and move.removes:
        return [f"card.{card}", f"remove.{move.removes}"]
    if move.type == "play" and move.target is not None:
        return [f"card.{card}", f"seat.{move.target}"]
    return [f"card.{card}"]


def assert_shows_only_its_own(phone):
    page = PageData(phone.page()).data
    play_tab, table_tab, _rules, chronicle = map(json.dumps, page["tabs"])
    cards = re.findall(r'"id": "card\.([\w-]+)"', play_tab)
    assert set(cards) == set(phone.table.state.seats[phone.seat].hand)
    assert table_tab.count("Unknown role") == (2 if phone.seat else 3)
    assert set(re.findall(r'"(\w+) draws [A-Z]', chronicle)) <= {json.dumps(page["title"])[1:-1]}


@pytest.mark.parametrize("more", [{}, {"variant": "summary"}, {"briefing": True}])
def test_every_prompt_is_on_the_phone(more):
    every_prompt_is_on_the_phone({"game": "samurai-sword", "players": 3, "people": 3} | more, 1)


def test_in_a_whole_game_only_the_large_button_moves_and_each_sees_only_their_own():
    game = Table.new({"game": "samurai-sword", "players": 4, "people": 2}, seed=5)
    phones = {each["id"]: SwordPhone(game, each["id"]) for each in game.seats()}
    while not game.state.ending:
        move, edits, turn = bot_move(game), game.changes.count, game.state.turn
        for each in phones.values():
            assert_shows_only_its_own(each)
        if turn not in phones:
            game.do(move)
            continue
        phone = phones[turn]
        assert phone.page().tabs[0].foot[0].id == "hint"
        tap(phone, "hint")
        assert phone.page().tabs[0].foot[0].id == "hint"
        if move.type != "play":
            assert "confirm" not in controls(phone)
            tap(phone, *taps_for(move))
        assert game.changes.count == edits
        tap(phone, "confirm")
        assert json.loads(next(game.history.steps()).action).items() <= move.model_dump().items()


def test_the_second_tap_says_what_it_does_and_costs():
    game = table(seat(hand="kiseru"), seat(hand="parry"))
    attacker, target = SwordPhone(game, A), SwordPhone(game, B)
    tap(attacker, "card.kiseru", "seat.1")
    confirm = controls(attacker)["confirm"]
    assert (confirm.text, confirm.cost) == ("Attack Hanzō with Kiseru", "Difficulty 1 · 2 wounds")
    tap(attacker, "confirm")
    tap(target, "suffer")
    confirm = controls(target)["confirm"]
    assert (confirm.text, confirm.cost) == ("Take 2 wounds", "leaves you ♥ 2")
    tap(target, "cancel", "card.parry")
    assert (controls(target)["confirm"].text, game.state.phase) == ("Answer with Parry", "answer")


def test_a_card_tapped_twice_is_not_played():
    game = table(seat(hand="focus"))
    tap(SwordPhone(game, A), "card.focus", "card.focus", "card.focus")
    assert game.state.seats[A].hand == ("focus",)


def test_a_geisha_takes_what_was_chosen():
    game = table(seat(hand="geisha"), seat(in_play=["armor"]))
    tap(SwordPhone(game, A), "card.geisha", "remove.armor", "confirm")
    assert game.state.seats[B].in_play == ()


def test_every_card_role_and_term_can_be_read():
    game = table(seat(hand="parry bo"), seat(hand="bushido", in_play=["armor"]))
    playing, waiting = SwordPhone(game, A), SwordPhone(game, B)
    tap(playing, "card.parry")
    assert "You may keep it and take the wounds." in caption(playing)
    assert "A Parry is only played in answer to an attack." in caption(playing)
    assert "turns up the deck’s top card" in controls(waiting)["card.bushido"].terms[0].about
    other, own = controls(playing)["seat.1"].terms, controls(waiting)["seat.1"].terms
    names = ["Unknown role", "Hanzō", "Armor", "♥ Resilience 4", "Honor 3", "Difficulty 2"]
    assert [term.text for term in other] == names
    assert (own[0].text, own[0].about[:25]) == ("Samurai", "You score with the Shogun")


def test_the_end_shows_each_sum_and_the_tie_break():
    seats = seat(hand="bo daimyo", honour=1), seat(honour=1, resilience=1), seat(honour=5)
    game = table(*seats, players=3)
    strike(game, "bo", B)
    blocks = SwordPhone(game, A).page().tabs[0].blocks
    assert [block.text for block in blocks if isinstance(block, Words)][:4] == [
        "The Ninjas win",
        "Tie-break: the Ninjas win any tie.",
        "Ninjas: 5",
        "Shogun’s team: 5",
    ]
    assert [row[1] for block in blocks if isinstance(block, Facts) for row in block.rows] == [
        "0 Honor × 1 → 0",
        "5 Honor × 1 → 5",
        "2 Honor × 2 + 1 Daimyo → 5",
    ]


def test_the_banner_is_red_only_for_the_seat_that_is_attacked():
    game = table(seat(hand="bo"))
    play(game, "bo", B)
    assert [SwordPhone(game, each).page().is_harm for each in (A, B)] == [False, True]


def test_each_icon_has_a_picture_of_its_own():
    pictures = {icon_png(name, "#b0352b") for name in CARD_ICONS.values()}
    assert len(pictures) == len(set(CARD_ICONS.values()))
    for png in pictures:
        assert Image.open(BytesIO(base64.b64decode(png))).convert("RGBA").getbbox()


def test_the_art_is_drawn_without_qt():
    script = (
        "import sys, ui.samurai_sword.phone, ui.web.icons as icons; icons.icon_png('tea', 'red');"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
