"""The tracks, and the slots that consequences are written in."""

from collections.abc import Mapping
from typing import Annotated, Literal, cast, get_args

from pydantic import BeforeValidator, NonNegativeInt

from bosque import Model
from bosque.audience import Public
from bosque.model import Label, Name

Track = Literal["physical", "mental"]
Severity = Literal["mild", "moderate", "severe"]
#: Everyone has the first three. A stunt can add one for a single track.
Slot = Literal[
    "mild",
    "moderate",
    "severe",
    "mild_physical",
    "moderate_physical",
    "severe_physical",
    "mild_mental",
    "moderate_mental",
    "severe_mental",
]
TRACKS: tuple[Track, ...] = get_args(Track)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


def severity_of(slot: Slot) -> Severity:
    return cast(Severity, slot.partition("_")[0])


def extra_slot(severity: Severity, track: Track) -> Slot:
    return cast(Slot, f"{severity}_{track}")


class Consequence(Model):
    name: Public[Name]
    track: Public[Track] = "physical"
    #: EB-35: its first tag is still to be had.
    free_tag: Public[bool] = True
    #: EB-29: the side that has that tag. None leaves it to any enemy.
    dealt_by: Public[Name | None] = None
    #: EB-38: it was taken in this scene, so no rest heals it yet.
    fresh: Public[bool] = False
    #: The scene that it was taken in.
    where: Label = ""
    #: W-25: a healer has one try.
    treatment: Public[Literal["none", "failed", "done"]] = "none"
    #: W-35: the minutes of rest that it has had.
    rested: Public[NonNegativeInt] = 0


def _named_or_whole(given: object) -> object:
    """A scenario may give just the name, and null for an empty slot."""
    if not isinstance(given, Mapping):
        return given
    taken = {slot: value for slot, value in given.items() if value is not None}
    return {slot: {"name": v} if isinstance(v, str) else v for slot, v in taken.items()}


Consequences = Annotated[
    dict[Slot, Consequence],
    BeforeValidator(_named_or_whole, json_schema_input_type=dict[Slot, Consequence | Name | None]),
]
