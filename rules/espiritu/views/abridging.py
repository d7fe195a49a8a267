"""What the chronicle leaves out. The log keeps it all, and Undo still names it."""

from collections.abc import Iterator, Sequence

from rules.espiritu.model.events import Event
from rules.espiritu.views.sentences import sentences


def worth_telling(steps: Iterator[Sequence[Event]]) -> Iterator[Sequence[Event]]:
    """Not the preparation, nor a value that the very next line sets again. Newest come first."""
    following: Event | None = None
    for events in steps:
        kept = []
        for event in reversed(events):
            if not (event.is_preparation or (following and _sets_the_same(event, following))):
                kept.append(event)
                following = event
        yield kept[::-1]


def _sets_the_same(event: Event, following: Event) -> bool:
    if event.type != following.type or not sentences()[event.type].sets_a_value:
        return False
    return event.but(value=following.value) == following
