"""Counting a game's changes, and making one out of several."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bosque.in_play.open_game import OpenGame


@dataclass(frozen=True)
class Changes:
    """A table's `changes`."""

    _opened: OpenGame

    @property
    def count(self) -> int:
        """How many there have been since the game was opened, undos and writing included."""
        return self._opened.edits

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """`Table.all_or_none`, but like any step it stands in memory if it can't be saved."""
        opened = self._opened
        before = opened.checkpoint()
        with opened.autosave.paused():
            try:
                yield
            except BaseException:
                opened.roll_back(before)
                raise
        opened.autosave.save(opened.record)
