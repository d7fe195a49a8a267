import multiprocessing
import subprocess
import sys

import pytest

from bosque import RuleError, Table, Tally, Verdict
from bosque.simulation import autoplay
from bosque.simulation.forecast import (
    Fight,
    Forecast,
    Share,
    Start,
    play_fight,
    play_fights,
    replay,
)

CARDS = {"game": "samurai-sword", "players": 4}


def fights(start, seed=1, count=6, workers=1):
    return [fight for batch in play_fights(start, seed, count, workers) for fight in batch]


@pytest.fixture
def start():
    return Start.of(Table.new(CARDS), CARDS)


def test_a_seed_gives_the_same_fights_on_any_number_of_cores(start):
    alone = fights(start, count=25)
    assert (len(alone), fights(start, count=25, workers=2)) == (25, alone)
    assert fights(start, seed=2) != alone[:6]


def test_a_scenario_is_dealt_afresh_and_a_game_in_play_goes_on_from_where_it_is(start):
    assert replay(start, 1, 0)[0] != replay(start, 1, 1)[0]
    table = Table.new(CARDS, seed=1)
    for _ in range(12):
        table.do(autoplay.bot_move(table))
    going = Start.of(table)
    assert (replay(going, 1, 0)[0], len(going.past)) == (table.state, len(table.log()))
    assert all(fight.verdict for fight in fights(going))


def test_a_fight_that_runs_too_long_is_a_stalemate(start, monkeypatch):
    monkeypatch.setattr(autoplay, "MOST_MOVES", 5)
    assert play_fight(start, 1, 0) == Fight(None, 5)


def test_results_add_up(start):
    result = Forecast.empty(start, seed=3)
    won, drawn = (Verdict(side, (Tally("fell", "a", bool(side)),)) for side in ("ninja", None))
    result.add([Fight(won, 9, 2), Fight(drawn, 9, 3), Fight(None, 50, 60)])
    assert result.as_data() == {
        "fights": 3,
        "seed": 3,
        "wins": {"shogun": 0, "ninja": 1},
        "draws": 1,
        "stalemates": 1,
        "rounds": {"2": 1, "3": 1},
        "tallies": {"fell": {"a": {"times": 1, "out_of": 2}}},
    }


def test_the_interval_is_wilsons():
    assert Share(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Share(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_bot_moves_the_same_after_an_undo_and_not_at_all_after_the_end():
    table = Table.new(CARDS, seed=2)
    while table.options():
        move = autoplay.bot_move(table)
        table.do(move), table.undo()
        assert autoplay.bot_move(table) == move
        table.redo()
    with pytest.raises(RuleError, match="no move"):
        autoplay.bot_move(table)


def test_a_bot_hears_nothing_of_the_deals_before_this_one():
    table = Table.new(CARDS, seed=2)
    for _move in range(5):
        table.do(autoplay.bot_move(table))
    dealt = table.restart()
    assert [event.type for event in autoplay.events_so_far(table)] == [e["type"] for e in dealt]


def test_cancelling_returns_while_a_job_is_too_large_for_the_pipe():
    """Left to itself, the pool of Python 3.11.0 to 3.11.4 waits for ever."""
    script = (
        "import time; from bosque.simulation.workers import Workers;"
        "busy = Workers(time.sleep, [60, *[bytes(10**6)] * 4], 1); time.sleep(0.5); busy.close();"
        "print(busy.is_done)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert (result.stdout.strip(), result.stderr) == (b"True", b"")


def test_cancelling_ends_the_workers(start):
    batches = play_fights(start, 1, 100_000, workers=2)
    assert len(next(batches)) == 20
    assert len(multiprocessing.active_children()) == 2
    batches.close()
    assert not multiprocessing.active_children()
