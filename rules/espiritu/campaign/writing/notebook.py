"""The notebook: the campaign's pages, and one for each scene, zone and character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bosque import Table
from bosque.caching import per_edit
from bosque.formats.markdown import escaped
from bosque.seats import digest
from bosque.text import fold
from rules.espiritu import actions
from rules.espiritu.campaign.cast import ElvenCampaign, Person, scene_name, stored_in
from rules.espiritu.campaign.records import Page
from rules.espiritu.campaign.writing import notes
from rules.espiritu.campaign.writing.pages import PAGE, as_page, pages
from rules.espiritu.translation import N_, _

Kind = Literal["page", "scene", "character", "zone", "player", "gone"]
KINDS: dict[Kind, str] = {
    "page": N_("Page"),
    "scene": N_("Scene"),
    "character": N_("Character"),
    "zone": N_("Zone"),
    "player": N_("A player’s notes"),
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
    is_shared: bool
    #: The scene that holds its subject, and the subject's id there. A page has only its own id.
    scene: int | None = None
    id: str = ""
    former_titles: tuple[str, ...] = ()


class Notebook:
    """As it stands at one moment."""

    def __init__(self, table: Table) -> None:
        campaign: ElvenCampaign = table.as_campaign()
        self._campaign, self._seed = campaign, table.seed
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

    def _zones(self, only_shared: bool = False) -> Iterator[Note]:
        for scene in self._scenes:
            state = self._campaign.stored(scene)
            for zone in state.map.zones:
                key = notes.zone_note(state.zone_keys[zone.id])
                if self._campaign.document(key).shared or not only_shared:
                    yield self._note("zone", key, zone.label, scene, zone.id)

    def _players_notes(self) -> Iterator[Note]:
        for who in self._people:
            if (key := notes.players_note(who.key)) in self._campaign.record.documents:
                title = _("{name}’s own notes", name=who.name)
                yield self._note("player", key, title, who.scene, who.id)

    @cached_property
    def _linked(self) -> list[Note]:
        """Those that a link can lead to."""
        return [*self._all_but_zones(), *self._zones()]

    @cached_property
    def notes(self) -> dict[str, Note]:
        found = {note.key: note for note in (*self._linked, *self._players_notes())}
        for key in self._campaign.document_ids:
            document = self._campaign.document(key)
            if key not in found and (document.text or document.removed):
                id = key.removeprefix(PAGE) if key.startswith(PAGE) else ""
                found[key] = Note("gone", key, document.title, document.text, False, id=id)
        return found

    @cached_property
    def shared(self) -> list[Note]:
        """The notes on a scene that is put away, and on its zones, are put away with it."""
        scenes = self._campaign.record.scenes
        return [
            note
            for note in (*self._all_but_zones(), *self._zones(only_shared=True))
            if note.is_shared
            if not (note.kind in ("scene", "zone") and scenes[note.scene or 0].put_away)
        ]

    @cached_property
    def _by_name(self) -> dict[str, Note]:
        """Zones' names repeat from map to map, so those of other scenes come last of all."""
        here = self._campaign.here
        far = [note for note in self._linked if note.kind == "zone" and note.scene != here]
        near = [note for note in self._linked if note.kind != "zone" or note.scene == here]
        return _by_name(far) | _by_name(near)

    def named(self, name: str) -> Note | None:
        return self._by_name.get(fold(name))

    def address_of(self, note: Note) -> str:
        """Fit for a link. Unlike a key, it tells the players no name and no count."""
        return digest([self._seed, note.key])

    def with_present_names(self, text: str) -> str:
        """For editing: a link to something that has been renamed has its new name."""

        def renamed(link: re.Match[str]) -> str:
            note = self.named(link[1])
            is_old = note and fold(note.title) != fold(link[1]) and self.named(note.title) is note
            return f"[[{note.title}]]" if note and is_old else link[0]

        return LINK.sub(renamed, text)

    def as_markdown(self, note: Note, for_players: bool = False) -> str:
        """A link leads to `note:ADDRESS`. To players, one to an unshared page is plain words."""

        def linked(link: re.Match[str]) -> str:
            name = link[1].strip()
            known = self._shared_by_name if for_players else self._by_name
            if found := known.get(fold(name)):
                title = name if fold(name) == fold(found.title) else found.title
                return f"[{escaped(title)}](note:{self.address_of(found)})"
            return escaped(name) if for_players else f"[{escaped(name)}](new:{name.encode().hex()})"

        return LINK.sub(linked, note.text)

    @cached_property
    def _shared_by_name(self) -> dict[str, Note]:
        return _by_name(self.shared)


def _by_name(notes: list[Note]) -> dict[str, Note]:
    """A present title comes before anyone's former one, and an earlier note before a later."""
    former = {fold(name): note for note in reversed(notes) for name in note.former_titles}
    return former | {fold(title): n for title, n in {n.title: n for n in notes[::-1]}.items()}


notebook_of = per_edit(Notebook)


def change_page(table: Table, id: str, **changes: object) -> None:
    page: Page = as_page(table.as_campaign().document(PAGE + id))
    table.do(actions.WritePage.model_construct(id=id, page=page.but(**changes)))


def write(table: Table, note: Note, text: str, is_shared: bool) -> None:
    """Of any kind but one that is gone."""
    if note.scene is None:
        change_page(table, note.id, text=text, shared=is_shared)
    elif note.kind == "player":
        table.do_in(note.scene, {"type": "write_notes", "fighter": note.id, "text": text})
    else:
        subject = {"character": {"fighter": note.id}, "zone": {"zone": note.id}}.get(note.kind, {})
        table.do_in(
            note.scene, {"type": "write_about", "text": text, "shared": is_shared} | subject
        )
