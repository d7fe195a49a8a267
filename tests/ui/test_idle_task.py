"""Work between inputs gives way to them, and is never starved."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QTimer

from ui import idle_task


class Busy:
    """A task that never ends, on a clock that only the test and the work move."""

    def __init__(self):
        self.now, self.slices, self.owner = 0.0, 0, QObject()
        self.task = idle_task.IdleTask(self.owner)

    def start(self):
        self.task.start(self._work())

    def _work(self):
        while True:
            self.slices += 1
            self.now += 2 * idle_task.SLICE_SECONDS
            yield

    def turn_after(self, seconds):
        self.now += seconds
        self.task.findChild(QTimer).timeout.emit()


@pytest.fixture
def busy(qapp, monkeypatch):
    busy = Busy()
    monkeypatch.setattr(idle_task, "time", SimpleNamespace(monotonic=lambda: busy.now))
    yield busy
    busy.task.stop()


def test_a_slice_waits_until_an_input_has_been_handled_and_painted(busy):
    busy.start()
    busy.turn_after(0)
    assert busy.slices == 1
    busy.turn_after(0.02)
    busy.turn_after(0.02)
    assert busy.slices == 1
    busy.turn_after(idle_task.GIVE_WAY_MS / 1000)
    assert busy.slices == 2


def test_the_work_goes_on_however_busy_the_window_is(busy):
    busy.start()
    for _frame in range(10):
        busy.turn_after(idle_task.PATIENCE_SECONDS * 0.6)
    assert busy.slices == 5
