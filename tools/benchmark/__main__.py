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
from itertools import chain
from pathlib import Path

from bosque import Table
from bosque.forecast import Forecast, Start, play_fights
from bosque.model import Json
from bosque.plugins import find_game
from tools.benchmark import cards, limits, long_game
from tools.benchmark.long_game import play
from tools.benchmark.scenes import CHAMPIONS, PARTY, SIZES, WAR_BAND, battle
from tools.benchmark.timing import seconds

IMPORTS = (
    "import os, PySide6.QtWidgets; from pydantic import BaseModel; import networkx; os._exit(0)"
)
#: Set up as the program's own entry point does it.
WINDOW = (
    "from ui import start; start.tune(); start.load_qt();"
    "from tools.benchmark import window; window.main()"
)
#: The window is played this many times, since one run says little on a shared machine.
RUNS = 5
STARTS = 15
UNDISTURBED = ("play", "draw", "hover", "control")


def at_scale(scale: int) -> dict[str, str]:
    return os.environ | {"QT_SCALE_FACTOR": str(scale)}


def python(*arguments: object, scale: int = 1) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=at_scale(scale), text=True)


def saved(folder: Path, size: str) -> Path:
    path = folder / f"{size}.bosque"
    battle(*SIZES[size]).save_copy(path)
    return path


def slow(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def spread(runs: Sequence[Json], name: str) -> str:
    """Over the inputs of all runs together, and then the best and the worst run."""
    each = [run["times"][name] for run in runs]
    times, (best, *_others, worst) = list(chain(*each)), sorted(map(slow, each))
    middle = statistics.median(times)
    return f"median {middle:5.1f}, 95th {slow(times):5.1f} ms ({best:.1f} to {worst:.1f})"


def undisturbed(runs: Sequence[Json], name: str) -> float:
    """Every run has the same inputs, so each one's best time leaves out most of the noise."""
    return slow([min(tries) for tries in zip(*(run["times"][name] for run in runs), strict=True)])


def window(folder: Path) -> None:
    targets = {"usual": (16, 8, 200), "ten times": (50, 16, 350)}
    for scale in (1, 2):
        for size, (to_repaint, to_hover, megabytes) in targets.items():
            runs = [
                json.loads(python("-c", WINDOW, saved(folder, size), scale=scale))
                for _run in range(RUNS if scale == 1 else 2)
            ]
            print(f"{size}, at {scale * 100} %, with {runs[0]['steps']} steps a run")
            for name, target, baseline in (
                ("play", to_repaint, "bare repaint"),
                ("draw", to_repaint, "bare repaint"),
                ("zoom", to_repaint, "bare repaint"),
                ("sharp", "none", "bare repaint"),
                ("hover", to_hover, "bare repaint"),
                ("pan", "none", "bare pan"),
            ):
                own, bare = spread(runs, name), spread(runs, baseline)
                print(f"  {name:<6}  {own}   baseline {bare}   target {target}")
            print(f"  control {spread(runs, 'control')}")
            best = (f"{name} {undisturbed(runs, name):.1f} ms" for name in UNDISTURBED)
            print(f"  95th of each input's best time: {', '.join(best)}")
            peak = max(run["megabytes"] for run in runs)
            print(f"  memory  {peak:.0f} MB   target {megabytes}", flush=True)


def other_games(folder: Path) -> None:
    for game in map(find_game, ("blood-honor", "samurai-sword")):
        runs, path = [], folder / f"{game.id}.bosque"
        for _run in range(RUNS):
            Table.new(game.examples()[0].scenario, 1).save_copy(path)
            runs.append(json.loads(python("-c", WINDOW, path)))
        print(f"{game.id}, a step to the repainted window: {spread(runs, 'play')}", flush=True)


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
            runs = [start_once(game, scale) for _run in range(STARTS)]
            painted, ready, bare = map(statistics.median, zip(*runs, strict=True))
            times = statistics.median(own / baseline for own, _ready, baseline in runs)
            ratio = f"{times:.2f} times (target {target})"
            print(f"{size}, at {scale * 100} %: {painted:.2f} s, baseline {bare:.2f} s, {ratio}")
            print(f"  ready to play in {ready:.2f} s")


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
    "other-games": other_games,
    "start": start,
    "long-game": long_game.main,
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
