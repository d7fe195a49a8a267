"""What the conformance checks share."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from bosque.errors import RuleError
from bosque.model import Json
from bosque.table import Table

Scenario = Mapping[str, Any]

STEPS = 40


def play(table: Table, seed: int, steps: int = STEPS) -> Iterator[Json]:
    """Make random moves until none is open, and yield each one once it is made."""
    chance = random.Random(seed)
    for _step in range(steps):
        options = table.options()
        if not options:
            return
        # A type is picked first, so that the type with most options doesn't crowd out the rest.
        kind = chance.choice(sorted({option["type"] for option in options}))
        move = chance.choice([option for option in options if option["type"] == kind])
        try:
            table.do(move)
        except RuleError as error:
            raise AssertionError(f"the option {move} was refused: {error}") from error
        yield move


def require(holds: object, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
