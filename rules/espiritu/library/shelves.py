"""The GM's own fighters, stunts, gear, mounts and maps, kept between games in one JSON file."""

import base64
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from bosque import FileError, Model
from bosque.errors import NewerFileError
from bosque.formats.json_files import read_json, write_json
from bosque.formats.paths import naming
from bosque.formats.validation import validate
from bosque.model import AS_TYPED, Json, Name
from maps import ZoneMap
from maps.checks import checked
from rules.espiritu.character.gear import Gear
from rules.espiritu.character.sheet import Condition, Mount, Sheet, fields_of
from rules.espiritu.character.stunts import Stunt, stock_stunts
from rules.espiritu.content.stock import content
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.translation import _

FORMAT = 1
#: For each older format, what turns its data into that of the next.
MIGRATIONS: dict[int, Callable[[Json], Json]] = {}
Shelf = Literal["fighters", "stunts", "weapons", "armours", "mounts", "maps"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)


class NamedMap(Model):
    name: Name
    map: ZoneMap


Thing = Sheet | Stunt | Gear | Mount | NamedMap


def _is_base64(text: str) -> str:
    try:
        base64.b64decode(text, validate=True)
    except ValueError:
        raise ValueError(_("A picture must be text in base64.")) from None
    return text


class _Header(Model):
    library: Annotated[int, Field(ge=1), AS_TYPED]


class Library(_Header):
    fighters: tuple[Sheet, ...] = ()
    stunts: tuple[Stunt, ...] = ()
    weapons: tuple[Gear, ...] = ()
    armours: tuple[Gear, ...] = ()
    mounts: tuple[Mount, ...] = ()
    maps: tuple[NamedMap, ...] = ()
    #: Portraits and backgrounds, by id.
    images: dict[str, Annotated[str, AfterValidator(_is_base64)]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Entry:
    shelf: Shelf
    thing: Thing
    is_own: bool

    @property
    def name(self) -> str:
        return self.thing.label if isinstance(self.thing, Stunt) else self.thing.name


def image_of(thing: Thing) -> str | None:
    if isinstance(thing, NamedMap):
        return thing.map.background.image if thing.map.background else None
    return thing.portrait if isinstance(thing, Sheet) else None


def _things(library: Library) -> Iterator[tuple[Shelf, Thing]]:
    return ((shelf, thing) for shelf in SHELVES for thing in getattr(library, shelf))


def stock_library() -> Library:
    gear = content("gear")
    stock = Library.model_validate(
        content("library") | {"weapons": gear["weapon"], "armours": gear["armour"]}
    )
    return stock.but(stunts=tuple(stock_stunts().values()))


def at_house_speeds(stock: Library, house: HouseRules) -> Library:
    """W-23. The stock mounts begin with the pony, the horse and the elven steed."""
    speeds = (house.pony_speed, house.horse_speed, house.steed_speed)
    usual = (mount.but(speed=speed) for mount, speed in zip(stock.mounts, speeds, strict=False))
    return stock.but(mounts=(*usual, *stock.mounts[len(speeds) :]))


def entries(own: Library, stock: Library) -> list[Entry]:
    """The GM's own come first, and stand in for stock ones of the same name."""
    found = [Entry(shelf, thing, True) for shelf, thing in _things(own)]
    taken = {(entry.shelf, entry.name) for entry in found}
    others = (Entry(shelf, thing, False) for shelf, thing in _things(stock))
    found += [entry for entry in others if (entry.shelf, entry.name) not in taken]
    return sorted(found, key=lambda entry: SHELVES.index(entry.shelf))


def without(library: Library, shelf: Shelf, name: str) -> Library:
    rest = library.but(**{shelf: tuple(t for t in getattr(library, shelf) if t.name != name)})
    shown = {image_of(thing) for _shelf, thing in _things(rest)}
    return rest.but(images={key: text for key, text in rest.images.items() if key in shown})


def with_thing(library: Library, shelf: Shelf, thing: Thing, image: bytes | None = None) -> Library:
    """It replaces one of the same name. A sheet is kept unhurt, and tied to no scene."""
    if isinstance(thing, Sheet):
        fresh = fields_of(Condition, Condition(fate_points=thing.fate_points))
        mount = thing.mount.but(sheet=None) if thing.mount else None
        thing = Sheet.model_validate(fields_of(Sheet, thing) | fresh | {"mount": mount})
        thing = thing.but(own_notes="", companion_of=None)
    library, key = without(library, shelf, thing.name), image_of(thing)
    images = library.images | ({key: base64.b64encode(image).decode()} if key and image else {})
    return library.but(images=images, **{shelf: (*getattr(library, shelf), thing)})


def merged(library: Library, other: Library) -> tuple[Library, int]:
    """Nothing is replaced: a newcomer whose name is taken is numbered. Gives how many came."""
    came = 0
    for shelf, thing in _things(other):
        held = {t.name: t for t in getattr(library, shelf)}
        names = (
            thing.name if n == 1 else f"{thing.name[:190]} ({n})" for n in range(1, len(held) + 2)
        )
        renamed = next(
            thing.but(name=n) for n in names if held.get(n, thing.but(name=n)) == thing.but(name=n)
        )
        if renamed.name not in held:
            library, came = library.but(**{shelf: (*held.values(), renamed)}), came + 1
    return library.but(images=other.images | library.images), came


def read_library(path: Path) -> Library:
    data = read_json(path)
    with naming(path):
        if not isinstance(data, dict) or "library" not in data:
            raise FileError(_("This is not a library of Bosque."))
        version = validate(_Header, {"library": data["library"]}, FileError).library
        if version > FORMAT:
            raise NewerFileError(
                _("A newer version of Bosque wrote this library. Update to open it.")
            )
        for older in range(version, FORMAT):
            data = MIGRATIONS[older](data) | {"library": older + 1}
        library = validate(Library, data, FileError)
        # A library is passed around, and an earlier version kept players' notes in it.
        library = library.but(fighters=tuple(f.but(own_notes="") for f in library.fighters))
        for _shelf, thing in _things(library):
            if image_of(thing) not in (None, *library.images):
                raise FileError(_("The picture of “{name}” is missing.", name=thing.name))
        return library.but(maps=tuple(m.but(map=checked(m.map, FileError)) for m in library.maps))


def write_library(path: Path, library: Library) -> None:
    write_json(path, library.model_dump(mode="json", exclude_defaults=True))
