"""The pages that the GM has shared, the player's own notes, and their words to the GM."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from bosque import Option, Table
from rules.espiritu.campaign.cast import person
from rules.espiritu.campaign.writing.for_players import Readings
from rules.espiritu.campaign.writing.notes import players_note
from rules.espiritu.campaign.writing.words import words_to_the_gm
from rules.espiritu.state import Fighter
from ui.espiritu.translation import _
from ui.web.blocks import Article, Block, Buttons, Entry, Tab, Words

#: The field of the player's notes, and its reply.
NOTES = "notes"
#: The field of a word to the GM, and the reply that sends it.
WORD = "word"
#: The GM's notebook has all of them.
VERSIONS_LISTED = 30


@dataclass(frozen=True)
class Read:
    """With no address, the list of pages."""

    address: str = ""


@dataclass(frozen=True)
class Recall:
    """Look at an earlier version of one's notes. With none, put it away."""

    text: str = ""


@dataclass(frozen=True)
class BringBack:
    text: str


def own_notes(table: Table, own: Fighter, recalled: Recall) -> Iterator[Block]:
    yield Entry(NOTES, _("Your notes"), own.own_notes, is_long=True, reply=NOTES)
    if recalled.text:
        yield Words(recalled.text, "dim")
        back = Option[Any]("bring_back", _("Bring it back"), BringBack(recalled.text))
        yield Buttons([back, Option("close_version", _("Close"), Recall())])
        return
    versions = table.versions(players_note(person(table.as_campaign(), own.id).key))
    texts = dict.fromkeys(version.document.text for version in reversed(versions))
    earlier = [text for text in texts if text not in ("", own.own_notes)][:VERSIONS_LISTED]
    choices = tuple(
        Option(f"version.{n}", shorten(text, 60, placeholder="…"), Recall(text))
        for n, text in enumerate(earlier)
    )
    if choices:
        yield Buttons([Option("versions", _("Earlier versions"), options=choices)])


def a_word_to_the_gm(table: Table, seat: str) -> Iterator[Block]:
    yield Entry(WORD, _("A word to the GM alone"))
    yield Buttons([Option[Any]("send_word", _("Send it"), WORD)])
    sent = [word.text for word in words_to_the_gm(table.as_campaign()) if word.seat == seat]
    if sent:
        yield Words(_("You told the GM: {text}", text=sent[-1]), "dim")


def notes_tab(table: Table, seat: str, reading: Read) -> list[Tab]:
    """There is none until something is shared."""
    readings = Readings(table, seat)
    notes = {readings.address_of(each): each for each in readings.by_key.values()}
    pages: list[Option[Any]] = [
        Option(f"note:{address}", note.title, Read(address)) for address, note in notes.items()
    ]
    if (note := notes.get(reading.address)) is None:
        return [Tab("notes", _("Notes"), [Buttons(pages, "list")])] * bool(pages)
    markdown = readings.as_markdown(note)
    blocks: list[Block] = [Words(note.title, "title"), Article(markdown, pages)]
    return [Tab("notes", _("Notes"), blocks, [Option("all_notes", _("All pages"), Read())])]
