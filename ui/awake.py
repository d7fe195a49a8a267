"""Keeps the computer from going to sleep while the players depend on it."""

import logging
import threading
from contextlib import suppress


def _hold(until: threading.Event, keeps_screen_on: bool) -> None:
    # A desktop may have no way to do it, or fail in any way. The game goes on regardless.
    with suppress(Exception):
        from wakepy import keep

        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        with keep.presenting(on_fail="pass") if keeps_screen_on else keep.running(on_fail="pass"):
            until.wait()


class Awake:
    """The desktop is asked on a thread, since it may be slow to answer."""

    def __init__(self, *, keeps_screen_on: bool = False) -> None:
        self._keeps_screen_on = keeps_screen_on
        self._release: threading.Event | None = None

    @property
    def is_kept(self) -> bool:
        return self._release is not None

    def keep(self) -> None:
        if self._release is None:
            self._release = threading.Event()
            given = self._release, self._keeps_screen_on
            threading.Thread(target=_hold, args=given, name="awake", daemon=True).start()

    def release(self) -> None:
        if self._release:
            self._release.set()
            self._release = None
