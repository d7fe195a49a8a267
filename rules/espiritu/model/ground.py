"""What a scene has on its ground besides fighters: hazards, props and clocks (G-5 to G-14)."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from bosque import Model, RuleError
from bosque.audience import Public, Seat, Shared
from bosque.model import AS_TYPED, Json, Label, Name
from bosque.seats import digest
from bosque.words.text import fresh_id, suggestion
from maps import Link, Zone, ZoneMap
from maps.emblems import EmblemKey
from maps.model import ZoneId
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import Skill
from rules.espiritu.character.tracks import Track
from rules.espiritu.translation import _

MOST_HAZARDS, MOST_PROPS, MOST_CLOCKS = 2500, 500, 50
SMALLEST_CLOCK, LARGEST_CLOCK = 2, 12
STRONGEST = 20

Strength = Annotated[int, Field(ge=0, le=STRONGEST), AS_TYPED]
ClockSize = Annotated[int, Field(ge=SMALLEST_CLOCK, le=LARGEST_CLOCK), AS_TYPED]
HazardKind = Literal["fire", "smoke", "current", "thorns", "dread"]


class Listed(Model):
    """One of a scene's hazards, props or clocks."""

    #: One is made for it if it has none.
    id: Public[Label] = ""
    name: Public[Name]


class Hazard(Listed):
    """G-5. It is also an aspect of its zone."""

    zone: Public[ZoneId]
    strength: Public[Strength]
    defence: Public[Skill]
    track: Public[Track] = "physical"
    #: The ready-made one that it is. It is painted so, and smoke makes the light poor.
    kind: Public[HazardKind | None] = None
    spreads: Public[bool] = False
    #: Whoever fails takes no hit, and ends in that zone.
    carries_to: Public[ZoneId | None] = None
    hidden: bool = False


class Threat(Model):
    """A roll that someone must make before play goes on."""

    kind: Public[Literal["hazard"]] = "hazard"
    target: Public[FighterId]
    strength: Public[int]
    defence: Public[Skill]
    track: Public[Track] = "physical"
    cause: Public[Literal["hazard", "fall", "spell"]] = "hazard"
    name: Shared[Label] = ""
    #: The players don't know what it is.
    is_hidden: Public[bool] = False
    attacker: Public[FighterId | None] = None
    carries_to: ZoneId | None = None
    #: The id of the hazard that it comes from, if that one lasts.
    hazard: Label = ""

    def is_shared_with(self, _seat: Seat) -> bool:
        return not self.is_hidden


class Prop(Listed):
    """G-12. While it is carried, its zone is its carrier's."""

    zone: Public[ZoneId | None] = None
    carrier: Public[FighterId | None] = None
    #: With none, its name picks one.
    emblem: Public[EmblemKey] = ""
    hidden: bool = False


class Clock(Listed):
    """G-13."""

    size: Public[ClockSize] = 4
    filled: Public[Annotated[int, Field(ge=0, le=LARGEST_CLOCK), AS_TYPED]] = 0
    ticks: Public[Literal["hand", "round"]] = "hand"
    hidden: bool = False
    #: The actions that the GM has prepared for when it is full.
    then: Annotated[tuple[Json, ...], Field(max_length=50)] = ()
    #: The GM has played them or turned them down.
    is_answered: bool = False
    #: G-14: the other clock of its contest, and who usually rolls for this one.
    rival: Public[Label] = ""
    runner: Public[FighterId | None] = None

    @model_validator(mode="after")
    def _holds_no_more_than_its_size(self) -> Self:
        if self.filled > self.size:
            raise ValueError(_("A clock can't have more segments filled than it has."))
        return self

    @property
    def is_full(self) -> bool:
        return self.filled == self.size

    @property
    def is_due(self) -> bool:
        return self.is_full and bool(self.then) and not self.is_answered


class Wreck(Model):
    """What a collapse or a cut took from the map, kept for starting the scene again."""

    links: tuple[Link, ...] = ()
    zone: Zone | None = None
    #: The key of that zone's notes, and the zones that lay over it.
    key: int = 0
    beneath_of: tuple[ZoneId, ...] = ()

    @property
    def shows_from(self) -> set[str]:
        """Whoever sees one of these zones sees what has happened."""
        ends = {end for link in self.links for end in link.pair}
        return ends | {self.zone.over} if self.zone and self.zone.over else ends

    def put_back_on(self, zone_map: ZoneMap) -> ZoneMap:
        """A zone stays gone if the map has since been drawn so that it no longer fits."""
        if zone := self.zone:
            beneath = zone_map.zone(zone.over) if zone.over and zone_map.has(zone.over) else None
            if zone_map.has(zone.id) or beneath is None or beneath.level >= zone.level:
                return zone_map
            above = (each for each in zone_map.zones if each.id in self.beneath_of)
            raised = (each.but(over=zone.id) for each in above if each.level > zone.level)
            zone_map = zone_map.with_zones([zone, *raised])
        return zone_map.with_links([x for x in self.links if all(map(zone_map.has, x.pair))])


Hazards = Annotated[tuple[Hazard, ...], Field(max_length=MOST_HAZARDS)]
Props = Annotated[tuple[Prop, ...], Field(max_length=MOST_PROPS)]
Clocks = Annotated[tuple[Clock, ...], Field(max_length=MOST_CLOCKS)]
Item = TypeVar("Item", bound=Listed)


def with_added(items: tuple[Item, ...], new: Item, most: int) -> tuple[Item, ...]:
    """An id that is made for it has no number, since "fire-2" would tell of a hidden fire."""
    taken = [each.id for each in items]
    if new.id in taken:
        raise RuleError(_("The id “{id}” is taken.", id=new.id))
    if len(items) >= most:
        raise RuleError(_("A scene holds at most {n} of these.", n=most))
    made = fresh_id(f"{new.name[:30]} {digest([new.name, taken])[:6]}", taken)
    return (*items, new.but(id=new.id or made))


def with_changed(items: Iterable[Item], changed: Item) -> tuple[Item, ...]:
    return tuple(changed if each.id == changed.id else each for each in items)


def without(items: Iterable[Item], gone: Item) -> tuple[Item, ...]:
    return tuple(each for each in items if each.id != gone.id)


def item_with(items: tuple[Item, ...], id: str, missing: str) -> Item:
    """`missing` is the sentence that refuses an unknown id."""
    for each in items:
        if each.id == id:
            return each
    raise RuleError(missing + suggestion(id, (each.id for each in items)))
