"""What someone is asked just now, as data. The rules make it, and a screen only draws it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from bosque.errors import RuleError
from bosque.model import LONGEST_NAME
from bosque.words.language import _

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
    #: The same seat can reverse its move, as with a tick. A phone has any other confirmed.
    can_be_taken_back: bool = False
    #: What sort of thing it is, in its game's own word. A screen places it by this, not by its id.
    role: str = ""
    #: The key of a picture in `maps.emblems`, which a screen may show in place of its text.
    emblem: str = ""


@dataclass(frozen=True)
class Filled(Generic[ReplyT]):
    """The reply to a blank: the blank's own `reply`, which says which it is, and what was given."""

    blank: ReplyT
    value: str | int


@dataclass(frozen=True, kw_only=True)
class Blank(Option[ReplyT]):
    """An option that asks for words, a number, dice or a picture. It is inside no other option.

    A picture's value is its id among the table's `images`.
    """

    kind: Literal["words", "number", "dice", "picture"] = "words"
    value: str | int = ""
    #: The least and the most that a number may be. Words may have as many letters as the second.
    limits: tuple[int, int] = (0, LONGEST_NAME)
    example: str = ""
    #: Words to pick in place of typing.
    suggestions: tuple[str, ...] = ()
    #: Its words may run to several lines.
    is_long: bool = False
    #: Filling it plays a move that saves it. Any other goes into the draft.
    is_saved: bool = False

    def answered(self, value: str | int) -> "Filled[ReplyT | None]":
        """Raises RuleError, which names the blank as its reader knows it, past the limits."""
        least, most = self.limits
        if isinstance(value, int) and not least <= value <= most:
            too_far = _(
                "“{blank}” goes from {least} to {most}.", blank=self.text, least=least, most=most
            )
            raise RuleError(too_far)
        if isinstance(value, str) and len(value.strip()) > most:
            raise RuleError(
                _("“{blank}” holds {most} characters at most.", blank=self.text, most=most)
            )
        return Filled(self.reply, value.strip() if isinstance(value, str) else value)


@dataclass(frozen=True)
class Prompt(Generic[ReplyT]):
    """Its words fit any screen, so they name no key and no mouse."""

    question: str
    hint: str = ""
    moves: tuple[Option[ReplyT], ...] = ()
    #: What can be settled within the move that is chosen: a target, a step, a wager.
    choices: tuple[Option[ReplyT], ...] = ()
    #: It plays what has been chosen.
    confirm: Option[ReplyT] | None = None
    #: What bears on the answer, a line each: a sum, the odds, a score.
    notes: tuple[str, ...] = ()
    #: What the answer would throw away.
    warning: str = ""

    @property
    def options(self) -> tuple[Option[ReplyT], ...]:
        """All that it offers, but for what is inside other options."""
        way_on = (self.confirm,) if self.confirm else ()
        return (*self.moves, *self.choices, *way_on)


def every_option(options: Iterable[Option[ReplyT]]) -> Iterator[Option[ReplyT]]:
    for option in options:
        yield option
        yield from every_option(option.options)
