"""Writing that is too long for one page goes on in new ones."""

from bosque import Table
from bosque.model import LONGEST_PROSE
from rules.espiritu.writing.notebook import Note, write
from rules.espiritu.writing.pages import PAGE, as_page, new_page

#: A page that is cut is left with room to write in.
FULL = LONGEST_PROSE * 9 // 10


def in_pages(text: str) -> list[str]:
    """Each ends with a whole paragraph, or else a whole line or word."""
    parts = []
    while len(text) > LONGEST_PROSE:
        breaks = (text.rfind(gap, FULL // 2, FULL) for gap in ("\n\n", "\n", " "))
        end = next((place for place in breaks if place > 0), FULL)
        parts.append(text[:end])
        text = text[end:].lstrip()
    return [*parts, text]


def write_on(table: Table, note: Note, parts: list[str]) -> list[str]:
    """The first part is the note's. Gives the keys of the others' pages, which are not shared."""
    keys, is_recap = [], as_page(table.viewpoint.campaign().document(note.key)).is_recap
    with table.changes.as_one():
        write(table, note, parts[0])
        for number, part in enumerate(parts[1:], start=2):
            title = f"{note.title[:180]} ({number})"
            page = new_page(table.viewpoint.campaign(), title, part, is_recap=is_recap)
            table.do(page)
            keys.append(PAGE + page.id)
    return keys
