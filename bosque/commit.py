"""The end of a write, which is nearly all waiting for the disk."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

_disk = ThreadPoolExecutor(1, "disk")


def start_commit(db: sqlite3.Connection) -> Callable[[], None]:
    """Commit on another thread. Before using `db` again, call the result to wait for it."""
    begun = Semaphore(0)

    def commit() -> None:
        begun.release()
        db.commit()  # Unlike `execute`, it needs the GIL only to start and to return.

    under_way = _disk.submit(commit)
    begun.acquire()  # Or the thread would wait its turn for the GIL, with the disk idle.
    return under_way.result
