"""Bots at play: one move at a table, or a whole game with no table at all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from bosque.audience import Seat
from bosque.dice import RunningDice
from bosque.errors import RuleError
from bosque.game import AnyGame, Outcome
from bosque.read_only_table import ReadOnlyTable
from bosque.simulation.bots import AnyBot
from bosque.words.language import _

#: A game with no rounds is a stalemate if it is still going after this many moves.
MOST_MOVES = 5000
#: So is a game of rounds after this many, or after this many in a row with no roll.
MOST_ROUNDS, MOST_IDLE_ROUNDS = 60, 3

BotForSeat = Callable[[Seat], AnyBot]


def own_bot(game: AnyGame, seat: Seat) -> AnyBot:
    """The game's bot for a seat. Raises RuleError if it has none."""
    bot = game.bot(seat)
    if bot is None:
        raise RuleError(_("{game} has no bots.", game=game.title))
    return bot


def events_so_far(table: ReadOnlyTable) -> list[Any]:
    """The typed events, secrets included, oldest first. They begin when the seats were taken."""
    steps = []
    for step in table.history.steps():
        steps.append(step)
        if table.game.restart_reseats and step.is_restart:
            break
    return [event for step in reversed(steps) for event in table.history.events(step)]


def _show(game: AnyGame, bot: AnyBot, seat: Seat, events: Iterable[Any]) -> None:
    for event in events:
        seen = event if seat is None else game.witness(event, seat)
        if seen is not None:
            bot.observe(seen)


def bot_move(table: ReadOnlyTable) -> Any:
    """What the deciding seat's bot would do. It is the same after an undo or a reopening."""
    game, state = table.game, table.state
    seat = game.decider(state)
    bot, options = own_bot(game, seat), game.options(state, seat)
    if not options:
        raise RuleError(_("There is no move to make."))
    events = events_so_far(table) if bot.listens else []
    _show(game, bot, seat, events)
    return bot.choose(game.bot_view(state, seat), options, Random(len(events)))


def play_out(
    game: AnyGame, state: Any, seed: str, bot_for: BotForSeat, past: Sequence[Any] = ()
) -> Iterator[tuple[Any, Outcome[Any, Any]]]:
    """Each move and what came of it, until the game ends, is stuck or has run too long."""
    chance, luck, events = Random(f"{seed}/bots"), Random(f"{seed}/dice"), list(past)
    bots: dict[Seat, AnyBot] = {}
    shown: dict[Seat, int] = {}
    first_round = last_rolled = game.round(state) or 0
    for place in count(1):
        seat, now = game.decider(state), game.round(state)
        if now is None:
            is_too_long = place > MOST_MOVES
        else:
            is_too_long = now - first_round >= MOST_ROUNDS or now - last_rolled > MOST_IDLE_ROUNDS
        if is_too_long or game.verdict(state):
            return
        bot = bots.get(seat) or bots.setdefault(seat, bot_for(seat))
        options = game.options(state, seat) if bot.reads_options else ()
        if bot.reads_options and not options:
            return
        if bot.looks and bot.listens:
            _show(game, bot, seat, events[shown.get(seat, 0) :])
            shown[seat] = len(events)
        move = bot.choose(game.bot_view(state, seat) if bot.looks else None, options, chance)
        dice = RunningDice(luck)
        outcome = game.apply(state, move, dice)
        state, last_rolled = outcome.state, now if now and dice.was_used else last_rolled
        events += outcome.events
        yield move, outcome
