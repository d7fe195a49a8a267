"""How the screen is set, apart from the game: what a new language or theme must not reset."""

import json
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

from bosque import Table

PageId = Literal["table", "result", "calculator"]

USUAL_PACE = 1100


@dataclass
class Posture:
    page: PageId
    #: Milliseconds before each of the bots' moves.
    pace: int = USUAL_PACE
    bots_held: bool = False


#: The window makes a new screen for the same table.
_POSTURES: WeakKeyDictionary[Table, Posture] = WeakKeyDictionary()


def posture_of(table: Table) -> Posture:
    return _POSTURES.setdefault(table, Posture(_last_page(table)))


def _last_page(table: Table) -> PageId:
    """A game reopens where its last step was made."""
    if json.loads(next(table.steps()).action)["type"] == "set_calculator":
        return "calculator"
    return "result" if table.state.ending else "table"
