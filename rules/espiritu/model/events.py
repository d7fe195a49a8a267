"""What happened, as data. Events hold names, since whoever they speak of may later be gone."""

from typing import Annotated, Literal, NamedTuple

from bosque import Model, Roll
from bosque.audience import Public, Seat, Shared
from bosque.words.chronicle import Tone
from rules.espiritu.character.ids import FIGHTER, FighterId
from rules.espiritu.character.sheet import Growth

#: The two fighters that an event may name.
Party = Literal["who", "whom"]
#: A part of an event that is kept from the players. A zone's number tells how many there are.
Unseen = Literal["who", "whom", "zone", "number"]
#: The kinds of term for an aspect that is hidden, or is on a private sheet.
SECRET_TAGS = ("hidden_tag", "private_tag")


class Term(Model):
    """One part of a sum. `kind` says what it is for, and `name` which aspect or fighter."""

    kind: Public[str]
    value: Public[int]
    name: Shared[str] = ""
    #: In a private sum, it is an aspect that the players could see.
    is_seen: Public[bool] = False

    def is_shared_with(self, _seat: Seat) -> bool:
        return self.kind not in SECRET_TAGS


class Sum(Model):
    """One side of a roll. A difficulty has no skill and no dice."""

    who: Public[str] = ""
    skill: Public[str] = ""
    rank: Shared[int] = 0
    dice: Public[Roll | None] = None
    terms: Public[tuple[Term, ...]] = ()
    #: The players see the dice, the total and the aspects that they know of, and never the rank.
    private: Public[bool] = False
    #: Only as they see a private one: the total, which its parts no longer add up to.
    known_total: Public[int | None] = None
    #: Which of the step's dice these are.
    slot: int = 0
    #: W-16: each aspect that rolled again, with the dice that it replaced.
    rerolled: Public[tuple[Term, ...]] = ()
    #: What stunts add to a hit, if there is one.
    extra_stress: Shared[tuple[Term, ...]] = ()
    #: The stunts that fit if the GM says so.
    offered: Shared[tuple[str, ...]] = ()

    def is_shared_with(self, _seat: Seat) -> bool:
        return not self.private

    @property
    def before_dice(self) -> int:
        total = self.rank
        for term in self.terms:
            total += term.value
        return total

    @property
    def total(self) -> int:
        if self.known_total is not None:
            return self.known_total
        return self.before_dice + (self.dice.total if self.dice else 0)


class Event(Model):
    """`views/sentences.py` has a sentence for each type, which shows the fields that it uses."""

    type: Public[str]
    who: Public[str] = ""
    whom: Public[str] = ""
    #: Which of those two are groups, and so take a plural verb.
    groups: Public[tuple[Party, ...]] = ()
    zone: Public[str] = ""
    #: That of a zone with only a number, which is what the players know it by.
    terrain: Public[str] = ""
    name: Public[str] = ""
    #: A word of the rules, such as a track, a severity or a fate.
    what: Public[str] = ""
    value: Public[int] = 0
    #: The most that the value could be, such as a clock's size.
    out_of: Public[int] = 0
    #: Of several fighters.
    names: Public[tuple[str, ...]] = ()
    roll: Public[Sum | None] = None
    against: Public[Sum | None] = None
    #: EB-40: the GM decided this, not the rules.
    ruling: Public[bool] = False
    #: It happened while the scene was being prepared, so it is no part of the story.
    is_preparation: Public[bool] = False
    #: It speaks of something that the players can't see.
    secret: bool = False
    unseen: Public[tuple[Unseen, ...]] = ()
    #: The seat that sees it though it is secret, being all that is hidden in it.
    seen_by: Annotated[str, FIGHTER] = ""
    #: The seats that see all of it from where they stand, though the table does not.
    witnesses: tuple[FighterId, ...] = ()
    #: The seats that the GM has let in on the secret.
    told_to: tuple[FighterId, ...] = ()
    #: What a roll is for, or the terms of a compel or a concession.
    words: Shared[str] = ""
    words_are_private: bool = False
    growth: Public[Growth | None] = None

    def is_shared_with(self, _seat: Seat) -> bool:
        return not self.words_are_private


class Sentence(NamedTuple):
    """How one type of event is told. Its text names the event's fields in braces."""

    text: str
    tone: Tone = "plain"
    #: The text for a group. It speaks of `whom` if the text begins with them, and else of `who`.
    plural: str = ""
    #: Of several in a row that differ only in their `value`, the chronicle tells the last.
    sets_a_value: bool = False

    def text_for(self, event: Event) -> str:
        subject = "whom" if self.text.startswith("{whom}") else "who"
        return self.plural if self.plural and subject in event.groups else self.text
