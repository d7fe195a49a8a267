"""Each game after 10,000 steps: `python -m tools.benchmark long-game`. It needs no screen."""

import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from bosque import Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from tools.benchmark.scenes import SIZES, battle
from tools.benchmark.timing import seconds

STEPS = 10_000


def next_step(table: Table, chance: Random) -> Callable[[], object]:
    """The bot's move or, in a game with no bots, any move. A game that is over is restarted."""
    game, state = table.game, table.state
    if game.verdict(state):
        return table.restart
    if game.bot(game.decider(state)):
        return partial(table.do, bot_move(table))
    return partial(table.do, chance.choice(game.options(state, None)))


def play(table: Table, steps: int) -> list[float]:
    """Gives each step's milliseconds, the choice of the move included."""
    chance = Random(table.changes.count)
    return [seconds(lambda: next_step(table, chance)()) * 1000 for _step in range(steps)]


def _reopen(game: Path) -> None:
    Table.open(game).close()


def _measure(name: str, begun: Table, folder: Path) -> None:
    play(begun, STEPS)
    begun.save_copy(game := folder / "long.bosque")
    opening = statistics.median(seconds(partial(_reopen, game)) for _run in range(5))
    size = f"{game.stat().st_size / 1e6:.1f} MB (target 20)"
    print(f"{name}, {begun.changes.count} steps: opens in {opening:.2f} s (target 1), {size}")
    with Table.open(game) as old:
        old.restart()
        with Table.new(old.export(), 1, folder / f"new {name}.bosque") as new:
            costs = [(*play(new, 1), *play(old, 1)) for _step in range(300)]
    early, late = map(statistics.median, zip(*costs, strict=True))
    print(f"  a step costs {late:.1f} ms, baseline {early:.1f} ms in the same scene, new")


def main(folder: Path) -> None:
    for size, scene in SIZES.items():
        _measure(size, battle(*scene), folder)
    for game in map(find_game, ("blood-honor", "samurai-sword")):
        _measure(game.id, Table.new(game.examples()[0].scenario, 1), folder)
