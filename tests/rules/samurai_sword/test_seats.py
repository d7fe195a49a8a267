"""What a player may do and know."""

import pytest

from bosque import RuleError, Table
from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.content.cards import CARDS


def test_only_the_seat_that_is_asked_has_a_prompt_and_may_move():
    table = Table.new({"game": "samurai-sword", "players": 4, "people": 4}, seed=1)
    assert [table.prompt(seat) is not None for seat in range(4)] == [True, False, False, False]
    with pytest.raises(RuleError):
        table.do(table.options(0)[0], seat=1)
    with pytest.raises(RuleError, match="not yours"):
        table.do({"type": "set_player", "seat": 1, "bot": True}, seat=0)


def test_a_target_is_asked_whether_or_not_they_hold_a_parry():
    table, held = Table.new({"game": "samurai-sword", "players": 5, "people": 5}, seed=2), set()
    while not table.state.ending:
        move = bot_move(table)
        table.do(move)
        if move.type == "play" and CARDS[move.card].kind == "weapon":
            assert (table.state.phase, table.state.turn) == ("answer", move.target)
            held.add("parry" in table.state.seats[move.target].hand)
    assert held == {True, False}
