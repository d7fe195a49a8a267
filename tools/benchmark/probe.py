"""`python probe.py JOB ARGUMENTS`: one measurement, of whichever checkout is on the path.

It may be an earlier release, so this uses only names that 0.2.0 has too, and leaves the window to
that checkout's own scripts. Each job imports only what it needs, since memory is measured.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

#: Steps that have been played in the game that is started.
STEPS = 40


def save_games(folder: str) -> None:
    from bosque import Table
    from tools.benchmark.long_game import play
    from tools.benchmark.scenes import SIZES, battle

    for size, (side, fighters) in SIZES.items():
        table = Table.new(battle(side, fighters).export(), seed=1)
        table.save_copy(Path(folder, f"{size}.bosque"))
        play(table, STEPS)
        table.save_copy(Path(folder, f"{size}, begun.bosque"))


def in_the_window(script: str, inputs: str, game: str) -> None:
    vars(import_module("tools.benchmark.window"))["INPUTS"] = int(inputs)
    sys.argv[1:] = [game]
    import_module(f"tools.benchmark.{script}").main()


def ford(fights: str) -> None:
    from bosque import Table
    from bosque.simulation.forecast import Start, play_fight
    from rules.espiritu.content.stock import content
    from ui.start import OBJECTS_BETWEEN_COLLECTIONS

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    start = Start.of(Table.new(content("ford")))
    play_fight(start, 1, 0)  # The first fight also builds what is built once.
    begun = time.process_time()
    moves = [play_fight(start, 1, number).moves for number in range(int(fights))]
    milliseconds = (time.process_time() - begun) * 1000
    print(json.dumps({"fight": milliseconds / len(moves), "moves": sum(moves) / len(moves)}))


JOBS: dict[str, Callable[..., None]] = {
    "save": save_games,
    "window": in_the_window,
    "ford": ford,
}

if __name__ == "__main__":
    JOBS[sys.argv[1]](*sys.argv[2:])
