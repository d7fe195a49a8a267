"""What people write. It is stored apart from play, so undo never takes it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from pydantic import Field

from bosque.audience import Seat, Shared
from bosque.model import Id, Json, Label, Model, Prose

#: Words added within this time of a version's start belong to that version.
ONE_SITTING = timedelta(minutes=5)


class Document(Model):
    title: Shared[Label] = ""
    text: Shared[Prose] = ""
    shared: Shared[bool] = False
    #: If there are any, these seats read it and no other, whether or not it is shared.
    seen_by: tuple[Id, ...] = ()
    removed: bool = False
    #: Whatever else a game keeps in it, such as an unfinished sheet.
    data: Json = Field(default_factory=dict)

    def is_shared_with(self, seat: Seat) -> bool:
        return not self.removed and (seat in self.seen_by if self.seen_by else self.shared)


class Version(NamedTuple):
    #: None for one that was written before times were kept.
    written: datetime | None
    document: Document


#: A document's versions, the present one last.
Versions = tuple[Version, ...]


def _only_adds_words(old: Document, new: Document) -> bool:
    pairs = enumerate(zip(old.text, new.text, strict=False))
    same = next((n for n, (was, now) in pairs if was != now), min(len(old.text), len(new.text)))
    has_the_rest = new.text[same:].endswith(old.text[same:])
    return has_the_rest and old.but(text=new.text) == new


def with_version(versions: Versions, document: Document, now: datetime) -> Versions:
    """Text is saved as it is typed, so a version that has only grown is not kept twice."""
    if versions:
        written, last = versions[-1]
        if written and now - written < ONE_SITTING and _only_adds_words(last, document):
            return (*versions[:-1], Version(written, document))
    return (*versions, Version(now, document))
