"""The booklet: a cover with the contents, what to read first, the scenes, and the other pages."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from bosque import Table
from bosque.model import Json
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.cast import cast, scene_name
from rules.espiritu.writing import notes
from rules.espiritu.writing.notebook import LINK, Note, notebook_of
from ui import theme
from ui.espiritu.booklet.pages import Pages
from ui.espiritu.booklet.prose import Prose, heading, picture
from ui.espiritu.booklet.scene_map import scene_map
from ui.espiritu.booklet.scene_text import scene_text, written_about
from ui.espiritu.paper import printouts
from ui.espiritu.paper.marks import rule
from ui.espiritu.paper.pieces import (
    GREEN,
    QUIET,
    TINY,
    Piece,
    Style,
    in_a_row,
    overlaid,
    stacked,
    words,
)
from ui.espiritu.paper.sheet import garland
from ui.espiritu.translation import _, ngettext
from ui.handouts import Handouts
from ui.players.poster import stored_picture

FOOT, SPACE = 26, 12
#: The most of a page's height that a fight's map takes, and a scene of talk's picture or map.
FIGHT_SHARE, TALK_SHARE = 0.55, 0.3
ENTRY, ENTRY_MARGIN = Style(16, serif=True), 120
#: With less room than this left on a page, the next of the notebook's pages starts a new one.
ROOM_TO_BEGIN = 240


class Entry(NamedTuple):
    """A line of the contents. Its page is counted from the first one after them."""

    title: str
    page: int


class Booklet:
    """It is given a game that has just been started from an adventure."""

    def __init__(self, table: Table, size: QSizeF) -> None:
        self._table, self._size = table, size - QSizeF(0, FOOT)
        self._campaign, self._notebook = table.viewpoint.campaign(), notebook_of(table)
        self._body = Pages(self._size)
        self._picture_at = partial(stored_picture, Handouts(table).picture)
        self._prose = Prose(self._body.column, self._picture_at)
        self._entries: list[Entry] = []
        #: By their ids, the page on which each of the cast first comes.
        self._first_pages: dict[str, int] = {}

    def pages(self) -> list[Piece]:
        every = [note for note in self._notebook.notes.values() if note.kind == "page"]
        first = self._pages_to_read_first()
        self._add_pages(first)
        self._add_those_off_stage()
        for scene in self._campaign.scenes:
            self._add_scene(self._table.at_scene(scene))
        self._add_pages([note for note in every if note not in first])
        numbered = (self._with_a_foot(page, n) for n, page in enumerate(self._body, start=1))
        return [*self._cover(), *numbered]

    def _pages_to_read_first(self) -> list[Note]:
        """Those that the first scene's note links to."""
        names = LINK.findall(self._campaign.document(notes.scene_note(0)).text)
        linked = dict.fromkeys(map(self._notebook.named, names))
        return [note for note in linked if note and note.kind == "page"]

    def _begin(self, title: str, size: int) -> None:
        width = self._body.width
        self._body.add([heading(width, title, size), rule(width), Piece(SPACE)])
        self._entries.append(Entry(title, len(self._body)))

    def _add_text(self, parts: Iterable[str]) -> None:
        self._body.add_in_columns(piece for part in parts for piece in self._prose.pieces(part))
        self._add_space()

    def _add_space(self) -> None:
        self._body.add([Piece(min(SPACE, self._body.room))])

    def _add_pages(self, pages: Sequence[Note]) -> None:
        for page in pages:
            if self._body.room < ROOM_TO_BEGIN:
                self._body.turn()
            self._begin(page.title, 24)
            self._add_text([self._notebook.as_markdown(page)])

    def _add_cards(self, sheets: Iterable[Sheet]) -> None:
        self._body.add(printouts.rows_of_cards(self._table, sheets, self._size))

    def _add_those_off_stage(self) -> None:
        people = [who for who in cast(self._campaign) if who.status == "off stage"]
        if people:
            self._body.turn()
            self._begin(_("Off stage"), 30)
        for who in people:
            self._first_pages[who.id] = len(self._body)
            self._add_cards([who.sheet])
            self._add_text([written_about(self._table, notes.fighter_note(who.key))])

    def _add_scene(self, table: Table) -> None:
        state, width = table.state, self._body.width
        self._body.turn()
        self._begin(f"{table.scene + 1}. {scene_name(self._campaign, table.scene)}", 30)
        self._first_pages |= {id: len(self._body) for id, f in state.fighters.items() if f.kept}
        if image := state.picture and self._picture_at(f"picture:{state.picture}"):
            self._body.add([picture(image, QSizeF(width, self._size.height() * TALK_SHARE))])
            self._add_space()
        share = TALK_SHARE if state.is_talk else FIGHT_SHARE
        if drawn := scene_map(table, QSizeF(width, self._size.height() * share)):
            self._body.add([drawn])
            self._add_space()
        self._add_text(scene_text(table, self._first_pages))
        self._add_cards(state.fighters.values())

    def _with_a_foot(self, page: Piece, number: int) -> Piece:
        width, title = self._size.width(), theme.elided(self._table.title, theme.pixel_font(9), 500)
        foot = in_a_row(
            (0, words(width, (title, TINY))),
            (0, words(width, (str(number), QUIET), align=theme.RIGHT)),
        )
        return overlaid((0, 0, page), (0, self._size.height() + FOOT - foot.height, foot))

    def _cover(self) -> Pages:
        cover, count = Pages(self._size), len(self._campaign.scenes)
        width = cover.width
        about = ngettext("An adventure in {n} scene", "An adventure in {n} scenes", count)
        title = (self._table.title, Style(54, GREEN, serif=True))
        cover.add([garland(width), Piece(170), words(width, title, align=theme.CENTRE)])
        cover.add([words(width, (about, QUIET._replace(size=15)), align=theme.CENTRE), Piece(90)])
        cover.add(_entry(width, entry) for entry in self._entries)
        reminder = words(width, (_("For the GM's eyes alone."), QUIET), align=theme.CENTRE)
        cover.add([Piece(max(cover.room - reminder.height - 1, 0)), reminder])
        return cover


def _entry(width: float, entry: Entry) -> Piece:
    room = width - 2 * ENTRY_MARGIN
    line = in_a_row(
        (0, words(room - 40, (entry.title, ENTRY))),
        (0, words(room, (str(entry.page), ENTRY), align=theme.RIGHT)),
        height=32,
    )
    return overlaid((ENTRY_MARGIN, 0, stacked([line, rule(room)])))


def printing(adventure: Json, path: Path) -> Generator[float, None, None]:
    """Yields the share that is done, and writes nothing if it is closed early. Raises FileError."""
    table = Table.new(adventure)
    with printouts.writing(path, table.title) as (pdf, painter):
        yield 0
        pages = Booklet(table, pdf.size).pages()
        for done, page in enumerate(pages):
            yield (done + 1) / (len(pages) + 1)
            if done:
                pdf.writer.newPage()
            page.paint(painter)
