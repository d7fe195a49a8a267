"""The end of a write, which is nearly all waiting for the disk."""

import sqlite3
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor


@cache
def _disk() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # Not needed for the program to start.

    return ThreadPoolExecutor(1, "disk")


def get_ready_to_commit() -> None:
    """Start the thread now, or the first step would wait for that."""
    _disk().submit(int)


def start_commit(db: sqlite3.Connection) -> Callable[[], None]:
    """Commit on another thread. Before using `db` again, call the result to wait for it."""
    begun = Lock()
    begun.acquire()

    def commit() -> None:
        begun.release()
        db.commit()  # Unlike `execute`, it needs the GIL only to start and to return.

    under_way = _disk().submit(commit)
    begun.acquire()  # Or the thread would wait its turn for the GIL, with the disk idle.
    return under_way.result
