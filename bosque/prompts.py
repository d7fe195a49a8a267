"""What someone is asked just now, as data. The rules make it, and a screen only draws it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

ReplyT = TypeVar("ReplyT", covariant=True)


@dataclass(frozen=True)
class Option(Generic[ReplyT]):
    """One thing to pick. Picking it gives its `reply`, or else opens its own `options`."""

    id: str
    text: str
    reply: ReplyT | None = None
    options: "tuple[Option[ReplyT], ...]" = ()
    #: None for one that is done, and not ticked.
    is_chosen: bool | None = None
    #: What it costs or gives, in a few words.
    cost: str = ""
    about: str = ""
    #: Why it can't be picked. It is empty if it can.
    closed: str = ""
    #: It is of another kind than the one before it.
    starts_a_group: bool = False


@dataclass(frozen=True)
class Prompt(Generic[ReplyT]):
    question: str
    hint: str = ""
    moves: tuple[Option[ReplyT], ...] = ()
    #: What can be settled within the move that is chosen: a target, a step, a wager.
    choices: tuple[Option[ReplyT], ...] = ()


def every_option(options: Iterable[Option[ReplyT]]) -> Iterator[Option[ReplyT]]:
    for option in options:
        yield option
        yield from every_option(option.options)
