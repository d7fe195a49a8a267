"""The content that comes with the game. It is written in English, and translated as it is read."""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from bosque import Example
from bosque.model import Json
from rules.espiritu.translation import N_, _

#: The keys whose text is for people to read. Everything else is an id.
TEXT_KEYS = frozenset(
    {"campaign", "title", "name", "side", "aspects", "note", "notes", "text", "free_for", "reserve"}
    | {"epithet", "belongings"}
)

SCENARIOS = {
    "ford": N_("Orcs lie in wait across a river. Barriers, bows and a rider."),
    "bodyguard": N_("Keep the herald alive. Blocks, a narrow bridge and total defence."),
    "tunnel": N_("Long spears in a tight place. The right gear decides it."),
    "ravine": N_("A rope bridge on fire, and a long way down. Height, pushes and a clock."),
}


def texts(data: Any, is_text: bool = False) -> Iterator[str]:
    """Every string that the catalogue must hold for a content file."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from texts(value, key in TEXT_KEYS)
    elif isinstance(data, list):
        for item in data:
            yield from texts(item, is_text)
    elif is_text and isinstance(data, str):
        yield data


def _translated(data: Any, is_text: bool = False) -> Any:
    if isinstance(data, dict):
        return {key: _translated(value, key in TEXT_KEYS) for key, value in data.items()}
    if isinstance(data, list):
        return [_translated(item, is_text) for item in data]
    return _(data) if is_text and isinstance(data, str) else data


def untranslated(name: str) -> Any:
    source = files("rules.espiritu") / "content" / f"{name}.json"
    return json.loads(source.read_text(encoding="utf-8"))


def content(name: str) -> Any:
    return _translated(untranslated(name))


def _on_its_map(scene: Json) -> Json:
    """It borrows a ready scene's map, hazards and clocks, and its foes unless it lists its own.

    Those that it is `joined_by` come on top of the ready scene's.
    """
    ready = content(scene.pop("map_of"))
    borrowed = {key: ready[key] for key in ("hazards", "clocks") if key in ready}
    foes = [sheet for sheet in ready["fighters"] if not sheet.get("player")]
    borrowed["fighters"] = foes + scene.pop("joined_by", [])
    return borrowed | scene | {"map": ready["map"] | scene["map"]}


def campaign() -> Example:
    """It ends where it began, so its last scene has the map of its first."""
    data = content("campaign")
    *fights, ending = data["later_scenes"]
    ending["map"] = data["map"] | ending["map"]
    data["later_scenes"] = [*map(_on_its_map, fights), ending]
    about = _("A whole evening in five scenes, with text to read aloud.")
    return Example(data["campaign"], about, data, featured=True)


def examples() -> list[Example]:
    scenarios = {name: content(name) for name in SCENARIOS}
    blank = {"game": "espiritu", "title": _("New scene")}
    return [
        *(Example(data["title"], _(SCENARIOS[name]), data) for name, data in scenarios.items()),
        Example(
            _("Blank map"), _("Draw your own zones, and put fighters on them."), blank, blank=True
        ),
        campaign(),
    ]
