"""Stunts. Tirolargo changes play; any other is kept on the sheet as a note."""

from typing import Annotated

from pydantic import AfterValidator

from bosque.model import Name
from bosque.text import closest, fold
from rules.espiritu.skills import TYPO_LIKENESS
from rules.espiritu.words import _

TIROLARGO = "tirolargo"


def _stunt_id(typed: str) -> str:
    if fold(typed).replace("-", "") == TIROLARGO:
        return TIROLARGO
    if closest(typed, [TIROLARGO], TYPO_LIKENESS):
        raise ValueError(
            _("“{typed}” looks like a misspelling of {name}.", typed=typed, name="Tirolargo")
        )
    return typed


StuntId = Annotated[Name, AfterValidator(_stunt_id)]
