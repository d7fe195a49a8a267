"""The sorts of option in a prompt. The window and a phone place each by its role.

A move with no role answers the prompt's question, and a choice with none is the move's own.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto

from rules.espiritu.drafts.draft import FightOption


class Role(StrEnum):
    #: What most turns are spent on.
    MAIN_MOVE = auto()
    #: Any other way to spend a turn.
    OTHER_MOVE = auto()
    #: A move that may be made at any time, and answers no question.
    ASIDE = auto()
    #: What a milestone brings.
    GROWTH = auto()
    #: A way to take a hit.
    WAY = auto()
    #: A move's choice that is made so often that the window never puts it behind Adjust.
    UP_FRONT = auto()
    #: A stunt that may fit a roll, or the fate points that have been put on it.
    BONUS = auto()
    #: An aspect at hand.
    NEAR_TAG = auto()
    #: Any other way to better a roll: an aspect further off, a flat +1 or a reroll.
    OTHER_EXTRA = auto()
    #: A skill to defend with.
    DEFENCE = auto()
    #: Real dice for a roll that has been made.
    LATE_DICE = auto()


def in_role(role: Role, options: Iterable[FightOption]) -> tuple[FightOption, ...]:
    """Those that have a role already keep it."""
    return tuple(each if each.role else replace(each, role=role) for each in options)


def up_front(choice: FightOption) -> FightOption:
    return replace(choice, role=Role.UP_FRONT)
