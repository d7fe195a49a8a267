"""What the bot would do in a person's seat, and why. It knows only what that seat does."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bosque import ReadOnlyTable
from bosque.simulation.autoplay import events_so_far
from rules.samurai_sword.actions import TurnAction
from rules.samurai_sword.bot.player import Appraisal, SwordBot
from rules.samurai_sword.bot.reasons import reason_for
from rules.samurai_sword.events import Event, as_seen_by
from rules.samurai_sword.turn.open_moves import open_moves
from rules.samurai_sword.views.moves import move_in_words
from rules.samurai_sword.views.view import View, view


class Hint(NamedTuple):
    move: TurnAction
    advice: str
    reason: str


def hint(seen: View, events: Sequence[Event]) -> Hint:
    """For the seat that must decide, from its own view and the events as it saw them."""
    bot, moves = SwordBot(seen.turn), open_moves(seen)
    for event in events:
        bot.observe(event)
    # It is seeded as in `bot_move`, so the hint is the very move that a bot would make.
    chosen = bot.choose(seen, moves, Random(len(events)))
    move = next(each for each in moves if each == chosen)
    reason = reason_for(Appraisal(seen, seen.turn, bot.grudges), move)
    return Hint(move=move, advice=move_in_words(seen, move), reason=reason)


def hint_at(table: ReadOnlyTable, seat: int) -> Hint | None:
    """None if the seat has no move to make."""
    seen = view(table.state, seat)
    if seen.over or seen.reading or seen.turn != seat:
        return None
    return hint(seen, [as_seen_by(event, seat) for event in events_so_far(table)])
