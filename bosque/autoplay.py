"""Bots at play: one move at a table, or a whole game with no table at all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any

from bosque.bots import AnyBot
from bosque.dice import Dice
from bosque.errors import RuleError
from bosque.game import AnyGame, Outcome, Seat
from bosque.language import _
from bosque.table import Table

#: A game that is still going after this many moves is a stalemate.
MOST_MOVES = 5000

Seating = Callable[[Seat], AnyBot]


def own_bot(game: AnyGame, seat: Seat) -> AnyBot:
    """The game's bot for a seat. Raises RuleError if it has none."""
    bot = game.bot(seat)
    if bot is None:
        raise RuleError(_("{game} has no bots.", game=game.title))
    return bot


def events_so_far(table: Table) -> list[Any]:
    """The typed events of the whole game, secrets included, oldest first."""
    return [event for step in reversed(list(table.steps())) for event in table.events(step)]


def _show(game: AnyGame, bot: AnyBot, seat: Seat, events: Iterable[Any]) -> None:
    for event in events:
        seen = event if seat is None else game.witness(event, seat)
        if seen is not None:
            bot.observe(seen)


def bot_move(table: Table) -> Any:
    """What the deciding seat's bot would do. It is the same after an undo or a reopening."""
    game, state, events = table.game, table.state, events_so_far(table)
    seat = game.decider(state)
    bot, options = own_bot(game, seat), game.options(state, seat)
    if not options:
        raise RuleError(_("There is no move to make."))
    _show(game, bot, seat, events)
    return bot.choose(game.view(state, seat), options, Random(len(events)))


def play_out(
    game: AnyGame, state: Any, seed: str, seating: Seating, past: Sequence[Any] = ()
) -> Iterator[tuple[Any, Outcome[Any, Any]]]:
    """Each move and what came of it, until the game ends, is stuck or has run too long."""
    chance, events = Random(f"{seed}/bots"), list(past)
    bots: dict[Seat, AnyBot] = {}
    shown: dict[Seat, int] = {}
    for place in range(1, MOST_MOVES + 1):
        seat = game.decider(state)
        if game.verdict(state) or not (options := game.options(state, seat)):
            return
        bot = bots.get(seat) or bots.setdefault(seat, seating(seat))
        view = None
        if bot.looks:
            _show(game, bot, seat, events[shown.get(seat, 0) :])
            shown[seat], view = len(events), game.view(state, seat)
        move = bot.choose(view, options, chance)
        outcome = game.apply(state, move, Dice(f"{seed}/{place}"))
        state = outcome.state
        events += outcome.events
        yield move, outcome
