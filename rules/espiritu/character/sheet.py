"""A fighter's sheet, as a scenario gives it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from bosque import Model
from bosque.audience import Owners, Public, Seat, Shared
from bosque.model import AS_TYPED, Id, Label, Name, Prose
from maps.emblems import EmblemKey
from maps.model import ZoneId
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.gear import Armed
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import SKILLS, Rank, Skill, Skills
from rules.espiritu.character.stunts import Effect, Kind, SheetStunt, Stunt, effects_by_kind
from rules.espiritu.character.tracks import Consequences, Track

Fate = Literal["dead", "unconscious", "captured", "fled", "surrendered"]

Milestone = Literal["change", "skill", "stunt"]
GrowthKind = Literal["skill", "stunt", "swap", "other_stunt", "aspect"]

MOST_BOXES = 20
MOST_FATE_POINTS = 999
MOST_MINIONS = 99
PORTRAIT_SIDE = 384
#: W-19: the skills in which minions have their quality, by their kind of conflict.
MINION_SKILLS: dict[Track, tuple[str, ...]] = {
    "physical": ("combate", "arco", "atletismo", "cabalgar", "fuerza"),
    "mental": ("intimidacion", "intriga", "socializar", "voluntad"),
}

BoxCount = Annotated[int, Field(ge=0, le=MOST_BOXES), AS_TYPED]
Box = Annotated[int, Field(ge=1, le=MOST_BOXES), AS_TYPED]
FatePoints = Annotated[int, Field(ge=0, le=MOST_FATE_POINTS), AS_TYPED]
Small = Annotated[int, Field(ge=0, le=20), AS_TYPED]


class Mount(Model):
    name: Public[Label] = ""
    speed: Public[Small]
    #: W-23: the fighter that is the mount's own sheet, if it can be a target.
    sheet: Public[FighterId | None] = None


class Minions(Model):
    """W-19. The sheet stands for the whole group."""

    quality: Public[Annotated[int, Field(ge=1, le=3), AS_TYPED]] = 1
    count: Public[Annotated[int, Field(ge=1, le=MOST_MINIONS), AS_TYPED]]
    kind: Public[Track] = "physical"


class Spell(Model):
    """W-31. What is left out comes from the house rules."""

    name: Public[Name]
    kind: Public[Literal["attack", "block", "manoeuvre"]] = "attack"
    skill: Public[Skill] = "erudicion"
    range: Public[Small | None] = None
    #: G-7: an attack on everyone in a zone.
    area: Public[bool] = False
    track: Public[Track] = "physical"
    defence: Public[Skill | None] = None
    #: In place of a defence roll.
    difficulty: Public[Rank | None] = None
    fate_cost: Public[Small] = 0
    mental_cost: Public[Small] = 0
    #: W-30: the stunt that it takes.
    school: Public[Label] = ""


class Growth(Model):
    """W-36: what one milestone brought. `old` and `new` are skills, stunts or aspects."""

    kind: Public[GrowthKind]
    old: Public[Label] = ""
    new: Public[Name]
    #: The rank that a skill rose to.
    rank: Public[Rank] = 0
    #: The scene that it was picked in.
    where: Public[Label] = ""


class Condition(Model):
    """The part of a sheet that a fight changes."""

    #: None only while the map has no zones.
    zone: Public[ZoneId | None] = None
    fate_points: Shared[FatePoints] = 0
    #: The numbers of the marked boxes.
    stress: Shared[dict[Track, tuple[Box, ...]]] = Field(default_factory=dict)
    consequences: Public[Consequences] = Field(default_factory=dict)
    out: Public[bool] = False
    fate: Public[Fate | None] = None
    #: EB-32: they are out on terms of their own.
    has_conceded: Public[bool] = False
    terms: Public[Label] = ""
    hidden: Public[bool] = False
    #: They joined in mid-fight, and are hidden only until the GM reveals the newcomers.
    is_entering: bool = False
    mounted: Public[bool] = True
    #: W-21: all the stress that a group of minions has taken.
    minion_stress: Public[Annotated[int, Field(ge=0, le=3 * MOST_MINIONS), AS_TYPED]] = 0
    #: W-41: the marked boxes of their companion, while it is attached to them.
    companion_stress: Shared[tuple[Box, ...]] = ()
    #: W-22: whom a group of minions is attached to.
    leader: Public[FighterId | None] = None
    #: The name of the reinforcements that they wait with. Empty once they are in the scene.
    reserve: Public[Label] = ""


class Identity(Model):
    id: Public[FighterId]
    name: Public[Name]
    side: Public[Name]


class Sheet(Condition, Armed, Identity):
    #: A line under the name, such as "Archer of the Great Oak".
    epithet: Shared[Label] = ""
    player: Public[bool] = False
    #: The window asks for this fighter's dice.
    own_dice: Public[bool] = False
    #: The players may see a foe's skills and boxes.
    shared: Public[bool] = False
    skills: Shared[Skills] = Field(default_factory=dict)
    stunts: Shared[Annotated[tuple[SheetStunt, ...], Field(max_length=60)]] = ()
    #: W-9: an elf's first seven each have a theme, and may be blank.
    aspects: Shared[Annotated[tuple[Label, ...], Field(max_length=60)]] = ()
    spells: Shared[Annotated[tuple[Spell, ...], Field(max_length=60)]] = ()
    mount: Public[Mount | None] = None
    companion: Shared[Companion | None] = None
    #: W-41: this fighter is the companion of that one, and acts alone.
    companion_of: Public[FighterId | None] = None
    minions: Public[Minions | None] = None
    #: In place of the number of boxes that EB-30 gives.
    boxes: Shared[dict[Track, BoxCount]] = Field(default_factory=dict)
    takes_consequences: Shared[bool] = True
    #: In place of the one that W-10 gives.
    refresh: Shared[FatePoints | None] = None
    #: An image's id in the game file.
    portrait: Public[Id | None] = None
    #: With none picked, their token has one by their kind.
    emblem: Public[EmblemKey] = ""
    notes: Prose = ""
    #: The player's own, which the other players don't see.
    own_notes: Owners[Prose] = ""
    #: As a sheet is taken in, its notes are copied to its text for players, and that is shared.
    notes_shared: bool = False
    #: A foe or a friend who has one sheet for the whole campaign, as a player's fighter has.
    kept: bool = False
    #: They were the GM's before they were a player's, so their id may still tell a secret.
    was_the_gms: bool = False
    #: W-36: the milestones that are yet to be spent, and what the others brought.
    granted: Shared[Annotated[tuple[Milestone, ...], Field(max_length=60)]] = ()
    growth: Shared[Annotated[tuple[Growth, ...], Field(max_length=500)]] = ()

    @property
    def is_in_the_cast(self) -> bool:
        return self.player or self.kept

    @property
    def seat(self) -> str | None:
        """The player who runs them. A companion is run by its elf's."""
        return self.id if self.player else self.companion_of

    @property
    def is_a_players(self) -> bool:
        """An elf, or an elf's companion."""
        return self.player or self.companion_of is not None

    @property
    def has_a_lone_companion(self) -> bool:
        """W-41. A companion of one of the GM's fighters is always attached."""
        return self.player and self.companion is not None and self.companion.acts_alone

    @property
    def companions_free_boxes(self) -> list[int]:
        """W-41: what an attached companion can still take. With none, it is out of the fight."""
        if self.companion is None or self.has_a_lone_companion:
            return []
        numbers = range(1, self.companion.box_count + 1)
        return [box for box in numbers if box not in self.companion_stress]

    def own_rank(self, skill: str) -> int:
        """EB-1: a skill that is not on the sheet is Mediocre."""
        if skill in self.skills:
            return self.skills[skill]
        if self.minions and skill in MINION_SKILLS[self.minions.kind]:
            return self.minions.quality
        if skill in SKILLS:  # Only the GM's own skills have more than one spelling.
            return 0
        return next((n for own, n in self.skills.items() if own.casefold() == skill.casefold()), 0)

    def rank(self, skill: str) -> int:
        """With any stunt or item that sets it higher."""
        rank = self.own_rank(skill)
        for _stunt, effect in self.effects("set-rank"):
            if effect.skill == skill:
                rank = max(rank, effect.n)
        return rank

    def effects(self, kind: Kind) -> list[tuple[Stunt, Effect]]:
        return effects_by_kind(self.stunts).get(kind, [])

    def stunt_that(self, kind: Literal["ignore", "unlock"], what: str) -> Stunt | None:
        for stunt, effect in self.effects(kind):
            if effect.what == what:
                return stunt
        return None

    def marked(self, track: Track) -> tuple[int, ...]:
        return self.stress.get(track, ())

    @property
    def is_private(self) -> bool:
        return not (self.is_a_players or self.shared)

    @property
    def owner(self) -> str | None:
        return self.id if self.player else None

    def is_shared_with(self, _seat: Seat) -> bool:
        return not self.is_private

    @property
    def riding(self) -> Mount | None:
        return self.mount if self.mounted else None

    @property
    def is_a_group(self) -> bool:
        return self.minions is not None and self.minions.count > 1

    @property
    def minions_standing(self) -> int:
        """W-21: each falls to as much stress as its quality, and the rest spills to the next."""
        group = self.minions
        return max(0, group.count - self.minion_stress // group.quality) if group else 0


def fields_of(model: type[Model], source: Model) -> dict[str, Any]:
    """The part of `source` that a smaller model holds."""
    return {name: getattr(source, name) for name in model.model_fields}


def sheet_of(fighter: Sheet) -> Sheet:
    """Without what a fighter has only while they are in a scene."""
    return Sheet.model_construct(None, **fields_of(Sheet, fighter))
