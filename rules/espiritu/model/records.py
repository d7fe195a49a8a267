"""What a scene of talk keeps."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.audience import Public, Seat, Shared
from bosque.model import AS_TYPED, Id, Label, Name
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Fate
from rules.espiritu.character.skills import Skill

Modifier = Annotated[int, Field(ge=-99, le=99), AS_TYPED]


class Call(Model):
    """A roll that the GM has asked of a player."""

    fighter: Public[FighterId]
    skill: Public[Skill]
    difficulty: Public[Modifier] = 0
    target: Public[FighterId | None] = None
    defence: Public[Skill | None] = None
    about: Public[Label] = ""
    #: The clock that it fills.
    towards: Public[Id | None] = None


class Toll(Model):
    """What a fight did to one fighter."""

    name: Public[Name]
    side: Public[Name]
    is_out: Public[bool] = False
    has_conceded: Public[bool] = False
    terms: Public[Label] = ""
    fate: Public[Fate | None] = None
    boxes: Shared[int] = 0
    consequences: Public[tuple[Name, ...]] = ()
    #: Fate points at the start, less those at the end.
    spent: Shared[int] = 0
    #: The players never saw them at the end, or don't see their sheet.
    is_secret: bool = False
    is_private: Public[bool] = False

    def is_shared_with(self, _seat: Seat) -> bool:
        return not self.is_private


class Aftermath(Model):
    rounds: Public[int]
    tolls: Public[tuple[Toll, ...]]
    #: From the GM's pool.
    spent: Public[int] = 0
