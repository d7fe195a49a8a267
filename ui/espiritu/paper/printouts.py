"""What goes on each printout, and writing it as a PDF.

Paper gets passed round, so a sheet or a card has only what the whole table would see of a sheet
that is shared. Nobody's notes are on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from bosque import PLAYERS, FileError, Table
from bosque.audience import as_seen
from bosque.formats.markdown import escaped
from bosque.formats.writing import replacing
from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.campaign.seating import title
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.cast import players
from rules.espiritu.views.token_faces import token_faces
from rules.espiritu.writing.for_players import Reading, all_handouts
from ui import theme
from ui.espiritu.paper.foe_cards import card_rows
from ui.espiritu.paper.marks import Likeness, vines
from ui.espiritu.paper.pieces import Piece, in_parts
from ui.espiritu.paper.sheet import sheet_pages
from ui.espiritu.sheet.portrait import portrait_of
from ui.espiritu.translation import _
from ui.files.pdf import Pdf
from ui.handouts import Handouts
from ui.players.poster import document_of

HANDOUT_MARGIN = 44
#: What a handout's margins and title take of the page, so that a picture fits in the rest.
ROOM_FOR_A_TITLE = QSizeF(2 * HANDOUT_MARGIN + 4, 2 * HANDOUT_MARGIN + 110)


def _for_paper(sheet: Sheet) -> Sheet:
    return as_seen(sheet.but(shared=True), PLAYERS)


def _likeness(table: Table, sheet: Sheet) -> Likeness:
    """The emblem is that of their token, which can depend on who else is in their scene."""
    scenes = (table.state_in(n).fighters for n in (table.scene, *range(len(table.scenes()))))
    company = next(
        (list(each.values()) for each in scenes if sheet.player and sheet.id in each), [sheet]
    )
    return Likeness(token_faces(company)[sheet.id].emblem, portrait_of(table, sheet))


def pages_of_sheet(table: Table, sheet: Sheet, page: QSizeF) -> list[Piece]:
    campaign, house = table.viewpoint.campaign(), table.state.options.house
    line = " · ".join(filter(None, [title(campaign), date_in_words(campaign)]))
    return sheet_pages(_for_paper(sheet), _likeness(table, sheet), house, line, page)


def rows_of_cards(table: Table, foes: Iterable[Sheet], page: QSizeF) -> list[Piece]:
    """To be shared out among pages with `in_parts`."""
    seen, house = [_for_paper(foe) for foe in foes], table.state.options.house
    return card_rows(seen, lambda foe: _likeness(table, foe), house, page)


def paint_pages(pdf: Pdf, painter: QPainter, pages: Iterable[Piece]) -> None:
    """The first goes on the page that is open."""
    for n, page in enumerate(pages):
        if n:
            pdf.writer.newPage()
        page.paint(painter)


@contextmanager
def writing(path: Path, name: str) -> Iterator[tuple[Pdf, QPainter]]:
    pdf = Pdf(name)
    with QPainter(pdf.writer) as painter:
        yield pdf, painter
    with replacing(path) as draft:
        draft.write_bytes(pdf.data())


def write_sheets(table: Table, sheets: Sequence[Sheet], path: Path) -> None:
    with writing(path, sheets[0].name if len(sheets) == 1 else _("Party")) as (pdf, painter):
        pages = [page for sheet in sheets for page in pages_of_sheet(table, sheet, pdf.size)]
        paint_pages(pdf, painter, pages)


def write_cards(table: Table, foes: Sequence[Sheet], path: Path) -> None:
    with writing(path, _("Foes")) as (pdf, painter):
        room = pdf.size.height()
        paint_pages(pdf, painter, in_parts(rows_of_cards(table, foes, pdf.size), room, room))


def write_handouts(table: Table, handouts: Sequence[Reading], path: Path) -> None:
    """Each starts a page of its own, since they are handed out at different times."""
    name, pictures = handouts[0].title if len(handouts) == 1 else _("Handouts"), Handouts(table)
    with writing(path, name) as (pdf, painter):
        for n, handout in enumerate(handouts):
            if n:
                pdf.writer.newPage()
            text = f"# {escaped(handout.title)}\n\n{handout.text}"
            font = theme.pixel_font(17, serif=True)
            page = document_of(text, pictures.picture, font, pdf.size - ROOM_FOR_A_TITLE)
            frame = page.rootFrame().frameFormat()
            frame.setMargin(HANDOUT_MARGIN)
            page.rootFrame().setFrameFormat(frame)
            vines(pdf.size.width(), 10).paint(painter)
            pdf.flow(painter, page, font)


def foes_in(table: Table, scenes: Iterable[int]) -> list[Sheet]:
    """All of the GM's fighters, but for those who only stand for a player's companion."""
    everyone = (each for scene in scenes for each in table.state_in(scene).fighters.values())
    return [each for each in everyone if not (each.player or each.companion_of)]


def write_the_partys_sheets(table: Table, path: Path) -> None:
    """Those of every player's character in the campaign. Raises FileError."""
    if not (party := players(table.viewpoint.campaign())):
        raise FileError(_("Nobody in this game is a player's, so there is no sheet to print."))
    write_sheets(table, [who.sheet for who in party], path)


def write_every_foes_card(table: Table, path: Path) -> None:
    """Raises FileError."""
    if not (foes := foes_in(table, table.viewpoint.campaign().listed_scenes)):
        raise FileError(_("This game has no foes, so there is no card to print."))
    write_cards(table, foes, path)


def write_every_handout(table: Table, path: Path) -> None:
    """Raises FileError."""
    if not (handouts := all_handouts(table.viewpoint.campaign())):
        raise FileError(_("No page is shared with a player, so there is no handout to print."))
    write_handouts(table, handouts, path)
