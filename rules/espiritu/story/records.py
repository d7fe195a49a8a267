"""What a scene of talk keeps."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.model import AS_TYPED, Id, Label, Name
from rules.espiritu.character.sheet import Fate
from rules.espiritu.character.skills import Skill

Modifier = Annotated[int, Field(ge=-99, le=99), AS_TYPED]


class Call(Model):
    """A roll that the GM has asked of a player."""

    fighter: Id
    skill: Skill
    difficulty: Modifier = 0
    target: Id | None = None
    defence: Skill | None = None
    about: Label = ""


class Toll(Model):
    """What a fight did to one fighter."""

    name: Name
    side: Name
    is_out: bool = False
    has_conceded: bool = False
    terms: Label = ""
    fate: Fate | None = None
    boxes: int = 0
    consequences: tuple[Name, ...] = ()
    #: Fate points at the start, less those at the end.
    spent: int = 0
    #: The players never saw them at the end, or don't see their sheet.
    is_secret: bool = False
    is_private: bool = False


class Aftermath(Model):
    rounds: int
    tolls: tuple[Toll, ...]
    #: From the GM's pool.
    spent: int = 0
