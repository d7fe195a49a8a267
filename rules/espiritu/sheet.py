"""A fighter's sheet, as a scenario gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from bosque import Model
from bosque.model import AS_TYPED, Id, Label, Name, Prose
from rules.espiritu.gear import Armed
from rules.espiritu.skills import Skills
from rules.espiritu.stunts import StuntId

Track = Literal["physical", "mental"]
Severity = Literal["mild", "moderate", "severe"]
Fate = Literal["dead", "unconscious", "captured", "fled", "surrendered"]
TRACKS: tuple[Track, ...] = get_args(Track)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)

MOST_BOXES = 20
MOST_FATE_POINTS = 999

BoxCount = Annotated[int, Field(ge=0, le=MOST_BOXES), AS_TYPED]
Box = Annotated[int, Field(ge=1, le=MOST_BOXES), AS_TYPED]
FatePoints = Annotated[int, Field(ge=0, le=MOST_FATE_POINTS), AS_TYPED]


class Mount(Model):
    name: Label = ""
    speed: Annotated[int, Field(ge=0, le=20), AS_TYPED]


class Consequence(Model):
    name: Name
    track: Track = "physical"
    #: EB-35: its first tag is still to be had.
    free_tag: bool = True
    #: EB-29: the side that has that tag. None leaves it to any enemy.
    dealt_by: Name | None = None
    #: EB-38: it was taken in this scene, so no rest heals it yet.
    fresh: bool = False


def _named_or_whole(given: object) -> object:
    """A scenario may give just the name, and null for an empty slot."""
    if not isinstance(given, Mapping):
        return given
    taken = {slot: value for slot, value in given.items() if value is not None}
    return {slot: {"name": v} if isinstance(v, str) else v for slot, v in taken.items()}


Consequences = Annotated[dict[Severity, Consequence], BeforeValidator(_named_or_whole)]


class Condition(Model):
    """The part of a sheet that a fight changes."""

    #: None only while the map has no zones.
    zone: Id | None = None
    fate_points: FatePoints = 0
    #: The numbers of the marked boxes.
    stress: dict[Track, tuple[Box, ...]] = Field(default_factory=dict)
    consequences: Consequences = Field(default_factory=dict)
    out: bool = False
    fate: Fate | None = None
    hidden: bool = False


class Identity(Model):
    id: Id
    name: Name
    side: Name


class Sheet(Condition, Armed, Identity):
    player: bool = False
    #: The window asks for this fighter's dice.
    own_dice: bool = False
    skills: Skills = Field(default_factory=dict)
    stunts: tuple[StuntId, ...] = ()
    aspects: tuple[Name, ...] = ()
    mount: Mount | None = None
    #: In place of the number of boxes that EB-30 gives.
    boxes: dict[Track, BoxCount] = Field(default_factory=dict)
    takes_consequences: bool = True
    notes: Prose = ""

    def rank(self, skill: str) -> int:
        """EB-1: a skill that is not on the sheet is Mediocre."""
        if skill in self.skills:
            return self.skills[skill]
        return next((n for own, n in self.skills.items() if own.casefold() == skill.casefold()), 0)

    def marked(self, track: Track) -> tuple[int, ...]:
        return self.stress.get(track, ())


def fields_of(model: type[Model], source: Model) -> dict[str, Any]:
    """The part of `source` that a smaller model holds."""
    return {name: getattr(source, name) for name in model.model_fields}
