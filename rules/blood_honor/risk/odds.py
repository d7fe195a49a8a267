"""The exact chance of making 10."""

from fractions import Fraction
from functools import cache

import icepool

from rules.blood_honor.model.state import TARGET


@cache
def chance(dice: int) -> Fraction:
    if dice <= 0:
        return Fraction(0)
    if dice >= TARGET:
        return Fraction(1)
    return Fraction((dice @ icepool.d(6)).probability(">=", TARGET))
