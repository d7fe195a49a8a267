"""Runs a forecast in other processes, and gathers its results as they come."""

from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bosque import Table
from bosque.simulation.forecast import Fight, Forecast, Start, play_apart
from bosque.simulation.workers import Workers

POLL_MS = 80


@dataclass
class ForecastRun:
    """One forecast, whole or so far."""

    start: Start
    #: The game's state when it was asked for.
    state: Any
    wanted: int
    result: Forecast
    fights: list[Fight] = field(default_factory=list)


class Runner(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest: ForecastRun | None = None
        #: The last whole forecast before the latest, to compare it with.
        self.previous: ForecastRun | None = None
        self._before_previous: ForecastRun | None = None
        self._workers: Workers[list[Fight]] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._gather)

    @property
    def is_running(self) -> bool:
        return self._workers is not None

    def run(self, table: Table, fights: int, seed: int | None) -> None:
        """Raises RuleError if the game can't be forecast."""
        start = Start.of(table)
        self.cancel()
        sample = ForecastRun(start, table.state_to_forecast, fights, Forecast.empty(start, seed))
        self._workers = play_apart(start, sample.result.seed, fights)
        self._before_previous, self.previous, self.latest = self.previous, self.latest, sample
        self._timer.start()
        self.changed.emit()

    def cancel(self) -> None:
        """Go back to the forecasts that stood before."""
        if self.is_running:
            self._stop()
            self.latest, self.previous = self.previous, self._before_previous
            self.changed.emit()

    def _stop(self) -> None:
        self._timer.stop()
        if self._workers:
            self._workers.close()
        self._workers = None

    def _gather(self) -> None:
        workers, sample = self._workers, self.latest
        if workers is None or sample is None:
            return
        try:
            fights = [fight for batch in workers.results(wait=False) for fight in batch]
        except BaseException:
            self.cancel()
            raise
        sample.fights += fights
        sample.result.add(fights)
        if workers.is_done:
            self._stop()
        if fights:
            self.changed.emit()
