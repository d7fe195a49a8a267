"""Bots play a game out many times, in worker processes, and the results are added up."""

import math
import os
import secrets
import signal
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Self

from bosque.autoplay import Seating, events_so_far, own_bot, play_out
from bosque.game import Outcome, Verdict
from bosque.model import Json
from bosque.plugins import find_game
from bosque.scenario import first_record
from bosque.table import Table

BATCH = 20
#: Below this many fights, starting a process costs more than it saves.
FIGHTS_A_WORKER = 60
Z_95 = 1.96


@dataclass(frozen=True)
class Start:
    """Where every fight begins, as plain data that can be sent to another process."""

    game: str
    sides: tuple[str, ...]
    state: Json
    past: tuple[Json, ...] = ()
    scenario: Json | None = None

    @classmethod
    def of(cls, table: Table, scenario: Json | None = None) -> Self:
        """The table as it stands or, given its scenario, a new set-up for each fight.

        Raises RuleError if the game has no bots.
        """
        game, state = table.game, table.state
        own_bot(game, game.decider(state))
        past = () if scenario else (e.model_dump(mode="json") for e in events_so_far(table))
        data = state.model_dump(mode="json")
        return cls(game.id, tuple(game.sides(state)), data, tuple(past), scenario)

    def opening(self, seed: str) -> Any:
        data = first_record(self.scenario, seed).scene.start if self.scenario else self.state
        return find_game(self.game).state_model.model_validate(data)


class Fight(NamedTuple):
    """One game played out. With no verdict it was a stalemate."""

    verdict: Verdict | None
    moves: int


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
    tallies: dict[str, dict[str, Share]] = field(default_factory=dict)

    @classmethod
    def empty(cls, start: Start, seed: int | None = None) -> Self:
        chosen = secrets.randbelow(1_000_000) if seed is None else seed
        return cls(chosen, dict.fromkeys(start.sides, 0))

    @property
    def fights(self) -> int:
        return self.lengths.total()

    def add(self, fights: Iterable[Fight]) -> None:
        for verdict, moves in fights:
            self.lengths[moves] += 1
            if verdict is None:
                self.stalemates += 1
                continue
            if verdict.winner is None:
                self.draws += 1
            else:
                self.wins[verdict.winner] += 1
            for tally in verdict.tallies:
                shares = self.tallies.setdefault(tally.topic, {})
                times, out_of = shares.get(tally.subject, (0, 0))
                shares[tally.subject] = Share(times + tally.happened, out_of + 1)

    def as_data(self) -> Json:
        return {
            "fights": self.fights,
            "seed": self.seed,
            "wins": self.wins,
            "draws": self.draws,
            "stalemates": self.stalemates,
            "tallies": {
                topic: {subject: shares[subject]._asdict() for subject in sorted(shares)}
                for topic, shares in self.tallies.items()
            },
        }


def replay(
    start: Start, seed: int, number: int, seating: Seating | None = None
) -> tuple[Any, Iterator[tuple[Any, Outcome[Any, Any]]]]:
    """One fight's opening state and its moves, which depend on the seed and its number alone."""
    game, own_seed = find_game(start.game), f"{seed}/fight/{number}"
    state = start.opening(own_seed)
    past = [game.events.validate_python(event) for event in start.past]
    return state, play_out(game, state, own_seed, seating or partial(own_bot, game), past)


def play_fight(start: Start, seed: int, number: int, seating: Seating | None = None) -> Fight:
    state, moves = replay(start, seed, number, seating)
    count = 0
    for _move, outcome in moves:
        state, count = outcome.state, count + 1
    return Fight(find_game(start.game).verdict(state), count)


def _play_batch(start: Start, seed: int, numbers: range) -> list[Fight]:
    return [play_fight(start, seed, number) for number in numbers]


def play_fights(
    start: Start, seed: int, fights: int, workers: int | None = None
) -> Generator[list[Fight], None, None]:
    """The fights in order, a batch at a time. Close the generator to cancel the rest."""
    batches = (range(first, min(first + BATCH, fights)) for first in range(0, fights, BATCH))
    play = partial(_play_batch, start, seed)
    useful = min(os.cpu_count() or 1, fights // FIGHTS_A_WORKER)
    workers = min(workers or useful, math.ceil(fights / BATCH))
    if workers <= 1:
        yield from map(play, batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking would copy the window's threads. Ctrl+C is left to the parent.
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)
