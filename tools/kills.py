"""Kills the window at random moments in play, and checks its file: `python -m tools.kills [200]`.

The window plays, undoes, stores pictures and makes backups as fast as it can. After each step it
prints a digest of the game. The file must then hold the last game printed, or the one after it.
"""

import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from bosque import Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from ui.files.backups import back_up, backups_of

#: The kill comes after up to this many steps, and then up to this many seconds.
MOST_STEPS, LONGEST_WAIT = 25, 0.05


def digest(table: Table) -> str:
    story = [step.action + step.events for step in table.history.steps()]
    whole = f"{table.state.model_dump_json()}{story}{table.can_redo}"
    return hashlib.sha256(whole.encode()).hexdigest()


def next_step(table: Table, number: int) -> Callable[[], object]:
    """It depends on the game and the number alone, so that the checker can work it out too."""
    chance = random.Random(number)
    roll = chance.random()
    if table.game.verdict(table.state):
        return table.restart
    if roll < 0.1 and table.can_undo:
        return table.undo
    if roll > 0.97:  # A write of many pages, for a kill to land in.
        picture = table.images.add(chance.randbytes(500_000))
        return partial(
            table.do, {"type": "edit_fighter", "fighter": "gruk", "changes": {"portrait": picture}}
        )
    return partial(table.do, bot_move(table))


def play(path: Path, first: int) -> None:
    from ui.app import application, open_window

    window = open_window(path)
    print(digest(window.table), flush=True)
    for number in range(first, first + 10_000):
        if not window.session.attempt(next_step(window.table, number)) or window.unsaved:
            sys.exit(f"step {number} failed")
        print(digest(window.table), flush=True)
        application().processEvents()
        if number % 10 == 0:
            back_up(path, window.table.checkpoint(), datetime.now())


def kill_once(path: Path, seed: int) -> Counter[str]:
    """Raises AssertionError if anything is lost."""
    first, environment = seed * 1000, os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    chance = random.Random(seed)
    with Table.open(path) as table:
        expected = table.fork()
    command = [sys.executable, "-m", "tools.kills", str(path), str(first)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        assert child.stdout and child.stdout.readline().strip() == digest(expected)
        lines = [child.stdout.readline() for _step in range(chance.randint(1, MOST_STEPS))]
        time.sleep(chance.uniform(0, LONGEST_WAIT))
        assert child.poll() is None, "the window stopped by itself"
        child.kill()
        confirmed = [line.strip() for line in (*lines, *child.stdout) if line.endswith("\n")]
    was_writing = path.with_name(f"{path.name}-journal").exists()
    for number, said in enumerate(confirmed, first):
        next_step(expected, number)()
        assert digest(expected) == said
    last = digest(expected)
    next_step(expected, first + len(confirmed))()
    with Table.open(path) as table:
        assert digest(table) in (last, digest(expected)), f"kill {seed} lost a step"
    for backup in backups_of(path):
        Table.open(backup.path).close()
    return Counter(kills=1, confirmed_steps=len(confirmed), kills_inside_a_write=was_writing)


def kill(folder: Path, times: int) -> Counter[str]:
    """Ten kills to a game, so that each start also recovers from the one before."""
    counts = Counter[str]()
    for seed in range(times):
        path = folder / f"game-{seed // 10}.bosque"
        if not path.exists():
            Table.new(find_game("espiritu").examples()[0].scenario, seed, path).close()
        counts += kill_once(path, seed)
    return counts


if __name__ == "__main__":
    if len(sys.argv) == 3:
        play(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BOSQUE_HOME"] = home
            print(dict(kill(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200)))
