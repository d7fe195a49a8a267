"""What a game with a map adds to the Game interface, so that maps can be imported and drawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from bosque.model import Json
from maps.effects import Effect
from maps.model import Zone, ZoneMap
from maps.sketch import Stroke

StateT = TypeVar("StateT")
#: The number of the side that is neither with the players nor against them.
NEUTRAL_SIDE = -1


@dataclass(frozen=True)
class Token:
    id: str
    name: str
    zone: str
    #: 0 is the players' side. Each number has a colour and a shape.
    side: int
    side_name: str
    #: The letters on its face. Beside an emblem or a portrait they are small, and may be none.
    mark: str
    out: bool = False
    #: Small signs on its rim, by name: "mount", "shield", "hidden" and so on.
    badges: tuple[str, ...] = ()
    #: A picture's id.
    portrait: str | None = None
    #: How worn down they are, from 0 to 1, and how many lasting wounds they have.
    strain: float = 0
    wounds: int = 0
    #: It marks the place of someone who isn't there.
    is_faint: bool = False
    #: A key of `maps.emblems.EMBLEMS`. A portrait takes its place.
    emblem: str = ""


@dataclass(frozen=True)
class Caption:
    """Words on a plate in a zone, such as one of its aspects."""

    text: str
    #: A danger's plate stands out, and has its strength.
    strength: int | None = None
    is_fire: bool = False
    #: The players don't see it.
    is_hidden: bool = False

    @property
    def in_full(self) -> str:
        return self.text if self.strength is None else f"{self.text} {self.strength}"


@dataclass(frozen=True)
class Thing:
    """Something that lies in a zone, or that a token carries."""

    id: str
    name: str
    emblem: str
    zone: str | None = None
    carrier: str | None = None
    is_hidden: bool = False


@dataclass(frozen=True)
class Figure:
    """Someone who stands on another program's map. It has no sheet of theirs."""

    name: str
    zone: str
    is_hidden: bool = False
    is_neutral: bool = False


@dataclass(frozen=True)
class Picture:
    """All that is drawn on a map."""

    title: str
    map: ZoneMap
    tokens: tuple[Token, ...] = ()
    #: By zone.
    captions: Mapping[str, tuple[Caption, ...]] = field(default_factory=dict)
    #: The token whose turn it is.
    current: str | None = None
    #: The zones that the players remember and don't see now, and those that they have never seen.
    dimmed: frozenset[str] = frozenset()
    covered: frozenset[str] = frozenset()
    #: It is the players', and nothing may hint at more map than they know.
    is_fogged: bool = False
    #: In play, it has no note or sign that the scenery can do without.
    is_bare: bool = False
    things: tuple[Thing, ...] = ()
    sketch: tuple[Stroke, ...] = ()
    #: What is painted on each zone for now, such as fire.
    effects: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)

    def label(self, zone: Zone) -> str:
        """What is written on a zone."""
        return "" if zone.is_unnumbered or (self.is_fogged and not zone.name) else zone.label

    def without_fog(self) -> "Picture":
        return replace(self, dimmed=frozenset(), covered=frozenset())


class MapGame(ABC, Generic[StateT]):
    @abstractmethod
    def scenario_on(self, zone_map: ZoneMap, title: str) -> Json:
        """A scenario with this map and nobody on it."""

    def adding_figures(self, state: StateT, figures: Sequence[Figure]) -> Sequence[Json]:
        """The actions that make foes of an imported map's tokens. A game need have none."""
        return ()

    @abstractmethod
    def picture(self, state: StateT, for_players: bool = False) -> Picture:
        """The map as the GM sees it, or as the players may."""
