"""Work between inputs gives way to them, and is never starved."""

import math
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QTimer

from ui import idle_task
from ui.idle_task import GIVE_WAY_MS, PATIENCE_SECONDS, SLICE_SECONDS, IdleTask


@pytest.fixture
def clock(qapp, monkeypatch):
    """Only the test and the work move it."""
    clock = SimpleNamespace(now=0.0, owner=QObject())
    monkeypatch.setattr(idle_task, "time", SimpleNamespace(monotonic=lambda: clock.now))
    for name in ("_any_ended", "_awaited_ended"):
        monkeypatch.setattr(IdleTask, name, -math.inf)
    yield clock
    for task in clock.owner.children():
        task.stop()


class Endless:
    def __init__(self, clock, is_awaited=False):
        self._clock, self.slices = clock, 0
        self._task = IdleTask(clock.owner, is_awaited)
        self._task.start(self._work())

    def _work(self):
        while True:
            self.slices += 1
            self._clock.now += 2 * SLICE_SECONDS
            yield

    def turn_after(self, seconds):
        self._clock.now += seconds
        self._task.findChild(QTimer).timeout.emit()


def test_a_slice_waits_until_an_input_has_been_handled_and_painted(clock):
    work = Endless(clock)
    work.turn_after(0)
    assert work.slices == 1
    work.turn_after(0.02)
    work.turn_after(0.02)
    assert work.slices == 1
    work.turn_after(GIVE_WAY_MS / 1000)
    assert work.slices == 2


def test_the_work_goes_on_however_busy_the_window_is(clock):
    work = Endless(clock)
    for _frame in range(10):
        work.turn_after(PATIENCE_SECONDS * 0.6)
    assert work.slices == 5


def test_the_map_is_painted_before_the_bots_go_on(clock):
    bots, scenery = Endless(clock), Endless(clock, is_awaited=True)
    for _round in range(5):
        bots.turn_after(0)
        scenery.turn_after(0)
    assert (bots.slices, scenery.slices) == (1, 5)
