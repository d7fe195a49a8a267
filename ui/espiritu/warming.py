"""Loads ahead of time what the first roll would otherwise wait for."""

import gc
from contextlib import suppress
from functools import cache

from bosque import RuleError, Table
from bosque.commit import get_ready_to_commit
from rules.espiritu.odds import fate_dice
from ui.espiritu.roster import Roster
from ui.map.canvas import Canvas

#: Long enough for the rest of the screen to be painted first.
WARM_UP_MS = 100
#: About what a fight's pictures come to, in blocks small enough to be taken from the heap.
CLAIMED_BYTES, BLOCK = 18_000_000, 60_000


def warm_up(table: Table, roster: Roster, canvas: Canvas) -> None:
    get_ready_to_commit()
    fate_dice()
    for option in {option["type"]: option for option in table.options()}.values():
        with suppress(RuleError):
            table.preview(option)
    for row in roster.rows.values():
        row.get_ready_to_open()
    canvas.get_ready_to_shade()
    _claim_memory()
    _stop_collecting_what_is_loaded()


@cache
def _claim_memory() -> bytes:
    """The system is slow to hand over a page, and the first rounds' sprites need thousands.

    The last block is kept, so that the allocator holds on to the others' pages for them.
    """
    blocks = [b"\1" * BLOCK for _n in range(CLAIMED_BYTES // BLOCK)]
    return blocks[-1]


@cache
def _stop_collecting_what_is_loaded() -> None:
    """Only once: what the program has loaded is here to stay, but a later game's screen is not."""
    gc.freeze()
