"""The one prompt that the window, the phones and scripts draw."""

import re
from random import Random

import pytest

from bosque import Table
from bosque.prompting.prompts import every_option
from bosque.simulation.autoplay import bot_move
from bosque.words.language import set_language
from rules.samurai_sword.actions import PlayCard, Ready
from rules.samurai_sword.prompts.asking import Draft, SwordAsking
from rules.samurai_sword.prompts.prompt import AskForHint, Pick
from tests.rules.samurai_sword.tables import A, B, C, end, play, seat, table

ASKING = SwordAsking()


def asked(game, who=A, draft=None):
    return ASKING.prompt(game, who, draft)


def after_a_hint(game, who=A):
    return asked(game, who, ASKING.respond(game, who, None, AskForHint()).draft)


def test_the_hand_is_among_the_options():
    options = asked(table(seat(hand="bo focus"))).options
    assert [each.id for each in options] == ["card.bo", "card.focus", "trade", "end_phase"]


def test_it_says_how_many_to_discard():
    game = table(seat(hand="parry " * 9))
    assert asked(game).moves[-1].cost == "then discard 2"
    end(game)
    assert asked(game).hint == "Discard 2 cards."


@pytest.mark.parametrize(
    ("card", "target", "resilience", "hint", "cost"),
    [
        ("jujutsu", None, 4, "Take 1 wound, or give up a Weapon.", "leaves you ♥ 3"),
        ("kiseru", B, 2, "Take 2 wounds, or parry with a card.", "defeat: −1 Honor"),
    ],
)
def test_it_says_how_to_answer_and_what_the_wounds_cost(card, target, resilience, hint, cost):
    game = table(seat(hand=card), seat(hand="bo parry", resilience=resilience))
    play(game, card, target)
    assert (asked(game, B).hint, asked(game, B).moves[-1].cost) == (hint, cost)


def test_it_says_what_nobunagas_card_costs():
    drawing = asked(table(seat("nobunaga"), variant="summary", phase="extra-draw"))
    assert drawing.hint == "Each extra card costs 1 Resilience."
    assert drawing.moves[0].cost == "costs 1 Resilience"


def test_a_hint_aims_its_card_and_confirms_nothing_but_a_card():
    game = table(seat("tomoe", "bo"), seat("goemon", resilience=1), players=3)
    (move,) = ASKING.respond(game, A, None, after_a_hint(game).confirm.reply).moves
    assert move.action == PlayCard(card="bo", target=B)
    move.play(game, A)
    assert (after_a_hint(game, B).advice.advice, after_a_hint(game, B).confirm) == (
        "Take 1 wound",
        None,
    )


def test_the_usual_answer_is_to_be_ready_and_then_a_bots_move():
    game = table(seat(hand="focus", bot=False), briefing=True)
    assert ASKING.usual_answer(game, A) == Ready(seat=A)
    game.do({"type": "ready"})
    assert ASKING.usual_answer(game, A) == PlayCard(card="focus")


def actions_in(options):
    for option in options:
        if "action" in option:
            yield option["action"]
        yield from actions_in(option.get("options", []))


def test_a_script_gets_every_open_move_and_no_other():
    game = table(seat(hand="geisha bo focus parry"), seat(in_play=["armor"]))
    offered = list(actions_in(game.prompt(A)["moves"]))
    assert sorted(offered, key=str) == sorted(game.options(A), key=str)
    assert game.prompt()["moves"] == game.prompt(A)["moves"]
    assert game.prompt(C) is None


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_prompt_names_a_key_or_a_mouse(language):
    set_language(language)
    game, chance = Table.new({"game": "samurai-sword", "players": 3}, seed=3), Random(3)
    while not game.state.ending:
        turn = game.state.turn
        card = chance.choice([None, *game.state.seats[turn].hand])
        prompt = asked(game, turn, Draft(Pick(card)))
        words = [prompt.question, prompt.hint, prompt.objection]
        words += [f"{x.text} {x.about} {x.cost} {x.closed}" for x in every_option(prompt.options)]
        assert not re.search(r"(?i)\b(click|press|key|enter|clic|pulsa|tecla)\b", " ".join(words))
        game.do(bot_move(game))
