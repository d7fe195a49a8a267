"""Exact chances of a roll that has not been made.

The engine adds up both sides with blank dice. Each throw then goes to the functions that settle
real ones.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from bosque import Dice, RuleError
from rules.espiritu.character.skills import FATE_DICE
from rules.espiritu.model.actions import AnyAction, Rolling
from rules.espiritu.model.events import Event, Sum
from rules.espiritu.model.state import State
from rules.espiritu.scene import engine

Chances = dict[str, Fraction]
NEVER = Fraction()


@cache
def fate_dice() -> Mapping[int, int]:
    """The number of ways to throw each total."""
    import icepool

    return dict((FATE_DICE.count @ icepool.Die(FATE_DICE.faces)).items())


def totals_of(side: Sum | None) -> Mapping[int, int]:
    if side is None or side.dice is None:
        return {side.total if side else 0: 1}
    base = side.before_dice
    return {base + dice: ways for dice, ways in fate_dice().items()}


def throws_of(own: Sum | None, other: Sum | None) -> list[tuple[int, int, int]]:
    """Each pair of totals, and the number of ways to throw it."""
    pairs = product(totals_of(own).items(), totals_of(other).items())
    return [(a, b, of_a * of_b) for (a, of_a), (b, of_b) in pairs]


def chance_that(own: Sum | None, other: Sum | None, wins: Callable[[int, int], bool]) -> Fraction:
    throws = throws_of(own, other)
    return Fraction(sum(ways for a, b, ways in throws if wins(a, b)), sum(t[2] for t in throws))


class Trial(NamedTuple):
    """An action as it would go with blank dice."""

    after: State
    events: Sequence[Event]

    @property
    def roll(self) -> Event:
        return next(event for event in self.events if event.roll)


def trial_of(state: State, action: AnyAction) -> Trial:
    """Raises RuleError if the action is refused."""
    return Trial(*engine.apply(state, action, Dice(typed=(0, 0))))


def blank_roll(state: State, action: AnyAction) -> Event:
    return trial_of(state, action).roll


def odds_of(state: State, action: Rolling) -> Chances:
    """By the keys of `CHANCE_NAMES`. An action that is refused has none."""
    try:
        roll = blank_roll(state, action)
    except RuleError:
        return {}
    return action.chances(state, roll)
