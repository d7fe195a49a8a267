"""Names, the wait for roles, hints, the reference and the summary."""

from random import Random

import pytest

from bosque import PLAYERS, Table
from bosque.simulation.autoplay import bot_move, events_so_far
from rules.samurai_sword.bot.hints import hint, hint_at
from rules.samurai_sword.content.cards import full_deck
from rules.samurai_sword.events import as_seen_by
from rules.samurai_sword.views.reference import reference
from tests.rules.samurai_sword.tables import A, B, C, of, play, refused, seat, table

GAME = {"game": "samurai-sword"}


def briefed(*people):
    seats = [{"bot": n not in people} for n in range(5)]
    return Table.new(GAME | {"briefing": True, "seats": seats}, seed=1)


def test_nobody_moves_until_each_person_has_read_their_role():
    game = briefed(B, C)
    assert not game.game.is_bots_move(game.state)
    with refused("must read their role first"):
        game.do({"type": "end_phase"})
    asked = game.prompt(B)
    assert asked["question"].startswith("Your role: ") and asked["awaited"]
    game.do(game.prompt(C)["moves"][0]["action"], seat=C)
    assert (game.prompt(B), game.prompt(C), game.prompt(A)) == (asked, None, None)
    game.do({"type": "ready", "seat": B}, seat=B)
    assert game.game.is_bots_move(game.state)
    game.restart()
    assert game.view()["reading"] == [n for n, bot in enumerate(of(game, "bot")) if not bot]


def test_only_the_gm_is_ready_for_others():
    game = briefed(B, C)
    for other in (C, None):
        with refused("not yours"):
            game.do({"type": "ready", "seat": other}, seat=B)
    with refused("isn’t waiting"):
        game.do({"type": "ready", "seat": A})
    game.do({"type": "ready"})
    assert game.view()["reading"] == []


def test_the_wait_follows_a_seat_that_changes_hands():
    game = briefed(B)
    game.do({"type": "set_player", "seat": B, "bot": True})
    assert game.view()["reading"] == []
    game.do({"type": "set_player", "seat": C, "bot": False})
    assert Table.new(game.export()).view()["reading"] == [C]


def test_names_go_to_people_clockwise_and_any_of_them_may_be_the_shogun():
    orders = set()
    for seed in range(20):
        game = Table.new(GAME | {"people": 3, "names": [*"abcd"]}, seed)
        assert [not name for name in of(game, "name")] == of(game, "bot")
        orders.add("".join(of(game, "name")))
    assert orders == {"abc", "bca", "cab"}


def test_the_chronicle_names_people_as_they_were_called_then():
    game = table(seat(hand="bo", name="{who}"), seat(name="Luis"))
    attacked = play(game, "bo", B)[0]
    game.do({"type": "set_player", "seat": B, "name": "Eva"})
    assert game.tell(attacked).text == "Nobunaga ({who}) attacks Hanzō (Luis) with Bō"


@pytest.mark.parametrize(("players", "variant"), [(3, "published"), (5, "summary"), (7, "summary")])
def test_a_hint_is_the_bots_move_and_no_secret_changes_it_or_the_summary(players, variant):
    game, chance = Table.new(GAME | {"players": players, "variant": variant}, seed=2), Random(1)
    rules = game.game
    while not game.state.ending:
        turn = game.state.turn
        given, twin = hint_at(game, turn), rules.with_other_secrets(game.state, turn, chance)
        assert given.move == bot_move(game)
        assert given.advice and given.reason and "{" not in given.advice + given.reason
        events = [as_seen_by(event, turn) for event in events_so_far(game)]
        assert hint(rules.view(twin, turn), events) == given
        assert hint_at(game, game.state.left_of(turn)) is None
        for reader in (turn, PLAYERS):
            assert rules.summary(twin, reader) == rules.summary(game.state, reader)
        game.do(given.move)
    assert rules.summary(game.state, PLAYERS)[1].startswith("Winner: ")


@pytest.mark.parametrize(
    ("seats", "advice", "reason"),
    [
        (
            [seat("tomoe", "bo"), seat("benkei", resilience=0), seat("goemon", resilience=1)],
            "Attack Goemon with Bō",
            "Unless parried, it defeats them and wins you 1 Honor. Goemon is a rival.",
        ),
        ([seat("tomoe", "armor")], "Play Armor", "It costs nothing, and fewer Weapons"),
        ([seat("tomoe", "parry")], "End turn", "You have no card that can be played now."),
    ],
)
def test_a_hint_gives_its_reason(seats, advice, reason):
    given = hint_at(table(*seats, players=3), A)
    assert (given.advice, given.reason[: len(reason)]) == (advice, reason)


def test_a_hint_only_guesses_at_a_hidden_role():
    game = table(seat("tomoe", "diversion"), seat("benkei"), *[seat(hand="")] * 3)
    assert hint_at(game, A).reason.endswith("Chance that Benkei is a rival: about 75%.")


@pytest.mark.parametrize("variant", ["published", "summary"])
def test_the_reference_has_every_card_of_the_deck(variant):
    entries = [x for chapter in reference(table(variant=variant).state) for x in chapter.entries]
    assert {entry.card for entry in entries if entry.card and entry.text} == set(full_deck(variant))


def test_a_summary_shows_each_reader_their_own():
    game = table(seat(hand="bo bo", name="Ana"), seat(hand="katana", in_play=["armor"]), players=3)
    play(game, "bo", C)
    public, own, whole = (game.game.summary(game.state, each) for each in (PLAYERS, B, None))
    assert public[:2] == [
        "Goemon faces Nobunaga’s Bō",
        "Nobunaga (Ana), Shogun: Honor 6, Resilience 5/5, 1 card",
    ]
    assert "  In play: Armor" in public and "Ninja" not in "".join(public)
    role, hand = (line for line in own if line not in public)
    assert role.startswith("Hanzō, Ninja ★") and hand == "  In hand: Katana"
    assert sum(line.startswith("  In hand") for line in whole) == 3
