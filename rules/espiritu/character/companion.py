"""W-41: a companion is a small sheet, kept on its elf's."""

from typing import Annotated

from pydantic import AfterValidator, Field

from bosque import Model
from bosque.audience import Public
from bosque.model import AS_TYPED, Label, Name
from maps.emblems import EmblemKey, emblems_for
from rules.espiritu.character.skills import Skill
from rules.espiritu.character.stunts import Stunt, stock_id

#: The id of the stunt that brings one.
COMPANION_STUNT = "companero"
FIRST_QUALITY, BEST_QUALITY = 1, 8
ADVANCES, AN_ANIMALS_ADVANCES = 3, 4


def brings_a_companion(stunt: Stunt) -> bool:
    """Also if the GM has written in it, as was done when a companion was only a note."""
    return stock_id(stunt.id or stunt.name) == COMPANION_STUNT


def _once_each(skills: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(skills))


class Companion(Model):
    name: Public[Name]
    #: What it is, such as "a goshawk".
    kind: Public[Label] = ""
    animal: Public[bool] = False
    emblem: Public[EmblemKey] = ""
    aspect: Public[Label] = ""
    quality: Public[Annotated[int, Field(ge=FIRST_QUALITY, le=BEST_QUALITY), AS_TYPED]] = 1
    #: Its best comes first.
    skills: Public[
        Annotated[tuple[Skill, ...], Field(max_length=12), AfterValidator(_once_each)]
    ] = ()
    acts_alone: Public[bool] = False

    @property
    def ranks(self) -> dict[str, int]:
        """The first skill is at its quality. The others are one lower, but at least +1."""
        lower = max(self.quality - 1, 1)
        return {skill: lower if n else self.quality for n, skill in enumerate(self.skills)}

    @property
    def box_count(self) -> int:
        return self.quality + 1

    @property
    def advances(self) -> int:
        return AN_ANIMALS_ADVANCES if self.animal else ADVANCES

    @property
    def advances_left(self) -> int:
        """Below 0 if the GM has given it more than the rule does."""
        left = self.advances - (self.quality - FIRST_QUALITY) - len(self.skills)
        return left - 1 if self.acts_alone else left

    @property
    def shown_emblem(self) -> str:
        """The one that was picked, or else one that its kind or its name calls for."""
        fitting = (*emblems_for(self.kind), *emblems_for(self.name))
        return self.emblem or next(iter(fitting), "hound" if self.animal else "person")
