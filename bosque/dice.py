"""Dice for one step: seeded, or typed in from real ones."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bosque.audience import Public
from bosque.errors import RuleError
from bosque.model import Model
from bosque.words.language import _, ngettext
from bosque.words.text import ascii_signs, plain

T = TypeVar("T")


class Roll(Model):
    """What one roller's dice showed. A typed sum has no faces."""

    total: Public[int]
    faces: Public[tuple[int, ...]] = ()
    typed: Public[bool] = False
    #: The total that the computer had thrown, if a player typed these after seeing it.
    instead_of: Public[int | None] = None


Typed = int | str | None


@dataclass(frozen=True)
class Die:
    """What is thrown at once and typed as one number: a d6, or four FATE dice."""

    faces: tuple[int, ...]
    count: int = 1
    #: The characters that people type for faces, such as "+" for 1.
    symbols: Mapping[str, int] = field(default_factory=dict)

    def throw(self, chance: random.Random) -> Roll:
        # Only random() is promised to give the same numbers in every version of Python.
        places = (int(chance.random() * len(self.faces)) for _n in range(self.count))
        thrown = tuple(self.faces[place] for place in places)
        return Roll(total=sum(thrown), faces=thrown)

    def read(self, typed: object) -> Roll:
        """A typed sum, or a symbol for each die. Raises RuleError for anything else."""
        lowest, highest = min(self.faces) * self.count, max(self.faces) * self.count
        text = ascii_signs("".join(typed.split())).lower() if isinstance(typed, str) else ""
        if len(text) == self.count and all(symbol in self.symbols for symbol in text):
            faces = tuple(self.symbols[symbol] for symbol in text)
            return Roll(total=sum(faces), faces=faces, typed=True)
        total = int(text) if re.fullmatch(r"[+-]?(0|[1-9][0-9]{0,3})", text) else typed
        if type(total) is int and lowest <= total <= highest:
            return Roll(total=total, typed=True)
        if text and not text.isdecimal() and all(symbol in self.symbols for symbol in text):
            raise RuleError(
                _(
                    "The dice can't show “{typed}”: type all {count} faces, or their sum.",
                    typed=text[:40],
                    count=self.count,
                )
            )
        raise RuleError(
            _(
                "The dice can't show “{typed}”: they give {lowest} to {highest}.",
                typed="…" if isinstance(typed, int) and abs(typed) > 10**9 else str(typed)[:40],
                lowest=plain(lowest),
                highest=plain(highest),
            )
        )


class Dice:
    """The only source of chance that a game may use.

    Each roll has a stream of its own, so typing one roller's dice never changes another's.
    """

    def __init__(
        self, seed: object = 0, typed: Sequence[Typed] = (), kept: Mapping[str, Roll] | None = None
    ) -> None:
        self._seed, self._typed, self._kept = seed, typed, kept or {}
        self._draws = 0
        self.rolls: list[Roll] = []
        self.by_roller: dict[str, Roll] = {}

    @property
    def was_used(self) -> bool:
        return bool(self.rolls or self._draws)

    @property
    def left_over(self) -> list[Typed]:
        """What was typed beyond the dice that have been rolled."""
        return [typed for typed in self._typed[len(self.rolls) :] if typed is not None]

    def roll(self, die: Die, roller: str = "") -> Roll:
        """Typed dice go by their order. An amendment keeps dice by `roller`, if one is named."""
        slot = len(self.rolls)
        roller = roller if roller and roller not in self.by_roller else str(slot)
        typed = self._typed[slot] if slot < len(self._typed) else None
        if typed is None:
            roll = self._kept.get(roller) or die.throw(self._stream("roll", roller))
        else:
            roll = self._in_place_of(self._kept.get(roller), die.read(typed))
        self.rolls.append(roll)
        self.by_roller[roller] = roll
        return roll

    def _in_place_of(self, old: Roll | None, typed: Roll) -> Roll:
        """The GM corrects any dice freely."""
        return typed

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """The items in a random order. Take the first to draw one at random."""
        self._draws += 1
        chance = self._stream("draw", self._draws)
        return sorted(items, key=lambda _item: chance.random())

    def _stream(self, use: str, name: object) -> random.Random:
        return random.Random(f"{self._seed}/{use}/{name}")


class PlayersDice(Dice):
    """For a player's amendment. Their own dice replace the computer's once, and say so."""

    def _in_place_of(self, old: Roll | None, typed: Roll) -> Roll:
        if old is None:
            return typed
        if old.typed:
            raise RuleError(_("Those dice have been typed already. Only the GM can change them."))
        return typed.but(instead_of=old.total)


def left_over_in_words(dice: Sequence[Typed]) -> str:
    return ngettext(
        "{n} typed die was left over: {dice}.",
        "{n} typed dice were left over: {dice}.",
        len(dice),
        dice=", ".join(map(str, dice))[:80],
    )


class RunningDice(Dice):
    """For a simulation, where no step is typed or amended: one stream serves a whole game."""

    def __init__(self, stream: random.Random) -> None:
        super().__init__()
        self._only_stream = stream

    def _stream(self, use: str, name: object) -> random.Random:
        return self._only_stream
