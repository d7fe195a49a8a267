"""Events as a reader sees them. A game makes these when an event is shown, never to store."""

from dataclasses import dataclass
from typing import Literal

from bosque.dice import Die, Roll

Tone = Literal["heading", "divider", "plain", "good", "harm"]


@dataclass(frozen=True)
class ToldRoll:
    """One roller's dice, and their whole sum in words."""

    die: Die
    roll: Roll
    words: str

    def __str__(self) -> str:
        symbols = {face: symbol for symbol, face in reversed(list(self.die.symbols.items()))}
        faces = " ".join(symbols.get(face, str(face)) for face in self.roll.faces)
        return f"[{faces}] {self.words}" if faces else self.words


@dataclass(frozen=True)
class Line:
    """A sentence of the chronicle. A heading starts an entry, and a divider stands alone."""

    text: str
    tone: Tone = "plain"
    rolls: tuple[ToldRoll, ...] = ()
    ruling: bool = False
