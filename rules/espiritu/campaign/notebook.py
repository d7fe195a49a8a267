"""The notebook: the campaign's pages, and one for each scene, zone and character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bosque import Table
from bosque.caching import per_edit
from bosque.formats.markdown import escaped
from bosque.text import fold, fresh_id
from maps import Zone
from rules.espiritu import actions
from rules.espiritu.campaign.cast import Character, characters
from rules.espiritu.campaign.records import Page
from rules.espiritu.campaign.writing import SCENE
from rules.espiritu.state import State
from rules.espiritu.translation import N_

Kind = Literal["page", "scene", "character", "zone"]
KINDS: dict[Kind, str] = {
    "page": N_("Page"),
    "scene": N_("Scene"),
    "character": N_("Character"),
    "zone": N_("Zone"),
}
LINK = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
PICTURE = re.compile(r"\(picture:(\w+)\)")


@dataclass(frozen=True)
class Note:
    kind: Kind
    #: It stays the same whatever the title, and wherever a character goes.
    key: str
    title: str
    text: str
    is_shared: bool
    #: The scene that holds it, and its id there. A campaign's page is written in any.
    scene: int | None
    id: str
    former_titles: tuple[str, ...] = ()


class Notebook:
    """As it stands at one moment."""

    def __init__(self, table: Table) -> None:
        self._scene, self._characters = table.scene, characters(table)
        scenes = sorted(table.scenes(), key=lambda scene: scene.number != table.scene)
        self._states: dict[int, State] = {s.number: table.state_in(s.number) for s in scenes}
        self._titles = {scene.number: scene.name for scene in scenes if not scene.put_away}
        versions = (each for state in self._states.values() for each in state.pages.items())
        self.pages = dict(sorted(versions, key=lambda each: each[1].revision))

    def _former(self, scene: int, subject: str) -> tuple[str, ...]:
        names = self._states[scene].former_names
        return tuple(name for name, whose in names.items() if whose == subject)

    def _page(self, id: str, page: Page) -> Note:
        parts = page.title, page.text, page.shared, None, id, page.former_titles
        return Note("page", f"page:{id}", *parts)

    def _of_scene(self, scene: int) -> Note:
        state = self._states[scene]
        parts = state.map.note, SCENE in state.shared_notes, scene, "", self._former(scene, SCENE)
        return Note("scene", f"scene:{scene}", self._titles[scene], *parts)

    def _of_zone(self, scene: int, zone: Zone) -> Note:
        subject = f"zone:{zone.id}"
        is_shared = subject in self._states[scene].shared_notes
        parts = zone.label, zone.note, is_shared, scene, zone.id, self._former(scene, subject)
        return Note("zone", f"{subject}:{scene}", *parts)

    def _of_character(self, character: Character) -> Note:
        scene, sheet, *_rest = character.now
        former = tuple(
            name
            for copy in character.copies
            for name in (copy.sheet.name, *self._former(copy.scene, f"fighter:{copy.sheet.id}"))
        )
        parts = sheet.name, sheet.notes, sheet.notes_shared, scene, sheet.id, former
        return Note("character", key_of(character), *parts)

    def _all_but_zones(self) -> Iterator[Note]:
        """What is at hand comes first, and so gets the link if two have one name."""
        there = (each for each in self._characters if each.now.status == "present")
        near = sorted(there, key=lambda c: (not c.is_in_the_cast, not c.is_in(self._scene)))
        yield from (self._page(id, page) for id, page in self.pages.items() if not page.removed)
        yield from map(self._of_character, near)
        yield from map(self._of_scene, self._titles)

    @cached_property
    def notes(self) -> dict[str, Note]:
        zones = (self._of_zone(n, z) for n in self._titles for z in self._states[n].map.zones)
        return {note.key: note for note in (*self._all_but_zones(), *zones)}

    @cached_property
    def shared(self) -> list[Note]:
        zones = (
            self._of_zone(n, zone)
            for n in self._titles
            if self._states[n].shared_notes
            for zone in self._states[n].map.zones
        )
        return [note for note in (*self._all_but_zones(), *zones) if note.is_shared]

    @cached_property
    def _by_name(self) -> dict[str, Note]:
        """Zones' names repeat from map to map, so those of other scenes come last of all."""
        far = {k: n for k, n in self.notes.items() if n.kind == "zone" and n.scene != self._scene}
        near = [note for key, note in self.notes.items() if key not in far]
        return _by_name(list(far.values())) | _by_name(near)

    def named(self, name: str) -> Note | None:
        return self._by_name.get(fold(name))

    def with_present_names(self, text: str) -> str:
        """For editing: a link to something that has been renamed has its new name."""

        def renamed(link: re.Match[str]) -> str:
            note = self.named(link[1])
            is_old = note and fold(note.title) != fold(link[1]) and self.named(note.title) is note
            return f"[[{note.title}]]" if note and is_old else link[0]

        return LINK.sub(renamed, text)

    def as_markdown(self, note: Note, for_players: bool = False) -> str:
        """A link leads to `note:KEY`. For the players, one to an unshared page is plain words."""
        known = _by_name(self.shared) if for_players else self._by_name

        def linked(link: re.Match[str]) -> str:
            name = link[1].strip()
            if found := known.get(fold(name)):
                title = name if fold(name) == fold(found.title) else found.title
                return f"[{escaped(title)}](note:{address_of(found, for_players)})"
            return escaped(name) if for_players else f"[{escaped(name)}](new:{name.encode().hex()})"

        return LINK.sub(linked, note.text)

    def new_page(self, title: str, text: str = "") -> actions.WritePage:
        id = fresh_id(title, self.pages, "page")
        return actions.WritePage(id=id, page=Page(title=title, text=text))

    def changing(self, id: str, **changes: object) -> actions.WritePage:
        """One of the campaign's pages."""
        old = self.pages[id]
        page = old.but(revision=old.revision + 1, **changes)
        if page.title != old.title:
            page = page.but(former_titles=(*old.former_titles, old.title))
        return actions.WritePage(id=id, page=page)


def key_of(character: Character) -> str:
    return "character:{}:{}".format(*character.key)


def address_of(note: Note, for_players: bool) -> str:
    """Fit for a link. A key may hold an earlier name, so the players' is made of the title."""
    return (note.title if for_players else note.key).encode().hex()


def _by_name(notes: list[Note]) -> dict[str, Note]:
    """A present title comes before anyone's former one, and an earlier note before a later."""
    former = {fold(name): note for note in reversed(notes) for name in note.former_titles}
    return former | {fold(title): n for title, n in {n.title: n for n in notes[::-1]}.items()}


notebook_of = per_edit(Notebook)


def write(table: Table, note: Note, text: str, is_shared: bool) -> None:
    pictures = tuple(key for key in PICTURE.findall(text) if table.has_image(key))
    if note.scene is None:
        change = notebook_of(table).changing(note.id, text=text, shared=is_shared)
        table.do(change.but(pictures=pictures))
        return
    subject = {"character": {"fighter": note.id}, "zone": {"zone": note.id}}.get(note.kind, {})
    about = actions.WriteAbout().but(text=text, shared=is_shared, pictures=pictures, **subject)
    table.do_in(note.scene, about)
