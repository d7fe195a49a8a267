from collections import Counter

import pytest

from rules.samurai_sword.content.cards import CARDS, full_deck
from rules.samurai_sword.turn.refusals import why_unusable
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    E,
    answer,
    end,
    of,
    play,
    refused,
    seat,
    sizes,
    strike,
    suffer,
    table,
    targets,
)

TRADE = {"type": "trade"}


@pytest.mark.parametrize("variant", ["published", "summary"])
def test_ss_1_the_deck(variant):
    kinds = Counter(CARDS[card].kind for card in full_deck(variant).elements())
    assert kinds == {"weapon": 32, "property": 15, "action": 43}


def holding_bushido(top, hand="bokken parry", **more):
    game = table({}, seat(hand=hand, in_play=["bushido"], **more), top=top)
    end(game)
    return game


def test_x_9_bushido_moves_on():
    game = holding_bushido("geisha")
    assert (of(game, "in_play")[C], of(game, "honour")[B], sizes(game)[B]) == (["bushido"], 3, 4)


def test_x_10_bushido_takes_a_weapon_or_honor():
    game = holding_bushido("katana")
    answer(game, "bokken")
    assert (of(game, "in_play")[C], of(game, "honour")[B], sizes(game)[B]) == (["bushido"], 3, 3)
    game.undo(), suffer(game)
    assert (game.view()["discard"][0], of(game, "honour")[B], sizes(game)[B]) == ("bushido", 2, 4)


def test_x_10_the_shogun_of_three_pays_nothing_and_the_last_honor_ends_the_game():
    shogun = seat(hand="bokken", in_play=["bushido"], honour=3)
    game = table(shogun, players=3, top="katana", phase="recover")
    suffer(game)
    assert (of(game, "honour")[A], of(game, "in_play")) == (3, [[], [], []])
    game = holding_bushido("katana", honour=1)
    suffer(game)
    assert (game.view()["over"], sizes(game)[B], game.state.ending.deadly_strike) == (True, 2, None)


def test_r_15_bushido_asks_even_when_there_is_no_weapon_to_give():
    assert holding_bushido("katana", hand="parry").options() == [{"type": "suffer"}]


def test_e_8_and_r_10_one_bushido_at_a_time_on_anyone():
    game = table(seat(hand="bushido bushido geisha"), seat(hand=""))
    assert targets(game, "bushido") == {A, B, C, D, E}
    play(game, "bushido", B)
    with refused("in play already"):
        play(game, "bushido", C)
    play(game, "geisha", B, removes="bushido")
    play(game, "bushido", A)
    assert of(game, "in_play")[:2] == [["bushido"], []]


@pytest.mark.parametrize(("deck", "lost", "left"), [(1, 1, 49), (2, 1, 50), (3, 0, 1)])
def test_x_11_the_end_of_the_deck(deck, lost, left):
    game = table(seat(hand=""), deck=deck, discards=50, phase="recover")
    assert (sizes(game)[A], len(game.view()["deck"])) == (2, left)
    assert of(game, "honour") == [n - lost for n in (5, 3, 3, 3, 3)]
    assert len(game.view()["discard"]) == (0 if lost else 50)


def test_x_12_a_tea_ceremony_across_the_end_of_the_deck():
    game = table(seat(hand="tea-ceremony"), deck=4, discards=50)
    before = sizes(game)
    play(game, "tea-ceremony")
    assert sizes(game) == [3, *(n + 1 for n in before[B:])]
    assert (of(game, "honour"), len(game.view()["deck"])) == ([4, 2, 2, 2, 2], 47)
    assert game.view()["discard"] == ["tea-ceremony"]


def test_x_13_the_last_card_ends_the_game_and_still_scores():
    game = table(seat(hand="", honour=7), seat(honour=1), top="daimyo", deck=1, phase="recover")
    assert (of(game, "honour"), of(game, "hand")[A]) == ([6, 0, 2, 2, 2], ["daimyo"])
    assert game.view()["score"]["players"][A]["points"] == 7


def test_r_1_a_last_card_flipped_for_bushido_is_shuffled_in_and_still_counts():
    game = table(seat(in_play=["bushido"]), top="katana", deck=1, phase="recover")
    view = game.view()
    assert ("katana" in view["deck"], view["phase"], of(game, "honour")[A]) == (True, "bushido", 4)


def test_r_2_with_nothing_to_shuffle_honor_is_lost_once_and_draws_are_skipped():
    game = table(seat(hand="daimyo"), deck=1, discards=0)
    play(game, "daimyo")
    assert (sizes(game)[A], of(game, "honour")[A], game.view()["deck"]) == (1, 4, [])
    game = table(seat(hand="daimyo"), deck=0, discards=9)
    play(game, "daimyo")
    assert (sizes(game)[A], of(game, "honour")[A], len(game.view()["deck"])) == (2, 5, 7)
    game = table(seat(in_play=["bushido"]), deck=0, discards=0, phase="recover")
    assert of(game, "in_play")[:2] == [[], ["bushido"]]


def test_e_1_actions_reach_the_harmless_and_chiyome():
    hand = "diversion geisha tea-ceremony"
    game = table(seat(hand=hand), seat(hand="bo", resilience=0), seat("chiyome", "katana"))
    play(game, "diversion", B), play(game, "geisha", C)
    assert (of(game, "hand")[A][-1], game.view()["discard"][:2]) == ("bo", ["geisha", "katana"])
    play(game, "tea-ceremony")
    assert [player.harmless for player in game.state.seats[B:D]] == [True, False]


@pytest.mark.parametrize("resilience", [1, 5])
def test_e_6_breathing(resilience):
    game = table(seat("tomoe", "breathing", resilience=resilience), seat(resilience=0))
    with refused("another player"):
        play(game, "breathing", A)
    play(game, "breathing", B)
    assert (of(game, "resilience")[:2], sizes(game)[:2]) == ([5, 0], [0, 2])


def test_r_9_what_needs_something_to_act_on():
    mine = seat(hand="geisha diversion parry jujutsu bo", in_play=["armor"])
    game = table(mine, seat(hand=""), seat(hand=""), players=3)
    assert {move.get("card") for move in game.options()} == {"jujutsu", None}
    reasons = [why_unusable(game.state, card) for card in ("geisha", "parry", "bo", "jujutsu")]
    assert [reason and reason[:10] for reason in reasons] == [
        "Nobody has",
        "A Parry is",
        "Nobody who",
        None,
    ]
    play(game, "jujutsu")
    assert (game.view()["turn"], game.view()["discard"]) == (A, ["jujutsu"])


def test_r_11_ieyasu_may_take_the_flipped_card():
    game = table(seat("ieyasu", "", in_play=["bushido"]), top="daimyo bo", phase="recover")
    game.do({"type": "draw", "source": "discard"})
    assert of(game, "hand")[A] == ["daimyo", "bo"]
    assert sizes(table(seat("ieyasu", ""), phase="recover"))[A] == 2


def test_r_14_nobunaga_trades_all_but_his_last_point():
    game = table(seat("nobunaga", "", resilience=2), top="bo")
    game.do(TRADE)
    assert (of(game, "hand")[A], of(game, "resilience")[A]) == (["bo"], 1)
    with refused("his last"):
        game.do(TRADE)
    play(game, "bo", B)
    with refused("must answer"):
        game.do(TRADE)


def test_ss_13_and_r_16_discards_go_one_at_a_time_down_to_seven():
    game = table(seat(hand="parry " * 8 + "bo"))
    with refused("only play cards"):
        game.do({"type": "discard", "card": "bo"})
    end(game)
    for card in ("bo", "parry"):
        assert {move["type"] for move in game.options()} == {"discard"}
        game.do({"type": "discard", "card": card})
    assert (sizes(game)[A], game.view()["turn"]) == (7, B)


def test_v_1_to_v_4_the_summary_variant():
    seats = seat("nobunaga", "staff"), seat("ginchiyo"), seat("ushiwaka")
    game = table(*seats, variant="summary", phase="recover")
    assert (of(game, "resilience")[:3], sizes(game)[A]) == ([5, 5, 5], 3)
    game.do(TRADE), game.do(TRADE), end(game)
    with refused("only as he draws"):
        game.do(TRADE)
    strike(game, "staff", C)
    assert of(game, "resilience")[:3] == [3, 5, 3]
    assert (full_deck("summary")["bo"], full_deck("summary")["staff"]) == (3, 2)
