import pytest

from bosque.simulation.autoplay import bot_move, events_so_far
from rules.samurai_sword.bot.beliefs import Beliefs, Grudges
from rules.samurai_sword.events import Event
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    end,
    play,
    seat,
    strike,
    table,
)
from tools.benchmark.cards import strength


def chosen(game):
    return bot_move(game).as_data()


@pytest.mark.parametrize("games", [40, pytest.param(150, marks=pytest.mark.soak)])
def test_a_bot_beats_random_players(games):
    bot, chance = strength(games)
    assert bot.times >= 1.5 * chance.times


def test_whoever_attacks_the_shogun_is_taken_for_a_foe_until_the_next_deal():
    game, grudges = table(seat(hand="daikyu"), {}, seat(hand="bo"), turn=C), Grudges()
    strike(game, "bo", A)
    for event in events_so_far(game):
        grudges.observe(event)

    def friendship(viewer):
        return Beliefs(game.game.view(game.state, viewer), viewer, grudges).friendship(C)

    assert friendship(A) < 1 / 4 and friendship(D) > 1 / 3
    grudges.observe(Event(type="dealt"))
    assert (round(friendship(A), 3), round(friendship(D), 3)) == (0.25, 0.333)


def test_a_samurai_spares_the_shogun_whom_a_ninja_strikes():
    def target(attacker):
        seats = [seat(resilience=1), *(seat(hand="") for _ in range(4))]
        seats[attacker] = seat("kojiro", "bo parry")
        return chosen(table(*seats, turn=attacker)).get("target")

    assert (target(B), target(C)) == (None, A)


def test_a_bot_keeps_its_parries():
    game = table(seat("tomoe", "parry " * 7 + "bokken"))
    end(game)
    assert chosen(game) == {"type": "discard", "card": "bokken"}
    game = table(seat(hand="kusarigama"), {}, seat("goemon", "parry bo", resilience=2))
    play(game, "kusarigama", C)
    assert chosen(game) == {"type": "answer", "card": "parry"}


def test_a_bot_ends_the_game_only_when_it_is_ahead():
    def move(own, rival):
        seats = seat("tomoe", "bo parry", honour=own), seat(honour=1, resilience=1)
        return chosen(table(*seats, seat(hand="", honour=rival), players=3))["type"]

    assert (move(own=6, rival=5), move(own=2, rival=9)) == ("play", "end_phase")


def test_a_bot_keeps_a_daimyo_when_the_end_is_near():
    def move(lowest):
        return chosen(table(seat("tomoe", "daimyo parry"), seat(honour=lowest)))["type"]

    assert (move(lowest=3), move(lowest=1)) == ("play", "end_phase")
