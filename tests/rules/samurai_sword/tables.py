"""Positions for tests. Seats A to G run clockwise, and nothing unstated modifies a result."""

from collections import Counter

import pytest

from bosque import RuleError, Table
from rules.samurai_sword.content.cards import full_deck
from rules.samurai_sword.content.roles import ROLES

A, B, C, D, E, F, G = range(7)
#: Those whose ability changes least come first.
EXTRAS = ["nobunaga", "hanzo", "goemon", "hideyoshi", "ieyasu", "kojiro", "tomoe", "musashi"]
#: What a seat holds unless a test says otherwise, so that it is not Harmless.
FILLERS = ["focus", "geisha", "diversion", "focus", "geisha", "diversion", "focus"]


def seat(character=None, hand=None, **more):
    return {"character": character, "hand": hand and hand.split(), **more} | (
        {"hand": []} if hand == "" else {}
    )


def position(*seats, players=5, top="", deck=None, discards=None, **more):
    """In A's Play phase. `top` stacks the deck; `deck` is its size, and the rest are discards."""
    seats = [dict(each) for each in (*seats, *[{}] * (players - len(seats)))]
    extras = (name for name in EXTRAS if all(each.get("character") != name for each in seats))
    for n, each in enumerate(seats):
        each["character"] = each.get("character") or next(extras)
        each["hand"] = [FILLERS[n]] if each.get("hand") is None else each["hand"]
        each.setdefault("role", ROLES[len(seats)][n])
    scenario = {
        "game": "samurai-sword",
        "phase": "play",
        "seats": seats,
        "deck": top.split(),
    } | more
    if deck is not None:
        held = [card for each in seats for card in each["hand"] + each.get("in_play", [])]
        rest = list((full_deck("published") - Counter(held + top.split())).elements())
        cut = deck - len(top.split())
        end = len(rest) if discards is None else cut + discards
        scenario |= {"deck": top.split() + rest[:cut], "discard": rest[cut:end]}
        seats[-1]["hand"] = seats[-1]["hand"] + rest[end:]
    return scenario


def table(*seats, **more):
    return Table.new(position(*seats, **more), seed=1)


def play(game, card, target=None, **more):
    return game.do({"type": "play", "card": card, "target": target, **more})


def answer(game, card):
    return game.do({"type": "answer", "card": card})


def suffer(game):
    return game.do({"type": "suffer"})


def end(game):
    return game.do({"type": "end_phase"})


def strike(game, card, target):
    return play(game, card, target) + suffer(game)


def of(game, key):
    return [each[key] for each in game.view()["seats"]]


def sizes(game):
    return [len(hand) for hand in of(game, "hand")]


def targets(game, card):
    return {move.get("target") for move in game.options() if move.get("card") == card}


def refused(why):
    return pytest.raises(RuleError, match=why)
