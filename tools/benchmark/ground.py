"""What minding the ground is worth to a bot, on the ready ravine. It needs no screen."""

from collections.abc import Container
from functools import partial
from random import Random

from bosque import Table
from bosque.model import Json
from bosque.simulation.forecast import Forecast, Share, Start, play_fight
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.player import Tactician
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.bot.veteran import Veteran
from rules.espiritu.content.stock import untranslated
from rules.espiritu.model.state import State

FIGHTS = 250
BANKS = {
    "west": ("great-oak", "west-rim", "ferns"),
    "east": ("scree", "east-rim", "brambles"),
}


class Heedless(Tactician):
    """Some sides take their turns as on flat ground. They still burn, fall and are swept away."""

    def __init__(self, sides: Container[str], _seat: object) -> None:
        super().__init__()
        self._sides = sides

    def plan(self, state: State) -> Plan:
        actor = state.actor
        if state.waiting_for or actor is None or actor.side not in self._sides:
            return super().plan(state)
        self._scouting = self._scouting or Scouting(state)
        return Veteran(state, actor, self._scouting).plan()


def _in_words(share: Share) -> str:
    low, high = share.interval
    return f"{share.times} of {share.out_of}, {share.rate:.0%} ({low:.0%} to {high:.0%})"


def _winner(start: Start, number: int, heedless: Container[str]) -> str | None:
    result = Forecast.empty(start, 1)
    result.add([play_fight(start, 1, number, partial(Heedless, heedless))])
    return next((side for side, wins in result.wins.items() if wins), None)


def doubles(ravine: Json, chance: Random) -> Start:
    """The four elves on both banks. Their places are drawn, so that no one opening decides."""
    fighters = [
        elf | {"id": f"{bank}-{elf['id']}", "side": bank, "zone": chance.choice(zones)}
        for bank, zones in BANKS.items()
        for elf in ravine["fighters"]
        if elf.get("player")
    ]
    chance.shuffle(fighters)  # Ties in initiative go to whoever is listed first.
    return Start.of(Table.new(ravine | {"fighters": fighters}))


def main() -> None:
    """The same seeds are played with each side minding the ground or ignoring it."""
    ravine = untranslated("ravine")
    start = Start.of(Table.new(ravine))
    elves, orcs = start.sides
    minding = {"both": (), "neither": (elves, orcs), "the elves": (orcs,), "the orcs": (elves,)}
    for who, heedless in minding.items():
        winners = [_winner(start, n, heedless) for n in range(FIGHTS)]
        won, undecided = _in_words(Share(winners.count(elves), FIGHTS)), winners.count(None)
        print(f"minded by {who}: the elves win {won}; {undecided} undecided", flush=True)
    wins = 0
    for n in range(FIGHTS):
        start = doubles(ravine, Random(n))
        wins += sum(_winner(start, n, (bank,)) not in (bank, None) for bank in BANKS)
    print(f"elves who mind it beat doubles who don't in {_in_words(Share(wins, 2 * FIGHTS))}")
