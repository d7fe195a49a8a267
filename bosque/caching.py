"""Working something out once for each frozen object."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from bosque.words.language import LANGUAGES, current_language

K = TypeVar("K")
T = TypeVar("T")

MOST_REMEMBERED = 6


def per_object(compute: Callable[[K], T]) -> Callable[[K], T]:
    """Goes by identity, so it costs the same for any size of object. Don't change its results.

    A cached property won't do: a copy would carry it over to the changed object.
    """
    recent: dict[int, tuple[K, T]] = {}
    latest: tuple[K, T] | None = None

    @wraps(compute)
    def cached(thing: K) -> T:
        nonlocal latest
        if (entry := latest) and entry[0] is thing:
            return entry[1]
        # Holding the object keeps its id from being used again.
        entry = recent.pop(id(thing), None) or (thing, compute(thing))
        recent[id(thing)] = latest = entry
        if len(recent) > MOST_REMEMBERED:
            del recent[next(iter(recent))]
        return entry[1]

    return cached


def per_object_and_language(compute: Callable[[K], T]) -> Callable[[K], T]:
    """`per_object`, for a result that has words in it."""
    by_language = {code: per_object(compute) for code in LANGUAGES}
    return lambda thing: by_language[current_language()](thing)


def per_part(part: Callable[[K], object], compute: Callable[[K], T]) -> Callable[[K], T]:
    """`per_object`, for what depends on one part alone, and so outlasts a change to the rest."""
    latest: tuple[object, T] | None = None

    @wraps(compute)
    def cached(thing: K) -> T:
        nonlocal latest
        present = part(thing)
        latest = (present, latest[1] if latest and latest[0] == present else compute(thing))
        return latest[1]

    return per_object(cached)
