"""Who is in the story: the clan, the other houses and the characters."""

from functools import partial
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from bosque import Model
from bosque.model import AS_TYPED, Label, Name, Prose
from rules.blood_honor.content import lore
from rules.blood_honor.translation import _

HELPLESS = 5
POINTS_A_RANK = 10
MOST_LISTED, MOST_CHARACTERS = 100, 300
MOST_COUNTED, MOST_RENOWN = 1_000_000, 1000

K = TypeVar("K")
T = TypeVar("T")


def _keys_once(given: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """Two spellings of a key are one key, and neither value may quietly replace the other."""
    table = read(given)
    if len(table) < len(given):
        raise ValueError(_("The same key is given twice, spelt in two ways."))
    return table


Listed = Annotated[tuple[T, ...], Field(max_length=MOST_LISTED)]
Keyed = Annotated[dict[K, T], Field(max_length=MOST_LISTED), WrapValidator(_keys_once)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED), AS_TYPED]
Rank = Annotated[int, Field(ge=0, le=10), AS_TYPED]
PositiveRank = Annotated[int, Field(ge=1, le=10), AS_TYPED]
Virtues = Keyed[lore.Virtue, Rank]
#: A listed Aspect's id, or the user's own words.
Aspect = Annotated[Name, AfterValidator(partial(lore.id_in, lore.ASPECTS))]
#: A plus sign is kept for the ids of troops.
CharacterId = Annotated[str, StringConstraints(max_length=100, pattern=r"^[^+]*$")]


class Holding(Model):
    kind: lore.HoldingKind
    rank: PositiveRank = 1


class Clan(Model):
    name: Label = ""
    meaning: Label = ""
    daimyo: lore.Daimyo | None = None
    daimyo_name: Label = ""
    daimyo_rank: PositiveRank = 1
    #: What a mad Daimyo is this season.
    mood: lore.Daimyo | None = None
    virtue: lore.Virtue | None = None
    holdings: Listed[Holding] = ()
    aspects: Listed[lore.ListedAspect] = (lore.FIRST_ASPECT,)
    meibutsu: Label = ""
    colours: Label = ""
    crest: Label = ""
    truths: Listed[Prose] = ()

    @property
    def temper(self) -> str | None:
        """BH-23: the personality whose benefit and drawback apply now."""
        return self.mood if self.daimyo == "mad" else self.daimyo

    @property
    def garrison(self) -> int:
        """BH-25: the ranks of ashigaru that the clan can keep."""
        return sum(holding.rank for holding in self.holdings if holding.kind == "garrison")


class House(Model):
    """Another clan, with an Honour pool of its own (G-7)."""

    honour: Count = 0
    daimyo: lore.Daimyo | None = None


class Reputation(Model):
    name: Name
    rank: Annotated[int, Field(ge=1, le=MOST_RENOWN), AS_TYPED] = 1
    points: Annotated[int, Field(ge=0, lt=POINTS_A_RANK), AS_TYPED] = 0
    #: The Glory still needed to clean it.
    stain: Annotated[int, Field(ge=0, le=POINTS_A_RANK), AS_TYPED] = 0

    @property
    def dice(self) -> int:
        """BH-22: a stained Reputation gives none."""
        return 0 if self.stain else self.rank


class Injury(Model):
    rank: Annotated[int, Field(ge=1, le=HELPLESS), AS_TYPED]
    #: How many seasons a rank 5 injury has seen end.
    seasons: Rank = 0


class Recruit(Model):
    """A player's choices for a new samurai, before any bonus."""

    id: CharacterId = ""
    name: Label = ""
    meaning: Label = ""
    concept: Label = ""
    giri: lore.Giri | None = None
    virtues: Virtues = Field(default_factory=dict)
    aspects: Listed[lore.ListedAspect] = ()
    advantage: lore.Advantage | None = None
    #: The Virtue that an outsider raises, or that a blessed Virtue lowers.
    other_virtue: lore.Virtue | None = None
    extra_aspect: Aspect | None = None
    oath: Label = ""
    reputation: Label = ""


class Character(Model):
    """A finished sheet. A `Recruit` is the way to make one by the rules."""

    id: CharacterId = ""
    name: Name
    meaning: Label = ""
    concept: Label = ""
    #: Serves the players' clan and shares its Honour. Anyone else may belong to a `house`.
    player: bool = False
    house: Label = ""
    samurai: bool = True
    giri: lore.Giri | None = None
    giri_rank: PositiveRank = 1
    #: A Virtue that is 0 or left out is a Weakness.
    virtues: Virtues = Field(default_factory=dict)
    aspects: Listed[Aspect] = ()
    advantage: lore.Advantage | None = None
    oath: Label = ""
    honour_rank: Rank = 2
    age: Rank = 0
    reputations: Listed[Reputation] = ()
    injuries: Listed[Injury] = ()
    tags: Listed[Name] = ()
    dead: bool = False
    on_guard: bool = False
    surprised: bool = False
    used: Keyed[lore.Use, Rank] = Field(default_factory=dict)
    prediction: Prose = ""
    troops_lost: Rank = 0
    #: The samurai whom a Yojimbo's guards cover.
    guarding: CharacterId = ""
    notes: Prose = ""

    @model_validator(mode="after")
    def _reputations_differ(self) -> Self:
        if len({lore.bare(each.name) for each in self.reputations}) < len(self.reputations):
            raise ValueError(_("Two Reputations can’t have the same name."))
        return self

    def virtue(self, virtue: str | None) -> int:
        return self.virtues.get(virtue or "", 0)

    def rank_as(self, giri: str) -> int:
        return self.giri_rank if self.giri == giri else 0

    def reputation(self, name: str | None) -> Reputation | None:
        wanted = lore.bare(name or "")
        return next((each for each in self.reputations if lore.bare(each.name) == wanted), None)

    def same_side(self, other: "Character") -> bool:
        if self.player or other.player:
            return self.player == other.player
        return self.id == other.id or (bool(self.house) and self.house == other.house)

    @property
    def helpless(self) -> bool:
        """BH-33."""
        return any(injury.rank == HELPLESS for injury in self.injuries)

    @property
    def standing(self) -> bool:
        return not self.dead and not self.helpless

    @property
    def glory_rank(self) -> int:
        return len(self.reputations)

    @property
    def most_reputations(self) -> int:
        """BH-19."""
        return self.giri_rank + 1

    @property
    def troop(self) -> str:
        """G-16: which kind of troop this character leads, if any."""
        return {"hatamoto": "ashigaru", "yojimbo": "guards"}.get(self.giri or "", "")

    @property
    def troop_rank(self) -> int:
        return max(0, self.giri_rank - self.troops_lost) if self.troop else 0

    @property
    def allowances(self) -> dict[str, int]:
        """BH-29, BH-32: the limited uses that this character has when rested."""
        rank = self.giri_rank
        by_giri = {
            "oniwaban": {"truths": rank, "spying": rank},
            "onmyoji": {"prediction": 1, "blessings": rank},
            "takumi": {"rephrasing": rank, "favours": rank},
        }
        by_advantage = {
            "beyond-reproach": {"reproach": 1},
            "lucky": {"luck": 3},
            "guardian-ancestor": {"ancestor": 1},
            "visions": {"visions": 1},
        }
        return by_giri.get(self.giri or "", {}) | by_advantage.get(self.advantage or "", {})

    def uses_left(self, use: str) -> int:
        return max(0, self.allowances.get(use, 0) - self.used.get(use, 0))
