"""A character from Fari. Its versions differ in layout, so blocks are found wherever they lie."""

import re
from collections.abc import Iterator
from typing import Any

from bosque.model import Json
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Doubt, Found, number_in, objects_in, without_html
from rules.espiritu.importing.skill_lines import names_in, skills_in
from rules.espiritu.library.gear_phrases import label_kind

#: A longer text under a title that we don't know is a note, and no doubt.
LONGEST_DOUBT = 300
FLAT_PARTS = ("aspects", "skills", "stunts", "consequences")


def is_one(data: Json) -> bool:
    is_flat = isinstance(data.get("stressTracks"), list) and "aspects" in data
    return bool(data.get("fariType", "character" if is_flat else "") == "character")


def is_a_backup(data: Json) -> bool:
    return data.get("fariType") == "full"


def _sections(value: object) -> Iterator[Json]:
    if isinstance(value, dict) and "blocks" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _sections(inner)


def _marks(boxes: object) -> list[bool]:
    return [bool(box.get("checked")) for box in objects_in(boxes)]


def _add_skills(found: Found, label: str, text: str) -> None:
    """Some templates have one block for each rank, as in "+3 Skills: Fight, Notice"."""
    ladder = vocabulary.ladder_for(label)
    if number_in(text) is None and (skills := skills_in(f"{label}: {text}", ladder)):
        for name, rank in skills:
            found.add_skill(name, str(rank))
        return
    title, colon, listed = label.partition(":")
    is_of_a_rank = colon and (vocabulary.part(title) == "skills" or number_in(title) is not None)
    for name in names_in(listed if is_of_a_rank else label) or [label]:
        found.add_skill(name, text)


def _add_text(found: Found, part: str | None, label: str, text: str) -> None:
    if part == "aspects" or (part is None and vocabulary.heading(label) == "aspect"):
        found.add_aspect(text)
    elif part == "skills":
        _add_skills(found, label, text)
    elif part == "stunts":
        found.add_stunt(label, text)
    elif part == "consequences":
        found.add_consequence(label, text)
    elif kind := vocabulary.points(label):
        found.add_points(kind, label, text)
    elif vocabulary.heading(label) == "consequence":
        found.add_consequence(label, text)
    elif part is None and 0 < len(text) <= LONGEST_DOUBT and "\n" not in text:
        skills = skills_in(f"{label}: {text}", vocabulary.ladder_for(label))
        found.notes.append(Doubt(text, tuple(skills or ()), label))
    else:
        found.note(label, text)


def _add_gear(found: Found, title: str, label: str, text: str) -> None:
    """In a section of gear, a block's label is either a thing's name or only "Item 1"."""
    if label_kind(label):
        found.gear.append((label, text))
    else:
        is_a_name = label and not re.search(r"\d$", label)
        found.gear.append((title, label if is_a_name and text else text))
    found.note(label, text)


def _add_block(found: Found, title: str, block: Json) -> None:
    """`title` is its section's."""
    label, value = without_html(block.get("label")), block.get("value")
    meta: Any = block["meta"] if isinstance(block.get("meta"), dict) else {}
    text = without_html(", ".join(map(str, value)) if isinstance(value, list) else value)
    is_main = meta.get("isMainPointCounter")
    match block.get("type"):
        case "Skill":
            _add_skills(found, label, text)
        case "SlotTracker":
            found.add_track(label or title, _marks(value))
        case "PointCounter" if vocabulary.points(label) == "refresh" and not is_main:
            found.add_points("refresh", label, text)
        case "PointCounter" if is_main or vocabulary.points(label or title):
            found.add_points("fate_points", label, text)
            found.add_points("refresh", label, without_html(meta.get("max")))
        case "Image" if not found.picture:
            found.picture = str(value or "").strip()
        case "Text" if meta.get("checked") and not text and vocabulary.part(title) != "stunts":
            found.note(label, "✓")
        case "Text" if label_kind(label) or label_kind(title):
            _add_gear(found, title, label, text)
        case "Text" | "Numeric":
            _add_text(found, vocabulary.part(title), label, text)
        case _:
            found.note(label, text)


def read(data: Json) -> Found:
    found = Found(without_html(data.get("name")))
    for section in _sections(data.get("pages")):
        for block in objects_in(section["blocks"]):
            _add_block(found, without_html(section.get("label")), block)
    for part in FLAT_PARTS:
        for entry in objects_in(data.get(part)):
            _add_text(found, part, *map(without_html, (entry.get("name"), entry.get("value"))))
    for track in objects_in(data.get("stressTracks")):
        found.add_track(without_html(track.get("name")), _marks(track.get("value")))
    for kind, key in (("fate_points", "fatePoints"), ("refresh", "refresh")):
        found.add_points(kind, key, without_html(data.get(key)))
    found.note("", without_html(data.get("notes")))
    return found
