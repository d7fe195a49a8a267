"""The pages that the GM has shared."""

from dataclasses import dataclass
from typing import Any

from bosque import Option, Table
from rules.espiritu.campaign.notebook import address_of, notebook_of
from ui.espiritu.translation import _
from ui.web.blocks import Article, Block, Buttons, Tab, Words


@dataclass(frozen=True)
class Read:
    """With no address, the list of pages."""

    address: str = ""


def notes_tab(table: Table, reading: Read) -> list[Tab]:
    """There is none until something is shared."""
    notebook = notebook_of(table)
    notes = {address_of(note, for_players=True): note for note in reversed(notebook.shared)}
    pages: list[Option[Any]] = [
        Option(f"note:{address}", note.title, Read(address))
        for address, note in reversed(notes.items())
    ]
    if (note := notes.get(reading.address)) is None:
        return [Tab("notes", _("Notes"), [Buttons(pages, "list")])] * bool(pages)
    markdown = notebook.as_markdown(note, for_players=True)
    blocks: list[Block] = [Words(note.title, "title"), Article(markdown, pages)]
    return [Tab("notes", _("Notes"), blocks, [Option("all_notes", _("All pages"), Read())])]
