"""An elf as the steps see it, the replies that they take, and the prompt that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from bosque import Blank, Option, Prompt
from rules.espiritu.character.blanks import Choices, with_choices
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.newcomers import Newcomer, StepId


@dataclass(frozen=True)
class Making:
    #: All blanks for a newcomer, or else the sheet of an elf who is in play.
    sheet: Sheet
    choices: Choices
    step: StepId
    newcomer: Newcomer | None
    #: The names of the other elves that its player knows of.
    others: tuple[str, ...]
    #: The GM is at the steps, in the window.
    is_the_gms: bool = False
    has_a_namesake: bool = False

    @cached_property
    def whole(self) -> Sheet:
        """As it would be with these choices."""
        return with_choices(self.sheet, self.choices)


@dataclass(frozen=True)
class Choose:
    #: Fields of `Choices`, with their new values.
    changes: Mapping[str, object]


@dataclass(frozen=True)
class Write:
    """Which blank is being filled."""

    field: Literal[
        "name", "epithet", "portrait", "aspect", "belongings", "companion", "companions_kind"
    ]
    #: An aspect's place on the sheet.
    place: int = 0


@dataclass(frozen=True)
class GoTo:
    step: StepId


@dataclass(frozen=True)
class Finish:
    """Hand the elf in, accept it, or put these choices on the sheet of one who is in play."""

    choices: Choices | None = None


@dataclass(frozen=True)
class TakeBack:
    """An elf that was handed in."""


Reply = Choose | Write | GoTo | Finish | TakeBack
GuideOption = Option[Reply]


class Part(StrEnum):
    """The role of an option that heads others, which says how a screen lays those out."""

    STEPS = "steps"
    EMBLEMS = "emblems"
    #: One rank of the pyramid. Its options are its slots.
    TIER = "tier"
    #: Short names, side by side.
    CHIPS = "chips"
    #: Each has a sentence to read.
    LIST = "list"


def choosing(id: str, text: str, **changes: object) -> GuideOption:
    return Option(id, text, Choose(changes), can_be_taken_back=True)


def words_for(id: str, text: str, reply: Write, value: str) -> Blank[Reply]:
    return Blank(id, text, reply, value=value, is_saved=True)


class Step(NamedTuple):
    question: str
    hint: str
    choices: tuple[GuideOption, ...] = ()
    #: Such as "5 of 10".
    tally: str = ""
    #: Slots are still empty that a new elf usually fills.
    has_gaps: bool = False


@dataclass(frozen=True, kw_only=True)
class Guide(Prompt[Reply]):
    """Its first choice is the row of steps."""

    step: StepId
    tally: str = ""
