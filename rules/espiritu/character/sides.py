"""Which sides are at odds. The elves' side and the neutral one are known by their names."""

from functools import lru_cache

from bosque.words.text import fold

ELVES = ("elfos", "elves")
NEUTRAL = ("neutral", "neutrals", "neutrales")


@lru_cache(maxsize=256)
def is_neutral(side: str) -> bool:
    """W-39: bystanders are nobody's foes, and nobody has to beat them."""
    return fold(side) in NEUTRAL


def are_at_odds(side: str, other: str) -> bool:
    return side != other and not is_neutral(side) and not is_neutral(other)
