"""The notebook: the campaign's pages, and one for each scene, zone and character."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol, TypeVar
from weakref import WeakKeyDictionary

from bosque import Table
from bosque.formats.markdown import escaped
from bosque.seats import digest
from bosque.words.language import current_language
from bosque.words.text import fold
from rules.espiritu.model.campaign_state import NotebookPage
from rules.espiritu.model.cast import ElvenCampaign, Person, scene_name, stored_in
from rules.espiritu.model.newcomers import as_person, newcomers
from rules.espiritu.translation import N_, _
from rules.espiritu.writing import notes
from rules.espiritu.writing.pages import PAGE, WritePage, as_page, pages
from rules.espiritu.writing.words import WORD, Word, words_to_the_gm

Kind = Literal["page", "scene", "character", "zone", "player", "words", "gone"]
KINDS: dict[Kind, str] = {
    "page": N_("Page"),
    "scene": N_("Scene"),
    "character": N_("Character"),
    "zone": N_("Zone"),
    "player": N_("A player’s notes"),
    "words": N_("A player’s words to you"),
    "gone": N_("Removed"),
}
LINK = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
PICTURE = re.compile(r"\(picture:(\w+)\)")


@dataclass(frozen=True)
class Note:
    #: "gone" is a removed page, or a note whose subject is no longer in any scene.
    kind: Kind
    #: Its document's id. It stays the same whatever the title, and wherever a character goes.
    key: str
    title: str
    text: str
    is_shared: bool = False
    seen_by: tuple[str, ...] = ()
    #: The scene that holds its subject, and the subject's id there. A page has only its own id.
    scene: int | None = None
    id: str = ""
    former_titles: tuple[str, ...] = ()

    @property
    def is_for_players(self) -> bool:
        """It is the players' text of a scene, a zone or a character, and not the GM's note."""
        return notes.subject_of(self.key) is not None

    @property
    def can_be_shared(self) -> bool:
        return self.kind == "page" or (self.is_for_players and self.kind != "gone")

    @property
    def has_readers(self) -> bool:
        return self.is_shared or bool(self.seen_by)


class Titled(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def former_titles(self) -> tuple[str, ...]: ...


TitledT = TypeVar("TitledT", bound=Titled)


def address_of(seed: str, key: str) -> str:
    """Fit for a link. Unlike a key, it tells the players no name and no count."""
    return digest([seed, key])


class Notebook:
    """As it stands at one moment."""

    def __init__(self, table: Table) -> None:
        campaign: ElvenCampaign = table.viewpoint.campaign()
        self._campaign, self._seed = campaign, table.history.seed
        self._scenes = sorted(campaign.scenes, key=lambda scene: scene != campaign.here)
        self._former: dict[str, list[str]] = {}
        for scene in self._scenes:
            for name, key in campaign.stored(scene).former_names.items():
                self._former.setdefault(key, []).append(name)

    def _note(self, kind: Kind, key: str, title: str, scene: int, id: str = "") -> Note:
        document = self._campaign.document(key)
        return Note(
            kind=kind,
            key=key,
            title=title,
            text=document.text,
            is_shared=document.shared,
            seen_by=document.seen_by,
            scene=scene,
            id=id,
            former_titles=tuple(self._former.get(key, ())),
        )

    def _pages(self) -> Iterator[Note]:
        for id, page in pages(self._campaign).items():
            if not page.removed:
                yield Note(
                    kind="page",
                    key=PAGE + id,
                    title=page.title,
                    text=page.text,
                    is_shared=page.shared,
                    seen_by=page.seen_by,
                    id=id,
                    former_titles=page.former_titles,
                )

    @cached_property
    def _people(self) -> list[Person]:
        everyone = (who for scene in self._scenes for who in stored_in(self._campaign, scene))
        there = (who for who in everyone if who.status != "removed")
        return sorted(there, key=lambda who: not who.sheet.is_in_the_cast)

    def _all_but_zones(self) -> Iterator[Note]:
        """What is at hand comes first, and so gets the link if two have one name."""
        yield from self._pages()
        for who in self._people:
            yield self._note("character", notes.fighter_note(who.key), who.name, who.scene, who.id)
        for scene in self._scenes:
            yield self._note(
                "scene", notes.scene_note(scene), scene_name(self._campaign, scene), scene
            )

    def _zones(self) -> Iterator[Note]:
        for scene in self._scenes:
            state = self._campaign.stored(scene)
            for zone in state.map.zones:
                key = notes.zone_note(state.zone_keys[zone.id])
                yield self._note("zone", key, zone.label, scene, zone.id)

    def _players_notes(self) -> Iterator[Note]:
        unfinished = (as_person(self._campaign, who) for who in newcomers(self._campaign))
        for who in (*self._people, *unfinished):
            if (key := notes.players_note(who.key)) in self._campaign.record.documents:
                title = _("{name}’s own notes", name=who.name)
                yield self._note("player", key, title, who.scene, who.id)

    def _words(self) -> Iterator[Note]:
        by_seat: dict[str, list[Word]] = {}
        for word in words_to_the_gm(self._campaign):
            by_seat.setdefault(word.seat, []).append(word)
        for seat, said in by_seat.items():
            title = _("{name}’s words to you", name=said[-1].name)
            text = "\n".join(f"- {escaped(word.text)}" for word in reversed(said))
            yield Note("words", f"words:{seat}", title, text)

    def note(self, key: str) -> Note | None:
        """Any of `notes`, or the players' text that goes with one."""
        about = self.notes.get(notes.subject_of(key) or "")
        if about is None or about.scene is None:
            return self.notes.get(key)
        return self._note(about.kind, key, about.title, about.scene, about.id)

    def players_texts(self) -> Iterator[Note]:
        """Those that have been written."""
        written = map(self.note, filter(notes.subject_of, self._campaign.document_ids))
        return (note for note in written if note and note.text)

    def other_side(self, note: Note) -> Note | None:
        """The players' text that goes with the GM's note on a thing, or the other way round."""
        if note.kind not in ("scene", "zone", "character"):
            return None
        return self.note(notes.subject_of(note.key) or notes.players_text(note.key))

    @cached_property
    def _linked(self) -> list[Note]:
        """Those that a link can lead to."""
        return [*self._all_but_zones(), *self._zones()]

    @cached_property
    def notes(self) -> dict[str, Note]:
        listed = (*self._linked, *self._players_notes(), *self._words())
        found = {note.key: note for note in listed}
        standing = set(found)
        for key in self._campaign.document_ids:
            document = self._campaign.document(key)
            has_a_home = (
                key in standing or notes.subject_of(key) in standing or key.startswith(WORD)
            )
            if not has_a_home and (document.text or document.removed):
                id = key.removeprefix(PAGE) if key.startswith(PAGE) else ""
                found[key] = Note(
                    "gone", key, document.title or _("New page"), document.text, id=id
                )
        return found

    @cached_property
    def _by_name(self) -> dict[str, Note]:
        """Zones' names repeat from map to map, so those of other scenes come last of all."""
        here = self._campaign.here
        far = [note for note in self._linked if note.kind == "zone" and note.scene != here]
        near = [note for note in self._linked if note.kind != "zone" or note.scene == here]
        return by_name(far) | by_name(near)

    def named(self, name: str) -> Note | None:
        return self._by_name.get(fold(name))

    def address_of(self, note: Note) -> str:
        return address_of(self._seed, note.key)

    def at(self, address: str) -> Note | None:
        return next((n for n in self.notes.values() if self.address_of(n) == address), None)

    def with_present_names(self, text: str) -> str:
        """For editing: a link to something that has been renamed has its new name."""

        def renamed(link: re.Match[str]) -> str:
            note = self.named(link[1])
            is_old = note and fold(note.title) != fold(link[1]) and self.named(note.title) is note
            return f"[[{note.title}]]" if note and is_old else link[0]

        return LINK.sub(renamed, text)

    def as_markdown(self, note: Note) -> str:
        """A link leads to `note:ADDRESS`. One to a page that isn't there leads to `new:NAME`."""

        def linked(link: re.Match[str]) -> str:
            name = link[1].strip()
            if found := self.named(name):
                title = name if fold(name) == fold(found.title) else found.title
                return f"[{escaped(title)}](note:{self.address_of(found)})"
            return f"[{escaped(name)}](new:{name.encode().hex()})"

        return LINK.sub(linked, note.text)


def by_name(titled: Sequence[TitledT]) -> dict[str, TitledT]:
    """A present title comes before anyone's former one, and an earlier note before a later."""
    former = {fold(name): each for each in reversed(titled) for name in each.former_titles}
    return former | {fold(each.title): each for each in reversed(titled)}


_latest: WeakKeyDictionary[Table, tuple[object, Notebook]] = WeakKeyDictionary()


def notebook_of(table: Table) -> Notebook:
    """It reads the whole campaign, so that is done once for each change, in each language."""
    made_for = table.changes.count, current_language()
    if table not in _latest or _latest[table][0] != made_for:
        _latest[table] = made_for, Notebook(table)
    return _latest[table][1]


def change_page(table: Table, id: str, **changes: object) -> None:
    page: NotebookPage = as_page(table.viewpoint.campaign().document(PAGE + id))
    table.do(WritePage.model_construct(id=id, page=page.but(**changes)))


def _write_about(table: Table, note: Note, **fields: object) -> None:
    subject = {"character": {"fighter": note.id}, "zone": {"zone": note.id}}.get(note.kind, {})
    action = {"type": "write_about", "text": note.text, "for_players": note.is_for_players}
    table.do_in(note.scene or 0, action | subject | fields)


def write(table: Table, note: Note, text: str) -> None:
    """In a page, a note or a text for the players. Who may read it stays as it is."""
    if note.scene is None:
        change_page(table, note.id, text=text)
    elif note.kind == "player":
        table.do_in(note.scene, {"type": "write_notes", "fighter": note.id, "text": text})
    else:
        _write_about(table, note, text=text)


def share(table: Table, note: Note, with_all: bool, seats: Sequence[str] = ()) -> None:
    """With every player, with these seats alone, or with nobody."""
    assert note.can_be_shared
    if note.scene is None:
        change_page(table, note.id, shared=with_all, seen_by=tuple(seats))
    else:
        _write_about(table, note, shared=with_all, seen_by=seats)
