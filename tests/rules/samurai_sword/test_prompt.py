"""What a seat is asked, with no window."""

from random import Random

import pytest

from bosque import PLAYERS, Table
from rules.samurai_sword.actions import Answer, PlayCard
from rules.samurai_sword.prompts.prompt import Pick, prompt
from rules.samurai_sword.turn.open_moves import open_moves
from rules.samurai_sword.views.view import view
from tests.rules.samurai_sword.tables import A, B, C, D, play, seat, strike, table


def asked(game, who=A, card=None, target=None):
    return prompt(view(game.state, who), who, Pick(card, target))


def test_a_weapon_gives_each_seats_difficulty_and_wounds_or_why_it_is_closed():
    game = table(seat(hand="bo"), seat(resilience=0), {}, seat("benkei", in_play=["armor"]))
    seats = asked(game, card="bo").choices
    assert [(each.cost, each.about, each.closed) for each in seats[:4]] == [
        ("", "", "Bō must be aimed at another player."),
        (
            "Can’t be attacked",
            "Harmless players are not counted",
            "Hanzō is Harmless, and can't be attacked.",
        ),
        ("Difficulty 1 · 1 wound", "1 distance", ""),
        (
            "Difficulty 4 · out of reach",
            "2 distance + 1 Armor + 1 Benkei",
            "Benkei is at Difficulty 4, and Bō reaches 2.",
        ),
    ]
    assert seats[C].reply == PlayCard(card="bo", target=C)
    assert asked(game, card="bo", target=D).objection == seats[D].closed


def test_a_second_weapon_is_closed_and_still_shows_the_difficulties():
    game = table(seat(hand="bo bo bo"))
    strike(game, "bo", B)
    picked = asked(game, card="bo")
    assert picked.objection == picked.hand[0].closed == "The turn’s 1 Weapon has been played."
    assert (picked.hand[0].copies, picked.choices[B].cost) == (2, "Difficulty 1 · no attack left")


def test_a_card_picked_again_is_played_unless_it_needs_a_target():
    game = table(seat(hand="focus bo"))
    assert [card.reply for card in asked(game).hand] == [Pick("bo"), Pick("focus")]
    assert asked(game, card="bo").hand[0].reply == Pick()
    assert asked(game, card="focus").hand[1].reply == PlayCard(card="focus")


def test_a_geisha_asks_what_to_take_only_where_there_is_a_choice():
    game = table(seat(hand="geisha"), seat(in_play=["armor"]))
    seats = asked(game, card="geisha").choices
    assert (seats[B].reply, seats[C].reply) == (
        Pick("geisha", B),
        PlayCard(card="geisha", target=C),
    )
    aimed = asked(game, card="geisha", target=B)
    assert aimed.asks_what_to_take
    assert [move.text for move in aimed.moves] == ["From the hand", "Armor"]


def test_an_answer_goes_at_once_and_the_attacker_is_asked_nothing():
    game = table(seat(hand="kiseru focus"), seat(hand="parry geisha"))
    play(game, "kiseru", B)
    answering, waiting = asked(game, B), asked(game, A)
    assert [move.text for move in answering.moves] == ["Parry it", "Take 2 wounds"]
    assert answering.hand[0].reply == Answer(card="parry")
    assert answering.hand[1].closed == "Only a Parry answers this."
    assert (waiting.moves, [(c.card, c.reply) for c in waiting.hand]) == ((), [("focus", None)])


def reachable(seen, who):
    """Every prompt that picking leads to, closed options included, and the moves on the way."""
    prompts, moves, picks = {}, set(), [Pick()]
    while picks:
        if (pick := picks.pop()) in prompts:
            continue
        prompts[pick] = now = prompt(seen, who, pick)
        for option in (*now.moves, *now.choices, *now.hand):
            if isinstance(option.reply, Pick):
                picks.append(option.reply)
            elif option.reply:
                assert not option.closed
                moves.add(option.reply)
    return prompts, moves


def with_other_secrets(state, who, chance):
    """The same table to this seat's eyes, with the cards and roles that it can't see shuffled."""
    others = [n for n in range(len(state.seats)) if n != who]
    cards = [*state.deck, *(card for n in others for card in state.seats[n].hand)]
    roles = [(state.seats[n].role, state.seats[n].stars) for n in others if n]
    chance.shuffle(cards), chance.shuffle(roles)
    seats = list(state.seats)
    for n in others:
        role, stars = roles.pop() if n else ("shogun", None)
        hand = tuple(cards.pop() for _card in seats[n].hand)
        seats[n] = seats[n].but(role=role, stars=stars, hand=hand)
    return state.but(seats=tuple(seats), deck=tuple(cards))


@pytest.mark.parametrize(
    ("players", "variant"),
    [(3, "summary"), (4, "published"), pytest.param(7, "summary", marks=pytest.mark.soak)],
)
def test_in_random_play_it_offers_exactly_the_open_moves_and_tells_no_secret(players, variant):
    seats = [{"character": name} for name in ("nobunaga", "ieyasu", "hanzo")] + [{}] * (players - 3)
    game = Table.new({"game": "samurai-sword", "seats": seats, "variant": variant}, seed=players)
    chance = Random(players)
    while options := game.options():
        state = game.state
        for who in (state.turn, state.left_of(state.turn)):
            prompts, moves = reachable(view(state, who), who)
            assert moves == (set(open_moves(state)) if who == state.turn else set())
            # Even given the GM's view, it makes no use of what this seat can't see.
            assert reachable(view(with_other_secrets(state, who, chance), None), who)[0] == prompts
            for pick, now in prompts.items():
                ways = [m for m in moves if pick.card and getattr(m, "card", None) == pick.card]
                ways = [m for m in ways if pick.target is None or m.target == pick.target]
                assert bool(now.objection) == bool(pick.card and not ways)
        onlooker = prompt(view(state, PLAYERS), None, Pick())
        assert (onlooker.hand, onlooker.moves, onlooker.choices) == ((), (), ())
        game.do(chance.choice(options))
    assert asked(game).question == "The game is over"
