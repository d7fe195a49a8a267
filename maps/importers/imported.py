"""What the importers share."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bosque import FileError
from maps.game import Figure
from maps.model import MOST_ZONES, Background, ZoneMap
from maps.translation import _

#: A place on another program's grid.
GridCoordinate = Annotated[float, Field(ge=-5000, le=5000)]


class Foreign(BaseModel):
    """Other programs add keys as they please, so unknown ones are ignored."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class Spot(Foreign):
    x: GridCoordinate
    y: GridCoordinate


@dataclass(frozen=True)
class Imported:
    title: str
    map: ZoneMap
    #: The picture that the map's background names.
    image: bytes | None = None
    #: What the GM should know of how it went.
    remarks: tuple[str, ...] = ()
    #: Where its picture would lie, if the file names one that wasn't found.
    awaited: Background | None = None
    figures: tuple[Figure, ...] = ()


def check_zone_count(count: int) -> None:
    if count > MOST_ZONES:
        raise FileError(_("The map would have more than {most} zones.", most=MOST_ZONES))
