"""The waits that a GM feels, as one table, for one checkout or for several that take turns."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from bosque.model import Json
from tools.benchmark.timing import seconds, slow

THIS_CHECKOUT = Path(__file__).parents[2]
PROBE = Path(__file__).with_name("probe.py")
#: A start is compared with that of a process which only imports the three largest libraries.
BASELINE = (
    "import os, PySide6.QtWidgets; from pydantic import BaseModel; import networkx; os._exit(0)"
)
USUAL, LARGE = "usual", "ten times"


class Effort(NamedTuple):
    starts: int
    openings: int
    #: Of each kind, in the usual scene. The large one has a fifth as many.
    inputs: int
    fights: int


FULL = Effort(starts=7, openings=3, inputs=300, fights=40)
QUICK = Effort(starts=1, openings=1, inputs=10, fights=3)


class Row(NamedTuple):
    title: str
    figure: str
    unit: str
    target: float | None = None
    summary: Callable[[Sequence[float]], float] = statistics.median


ROWS = (
    Row("from the command to the map", f"start, {USUAL}", "s"),
    Row("… against the baseline", f"start ratio, {USUAL}", "×", 3),
    Row("… at 400 zones", f"start, {LARGE}", "s"),
    Row("… against the baseline", f"start ratio, {LARGE}", "×", 4),
    Row("an input while drawing, 95th percentile", f"draw, {USUAL}", "ms", 50, slow),
    Row("… with the scenery held back", f"draw alone, {USUAL}", "ms", summary=slow),
    Row("a step of zoom, 95th percentile", f"zoom, {USUAL}", "ms", 50, slow),
    Row("… until it is sharp", f"sharp, {USUAL}", "ms", 150, slow),
    Row("an input in play, 95th percentile", f"play, {USUAL}", "ms", 40, slow),
    Row("whole scenery, at 36 zones", f"painted, {USUAL}", "ms", 500),
    Row("… at 400 zones", f"painted, {LARGE}", "ms", 3000),
    Row("the home page, with 30 scenes' pictures", "home", "ms", 500),
    Row("… when they have never been painted", "first home", "ms"),
    Row("a fight of the ford by bots, processor time", "fight", "ms"),
    Row("… its moves", "moves", ""),
    Row("the first verdict, at 36 zones", f"verdict, {USUAL}", "ms", 1000),
    Row("… at 400 zones", f"verdict, {LARGE}", "ms", 2000),
    Row("memory, at 36 zones", f"memory, {USUAL}", "MB", 325),
    Row("… at 400 zones", f"memory, {LARGE}", "MB", 445),
    Row("control: a fixed sum, 95th percentile", f"control, {USUAL}", "ms", summary=slow),
)


class Checkout:
    """A copy of the source, which is measured in processes of its own and is never written to."""

    def __init__(self, root: Path, scratch: Path, effort: Effort) -> None:
        self.root, self._effort = root.resolve(), effort
        self._bytecode, self._folder = scratch / "bytecode", Path(mkdtemp(dir=scratch))
        self._home = self._folder / "home"
        self.figures: defaultdict[str, list[float]] = defaultdict(list)

    def _python(self, *arguments: object) -> str:
        path = filter(None, (str(self.root), os.environ.get("PYTHONPATH")))
        own = {
            "PYTHONPATH": os.pathsep.join(path),
            "PYTHONSAFEPATH": "1",
            "PYTHONPYCACHEPREFIX": str(self._bytecode),
            "BOSQUE_HOME": str(self._home),
        }
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.root, env=os.environ | own, text=True)

    def _report(self, *arguments: object) -> Json:
        report: Json = json.loads(self._python(*arguments))
        return report

    def _afresh(self, game: str) -> Path:
        """A copy of a game, in a home that remembers no verdict and no picture."""
        shutil.rmtree(self._home, ignore_errors=True)
        self._home.mkdir()
        return Path(shutil.copy(self._folder / f"{game}.bosque", self._home))

    def prepare(self) -> None:
        """The start that isn't counted compiles the bytecode, which an installed copy has."""
        self._python(PROBE, "save", self._folder)
        self._python("-m", "compileall", "-q", "bosque", "maps", "rules", "ui")
        self._python("-m", "tools.benchmark.start", self._afresh(f"{USUAL}, begun"))
        self._python("-c", BASELINE)

    def start(self, size: str) -> None:
        game = self._afresh(f"{size}, begun")
        took = seconds(partial(self._python, "-m", "tools.benchmark.start", game))
        baseline = seconds(partial(self._python, "-c", BASELINE))
        self.figures[f"start, {size}"].append(took)
        self.figures[f"start ratio, {size}"].append(took / baseline)

    def open_and_judge(self, size: str) -> None:
        report = self._report(PROBE, "window", "scenery", 0, self._afresh(size))
        for name in ("painted", "verdict"):
            self.figures[f"{name}, {size}"].append(report[name])

    def play_and_draw(self, size: str) -> None:
        inputs = self._effort.inputs if size == USUAL else self._effort.inputs // 5
        report = self._report(PROBE, "window", "window", inputs, self._afresh(size))
        for name, times in report["times"].items():
            self.figures[f"{name}, {size}"] += times
        self.figures[f"memory, {size}"].append(report["megabytes"])

    def go_home(self) -> None:
        if (self.root / "tools/benchmark/home.py").exists():
            self._afresh(USUAL)
            for visit in ("first home", "home"):
                self.figures[visit].append(float(self._python("-m", "tools.benchmark.home")))

    def fight(self) -> None:
        for name, figure in self._report(PROBE, "ford", self._effort.fights).items():
            self.figures[name].append(figure)


def _turns(effort: Effort) -> Iterator[Callable[[Checkout], None]]:
    yield Checkout.prepare
    for size in (USUAL, LARGE):
        yield from [partial(Checkout.start, size=size)] * effort.starts
        yield from [partial(Checkout.open_and_judge, size=size)] * effort.openings
        yield partial(Checkout.play_and_draw, size=size)
    yield Checkout.go_home
    yield from [Checkout.fight] * effort.openings


def _cell(row: Row, figures: Sequence[float]) -> str:
    if not figures:
        return ""
    figure = row.summary(figures)
    decimals = {"s": 2, "×": 1}.get(row.unit, 0)
    text = f"{figure:.{decimals}f} {row.unit}".strip()
    return f"**{text}**" if row.target and figure > row.target else text


def table(columns: Sequence[tuple[str, Mapping[str, Sequence[float]]]]) -> Iterator[str]:
    """In Markdown, with a column for each name's figures. Those that miss the target are bold."""
    yield f"| Measure | {' | '.join(name for name, _figures in columns)} | Target |"
    yield "|---" * (len(columns) + 2) + "|"
    for row in ROWS:
        cells = [_cell(row, figures.get(row.figure, ())) for _name, figures in columns]
        cells.append(f"{row.target} {row.unit}" if row.target else "")
        yield f"| {row.title:<43} | {' | '.join(f'{cell:>11}' for cell in cells)} |"


def main(scratch: Path, beside: Path | None = None, effort: Effort = FULL) -> None:
    roots = [beside, THIS_CHECKOUT] if beside else [THIS_CHECKOUT]
    checkouts = [Checkout(root, scratch, effort) for root in roots]
    begun, turns = time.monotonic(), list(_turns(effort))
    for done, measure in enumerate(turns):
        print(f"\r{done} of {len(turns)}", end="", file=sys.stderr, flush=True)
        for checkout in checkouts:
            measure(checkout)
    print(f"\rIt took {time.monotonic() - begun:.0f} s.", file=sys.stderr)
    print(*table([(each.root.name, each.figures) for each in checkouts]), sep="\n")
