"""Samurai Sword's figures, each beside its target: `python -m tools.benchmark cards`.

It needs no screen. Speeds are in processor time, so other work on the machine matters little.
"""

import time
from collections import Counter
from typing import Any

from bosque import Seat, Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import own_bot
from bosque.simulation.bots import AnyBot, RandomBot
from bosque.simulation.forecast import Share, Start, play_fight, replay

GAME = "samurai-sword"
SEED = 1
SIZES = range(3, 8)


def start_for(players: int, variant: str = "published") -> Start:
    scenario = {"game": GAME, "players": players, "variant": variant}
    return Start.of(Table.new(scenario, SEED), scenario)


def at_random(seat: Seat) -> AnyBot:
    return RandomBot()


def cards_in(state: Any) -> Counter[str]:
    held = (card for player in state.seats for card in player.hand + player.in_play)
    return Counter((*state.deck, *state.discard, *state.played, *held))


def audit(start: Start, games: int) -> int:
    """How many random games end, with the same 90 cards on the table after every move."""
    sound = 0
    for number in range(games):
        opening, moves = replay(start, SEED, number, at_random)
        cards, states = cards_in(opening), [outcome.state for _move, outcome in moves]
        whole = cards.total() == 90 and all(cards_in(state) == cards for state in states)
        sound += whole and find_game(GAME).verdict(states[-1]) is not None
    return sound


def speed(start: Start, games: int, bots: bool = False) -> tuple[float, float]:
    """Games a second, the deal included, and moves a game."""
    began = time.process_time()
    fights = [play_fight(start, SEED, n, None if bots else at_random) for n in range(games)]
    return games / (time.process_time() - began), sum(f.moves for f in fights) / games


def wins(start: Start, number: int, seat: int, with_bot: bool) -> bool:
    """Whether a seat's team wins one deal, in which every other seat plays at random."""

    def bot_for(each: Seat) -> AnyBot:
        return own_bot(find_game(GAME), each) if with_bot and each == seat else RandomBot()

    verdict = play_fight(start, SEED, number, bot_for).verdict
    # This game's tallies are one a seat, in order: did its character win?
    return verdict is not None and verdict.tallies[seat].happened


def strength(games: int, seat: int | None = None) -> tuple[Share, Share]:
    """A bot's wins and a random player's on the same deals. With no seat, each in turn."""
    start = start_for(5)
    bot, chance = (
        sum(wins(start, n, n % 5 if seat is None else seat, with_bot) for n in range(games))
        for with_bot in (True, False)
    )
    return Share(bot, games), Share(chance, games)


def main() -> None:
    print("Samurai Sword: random games a second on one core. The target is 100.")
    for players in SIZES:
        rate, moves = speed(start_for(players), 400)
        print(f"{players} seats      {rate:5.0f} games a second, {moves:.0f} moves a game")
    print(f"5 bots       {speed(start_for(5), 100, bots=True)[0]:5.0f} games a second")
    sound = sum(
        audit(start_for(players, variant), 200)
        for players in SIZES
        for variant in ("published", "summary")
    )
    print(f"{sound} of 2000 random games end, with all 90 cards after every move.")
    print("Wins in 1000 five-player games, among random players. The target is 1.5 times.")
    for name, seat in (("each in turn", None), *((f"seat {n}", n) for n in range(5))):
        bot, chance = strength(1000, seat)
        ratio = bot.times / chance.times
        print(f"{name:<12} bot {bot.times}, baseline {chance.times}: {ratio:.2f} times")
