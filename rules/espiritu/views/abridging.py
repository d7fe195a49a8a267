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
            is_set_again = following and _sets_the_same(event, following)
            if not (event.is_preparation or is_set_again or _says_it_twice(event, events)):
                kept.append(event)
                following = event
        yield kept[::-1]


def _sets_the_same(event: Event, following: Event) -> bool:
    if event.type != following.type or not sentences()[event.type].sets_a_value:
        return False
    return event.but(value=following.value) == following


def _says_it_twice(event: Event, step: Sequence[Event]) -> bool:
    """The roll of a spell on a zone names the spell, so only a cost needs another line."""
    is_a_free_spell = event.type == "casts" and not event.value
    return is_a_free_spell and any(each.type == "casts_on_zone" for each in step)
