"""How soon and how truly a fight is judged, and how strong the bot is. It needs no screen."""

import statistics
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

from bosque import Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import own_bot, play_out
from bosque.simulation.forecast import Share, Start, play_fight
from rules.espiritu import fairness
from rules.espiritu.bot.answers import answer
from rules.espiritu.bot.player import Tactician
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.bot.tactics import Tactics
from rules.espiritu.fairness import Estimate
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.state import State
from tools.benchmark.scenes import PARTY, battle

LONG_RUN, FRESH_RUNS, RESAMPLED = 3000, 20, 2000
MIRRORED = 500


class Mixed(Tactician):
    """One side is played by the plain tactics: no waiting, first aid, aim or tag in defence."""

    def __init__(self, plain_side: str) -> None:
        super().__init__()
        self._plain_side = plain_side

    def choose(self, view: State, options: Sequence[AnyAction], chance: Random) -> AnyAction:
        hit = view.pending
        mover = view.fighter(hit.target if hit else view.turn or "")
        if mover.side != self._plain_side:
            return super().choose(view, options, chance)
        scouting = self._scouting = self._scouting or Scouting(view)
        return (answer(view, hit, scouting) if hit else Tactics(view, mover, scouting).plan()).move


def mirrors() -> Iterator[tuple[str, Table]]:
    """Both sides have the same sheets, and are players' so that they pay and concede alike."""
    for name, fighters, sheets in (("five elves", 10, PARTY), ("three blades", 6, ("branoc",) * 5)):
        scenario = battle(6, fighters, sheets).export()
        elves, foes = scenario["fighters"][0::2], scenario["fighters"][1::2]
        for elf, foe in zip(elves, foes, strict=True):
            elf |= {key: value for key, value in foe.items() if key not in ("id", "side", "zone")}
            elf["player"] = foe["player"] = True
        yield name, Table.new(scenario)


def strength() -> None:
    """The same dice are played twice, with the sides changed over."""
    for name, table in mirrors():
        start, won, decided = Start.of(table), 0, 0
        for plain in start.sides:
            for number in range(MIRRORED):
                result = play_fight(start, 1, number, partial(_seated, plain)).verdict
                if result and result.winner:
                    decided += 1
                    if result.winner != plain:
                        won += 1
        low, high = Share(won, decided).interval
        print(f"{name}: beats the plain tactics in {won} of {decided} ({low:.0%} to {high:.0%})")


def _seated(plain_side: str, _seat: object) -> Mixed:
    return Mixed(plain_side)


def _outcomes(state: State, fights: int) -> Iterator[Estimate]:
    game = find_game("espiritu")
    for number in range(fights):
        *_moves, (_move, last) = play_out(game, state, f"long/{number}", partial(own_bot, game))
        (one := Estimate()).add(state, last.state)
        yield one


def _covers(estimate: Estimate, truth: Estimate) -> list[bool]:
    pairs = ((estimate.winning, truth.winning), (estimate.losing_an_elf, truth.losing_an_elf))
    return [share.interval[0] <= true.rate <= share.interval[1] for share, true in pairs]


def _summed(outcomes: Iterator[Estimate], stops: bool) -> Estimate:
    total = Estimate()
    for one in outcomes:
        total = Estimate(total.fights + 1, total.won + one.won, total.lost_an_elf + one.lost_an_elf)
        if stops and total.is_tight:
            break
    return total


def _timed_estimate(state: State, seed: int) -> tuple[Estimate, float, float]:
    estimate, begun, first = Estimate(), time.perf_counter(), 0.0
    for _move in fairness.judging(state, estimate, seed=seed):
        if estimate.fights < fairness.FIRST:
            first = time.perf_counter() - begun
    return estimate, first, time.perf_counter() - begun


def coverage() -> None:
    """Fresh estimates, and many more that draw their fights from the long run, stopping alike."""
    for example in find_game("espiritu").examples():
        if not fairness.can_be_judged(state := Table.new(example.scenario).state) or state.is_talk:
            continue
        outcomes, chance = list(_outcomes(state, LONG_RUN)), Random(1)
        truth = _summed(iter(outcomes), stops=False)
        fresh, firsts, lasts = zip(
            *(_timed_estimate(state, n) for n in range(FRESH_RUNS)), strict=True
        )
        drawn = [
            _summed((chance.choice(outcomes) for _n in count()), True) for _run in range(RESAMPLED)
        ]
        wins, falls = truth.winning.rate, truth.losing_an_elf.rate
        print(f"{example.title}: wins {wins:.1%}, an elf falls {falls:.1%}")
        first, last = map(statistics.median, (firsts, lasts))
        fights = statistics.median(each.fights for each in fresh)
        print(f"  first figure in {first:.2f} s, tight in {last:.1f} s, {fights:.0f} fights")
        for name, runs in (("fresh", fresh), ("resampled", drawn)):
            win, fall = map(sum, zip(*(_covers(each, truth) for each in runs), strict=True))
            print(f"  {name}: covered (target 95 %) in {win} and {fall} of {len(runs)}", flush=True)


def main() -> None:
    strength()
    coverage()
