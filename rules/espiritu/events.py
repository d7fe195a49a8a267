"""What happened, as data. Events hold names, since whoever they speak of may later be gone."""

from typing import Literal

from bosque import Model, Roll
from rules.espiritu.character.sheet import Growth

#: A part of an event that fog keeps from the players. A zone's number tells how many there are.
Unseen = Literal["who", "whom", "zone", "number"]


class Term(Model):
    """One part of a sum. `kind` says what it is for, and `name` which aspect or fighter."""

    kind: str
    value: int
    name: str = ""


class Sum(Model):
    """One side of a roll. A difficulty has no skill and no dice."""

    who: str = ""
    skill: str = ""
    rank: int = 0
    dice: Roll | None = None
    terms: tuple[Term, ...] = ()
    #: The players see the dice and the total, and not what it is made of.
    private: bool = False
    #: Which of the step's dice these are.
    slot: int = 0
    #: W-16: each aspect that rolled again, with the dice that it replaced.
    rerolled: tuple[Term, ...] = ()
    #: What stunts add to a hit, if there is one.
    extra_stress: tuple[Term, ...] = ()
    #: The stunts that fit if the GM says so.
    offered: tuple[str, ...] = ()

    @property
    def before_dice(self) -> int:
        total = self.rank
        for term in self.terms:
            total += term.value
        return total

    @property
    def total(self) -> int:
        return self.before_dice + (self.dice.total if self.dice else 0)


class Event(Model):
    """`views/sentences.py` has a sentence for each type, which shows the fields that it uses."""

    type: str
    who: str = ""
    whom: str = ""
    zone: str = ""
    name: str = ""
    #: A word of the rules, such as a track, a severity or a fate.
    what: str = ""
    value: int = 0
    roll: Sum | None = None
    against: Sum | None = None
    #: EB-40: the GM decided this, not the rules.
    ruling: bool = False
    #: It speaks of something that the players can't see.
    secret: bool = False
    unseen: tuple[Unseen, ...] = ()
    #: The seat that sees it though it is secret, being all that is hidden in it.
    seen_by: str = ""
    #: What a roll is for, or the terms of a compel or a concession.
    words: str = ""
    growth: Growth | None = None
