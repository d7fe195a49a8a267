"""A character from Fari. Its versions differ in layout, so blocks are found wherever they lie."""

from collections.abc import Iterator
from typing import Any

from bosque.model import Json
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found, objects_in, without_html

FLAT_PARTS = ("aspects", "skills", "stunts", "consequences")


def is_one(data: Json) -> bool:
    is_flat = isinstance(data.get("stressTracks"), list) and "aspects" in data
    return bool(data.get("fariType", "character" if is_flat else "") == "character")


def _sections(value: object) -> Iterator[Json]:
    if isinstance(value, dict) and "blocks" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _sections(inner)


def _marks(boxes: object) -> list[bool]:
    return [bool(box.get("checked")) for box in objects_in(boxes)]


def _add_text(found: Found, part: str | None, label: str, text: str) -> None:
    if part == "aspects":
        found.add_aspect(text)
    elif part == "skills":
        found.add_skill(label, text)
    elif part == "stunts":
        found.add_stunt(label, text)
    elif part == "consequences":
        found.add_consequence(label, text)
    elif kind := vocabulary.points(label):
        found.add_points(kind, label, text)
    else:
        found.note(label, text)


def _add_block(found: Found, part: str | None, block: Json) -> None:
    label, value = without_html(block.get("label")), block.get("value")
    meta: Any = block["meta"] if isinstance(block.get("meta"), dict) else {}
    text = without_html(", ".join(map(str, value)) if isinstance(value, list) else value)
    match block.get("type"):
        case "Skill":
            found.add_skill(label, text)
        case "SlotTracker":
            found.add_track(label, _marks(value))
        case "PointCounter" if meta.get("isMainPointCounter"):
            found.add_points("fate_points", label, text)
            found.add_points("refresh", label, without_html(meta.get("max")))
        case "Image" if not found.picture:
            found.picture = str(value or "").strip()
        case "Text" | "Numeric":
            _add_text(found, part, label, text)
        case _:
            found.note(label, text)


def read(data: Json) -> Found:
    found = Found(without_html(data.get("name")))
    for section in _sections(data.get("pages")):
        for block in objects_in(section["blocks"]):
            _add_block(found, vocabulary.part(without_html(section.get("label"))), block)
    for part in FLAT_PARTS:
        for entry in objects_in(data.get(part)):
            _add_text(found, part, *map(without_html, (entry.get("name"), entry.get("value"))))
    for track in objects_in(data.get("stressTracks")):
        found.add_track(without_html(track.get("name")), _marks(track.get("value")))
    for kind, key in (("fate_points", "fatePoints"), ("refresh", "refresh")):
        found.add_points(kind, key, without_html(data.get(key)))
    found.note("", without_html(data.get("notes")))
    return found
