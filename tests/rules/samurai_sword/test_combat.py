import pytest

from rules.samurai_sword.turn.combat import difficulties, weapons_allowed
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    E,
    F,
    G,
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

ARMOURED = {"in_play": ["armor", "armor"]}
DOWN, EMPTY = seat(resilience=0), seat(hand="")


def sums(game, attacker=A):
    return {n: terms.total for n, terms in difficulties(game.state, attacker).items()}


def test_x_1_difficulty_goes_the_shorter_way_round():
    assert sums(table(players=7)) == {B: 1, C: 2, D: 3, E: 3, F: 2, G: 1}


def test_x_2_the_harmless_are_neither_counted_nor_attacked():
    game = table(seat(hand="daikyu"), DOWN, EMPTY, players=7)
    assert sums(game) == {D: 1, E: 2, F: 2, G: 1}
    for target in (B, C):
        with refused("is Harmless"):
            play(game, "daikyu", target)


@pytest.mark.parametrize(
    ("attacker", "reaching"),
    [("tomoe", {"daikyu", "tanegashima"}), ("kojiro", {"daikyu", "tanegashima", "nagayari", "bo"})],
)
def test_x_3_and_e_9_benkei_in_armor(attacker, reaching):
    armed = seat(attacker, "daikyu tanegashima nagayari bo")
    game = table(armed, DOWN, EMPTY, {}, seat("benkei", **ARMOURED), players=7)
    assert sums(game)[E] == 5
    assert {move["card"] for move in game.options() if move.get("target") == E} == reaching
    assert not targets(game, "daikyu") & {B, C}


def test_x_4_and_e_2_armor_guards_only_its_owner():
    game = table(ARMOURED, players=6)
    assert [sums(game, n)[A] for n in (B, C, D, E, F)] == [3, 4, 5, 4, 3]
    assert (sums(game)[D], sums(game, B)[F]) == (3, 2)


@pytest.mark.parametrize(
    ("attacker", "weapon", "fast_draws", "left"),
    [
        ("goemon", "nodachi", 0, 2),
        ("goemon", "shuriken", 0, 3),
        ("musashi", "bokken", 0, 3),
        ("musashi", "kiseru", 0, 2),
        ("goemon", "kiseru", 2, 1),
        ("musashi", "katana", 2, 0),
    ],
)
def test_x_5_wounds_on_ginchiyo(attacker, weapon, fast_draws, left):
    game = table(seat(attacker, weapon, in_play=["fast-draw"] * fast_draws), seat("ginchiyo"))
    strike(game, weapon, B)
    assert of(game, "resilience")[B] == left


def test_x_6_and_r_6_tomoe_defeats_ushiwaka():
    game = table(
        seat("tomoe", "nodachi", honour=3), seat("ushiwaka", resilience=2), top="bo kiseru katana"
    )
    strike(game, "nodachi", B)
    assert (of(game, "honour")[:2], of(game, "resilience")[B]) == ([4, 2], 0)
    assert of(game, "hand")[:2] == [["katana"], ["geisha", "bo", "kiseru"]]
    assert game.state.seats[B].harmless


def test_x_7_the_shogun_of_three():
    assert weapons_allowed(table(seat("goemon", in_play=["focus"]), players=3).state, A) == 4
    assert sizes(table(seat("hideyoshi", ""), players=3, phase="recover"))[A] == 4


def test_x_8_a_battle_cry_stops_when_the_game_ends():
    game = table(seat(hand="battle-cry"), seat("chiyome"), EMPTY, seat(resilience=1, honour=1))
    play(game, "battle-cry")
    assert game.view()["turn"] == D
    suffer(game)
    assert (game.view()["over"], game.options(), of(game, "honour")) == (True, [], [6, 3, 3, 0, 3])


def test_e_3_e_7_and_r_3_a_parry_is_optional_and_uses_up_the_attack():
    game = table(seat("tomoe", "bo bokken"), seat("ushiwaka", "parry geisha"))
    play(game, "bo", B)
    assert game.options() == [{"type": "answer", "card": "parry"}, {"type": "suffer"}]
    assert (game.view()["turn"], game.view()["played"], game.options(A)) == (B, ["bo"], [])
    answer(game, "parry")
    assert (game.view()["discard"], sizes(game)[:2]) == (["bo", "parry"], [1, 1])
    with refused("1 Weapon has been played"):
        play(game, "bokken", B)


def test_e_4_and_r_12_what_hanzo_can_answer_with():
    game = table(seat(hand="battle-cry bo jujutsu"), seat("hanzo", "kiseru katana"), players=3)
    play(game, "battle-cry")
    answer(game, "kiseru"), suffer(game)
    play(game, "bo", B)
    with refused("his last card"):
        answer(game, "katana")
    suffer(game)
    play(game, "jujutsu")
    answer(game, "katana")
    assert (of(game, "hand")[B], of(game, "resilience")[B]) == ([], 3)


def test_e_4_a_parry_does_not_answer_jujutsu():
    game = table(seat(hand="jujutsu"), seat(hand="parry"))
    play(game, "jujutsu")
    assert game.options() == [{"type": "suffer"}]
    with refused("Only a Weapon"):
        answer(game, "parry")


@pytest.mark.parametrize("card", ["battle-cry", "jujutsu"])
@pytest.mark.parametrize("attacker", ["musashi", "tomoe"])
def test_e_5_r_4_and_r_15_each_is_asked_in_turn_and_takes_one_wound(card, attacker):
    game = table(seat(attacker, f"{card} bo", in_play=["fast-draw"]), seat("ushiwaka"))
    before = of(game, "resilience")
    play(game, card)
    for asked in (B, C, D, E):
        assert game.view()["turn"] == asked
        suffer(game)
    assert of(game, "resilience") == [before[A], *(n - 1 for n in before[B:])]
    assert (sizes(game), bool(targets(game, "bo"))) == ([1] * 5, True)


def test_r_13_a_new_focus_counts_at_once_and_a_weapon_may_be_the_last_card():
    game = table(seat(hand="bo focus bokken"), seat("goemon"))
    strike(game, "bo", B)
    assert not targets(game, "bokken")
    play(game, "focus")
    strike(game, "bokken", B)
    assert (of(game, "resilience")[B], sizes(game)[A]) == (3, 0)


def test_ss_10_and_ss_18_the_defeated_recover_in_their_own_turn():
    game = table(seat(hand="katana", resilience=2), seat("goemon", resilience=1, **{"honour": 2}))
    strike(game, "katana", B)
    assert (of(game, "honour")[:2], sizes(game)[B]) == ([6, 1], 1)
    for _ in range(5):
        while "end_phase" not in str(game.options()):
            game.do(game.options()[0])
        end(game)
    assert (game.view()["turn"], of(game, "resilience")[:2]) == (A, [2, 5])
