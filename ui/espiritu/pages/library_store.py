"""The library's file, and taking things from it into the game."""

import base64
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from bosque import FileError
from bosque.formats.paths import naming
from maps.edits import ReplaceMap
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import Stunt
from rules.espiritu.library.placing import placing
from rules.espiritu.library.shelves import (
    FORMAT,
    Entry,
    Library,
    NamedMap,
    Shelf,
    Thing,
    at_house_speeds,
    entries,
    image_of,
    merged,
    read_library,
    stock_library,
    with_thing,
    without,
    write_library,
)
from ui.espiritu.translation import _
from ui.session import Session
from ui.settings import home


class LibraryStore:
    """The file is read again before each change, and one that can't be read is never written."""

    def __init__(self, session: Session) -> None:
        self._session, self.path = session, home() / "library.json"
        self._own: Library | None = None
        #: Why the GM's own things can't be shown.
        self.trouble = ""

    @cached_property
    def _stock(self) -> Library:
        return stock_library()

    def _read(self) -> Library:
        return read_library(self.path) if self.path.exists() else Library(library=FORMAT)

    @property
    def own(self) -> Library:
        if self._own is None:
            try:
                self._own = self._read()
            except FileError as error:
                self._own, self.trouble = Library(library=FORMAT), str(error)
        return self._own

    def entries(self) -> list[Entry]:
        house = self._session.table.state.options.house
        return entries(self.own, at_house_speeds(self._stock, house))

    def names(self, shelf: Shelf) -> list[str]:
        return [entry.thing.name for entry in self.entries() if entry.shelf == shelf]

    def find(self, shelf: Shelf, name: str) -> Thing | None:
        things = (entry.thing for entry in self.entries() if entry.shelf == shelf)
        return next((thing for thing in things if thing.name.casefold() == name.casefold()), None)

    def stunts(self) -> list[Stunt]:
        return [entry.thing for entry in self.entries() if isinstance(entry.thing, Stunt)]

    def sheets(self) -> list[Sheet]:
        return [entry.thing for entry in self.entries() if isinstance(entry.thing, Sheet)]

    def _update(self, change: Callable[[Library], Library]) -> bool:
        def write() -> None:
            changed = change(self._read())
            with naming(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            write_library(self.path, changed)
            self._own, self.trouble = changed, ""

        return self._session.attempt(write)

    def keep(self, shelf: Shelf, thing: Thing) -> None:
        key = image_of(thing)
        image = self._session.table.images.read(key) if key else None
        if self._update(lambda own: with_thing(own, shelf, thing, image)):
            self._session.informed.emit(_("“{name}” is in your library.", name=thing.name))

    def forget(self, entry: Entry) -> None:
        self._update(lambda own: without(own, entry.shelf, entry.thing.name))

    def import_file(self, path: Path) -> None:
        came = 0

        def merge(own: Library) -> Library:
            nonlocal came
            both, came = merged(own, read_library(path))
            return both

        if self._update(merge):
            self._session.informed.emit(_("Added to your library: {n}", n=came))

    def export_file(self, path: Path) -> None:
        write_library(path, self._read())

    def stored_image(self, key: str | None) -> str | None:
        """Copy a library's picture into the game file, and give its id there."""
        return (
            self._session.table.images.add(base64.b64decode(self.own.images[key])) if key else None
        )

    def replacing_map(self, kept: NamedMap) -> ReplaceMap:
        image = self.stored_image(image_of(kept))
        background = kept.map.background and kept.map.background.but(image=image)
        return ReplaceMap(map=kept.map.but(background=background))

    def use(self, entry: Entry, zone: str | None, fighter: str | None) -> None:
        def place() -> None:
            table, image = self._session.table, self.stored_image(image_of(entry.thing))
            table.do(placing(table.state, entry, zone, fighter, image))

        self._session.attempt(place)
