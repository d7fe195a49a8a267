"""Pages and notes were part of each scene's state. They become documents, with every version."""

import re
from collections.abc import Iterator, Sequence

from bosque.model import Json
from bosque.storage.documents import Document, Version, Versions
from rules.espiritu.migration.reading.old_scenes import CopyId, OldScene, Snapshot
from rules.espiritu.migration.reading.people import People, Person

#: A note's words, and whether it is shared.
Words = tuple[str, bool]
#: The titles that a recap was drafted with, in either language.
RECAP_TITLE = re.compile(r"(Evening|Velada) \d+,.*|The story so far|La historia hasta ahora")


def documents_of(scenes: Sequence[OldScene], people: People, current: int) -> dict[str, Versions]:
    documents = _pages(scenes, current) | _notes(scenes, people)
    return {
        id: tuple(Version(None, document) for document in versions)
        for id, versions in documents.items()
    }


def _pages(scenes: Sequence[OldScene], current: int) -> dict[str, list[Document]]:
    """The highest revision was shown. Of equal ones, that of the scene being looked at lost."""
    in_order = sorted(scenes, key=lambda scene: scene.number != current)
    standing = (each for scene in in_order for each in _pages_in(scene.present).items())
    shown = dict(sorted(standing, key=lambda each: each[1]["revision"]))
    written: dict[str, list[Json]] = {id: [] for id in shown}
    for scene in scenes:
        before: Json = {}
        for pages in map(_pages_in, scene.snapshots()):
            for id, page in pages.items() if pages is not before else ():
                if page is not before.get(id):
                    written.setdefault(id, []).append(page)
            before = pages
    documents = {}
    for id, versions in written.items():
        versions.sort(key=lambda page: page["revision"])
        # One whose making was undone is among the removed pages.
        present = shown.get(id) or versions[-1] | {"removed": True}
        earlier = {(page["title"], page["text"]): page for page in versions}
        earlier.pop((present["title"], present["text"]), None)
        is_recap = was_drafted_as_a_recap(versions[0] if versions else present)
        documents[f"page:{id}"] = [_page(page, is_recap) for page in (*earlier.values(), present)]
    return documents


def _pages_in(snapshot: Snapshot) -> Json:
    pages: Json = snapshot.state.get("pages", {})
    return pages


def was_drafted_as_a_recap(first_version: Json) -> bool:
    """Nothing marked a recap, but it came with its text. A page of the GM's own began blank."""
    titles = (first_version["title"], *first_version["former_titles"])
    return bool(first_version["text"]) and any(map(RECAP_TITLE.fullmatch, titles))


def _page(page: Json, is_recap: bool) -> Document:
    former = [title for title in dict.fromkeys(page["former_titles"]) if title != page["title"]]
    data = {"former_titles": former, "is_recap": is_recap}
    return Document(
        title=page["title"],
        text=page["text"],
        shared=page["shared"],
        removed=page["removed"],
        data={name: value for name, value in data.items() if value},
    )


def _notes(scenes: Sequence[OldScene], people: People) -> dict[str, list[Document]]:
    #: By document: each text that it had, with the journey on which it was first seen.
    said: dict[str, dict[str, int]] = {}
    #: By document: its subject's name and its words, as they are now or else as they were last.
    latest: dict[str, tuple[str, Words]] = {}
    for scene in scenes:
        for snapshot in (*scene.snapshots(), scene.present):
            for id, subject, words, copy in _notes_in(scene.number, snapshot, people):
                if words[0]:
                    said.setdefault(id, {}).setdefault(words[0], copy.journey_number if copy else 0)
                if copy is None or _writes_for(people, copy).home == copy:
                    latest[id] = subject, words
    documents = {}
    for id, (subject, (text, shared)) in latest.items():
        journey_numbers = said.get(id, {})
        if journey_numbers:
            earlier = sorted(
                (each for each in journey_numbers if each != text), key=journey_numbers.__getitem__
            )
            documents[id] = [
                *(Document(title=subject, text=each) for each in earlier),
                Document(title=subject, text=text),
            ]
        if shared:
            # The note itself was what the players read. Now they have a text of their own.
            documents[f"for-players:{id}"] = [Document(title=subject, text=text, shared=True)]
    return documents


def _writes_for(people: People, copy: CopyId) -> Person:
    return people.spares.get(copy) or people.owner(copy)


def _notes_in(
    scene: int, snapshot: Snapshot, people: People
) -> Iterator[tuple[str, str, Words, CopyId | None]]:
    """Each note's document, its subject's name, its words, and the copy that holds it, if any."""
    state, shared = snapshot.state, snapshot.state.get("shared_notes", ())
    yield f"scene:{scene}", state["title"], (state["map"].get("note", ""), "scene" in shared), None
    for zone in state["map"]["zones"]:
        words = zone["note"], f"zone:{zone['id']}" in shared
        subject = zone["name"] or zone["id"][:200]
        yield f"zone:{snapshot.zone_keys[zone['id']]}", subject, words, None
    for copy, sheet in snapshot.sheets():
        key, name = _writes_for(people, copy).key, sheet["name"]
        yield f"character:{key}", name, (sheet["notes"], sheet.get("notes_shared", False)), copy
        yield f"player:{key}", name, (sheet.get("own_notes", ""), False), copy
