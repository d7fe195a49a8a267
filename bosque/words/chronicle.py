"""Events as a reader sees them. A game makes these when an event is shown, never to store."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bosque.dice import Die, Roll
from bosque.words.language import _, ngettext

Tone = Literal["heading", "divider", "plain", "good", "harm"]
MOST_TAKEN_BACK = 6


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
    #: As a part of one sentence. An entry whose roll has one is shown as that, until it is opened.
    clause: str = ""
    #: The name of whoever does it, for a screen that can show their emblem.
    who: str = ""


def told_as_taken_back(seen: Sequence[Line]) -> list[Line]:
    """An entry of the chronicle for what an undo can't make anyone forget."""
    if not seen:
        return []
    lines = [Line(line.text) for line in seen[:MOST_TAKEN_BACK]]
    if rest := len(seen) - len(lines):
        lines.append(Line(ngettext("And {n} more thing", "And {n} more things", rest)))
    return [Line(_("Undone, after it had been seen"), "heading"), *lines]


def entries_of(lines: Iterable[Line]) -> list[list[Line]]:
    """What follows from an action, in later steps too, stays in its entry. A ruling has its own."""
    entries: list[list[Line]] = []
    for line in lines:
        starts = line.tone in ("heading", "divider") or line.ruling
        if starts or not entries or entries[-1][0].tone == "divider":
            entries.append([])
        entries[-1].append(line)
    return entries
