"""The game as it stands, with every choice that the rules are waiting for."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import Model, RuleError
from bosque.model import AS_TYPED, Id, Label, Name, Prose
from bosque.words.text import suggestion
from rules.blood_honor.content import lore
from rules.blood_honor.model.events import Term, Who
from rules.blood_honor.model.sheet import (
    MOST_CHARACTERS,
    MOST_COUNTED,
    Aspect,
    Character,
    Clan,
    Count,
    House,
    Keyed,
    Listed,
    Rank,
    Recruit,
)
from rules.blood_honor.translation import _

TARGET = 10
MOST_DICE, MOST_ROLLERS, MOST_OPEN = 99, 24, 20
TROOPS = "+troops"
#: The drafts that lapse with their risk.
RISK_DRAFTS = ("narrate", "fact", "glory", "name_duel")

Several = Annotated[int, Field(ge=0, le=MOST_DICE), AS_TYPED]
Ordinal = Annotated[int, Field(ge=1, le=MOST_COUNTED), AS_TYPED]
#: The stages of a risk, in order. Each risk skips those that it doesn't need.
Stage = Literal["staking", "tie", "outcome", "draw", "naming", "opening", "spending", "done"]


class Sources(Model):
    """BH-4: what the GM agrees applies. There is room for one Virtue, Aspect and Reputation."""

    virtue: lore.Virtue | None = None
    aspect: Aspect | None = None
    reputation: Name | None = None
    #: Any of `pools.offers`, such as "giri", "clan-name" or "honour".
    ticked: Listed[lore.Source] = ()
    tags: Listed[Name] = ()
    #: The ranks of the injuries tagged, by opponent.
    injuries: Keyed[Id, Listed[Rank]] = Field(default_factory=dict)
    #: The opponent whose Daimyo's tag is used.
    daimyo_tag: Id | None = None
    #: Dice taken from the Hatamoto's study.
    shared: Several = 0
    extra: Annotated[int, Field(ge=-MOST_DICE, le=MOST_DICE), AS_TYPED] = 0
    free_wagers: Several = 0


class Claim(Model):
    """G-10: at the limit, a duellist erases this Reputation, or adds the Glory to it."""

    reputation: Name
    erase: bool = False


class Entrant(Model):
    """One roller in a risk."""

    who: str
    sources: Sources = Sources()
    weapon: str = "katana"
    #: G-30: a duellist has said that their pool is complete.
    gathered: bool = False
    sealed: bool = False
    wagers: int | None = None
    aimed: bool = False
    target: str | None = None
    rolled: bool = False
    rerolled: bool = False
    #: The pool as it was when the dice fell.
    terms: tuple[Term, ...] = ()
    faces: tuple[int, ...] = ()
    #: Real dice that were typed as their total, and so have no faces.
    typed_total: int = 0
    kept: int = 0
    #: Wagers that a seppuku or a study has used, which can still be traded for Glory (G-26).
    banked: int = 0
    passed: bool = False
    conditions: tuple[str, ...] = ()
    #: Wagers spent on raising an injury, and whose injury it is, by its place on the sheet.
    raised: int = 0
    wound: tuple[str, int] | None = None
    #: G-10: a duellist with no room for the Reputation has chosen. With no `claim`, they forgo it.
    has_claimed: bool = False
    claim: Claim | None = None

    @property
    def total(self) -> int:
        return self.typed_total or sum(self.faces)

    @property
    def succeeded(self) -> bool:
        """BH-2, G-1."""
        return self.total >= TARGET


class Risk(Model):
    kind: lore.KindId
    about: str = ""
    entrants: tuple[Entrant, ...]
    stage: Stage = "staking"
    victor: str | None = None
    #: Those who made 10, best first.
    order: tuple[str, ...] = ()
    #: Who is still to spend in this round, the next one first.
    turns: tuple[str, ...] = ()
    #: BH-43: who won the strike that led to this mass murder.
    won_strike: str | None = None
    #: Those whose side has had its Honour for tagged injuries (G-8).
    pitied: tuple[str, ...] = ()
    draw_refused: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(entrant.who for entrant in self.entrants)

    @property
    def is_opposed(self) -> bool:
        return self.kind in ("contested", "strike", "duel", "attack")

    @property
    def is_violent(self) -> bool:
        return self.kind in ("strike", "duel", "attack", "mass_murder")

    @property
    def is_open(self) -> bool:
        """BH-10, BH-41: these wagers are said aloud."""
        return self.kind in ("cooperative", "duel")

    @property
    def turn(self) -> str | None:
        return self.turns[0] if self.stage == "spending" else None

    def entrant(self, who: str) -> Entrant:
        if who not in self.ids:
            raise RuleError(_("“{who}” has no part in this risk.", who=who))
        return self.entrants[self.ids.index(who)]

    def opponents(self, who: str) -> tuple[str, ...]:
        return tuple(other for other in self.ids if other != who and self.is_opposed)

    def with_entrant(self, new: Entrant) -> "Risk":
        return self.but(entrants=tuple(new if old.who == new.who else old for old in self.entrants))


class Blow(Model):
    """A hit that waits for its answer. With no rank, it kills."""

    by: str | None
    target: str
    weapon: str
    rank: int | None


class Attack(Model):
    who: str
    #: Attacks of one wave are simultaneous.
    wave: int
    #: Costs one of the opening wagers (G-11).
    extra: bool = False


class MassMurder(Model):
    round: int = 1
    #: The round's revealed opening roll: its targets, and the wagers left.
    opening: Risk | None = None
    queue: tuple[Attack, ...] = ()
    #: The wave under way, and who stood when it began.
    wave: int = -1
    upright: tuple[str, ...] = ()


class Thread(Model):
    """An open risk, with the blows, the fight and the drafts that go with it.

    A blow from outside any risk, and a mass murder between its attacks, are threads with no risk.
    """

    number: int = 1
    risk: Risk | None = None
    blows: tuple[Blow, ...] = ()
    mass_murder: MassMurder | None = None
    texts: dict[str, str] = Field(default_factory=dict)


class Fact(Model):
    """BH-7, BH-15: what a wager or a point of Honour made true."""

    text: Annotated[Prose, Field(min_length=1)]
    #: A name, since whoever it was may later be gone.
    who: Label = ""


class Study(Model):
    """BH-29: what a Hatamoto's study still has to give in this scene."""

    by: str
    dice: int
    unused: tuple[str, ...]


class LedgerEntry(Model):
    change: int
    reason: str
    who: str = ""


class LastRisk(Model):
    total: int
    success: bool
    wagers: int


class Date(Model):
    day: Ordinal = 1
    #: Counted from the first spring.
    season: Ordinal = 1
    chapter: Ordinal = 1

    def next_day(self) -> "Date":
        return self.but(day=_one_later(self.day))

    def next_season(self) -> "Date":
        return self.but(season=_one_later(self.season), day=1)

    def next_chapter(self) -> "Date":
        return self.but(chapter=_one_later(self.chapter))


def _one_later(number: int) -> int:
    if number >= MOST_COUNTED:
        raise RuleError(_("The calendar goes no further. Set the date back."))
    return number + 1


class Drafts(Model):
    """No rule is checked on these until they are played."""

    clan: Clan | None = None
    samurai: Recruit | None = None
    #: The samurai that players are making for themselves, by the ids that they will have.
    #: Like all notes, they are stored as documents. See `campaign.py`.
    recruits: Keyed[Id, Recruit] = Field(default_factory=dict)
    #: By the type of the action that each is for. Where it takes several, a dot tells them apart.
    texts: Keyed[Id, Prose] = Field(default_factory=dict)

    def without(self, *types: str) -> "Drafts":
        kept = {key: text for key, text in self.texts.items() if key.split(".")[0] not in types}
        return self.but(texts=kept)


class Opening(Model):
    """What a scene held when play began in it."""

    characters: dict[str, Character] = Field(default_factory=dict)
    houses: dict[str, House] = Field(default_factory=dict)
    honour: Count = 0
    ledger: tuple[LedgerEntry, ...] = ()
    tags: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    risks_opened: int = 0
    #: The risks that came into it open.
    threads: tuple[Thread, ...] = ()


class Campaign(Model):
    """What a scenario and a game in play have in common."""

    title: Label = ""
    clan: Clan | None = None
    houses: Keyed[Name, House] = Field(default_factory=dict)
    date: Date = Date()
    #: Those of the place and the things in it.
    tags: Listed[Name] = ()
    #: G-17.
    gear_dice: Rank = 1
    counters: Keyed[Name, Count] = Field(default_factory=dict)
    notes: Prose = ""
    facts: Listed[Fact] = ()
    #: The GM is shown sealed wagers and targets, as one who takes them by private message.
    gm_sees_wagers: bool = False


class State(Campaign):
    characters: dict[str, Character] = Field(default_factory=dict, max_length=MOST_CHARACTERS)
    honour: Count = 0
    ledger: tuple[LedgerEntry, ...] = ()
    #: These four are the thread in hand. See `risk/threads.py`.
    risk: Risk | None = None
    blows: tuple[Blow, ...] = ()
    mass_murder: MassMurder | None = None
    risk_number: int = 1
    aside: tuple[Thread, ...] = ()
    risks_opened: int = 0
    study: Study | None = None
    last_risk: LastRisk | None = None
    drafts: Drafts = Drafts()
    #: The Aspect that each samurai is being compelled by.
    compels: dict[str, str] = Field(default_factory=dict)
    #: How often each has spoken out of turn. Saying the same thing twice is two moves.
    asides: dict[str, int] = Field(default_factory=dict)
    #: None until play begins in the scene.
    opening: Opening | None = None
    #: Which holder of its id each character and seat is. `campaign.py` keeps these two.
    persons: dict[str, str] = Field(default_factory=dict)
    #: The persons whose seats for a new samurai have been finished or taken away.
    closed_seats: tuple[str, ...] = ()

    def character(self, who: str) -> Character:
        if who not in self.characters:
            unknown = _("There is no character “{who}”.", who=who)
            raise RuleError(unknown + suggestion(who, self.characters))
        return self.characters[who]

    def leader(self, fighter: str) -> Character:
        """The character, or the one who leads this troop."""
        return self.character(fighter.removesuffix(TROOPS))

    def who(self, fighter: str) -> Who:
        leader = self.leader(fighter)
        return Who(name=leader.name, troop=leader.troop if is_troop(fighter) else "")

    def stands(self, fighter: str) -> bool:
        leader = self.leader(fighter)
        return leader.troop_rank > 0 if is_troop(fighter) else leader.standing

    def temper(self, character: Character) -> str | None:
        """The personality of the character's Daimyo."""
        if character.player:
            return self.clan.temper if self.clan else None
        return self.houses.get(character.house, House()).daimyo

    def honour_of(self, character: Character) -> int | None:
        """G-7: None where the character has no pool."""
        if character.player:
            return self.honour
        return self.houses[character.house].honour if character.house in self.houses else None

    def can_pay(self, character: Character, points: int = 1) -> bool:
        honour = self.honour_of(character)
        return honour is None or honour >= points


def is_troop(fighter: str) -> bool:
    return fighter.endswith(TROOPS)
