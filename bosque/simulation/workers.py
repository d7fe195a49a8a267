"""Work shared among processes, which stop at once when it is cancelled or the program dies."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from threading import Thread
from typing import Any, Generic, TypeVar

from bosque.errors import BosqueError
from bosque.words.language import _, current_language, set_language

T = TypeVar("T")


def _stay_while_needed(lifeline: Any, language: str) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is left to the parent.
    if sys.platform != "win32":
        os.nice(5)  # A worker runs at a low priority, so that the window stays quick.
    set_language(language)
    Thread(target=watch, daemon=True).start()


class Workers(Generic[T]):
    def __init__(self, work: Callable[[Any], T], jobs: Iterable[object], count: int) -> None:
        context = get_context("spawn")  # Forking would copy the window's threads.
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(
            count, context, _stay_while_needed, (self._their_end, current_language())
        )
        self._waiting = deque(self._pool.submit(work, job) for job in jobs)

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def results(self, wait: bool) -> Iterator[T]:
        """In the order of the jobs: all of them, or only those that are ready."""
        while self._waiting and (wait or self._waiting[0].done()):
            try:
                yield self._waiting.popleft().result()
            except BrokenExecutor:
                raise BosqueError(_("A worker process stopped. Is memory short?")) from None

    def close(self) -> None:
        self._waiting.clear()
        self._lifeline.close()
        if sys.version_info < (3, 11, 5) and (jobs := vars(self._pool)["_call_queue"]):
            # Without this, the pool would wait for ever to send a large job to a dead worker
            # (CPython gh-94777).
            jobs._reader.close()
        self._pool.shutdown()
        self._their_end.close()
