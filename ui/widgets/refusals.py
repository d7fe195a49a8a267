"""Lets a control learn that what was typed in it was refused, whoever refused it."""

from collections.abc import Callable

_refusals = 0


def note_refusal() -> None:
    global _refusals
    _refusals += 1


def is_refused(work: Callable[[], object]) -> bool:
    before = _refusals
    work()
    return _refusals != before
