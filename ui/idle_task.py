"""Long work that is done a slice at a time, between inputs."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

SLICE_SECONDS = 0.008


class IdleTask(QObject):
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Iterator[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[object], after_ms: int = 0) -> None:
        """The new work replaces any that is under way."""
        self._work = work
        self._timer.start(after_ms)

    def stop(self) -> None:
        self._timer.stop()
        self._work = None

    def finish(self) -> None:
        while self.is_running:
            self._go_on()

    def _go_on(self) -> None:
        # The work is put aside first, so that it is not tried again if it raises.
        work, self._work, until = self._work, None, time.monotonic() + SLICE_SECONDS
        for _turn in work or ():
            if time.monotonic() > until:
                self._work = work
                self._timer.start(0)
                return
        self.ended.emit()
