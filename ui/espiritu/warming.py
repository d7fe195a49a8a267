"""Loads ahead of time what the first roll would otherwise wait for."""

import gc
from contextlib import suppress
from functools import cache

from bosque import RuleError, Table
from rules.espiritu.rolling.odds import fate_dice
from ui.espiritu.roster.panel import Roster
from ui.map.canvas import Canvas

#: Long enough for the rest of the screen to be painted first.
WARM_UP_MS = 100


def warm_up(table: Table, roster: Roster, canvas: Canvas) -> None:
    fate_dice()
    for option in {option["type"]: option for option in table.options()}.values():
        with suppress(RuleError):
            table.preview(option)
    for row in roster.rows.values():
        row.get_ready_to_open()
    canvas.get_ready_to_shade()
    _stop_collecting_what_is_loaded()


@cache
def _stop_collecting_what_is_loaded() -> None:
    """Only once: what the program has loaded is here to stay, but a later game's screen is not."""
    gc.freeze()
