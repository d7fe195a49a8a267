"""The pages that the GM has shared, the player's own notes, and their words to the GM."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from bosque import Blank, Move, Option, Table
from bosque.model import LONGEST_PROSE
from rules.espiritu.model.actions import LONGEST_LINE
from rules.espiritu.model.newcomers import writer
from rules.espiritu.model.state import Fighter
from rules.espiritu.writing.for_players import Readings
from rules.espiritu.writing.notes import players_note
from rules.espiritu.writing.words import words_to_the_gm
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


def _words_of(id: str, label: str, longest: int, typed: dict[str, str]) -> str:
    """Raises RuleError, and leaves them in their box, if there are too many."""
    Blank[str](id, label, limits=(0, longest)).answered(typed.get(id, ""))
    return typed.pop(id, "")


class Writing:
    """Reading and writing are no part of any prompt, so they go on whatever is being asked."""

    def __init__(self, table: Table, seat: str) -> None:
        self._table, self._seat = table, seat
        self._reading, self._recalled = Read(), Recall()

    def takes(self, reply: object) -> bool:
        return reply in (NOTES, WORD) or isinstance(reply, Read | Recall | BringBack)

    def answer(self, reply: object, typed: dict[str, str]) -> Move | None:
        match reply:
            case Read():
                self._reading = reply
            case Recall():
                self._recalled = reply
            case BringBack():
                self._recalled = Recall()
                return self._saving(reply.text)
            case _ if reply == NOTES:
                return self._saving(_words_of(NOTES, _("Your notes"), LONGEST_PROSE, typed))
            case _:
                text = _words_of(WORD, _("A word to the GM alone"), LONGEST_LINE, typed).strip()
                if text:
                    return Move({"type": "tell_gm", "fighter": self._seat, "text": text})
        return None

    def _saving(self, text: str) -> Move:
        return Move({"type": "write_notes", "fighter": self._seat, "text": text})

    def word_to_the_gm(self) -> Iterator[Block]:
        yield Entry(WORD, _("A word to the GM alone"), longest=LONGEST_LINE)
        yield Buttons([Option[Any]("send_word", _("Send it"), WORD)])
        words = words_to_the_gm(self._table.viewpoint.campaign())
        if sent := [word.text for word in words if word.seat == self._seat]:
            yield Words(_("You told the GM: {text}", text=sent[-1]), "dim")

    def notes_tab(self, own: Fighter) -> Tab:
        readings = Readings(self._table, self._seat)
        notes = {readings.address_of(each): each for each in readings.by_key.values()}
        pages: list[Option[Any]] = [
            Option(f"note:{address}", note.title, Read(address)) for address, note in notes.items()
        ]
        if (note := notes.get(self._reading.address)) is None:
            return Tab("notes", _("Notes"), [Buttons(pages, "list"), *self._own_notes(own)])
        blocks: list[Block] = [
            Words(note.title, "title"),
            Article(readings.as_markdown(note), pages),
        ]
        return Tab("notes", _("Notes"), blocks, [Option("all_notes", _("All pages"), Read())])

    def _own_notes(self, own: Fighter) -> Iterator[Block]:
        yield Entry(NOTES, _("Your notes"), own.own_notes, is_long=True, reply=NOTES)
        if recalled := self._recalled.text:
            yield Words(recalled, "dim")
            back = Option[Any]("bring_back", _("Bring it back"), BringBack(recalled))
            yield Buttons([back, Option("close_version", _("Close"), Recall())])
            return
        versions = self._table.history.versions(
            players_note(writer(self._table.viewpoint.campaign(), own.id).key)
        )
        texts = dict.fromkeys(version.document.text for version in reversed(versions))
        earlier = [text for text in texts if text not in ("", own.own_notes)][:VERSIONS_LISTED]
        choices = tuple(
            Option(f"version.{n}", shorten(text, 60, placeholder="…"), Recall(text))
            for n, text in enumerate(earlier)
        )
        if choices:
            yield Buttons([Option("versions", _("Earlier versions"), options=choices)])
