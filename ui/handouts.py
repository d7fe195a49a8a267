"""What the GM is holding up for the players: a picture or a page, for all of them or for some."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from bosque import Seat, Table
from bosque.formats.scenario import image_id


class Handout(NamedTuple):
    title: str
    markdown: str
    #: For one that is a picture and nothing else, that picture's id.
    picture: str | None = None


#: It says what a seat gets just now, so that no copy of a page outlives a change to it.
HandoutSource = Callable[[Seat], Handout | None]


class Handouts:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._sources: list[HandoutSource] = []
        #: They are shown for the moment, and are not kept in the game file.
        self._pictures: dict[str, bytes] = {}

    def __bool__(self) -> bool:
        return bool(self._sources)

    def show(self, source: HandoutSource) -> None:
        self._sources.append(source)

    def show_picture(self, data: bytes, seat: Seat = None) -> None:
        """Show a picture to one seat or, with no seat, to all."""
        self._pictures[key := image_id(data)] = data
        self.show(partial(self._picture_for, key, seat, self._person_in(seat)))

    def _person_in(self, seat: Seat) -> str | None:
        return next(
            (each.person for each in self._table.seating.sitters() if each.id == seat), None
        )

    def _picture_for(self, key: str, meant: Seat, person: str | None, seat: Seat) -> Handout | None:
        is_theirs = meant is None or (seat == meant and self._person_in(seat) == person)
        return Handout("", f"![](picture:{key})", key) if is_theirs else None

    def put_away(self) -> None:
        self._sources, self._pictures = [], {}

    def drop_what_nobody_gets(self, seats: Iterable[Seat]) -> None:
        """A page that was unshared doesn't come back by itself if it is shared again."""
        everyone = list(seats)
        self._sources = [source for source in self._sources if any(map(source, everyone))]

    def for_seat(self, seat: Seat) -> Handout | None:
        """The latest handout that is meant for a seat."""
        return next(filter(None, (source(seat) for source in reversed(self._sources))), None)

    def picture(self, key: str) -> bytes | None:
        """One that is being shown, or else one in the game file."""
        if key in self._pictures:
            return self._pictures[key]
        return self._table.images.read(key) if key in self._table.images else None
