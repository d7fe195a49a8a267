"""Measures the waits that a GM feels, or any of the longer parts that are named."""

import argparse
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
from bosque.model import Json
from bosque.plugins import find_game
from bosque.simulation.forecast import Forecast, Start, play_fights
from tools.benchmark import bots, cards, ground, limits, long_game, waits
from tools.benchmark.campaign import campaign
from tools.benchmark.long_game import play
from tools.benchmark.scenes import CHAMPIONS, PARTY, SIZES, WAR_BAND, battle, with_rough_ground
from tools.benchmark.timing import seconds, slow
from tools.benchmark.waits import BASELINE

WINDOW = "from tools.benchmark import window; window.main()"
#: The window is played this many times, since one run says little on a shared machine.
RUNS = 3
STARTS = 15
#: Milliseconds for an input, at the 95th percentile: what a person can feel.
TARGETS = {"usual": 50, "ten times": 100}
START_TARGET = 3
#: Milliseconds from opening a game until its scenery is painted.
PAINTED_TARGETS = {"usual": 500, "ten times": 3000}


def at_scale(scale: int) -> dict[str, str]:
    return os.environ | {"QT_SCALE_FACTOR": str(scale)}


def python(*arguments: object, scale: int = 1) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=at_scale(scale), text=True)


def saved(folder: Path, size: str, flat: bool = False) -> Path:
    path, scenario = folder / f"{size}.bosque", battle(*SIZES[size]).export()
    Table.new(scenario | {"map": scenario["map"] | {"flat": flat}}, seed=1).save_copy(path)
    return path


def spread(runs: Sequence[Json], name: str) -> str:
    """Over the inputs of all runs together, and then the best and the worst run."""
    each = [run["times"][name] for run in runs]
    times, (best, *_others, worst) = list(chain(*each)), sorted(map(slow, each))
    middle = statistics.median(times)
    return f"median {middle:5.1f}, 95th {slow(times):5.1f} ms ({best:.1f} to {worst:.1f})"


def window(folder: Path) -> None:
    for scale in (1, 2):
        for size, target in TARGETS.items():
            runs = [
                json.loads(python("-c", WINDOW, saved(folder, size), scale=scale))
                for _run in range(RUNS if scale == 1 else 2)
            ]
            print(f"{size}, at {scale * 100} % (target {target} ms)")
            for name in runs[0]["times"]:
                print(f"  {name:<12}  {spread(runs, name)}")
            print(f"  memory  {max(run['megabytes'] for run in runs):.0f} MB", flush=True)


def scenery(folder: Path) -> None:
    """The two looks take turns, so that both meet the same load."""
    for size, target in PAINTED_TARGETS.items():
        runs: dict[str, list[Json]] = {"painted": [], "flat": []}
        for look in [*runs] * RUNS:
            game = saved(folder, size, flat=look == "flat")
            runs[look].append(json.loads(python("-m", "tools.benchmark.scenery", game)))
        print(f"{size} (targets: painted in {target} ms, play 1.25 times flat, 100 MB more)")
        for look, each in runs.items():
            names = ("shown", "painted", "wait", "megabytes")
            shown, painted, wait, memory = (statistics.median(r[n] for r in each) for n in names)
            print(f"  {look:<8} shown in {shown:.0f} ms, whole in {painted:.0f} ms,", end=" ")
            print(f"longest wait meanwhile {wait:.0f} ms, {memory:.0f} MB")
            verdict = statistics.median(run["verdict"] for run in each)
            print(f"  {'':<8} an edit's first verdict in {verdict:.0f} ms (target 1000)")
            print(f"  {'':<8} play {spread(each, 'play')}", flush=True)


def hazards(folder: Path) -> None:
    """The two scenes take turns, so that both meet the same load."""
    plain = battle(*SIZES["usual"])
    tables = {"plain": plain, "rough": with_rough_ground(plain)}
    runs: dict[str, list[Json]] = {name: [] for name in tables}
    for name in [*tables] * RUNS:
        tables[name].save_copy(game := folder / f"{name}.bosque")
        runs[name].append(json.loads(python("-m", "tools.benchmark.play", game)))
    print("ten hazards and five zones over others (target 1.25 times the plain scene)")
    for clock in ("play", "processor"):
        for name, each in runs.items():
            print(f"  {clock:<10}{name}  {spread(each, clock)}")
        usual, rough = ([t for run in each for t in run["times"][clock]] for each in runs.values())
        mean, tail = (of(rough) / of(usual) for of in (statistics.mean, slow))
        print(f"  {clock:<10}{mean:.2f} times on average, {tail:.2f} at the 95th", flush=True)


def _served(folder: Path, side: int, job: str) -> Json:
    battle(side, 2 * side).save_copy(game := folder / "phones.bosque")
    figures: Json = json.loads(python("-m", "tools.benchmark.phones", game, job))
    return figures


def tap(folder: Path) -> None:
    taps = [_served(folder, 8, "tap") for _run in range(2)]
    print(f"a tap, on seven other phones (target 100 ms): {spread(taps, 'tap')}", flush=True)


def phones(folder: Path) -> None:
    page = sum(file.stat().st_size for file in Path("ui/web/page").rglob("*.*"))
    print(f"the page, before the map and fonts: {page / 1000:.0f} KB (target 300)")
    crowds = {"none": "no phone", "follow": "30 phones", "flood": "30 phones and a flood"}
    rounds = [[_served(folder, 6, job) for job in crowds] for _run in range(2)]
    for name, runs in zip(crowds.values(), zip(*rounds, strict=True), strict=True):
        memory = max(each["megabytes"] for each in runs)
        print(f"an input with {name} (target 1.25 times): {spread(runs, 'play')}, {memory:.0f} MB")
    for side in (6, 19):
        tables = (battle(side, 12) for _run in range(5))
        took = statistics.median(seconds(partial(t.options, t.state.turn)) for t in tables)
        print(f"a seat's options at {side * side} zones: {took * 1000:.1f} ms")


def long_campaign(folder: Path) -> None:
    campaign().save_copy(game := folder / "campaign.bosque")
    runs = [json.loads(python("-m", "tools.benchmark.campaign", game)) for _run in range(RUNS)]
    opening, size = statistics.median(run["opening"] for run in runs), game.stat().st_size / 1e6
    print(f"{size:.1f} MB, on screen in {opening:.0f} ms (target 1000)")
    print(f"a key in the search (target 100 ms): {spread(runs, 'search')}")
    print(f"a step: {spread(runs, 'step')}")


def other_games(folder: Path) -> None:
    for game in map(find_game, ("blood-honor", "samurai-sword")):
        runs, path = [], folder / f"{game.id}.bosque"
        for _run in range(RUNS):
            Table.new(game.examples()[0].scenario, 1).save_copy(path)
            runs.append(json.loads(python("-c", WINDOW, path)))
        print(f"{game.id}, a step to the repainted window: {spread(runs, 'play')}", flush=True)


def start(folder: Path) -> None:
    """Each start is paired with one of the baseline, so that both meet the same load."""
    for size in TARGETS:
        with Table.open(game := saved(folder, size)) as table:
            play(table, 40)
        own = partial(python, "-m", "tools.benchmark.start", game)
        runs = [(seconds(own), seconds(partial(python, "-c", BASELINE))) for _run in range(STARTS)]
        painted, bare = map(statistics.median, zip(*runs, strict=True))
        ratio = f"{statistics.median(a / b for a, b in runs):.2f} times (target {START_TARGET})"
        print(f"{size}: {painted:.2f} s, baseline {bare:.2f} s, {ratio}")


def forecast(folder: Path) -> None:
    game = find_game("espiritu")
    tables = {
        "five elves against a war band (target 10 s)": battle(6, 10, WAR_BAND),
        "five elves against five champions": battle(6, 10, CHAMPIONS),
        "five elves against their own doubles": battle(6, 10, PARTY),
        **{e.title: Table.new(e.scenario) for e in game.examples() if not (e.blank or e.featured)},
    }
    for name, table in tables.items():
        begun, result = time.perf_counter(), Forecast.empty(first := Start.of(table), 1)
        for batch in play_fights(first, result.seed, 1000, workers=2):
            result.add(batch)
        took, moves = time.perf_counter() - begun, statistics.mean(result.lengths.elements())
        print(f"{name}: {took:.1f} s, {moves:.0f} moves a fight, wins {result.wins}")


PARTS: dict[str, Callable[[Path], None]] = {
    "window": window,
    "scenery": scenery,
    "hazards": hazards,
    "tap": tap,
    "phones": phones,
    "campaign": long_campaign,
    "other-games": other_games,
    "start": start,
    "long-game": long_game.main,
    "forecast": forecast,
    "bots": lambda _folder: bots.main(),
    "ground": lambda _folder: ground.main(),
    "limits": limits.main,
    "cards": lambda _folder: cards.main(),
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument(
        "--beside", type=Path, metavar="CHECKOUT", help="measure that one's waits too, by turns"
    )
    parser.add_argument("--quick", action="store_true", help="only check that it all runs")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"There is no part {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    if given.parts and (given.beside or given.quick):
        parser.error("--beside and --quick are for the table of waits, so name no part.")
    if given.beside and not (given.beside / "tools/benchmark").is_dir():
        parser.error(f"{given.beside} is not a checkout of Bosque.")
    return given


def main() -> None:
    given = arguments()
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BOSQUE_HOME=home, LANGUAGE="es")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        if not given.parts:
            waits.main(Path(home), given.beside, waits.QUICK if given.quick else waits.FULL)
        for part in given.parts:
            print(f"\n== {part}", flush=True)
            PARTS[part](Path(home))


if __name__ == "__main__":
    main()
