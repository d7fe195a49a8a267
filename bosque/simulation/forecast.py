"""Bots play a game out many times, in worker processes, and the results are added up."""

import json
import math
import os
import secrets
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, Self

from bosque.errors import RuleError
from bosque.formats.scenario import set_up, set_up_is_random
from bosque.game import Outcome, Verdict
from bosque.model import Json
from bosque.plugins import find_game
from bosque.simulation.autoplay import BotForSeat, events_so_far, own_bot, play_out
from bosque.simulation.workers import Workers
from bosque.table import Table
from bosque.words.language import _

BATCH = 20
#: Below this many fights, starting a process costs more than it saves.
FIGHTS_A_WORKER = 60
MOST_WORKERS = 32
MOST_FIGHTS = 1_000_000
Z_95 = 1.96


@dataclass(frozen=True)
class Start:
    """Where every fight begins, as plain data that can be sent to another process."""

    game: str
    sides: tuple[str, ...]
    #: As JSON text.
    state: str
    past: tuple[Json, ...] = ()
    scenario: Json | None = None

    @classmethod
    def of(cls, table: Table, scenario: Json | None = None) -> Self:
        """The table as it stands or, given its scenario, a new set-up for each fight.

        Raises RuleError if the game has no bots, or nobody to fight.
        """
        game, state = table.game, table.state_to_forecast
        bot = own_bot(game, game.decider(state))
        if len(game.sides(state)) < 2:
            raise RuleError(_("A forecast needs two sides or more."))
        scenario = scenario if scenario and set_up_is_random(scenario) else None
        is_needed = bot.listens and not scenario
        past = (e.model_dump(mode="json") for e in events_so_far(table)) if is_needed else ()
        return cls(
            game.id, tuple(game.sides(state)), state.model_dump_json(), tuple(past), scenario
        )

    def opening(self, seed: str) -> Any:
        if self.scenario is None:
            return _state_of(self.game, self.state)
        return set_up(self.scenario, seed).state


@lru_cache(maxsize=2)
def _state_of(game: str, text: str) -> Any:
    """Every fight shares the one state, and so all that has been worked out about its map."""
    return find_game(game).state_model.model_validate(json.loads(text))


class Fight(NamedTuple):
    """One game played out. With no verdict it was a stalemate."""

    verdict: Verdict | None
    moves: int
    #: 0 in a game that has none.
    rounds: int = 0


class Share(NamedTuple):
    times: int
    out_of: int

    @property
    def rate(self) -> float:
        return self.times / self.out_of

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95 % interval, which stays honest near 0 and 1."""
        spread = Z_95**2 / self.out_of
        middle = self.rate + spread / 2
        reach = math.sqrt(spread * self.rate * (1 - self.rate) + spread**2 / 4)
        return max(0, (middle - reach) / (1 + spread)), min(1, (middle + reach) / (1 + spread))


@dataclass
class Forecast:
    seed: int
    wins: dict[str, int]
    draws: int = 0
    stalemates: int = 0
    #: How many fights took each number of moves.
    lengths: Counter[int] = field(default_factory=Counter)
    #: The same for rounds, of the fights that ended.
    rounds: Counter[int] = field(default_factory=Counter)
    tallies: dict[str, dict[str, Share]] = field(default_factory=dict)

    @classmethod
    def empty(cls, start: Start, seed: int | None = None) -> Self:
        chosen = secrets.randbelow(1_000_000) if seed is None else seed
        return cls(chosen, dict.fromkeys(start.sides, 0))

    @property
    def fights(self) -> int:
        return self.lengths.total()

    def add(self, fights: Iterable[Fight]) -> None:
        for verdict, moves, rounds in fights:
            self.lengths[moves] += 1
            if verdict is None:
                self.stalemates += 1
                continue
            if rounds:
                self.rounds[rounds] += 1
            if verdict.winner is None:
                self.draws += 1
            else:
                # A side may have come in after the start.
                self.wins[verdict.winner] = self.wins.get(verdict.winner, 0) + 1
            for tally in verdict.tallies:
                shares = self.tallies.setdefault(tally.topic, {})
                times, out_of = shares.get(tally.subject, (0, 0))
                shares[tally.subject] = Share(times + tally.happened, out_of + 1)

    def rounds_at(self, share: float) -> int:
        """The rounds within which this share of the fights ended: 0.5 gives the median."""
        lengths = sorted(self.rounds.elements())
        return lengths[max(math.ceil(share * len(lengths)) - 1, 0)] if lengths else 0

    def as_data(self) -> Json:
        return {
            "fights": self.fights,
            "seed": self.seed,
            "wins": self.wins,
            "draws": self.draws,
            "stalemates": self.stalemates,
            "rounds": {str(n): self.rounds[n] for n in sorted(self.rounds)},
            "tallies": {
                topic: {subject: shares[subject]._asdict() for subject in sorted(shares)}
                for topic, shares in self.tallies.items()
            },
        }


def replay(
    start: Start, seed: int, number: int, bot_for: BotForSeat | None = None
) -> tuple[Any, Iterator[tuple[Any, Outcome[Any, Any]]]]:
    """One fight's opening state and its moves, which depend on the seed and its number alone."""
    game, own_seed = find_game(start.game), f"{seed}/fight/{number}"
    state = start.opening(own_seed)
    past = [game.events.validate_python(event) for event in start.past]
    return state, play_out(game, state, own_seed, bot_for or partial(own_bot, game), past)


def play_fight(start: Start, seed: int, number: int, bot_for: BotForSeat | None = None) -> Fight:
    game, (opening, moves) = find_game(start.game), replay(start, seed, number, bot_for)
    state = before_last = opening
    count = 0
    for _move, outcome in moves:
        before_last, state, count = state, outcome.state, count + 1
    # The last blow may turn the round over, and that round is never played.
    first, last = game.round(opening), game.round(before_last)
    rounds = 0 if first is None or last is None else last - first + 1
    return Fight(game.verdict(state), count, rounds)


def _play_batch(start: Start, seed: int, numbers: range) -> list[Fight]:
    return [play_fight(start, seed, number) for number in numbers]


def _batches(fights: int) -> list[range]:
    return [range(first, min(first + BATCH, fights)) for first in range(0, fights, BATCH)]


def _useful_workers(fights: int, wanted: int | None) -> int:
    useful = min(os.cpu_count() or 1, fights // FIGHTS_A_WORKER)
    return max(1, min(wanted or useful, MOST_WORKERS, math.ceil(fights / BATCH)))


def play_apart(
    start: Start, seed: int, fights: int, workers: int | None = None
) -> Workers[list[Fight]]:
    """The same batches as `play_fights`, always in other processes, for a window to poll."""
    play = partial(_play_batch, start, seed)
    return Workers(play, _batches(fights), _useful_workers(fights, workers))


def play_fights(
    start: Start, seed: int, fights: int, workers: int | None = None
) -> Generator[list[Fight], None, None]:
    """The fights in order, a batch at a time. Close the generator to cancel the rest."""
    if _useful_workers(fights, workers) == 1:
        yield from (_play_batch(start, seed, numbers) for numbers in _batches(fights))
        return
    with closing(play_apart(start, seed, fights, workers)) as pool:
        yield from pool.results(wait=True)
