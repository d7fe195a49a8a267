"""The characters in a file or on the clipboard, whichever program wrote them."""

from dataclasses import dataclass, field

from bosque import FileError
from bosque.model import Json
from rules.espiritu.importing import fari, foundry
from rules.espiritu.importing.found import Found, objects_in
from rules.espiritu.importing.text import sheets
from rules.espiritu.model.state import MOST_FIGHTERS
from rules.espiritu.translation import _, ngettext


@dataclass(frozen=True)
class Contents:
    sheets: list[Found] = field(default_factory=list)
    #: How many other things it holds, such as Fari's scenes or another system's actors.
    others: int = 0

    @property
    def left_out(self) -> str:
        if not self.others:
            return ""
        return ngettext(
            "{n} thing in the file is no character of Fate, and was left out.",
            "{n} things in the file are no characters of Fate, and were left out.",
            self.others,
        )


def contents_of(document: object) -> Contents:
    """It has no sheets if the document is of another kind."""
    if isinstance(document, str):
        return Contents(sheets.read(document))
    if isinstance(document, dict) and fari.is_a_backup(document):
        characters = _not_too_many(objects_in(document.get("characters")))
        if not characters:
            raise FileError(_("This backup of Fari's has no characters."))
        others = objects_in(document.get("scenes")) + objects_in(
            document.get("indexCardCollections")
        )
        return Contents([fari.read(each) for each in characters], len(others))
    records = _not_too_many(objects_in(document if isinstance(document, list) else [document]))
    found = [kind.read(each) for each in records for kind in (fari, foundry) if kind.is_one(each)]
    return Contents(found, len(records) - len(found))


def _not_too_many(records: list[Json]) -> list[Json]:
    if len(records) > MOST_FIGHTERS:
        raise FileError(_("A file can bring at most {most} characters.", most=MOST_FIGHTERS))
    return records
