"""Sheets as a PDF, one to a page."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from bosque import PLAYERS, FileError, Table
from bosque.audience import as_seen
from bosque.formats.writing import replacing
from rules.espiritu.character.boxes import boxes, slots
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.rule_names import rule_word, severity_name, side_name
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.model.cast import players
from rules.espiritu.views.in_words import minions_in_words, sheet_in_words
from ui import theme
from ui.espiritu.sheet.portrait import portrait_of
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_save, save
from ui.files.pdf import Pdf
from ui.session import Session

GREEN = "#2f5238"
BLANK = "_" * 44


def _section(title: str, rows: Iterable[tuple[str, str]]) -> str:
    escaped = (
        (escape(label), escape(text or "\u00a0").replace("\n", "<br>")) for label, text in rows
    )
    cells = "".join(f'<tr><td width="30%"><b>{a}</b></td><td>{b}</td></tr>' for a, b in escaped)
    heading = f'<h3 style="color: {GREEN}; margin-bottom: 2px">{escape(title)}</h3>'
    return f'{heading}<table width="100%" cellpadding="2">{cells}</table>' if cells else ""


def _boxes(marks: Sequence[bool]) -> str:
    return "   ".join(f"{n}\u00a0{'☒' if mark else '☐'}" for n, mark in enumerate(marks, 1))


def _harm_rows(sheet: Sheet) -> list[tuple[str, str]]:
    if sheet.minions:
        return [(_("Minions"), minions_in_words(sheet))]
    taken = sheet.consequences
    tracks = [(rule_word(track), _boxes(boxes(sheet, track))) for track in TRACKS]
    return tracks + [
        (severity_name(s), taken[s].name if s in taken else BLANK) for s in slots(sheet)
    ]


def _html(sheet: Sheet, has_portrait: bool) -> str:
    parts = sheet_in_words(sheet).items()
    points = f"{_('Fate points')}: {sheet.fate_points} · {_('Refresh')}: {refresh_of(sheet)}"
    style = (
        f"font-size: 34px; color: {GREEN}; font-family: '{theme.pixel_font(serif=True).family()}'"
    )
    name = f'<span style="{style}">{escape(sheet.name)}</span>'
    about = escape(f"{side_name(sheet.side)} · {points}")
    portrait = '<img src="portrait" width="110" height="110">' if has_portrait else ""
    return "".join(
        [
            f'<table width="100%"><tr><td>{name}<p>{about}</p></td>',
            f'<td align="right">{portrait}&nbsp;</td></tr></table>',
            *(
                _section(title, ((name, text or BLANK) for name, text in rows))
                for title, rows in parts
            ),
            _section(_("Stress"), _harm_rows(sheet)),
        ]
    )


def sheet_document(table: Table, sheet: Sheet) -> QTextDocument:
    """Paper gets passed round, so it has only what the whole table would see of a shared sheet."""
    sheet = as_seen(sheet.but(shared=True), PLAYERS)
    document, portrait = QTextDocument(), portrait_of(table, sheet)
    if portrait is not None:
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl("portrait"), portrait)
    document.setHtml(_html(sheet, portrait is not None))
    return document


def write_sheets(table: Table, sheets: Sequence[Sheet], path: Path) -> None:
    pdf = Pdf(sheets[0].name if len(sheets) == 1 else _("Party"))
    with QPainter(pdf.writer) as painter:
        for n, sheet in enumerate(sheets):
            if n:
                pdf.writer.newPage()
            pdf.flow(painter, sheet_document(table, sheet))
    with replacing(path) as draft:
        draft.write_bytes(pdf.data())


def write_the_partys_sheets(table: Table, path: Path) -> None:
    """Those of every player's character in the campaign. Raises FileError."""
    if not (party := players(table.viewpoint.campaign())):
        raise FileError(_("Nobody in this game is a player's, so there is no sheet to print."))
    write_sheets(table, [who.sheet for who in party], path)


def print_sheets(parent: QWidget, session: Session, sheets: Sequence[Sheet]) -> None:
    name = sheets[0].name if len(sheets) == 1 else _("Party")
    if path := ask_to_save(parent, _("Print to PDF"), "PDF", ".pdf", name):
        save(session, path, lambda: write_sheets(session.table, sheets, path))
