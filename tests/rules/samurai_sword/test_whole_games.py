"""Seeded random games: they end, lose no card, keep their secrets and agree with `options`."""

from itertools import islice, product
from random import Random

import pytest

from bosque import Dice, RuleError, Table
from bosque.simulation.forecast import replay
from bosque.words.language import LANGUAGES, set_language
from rules.samurai_sword import SamuraiSword
from rules.samurai_sword.actions import Answer, Discard, Draw, EndPhase, PlayCard, Suffer, Trade
from rules.samurai_sword.turn.refusals import refusal
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    play,
    seat,
    strike,
    table,
)
from tools.benchmark.cards import at_random, audit, start_for

GAME = SamuraiSword()
TABLES = list(product(range(3, 8), ("published", "summary")))


def states(players, variant, number=0):
    _opening, moves = replay(start_for(players, variant), 7, number, at_random)
    return [outcome for _move, outcome in moves]


@pytest.mark.parametrize(("players", "variant"), TABLES)
@pytest.mark.parametrize("games", [8, pytest.param(30, marks=pytest.mark.soak)])
def test_random_games_end_with_all_90_cards_after_every_move(players, variant, games):
    assert audit(start_for(players, variant), games) == games


@pytest.mark.parametrize(("players", "variant"), TABLES)
def test_the_options_are_exactly_the_moves_that_are_accepted(players, variant):
    for state, _events in states(players, variant):
        cards = {*state.seats[state.turn].hand, "katana"}
        moves = [Suffer(), Trade(), EndPhase(), Draw(source="deck"), Draw(source="discard")]
        moves += [kind(card=card) for kind in (Answer, Discard) for card in cards]
        moves += [
            PlayCard(card=card, target=target, removes=removes)
            for card, target in product(cards, (None, *range(min(players + 1, 7))))
            for removes in (None, "armor", "focus", "fast-draw", "bushido")[
                : 2 + 3 * (card == "geisha")
            ]
        ]
        options = GAME.options(state, None)
        assert {move for move in moves if not refusal(state, move)} == set(options)
        assert len(options) == len(set(options))


@pytest.mark.parametrize(("players", "variant"), TABLES)
def test_any_position_survives_export_and_its_events_can_be_told(players, variant):
    outcomes = states(players, variant, 1)
    for state, _events in outcomes:
        assert GAME.setup(GAME.export(state), Dice()) == state
    for language in LANGUAGES:
        set_language(language)
        lines = [GAME.tell(event).text for _state, events in outcomes for event in events]
        assert all(line and "{" not in line for line in lines)


def disguised(state, viewer, chance):
    """The same table with other hands, another deck and other secret roles."""
    others = [n for n in range(len(state.seats)) if n != viewer]
    cards = [*state.deck, *(card for n in others for card in state.seats[n].hand)]
    roles = [(state.seats[n].role, state.seats[n].stars) for n in others if n]
    chance.shuffle(cards), chance.shuffle(roles)
    seats, cards = list(state.seats), iter(cards)
    for n in others:
        role, stars = roles.pop() if n else ("shogun", None)
        hand = tuple(islice(cards, len(seats[n].hand)))
        seats[n] = seats[n].but(hand=hand, role=role, stars=stars)
    return state.but(seats=tuple(seats), deck=tuple(cards))


@pytest.mark.parametrize("players", [3, 4, 5, 7])
def test_what_a_seat_cannot_see_changes_neither_its_view_its_events_nor_its_bot(players):
    chance, past, compared = Random(players), [], 0
    for state, events in states(players, "published")[:-1]:
        past += events
        for viewer in range(players):
            twin = disguised(state, viewer, chance)
            assert twin != state
            assert GAME.view(twin, viewer) == GAME.view(state, viewer)
            assert GAME.options(twin, viewer) == GAME.options(state, viewer)
            if viewer == state.turn:
                assert bot_move(twin, past) == bot_move(state, past)
            else:
                # The decider keeps their hand, so that the same move is open in both games.
                twin = with_hidden_draws(state, viewer, chance)
                move = chance.choice(GAME.options(state, None))
                results = [GAME.apply(each, move, Dice(1)) for each in (state, twin)]
                if not any(shows_a_card(result, viewer) for result in results):
                    seen = [[GAME.witness(e, viewer) for e in r.events] for r in results]
                    assert seen[0] == seen[1]
                    assert GAME.view(results[0].state, viewer) == GAME.view(
                        results[1].state, viewer
                    )
                    compared += results[0].events != results[1].events
    assert compared > 20, "the games must differ in events that the seat saw alike"


def with_hidden_draws(state, viewer, chance):
    twin = disguised(state, viewer, chance)
    seats = list(twin.seats)
    seats[state.turn] = seats[state.turn].but(hand=state.seats[state.turn].hand)
    return twin.but(seats=tuple(seats))


def shows_a_card(result, viewer):
    """Whether the rules themselves turn up something hidden for this seat."""
    return result.state.ending or any(
        event.type in ("flipped", "lost-card") or (event.type == "drew" and event.seat == viewer)
        for event in result.events
    )


def bot_move(state, past):
    bot = GAME.bot(state.turn)
    for event in past:
        bot.observe(GAME.witness(event, state.turn))
    return bot.choose(GAME.view(state, state.turn), GAME.options(state, state.turn), Random(1))


def test_r_15_only_the_two_involved_see_a_stolen_card():
    game = table(seat(hand="diversion"), seat(hand="katana"))
    play(game, "diversion", B)
    assert ["katana" in str(game.log(n)) for n in (A, B, C, "players")] == [
        True,
        True,
        False,
        False,
    ]
    assert game.tell(game.log(C)[-1]).text == "Nobunaga takes 1 card from Hanzō"


def test_ss_7_a_view_hides_hands_roles_and_the_deck_until_the_end():
    game = table(seat(hand="bo"), seat(honour=1, resilience=1))
    view = game.view(C)
    assert [each["role"] for each in view["seats"]] == ["shogun", None, "ninja", None, None]
    assert [each["hand"] for each in view["seats"]] == [
        [None],
        [None],
        ["diversion"],
        [None],
        [None],
    ]
    assert (set(view["deck"]), view["seats"][D]["stars"]) == ({None}, None)
    strike(game, "bo", B)
    assert all(each["role"] for each in game.view("players")["seats"])


@pytest.mark.parametrize("nobody", [5, -1, "0", True])
def test_a_seat_that_does_not_exist_is_refused(nobody):
    for look in (Table.view, Table.options, Table.log):
        with pytest.raises(RuleError, match="There is no seat"):
            look(table(), nobody)
