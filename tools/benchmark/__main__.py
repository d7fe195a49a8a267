"""`python -m tools.benchmark [PART...]`, with any of the parts below, or none for all."""

import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from bosque import Table
from bosque.forecast import Forecast, Start, play_fights
from bosque.plugins import find_game
from rules.espiritu.bot.player import Tactician
from tools.benchmark import cards, limits
from tools.benchmark.scenes import CHAMPIONS, PARTY, SIZES, WAR_BAND, battle

IMPORTS = (
    "import os, PySide6.QtWidgets; from pydantic import BaseModel; import networkx; os._exit(0)"
)
#: Set up as the program's own entry point does it.
WINDOW = (
    "from ui import start; start.tune(); start.load_qt();"
    "from tools.benchmark import window; window.main()"
)
LONG_GAME = 10_000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def at_scale(scale: int) -> dict[str, str]:
    return os.environ | {"QT_SCALE_FACTOR": str(scale)}


def python(*arguments: object, scale: int = 1) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=at_scale(scale), text=True)


def saved(folder: Path, size: str) -> Path:
    path = folder / f"{size}.bosque"
    battle(*SIZES[size]).save_copy(path)
    return path


def spread(times: Sequence[float]) -> str:
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):5.1f}, 95th {slow:5.1f} ms"


def window(folder: Path) -> None:
    targets = {"usual": (16, 8, 200), "ten times": (50, 16, 350)}
    for scale in (1, 2):
        for size, (to_repaint, to_hover, megabytes) in targets.items():
            found = json.loads(python("-c", WINDOW, saved(folder, size), scale=scale))
            times = {name: spread(each) for name, each in found["times"].items()}
            bare = f"baseline {times['bare repaint']}"
            print(f"{size}, at {scale * 100} %")
            print(
                f"  input   {times['input']}   {bare}   target {to_repaint}; {found['steps']} steps"
            )
            print(f"  hover   {times['hover']}   {bare}   target {to_hover}")
            print(f"  pan     {times['pan']}   baseline {times['bare pan']}")
            print(f"  zoom    {times['zoom']}   {bare}")
            print(f"  memory  {found['megabytes']:.0f} MB   target {megabytes}")


def start_once(game: Path, scale: int) -> tuple[float, float, float]:
    """Seconds to the painted map, to the first turn's aids over it, and for the baseline."""
    command = [sys.executable, "-m", "tools.benchmark.start", str(game)]
    begun = time.perf_counter()
    with subprocess.Popen(command, env=at_scale(scale), stdout=subprocess.PIPE) as child:
        assert child.stdout and child.stdout.readline()
        painted = time.perf_counter() - begun
        child.stdout.read()
    return painted, time.perf_counter() - begun, seconds(partial(python, "-c", IMPORTS))


def start(folder: Path) -> None:
    for scale in (1, 2):
        for size, target in (("usual", 2), ("ten times", 3)):
            with Table.open(game := saved(folder, size)) as table:
                play(table, 40)
            runs = [start_once(game, scale) for _run in range(9)]
            painted, ready, bare = map(statistics.median, zip(*runs, strict=True))
            ratio = f"{painted / bare:.1f} times (target {target})"
            print(f"{size}, at {scale * 100} %: {painted:.2f} s, baseline {bare:.2f} s, {ratio}")
            print(f"  ready to play in {ready:.2f} s")


def play(table: Table, steps: int) -> list[float]:
    """The bot's moves, and a restart after each fight. Gives each step's milliseconds."""
    costs = []
    for _step in range(steps):
        is_over = table.game.verdict(table.state)
        step = table.restart if is_over else partial(table.do, Tactician().plan(table.state).move)
        costs.append(seconds(step) * 1000)
    return costs


def reopen(game: Path) -> None:
    Table.open(game).close()


def long_game(folder: Path) -> None:
    for size in SIZES:
        with Table.open(game := saved(folder, size)) as table:
            play(table, LONG_GAME)
        opening = statistics.median(seconds(partial(reopen, game)) for _run in range(5))
        megabytes = game.stat().st_size / 1e6
        print(f"{size}: opens in {opening:.2f} s (target 1), {megabytes:.1f} MB (target 20)")
        with Table.open(game) as old:
            old.restart()
            with Table.new(old.export(), 1, folder / f"new {size}.bosque") as new:
                costs = [(*play(new, 1), *play(old, 1)) for _step in range(300)]
        early, late = map(statistics.median, zip(*costs, strict=True))
        print(f"  a step costs {late:.1f} ms, baseline {early:.1f} ms in the same scene, new")


def forecast(folder: Path) -> None:
    game = find_game("espiritu")
    tables = {
        "five elves against a war band (target 10 s)": battle(6, 10, WAR_BAND),
        "five elves against five champions": battle(6, 10, CHAMPIONS),
        "five elves against their own doubles": battle(6, 10, PARTY),
        **{e.title: Table.new(e.scenario) for e in game.examples() if not e.blank},
    }
    for name, table in tables.items():
        begun, result = time.perf_counter(), Forecast.empty(first := Start.of(table), 1)
        for batch in play_fights(first, result.seed, 1000, workers=2):
            result.add(batch)
        took, moves = time.perf_counter() - begun, statistics.mean(result.lengths.elements())
        print(f"{name}: {took:.1f} s, {moves:.0f} moves a fight, wins {result.wins}")


PARTS: dict[str, Callable[[Path], None]] = {
    "window": window,
    "start": start,
    "long-game": long_game,
    "forecast": forecast,
    "limits": limits.main,
    "cards": lambda _folder: cards.main(),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"BOSQUE_HOME": home, "LANGUAGE": "es"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        for part in sys.argv[1:] or PARTS:
            print(f"\n== {part}", flush=True)
            PARTS[part](Path(home))
