"""The campaign's facts. Each is kept by the scene in which it was set down, so it undoes there."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.model import Id, Label, Name, Prose
from rules.espiritu.character.sheet import Sheet

Count = Annotated[int, Field(ge=0)]


class Origin(Model):
    """Which character a sheet is of. Their present sheet is the one with the highest leg."""

    #: Where they first were, and their id there. None is the scene that holds the sheet.
    scene: Count | None = None
    id: Id
    leg: Count = 0


class Gone(Model):
    """Someone who was sent on while the scene went on without them, or was removed."""

    sheet: Sheet
    origin: Origin
    is_removed: bool = False


class Page(Model):
    """One of the campaign's own. Of its versions, the highest revision stands."""

    title: Name
    text: Prose = ""
    shared: bool = False
    removed: bool = False
    revision: Count = 0
    #: Links to these still lead here.
    former_titles: tuple[Name, ...] = ()


class Evening(Model):
    """W-34. Its ends are told by how many steps each scene had, by the scene's number."""

    number: Count
    date: Label = ""
    began: dict[str, Count] = Field(default_factory=dict)
    ended: dict[str, Count] | None = None
