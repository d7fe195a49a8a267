"""What the players' window shows. A screen makes it from the players' view alone."""

from dataclasses import dataclass

from maps import Picture
from ui import theme


@dataclass(frozen=True)
class Plate:
    """One fighter, seat or character."""

    name: str
    colour: str = theme.TEXT
    is_current: bool = False
    is_out: bool = False
    #: Short, at the right of the name.
    figure: str = ""
    #: Rows of boxes, each marked or not.
    tracks: tuple[tuple[bool, ...], ...] = ()
    notes: tuple[str, ...] = ()
    harms: tuple[str, ...] = ()
    #: As their token has them, if they have one.
    emblem: str = ""
    side: int = 0
    #: A label for each of the tracks.
    track_names: tuple[str, ...] = ()
    #: The id of a picture in the game file, for a board that shows faces.
    portrait: str | None = None


@dataclass(frozen=True)
class AspectPill:
    """An aspect in play."""

    name: str
    holder: str = ""
    #: Such as "free: Elves". It is in the colour of whoever has the free tag.
    free: str = ""
    colour: str = theme.ACCENT


@dataclass(frozen=True)
class Board:
    title: str
    #: Whose turn it is, or what is happening.
    heading: str = ""
    subheading: str = ""
    plates: tuple[Plate, ...] = ()
    picture: Picture | None = None
    tags: tuple[AspectPill, ...] = ()
    #: The id of a picture in the game file, to show where there is no map.
    image: str | None = None
    #: What the story has established, the newest first. They show where there is no picture.
    facts: tuple[str, ...] = ()
    facts_title: str = ""
    #: Each clock's name, how many of its segments are filled, and how many it has.
    clocks: tuple[tuple[str, int, int], ...] = ()
    #: Its plates are shown as faces, under the picture if there is one.
    shows_faces: bool = False
