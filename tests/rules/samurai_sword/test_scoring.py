import pytest

from bosque import Table
from rules.samurai_sword.content.roles import ROLES
from rules.samurai_sword.state import Ending, RealGame, Standing
from rules.samurai_sword.turn.scoring import score_real_game
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    end,
    refused,
    seat,
    sizes,
    strike,
    table,
)


def standings(text):
    """Honor in the order of ROLES, with a D for each Daimyo. Ninjas have 1, 2 and 3 stars."""
    words, stars = text.split(), iter((1, 2, 3))
    return [
        Standing(
            role=role,
            honour=int(word[0]),
            daimyo=word.count("D"),
            stars=next(stars) if role == "ninja" else None,
        )
        for role, word in zip(ROLES[len(words)], words, strict=True)
    ]


@pytest.mark.parametrize(
    ("players", "struck", "totals", "winner", "tied"),
    [
        pytest.param("4 8 0", None, [8, 8], "ninja", ("shogun",), id="X-14"),
        pytest.param("4D 8 0", None, [9, 8], "shogun", (), id="X-15"),
        pytest.param("6 3 0 5D", None, [12, 11], "shogun", (), id="X-16"),
        pytest.param("5 3 5 0 4DD", None, [8, 5, 8], "shogun", ("ronin",), id="X-17"),
        pytest.param("1D 3D 2 3 0 3", None, [9, 5, 9], "shogun", ("ronin",), id="X-18"),
        pytest.param("2 2 4 4 0 3", None, [6, 8, 9], "ronin", (), id="X-19"),
        pytest.param("6 4 0 4 3 2 3", None, [10, 9, 9], "shogun", (), id="X-20"),
        pytest.param("6 4 0 4 3 2 3", "shogun", [7, 9, 9], "ninja", ("ronin",), id="X-21"),
        pytest.param("3 0D 1", "ninja", [6, -1], "shogun", (), id="R-8"),
    ],
)
def test_scores(players, struck, totals, winner, tied):
    score = score_real_game(
        RealGame(players=standings(players), ending=Ending(deadly_strike=struck))
    )
    assert (list(score.totals.values()), score.winner, score.tied) == (totals, winner, tied)


def test_x_21_the_shogun_defeats_a_samurai():
    others = [seat(honour=n) for n in (4, 4, 3, 2, 3)]
    game = table(seat(hand="bo"), seat(honour=1, resilience=1), *others)
    strike(game, "bo", B)
    assert game.view()["score"]["totals"] == {"shogun": 7, "ninja": 9, "ronin": 9}
    assert game.view()["winner"] == "ninja"


def last_two(victim, honour):
    seats = [seat(honour=7), seat(honour=2), seat(hand="bo", honour=2, stars=3), seat(stars=1)]
    for n in {A, B, D}:
        seats[n]["resilience"] = int(n == victim)
    seats[victim]["honour"] = honour
    game = table(*seats, players=4, turn=C)
    strike(game, "bo", victim)
    return game.view()


def test_x_22_no_sword_master_over_a_teammate():
    view = last_two(victim=D, honour=3)
    assert (view["score"]["totals"], view["winner"]) == ({"shogun": 11, "ninja": 5}, "shogun")


@pytest.mark.parametrize("honour", [7, 1])
def test_x_22_and_r_7_a_sword_master_wins_whatever_the_score(honour):
    view = last_two(victim=A, honour=honour)
    assert (view["winner"], view["ending"]["sword_master"]) == ("ninja", "ninja")


def test_ss_29_and_e_9_when_there_is_no_sword_master():
    for others in ([seat(resilience=0)], [seat(resilience=0), seat(hand="")]):
        game = table(seat(hand="bo"), seat(resilience=1), *others, players=2 + len(others))
        strike(game, "bo", B)
        assert not game.view()["over"]


def test_r_5_nothing_is_drawn_once_the_game_ends():
    game = table(seat("tomoe", "bo"), seat("ushiwaka", resilience=1, honour=1))
    strike(game, "bo", B)
    assert sizes(game)[:2] == [0, 1]
    with refused("is over"):
        end(game)


@pytest.mark.parametrize(
    ("players", "ending", "why"),
    [
        (standings("4 8 0"), Ending(sword_master="ninja"), "no Sword Master"),
        (standings("4 8 0"), Ending(deadly_strike="shogun"), "two players"),
        (standings("4DD 8DD 0"), Ending(), "only three Daimyo"),
        (standings("4 8 0 1")[1:], Ending(), "1 Shogun, 2 Ninja"),
        (standings("4 8 0")[:2] + standings("4 8 0")[1:2], Ending(), "same stars"),
    ],
)
def test_figures_that_no_game_could_give_are_refused(players, ending, why):
    with refused(why):
        score_real_game(RealGame(players=players, ending=ending))


def test_the_calculators_figures_change_no_play_and_outlast_a_deal_and_an_export():
    game, figures = table(), RealGame(players=standings("4D 8 0")).model_dump(mode="json")
    before = game.view()
    game.do({"type": "set_calculator", "calculator": figures})
    assert game.view() == before | {"calculator": figures}
    game.restart()
    assert Table.new(game.export()).view("players")["calculator"] == figures


@pytest.mark.parametrize(("count", "why"), [(2, "at least 3"), (8, "at most 7")])
def test_the_calculator_holds_three_to_seven_players(count, why):
    figures = {"players": [{"role": "Ninja", "honour": "+3"}] * count}
    with refused(why):
        table().do({"type": "set_calculator", "calculator": figures})
