"""What a phone shows, as data. The page's script draws these, and knows no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bosque import Line, Option, ToldRoll
from bosque.model import LONGEST_PROSE
from maps import Picture

Look = Literal["chips", "buttons", "tiles", "cards", "list", "steps", "emblems"]
Tone = Literal["plain", "title", "heading", "dim", "good", "harm"]


@dataclass(frozen=True)
class Words:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True, kw_only=True)
class Explained(Option[Any]):
    """If it has terms, a tap plays nothing and shows the `about` of each."""

    terms: Sequence[Option[Any]] = ()


@dataclass(frozen=True, kw_only=True)
class Shortcut(Option[Any]):
    """One of the prompt's options, offered on another tab. A tap also turns to its own."""

    tab: str


@dataclass(frozen=True, kw_only=True)
class Face:
    """What is printed on a playing card, besides its name."""

    #: The name of a Material Design icon, as in the window.
    icon: str
    colour: str
    #: What a screen reader says in place of the picture.
    kind: str
    rule: str
    #: Numbers, each with its label. They take the place of the rule.
    figures: Sequence[tuple[str, str]] = ()
    corner: str = ""
    #: It is drawn dim, since it can't be played now.
    is_idle: bool = False


@dataclass(frozen=True, kw_only=True)
class Card(Explained):
    """One of the `Buttons` whose look is "cards"."""

    face: Face


@dataclass(frozen=True)
class Buttons:
    """An option that has options of its own opens them as a list.

    Chips and buttons have no room for an option's `about`, so a "?" beside them opens it.
    """

    options: Sequence[Option[Any]]
    look: Look = "chips"
    title: str = ""


@dataclass(frozen=True)
class Pyramid:
    """Rows of slots, from the top down. An option's `cost` is its rank.

    One with no text is drawn as an empty slot, and one that is chosen is lit.
    """

    tiers: Sequence[Sequence[Option[Any]]]


@dataclass(frozen=True)
class Entry:
    """What is typed stays on the phone, and goes with every tap.

    It is forgotten when the box leaves the page, unless the box has a `reply`.
    """

    id: str
    label: str
    value: str = ""
    is_long: bool = False
    #: Words to tap in place of typing.
    suggestions: Sequence[str] = ()
    #: Sent as a tap when the player leaves it, in a field that is saved as it is typed.
    reply: object = None
    #: The most characters that it takes.
    longest: int = LONGEST_PROSE
    example: str = ""
    #: Its `reply` is also sent at each pause in the typing, as a long one's always is.
    saves_as_typed: bool = False


@dataclass(frozen=True)
class Photo:
    """The player picks one of the phone's. It goes with `reply`, as if it were typed in `id`."""

    id: str
    label: str
    #: The id of the one that is there now, if any.
    picture: str
    reply: object


@dataclass(frozen=True)
class Stepper:
    label: str
    value: str
    less: Option[Any]
    more: Option[Any]


@dataclass(frozen=True)
class Boxes:
    label: str
    marks: Sequence[bool]
    #: The number of the box that is about to be marked.
    next: int | None = None
    #: What a tap on them explains.
    about: str = ""


@dataclass(frozen=True)
class Heading:
    text: str
    #: At its right, and quieter.
    aside: str = ""


@dataclass(frozen=True)
class Badge:
    """A character's face, a line about them, and their points as stars."""

    emblem: str
    #: The id of a picture that takes the emblem's place, if any.
    portrait: str
    text: str
    lit: int
    stars: int
    #: A tap on the stars explains these.
    terms: Sequence[Option[Any]]


@dataclass(frozen=True)
class Phrases:
    """Lines such as aspects, each with its `cost` as a label. One with a reply is a button."""

    options: Sequence[Option[Any]]


@dataclass(frozen=True)
class Tracks:
    """Rows of small boxes, side by side."""

    tracks: Sequence[Boxes]


@dataclass(frozen=True)
class Gauge:
    label: str
    #: With none, it is drawn as an empty slot.
    name: str
    #: From 0 to 1, and the same in words.
    share: float
    progress: str
    #: What a tap on it explains.
    about: str


@dataclass(frozen=True)
class Gauges:
    gauges: Sequence[Gauge]


@dataclass(frozen=True)
class Dials:
    """Each has a name, how many of its segments are filled, and how many it has."""

    dials: Sequence[tuple[str, int, int]]


@dataclass(frozen=True)
class Rolls:
    rolls: Sequence[ToldRoll]


@dataclass(frozen=True)
class Facts:
    """Each row has a name, and what is to be said of it. A tap opens a third item, if any."""

    title: str
    rows: Sequence[tuple[str, str] | tuple[str, str, str]]


@dataclass(frozen=True)
class Story:
    """The chronicle, newest first."""

    entries: Sequence[Sequence[Line]]


@dataclass(frozen=True)
class Map:
    picture: Picture
    #: The token to start the view on.
    own: str
    #: The options that a tap on a token or on a zone picks, by their ids.
    tokens: Sequence[Option[Any]] = ()
    zones: Sequence[Option[Any]] = ()
    #: The token that is aimed at.
    target: str = ""
    #: If there are any, all other zones are in shade.
    lit: Sequence[str] = ()


@dataclass(frozen=True)
class Article:
    """Markdown. It may show pictures from the game file, as `![](picture:ID)`."""

    markdown: str
    #: What a tap on a link picks, by the link's address. Any other link is plain words.
    links: Sequence[Option[Any]] = ()


Block = (
    Article
    | Words
    | Buttons
    | Pyramid
    | Entry
    | Photo
    | Stepper
    | Boxes
    | Heading
    | Badge
    | Phrases
    | Tracks
    | Gauges
    | Dials
    | Rolls
    | Facts
    | Story
    | Map
)


@dataclass(frozen=True)
class Tab:
    id: str
    title: str
    blocks: Sequence[Block]
    #: Kept under the thumb. The one whose id is "confirm" is the way on.
    foot: Sequence[Option[Any]] = ()


@dataclass(frozen=True)
class Page:
    title: str
    tabs: Sequence[Tab] = field(default_factory=tuple)
    subtitle: str = ""
    #: At the right of the title, such as fate points.
    figure: str = ""
    banner: str = ""
    is_harm: bool = False
