"""Long work that is done a slice at a time, between inputs."""

import math
import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Signal

SLICE_SECONDS = 0.008
#: A slice whose turn comes this late has been held up by an input, or by painting its result.
LATE_SECONDS = 0.004
#: It then waits this long, so that the rest of the layout and the painting go first.
GIVE_WAY_MS = 4
#: However busy the window is, a slice is done this often.
PATIENCE_SECONDS = 0.15


class IdleTask(QObject):
    ended = Signal()

    #: When the latest slice of any task ended, and that of an awaited one.
    _any_ended = _awaited_ended = -math.inf

    def __init__(self, parent: QObject, is_awaited: bool = False) -> None:
        """Work is awaited if the user is watching for its result. Other work gives way to it."""
        super().__init__(parent)
        self._is_awaited = is_awaited
        self._work: Iterator[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._take_a_turn)
        #: When the timer should next go off, and when a slice will no longer give way.
        self._due = self._overdue = 0.0

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[object], after_ms: int = 0) -> None:
        """The new work replaces any that is under way."""
        self._work = work
        self._ask_for_a_turn(after_ms)

    def stop(self) -> None:
        self._timer.stop()
        self._work = None

    def finish(self) -> None:
        while self.is_running:
            self._go_on()

    def _wait(self, milliseconds: int) -> None:
        self._due = time.monotonic() + milliseconds / 1000
        self._timer.start(milliseconds)

    def _ask_for_a_turn(self, after_ms: int) -> None:
        self._wait(after_ms)
        self._overdue = self._due + PATIENCE_SECONDS

    def _should_give_way(self, now: float) -> bool:
        is_held_up = now > max(self._due, IdleTask._any_ended) + LATE_SECONDS
        return is_held_up or (not self._is_awaited and now < IdleTask._awaited_ended + LATE_SECONDS)

    def _take_a_turn(self) -> None:
        now = time.monotonic()
        if not self._should_give_way(now):
            self._go_on()
        elif now < self._overdue:
            self._wait(GIVE_WAY_MS)
        else:
            self._go_on(next_after_ms=GIVE_WAY_MS)

    def _go_on(self, next_after_ms: int = 0) -> None:
        # The work is put aside first, so that it is not tried again if it raises.
        work, self._work, until = self._work, None, time.monotonic() + SLICE_SECONDS
        for _turn in work or ():
            if (now := time.monotonic()) > until:
                self._work, IdleTask._any_ended = work, now
                if self._is_awaited:
                    IdleTask._awaited_ended = now
                self._ask_for_a_turn(next_after_ms)
                return
        self.ended.emit()
