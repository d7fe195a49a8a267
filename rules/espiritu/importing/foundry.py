"""An actor of Foundry's Fate Core Official system."""

from bosque.model import Json
from bosque.words.text import signed
from rules.espiritu.harm.tracks import Severity
from rules.espiritu.importing.found import Found, number_in, objects_in, without_html

TYPES = ("fate-core-official", "ModularFate", "FateCoreOfficial")
#: By what a consequence absorbs in Fate Core.
SIZES: dict[int | None, Severity] = {2: "mild", 4: "moderate", 6: "severe"}
#: Foundry's own stand-in for no picture.
NO_PICTURE = "icons/svg/"


def is_one(data: Json) -> bool:
    return data.get("type") in TYPES


def _at(data: object, *keys: str) -> object:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _text(data: object, *keys: str) -> str:
    value = _at(data, *keys)
    return without_html(value.get("value") if isinstance(value, dict) else value)


def _entries(collection: object) -> list[Json]:
    return objects_in(list(collection.values()) if isinstance(collection, dict) else collection)


def _body(document: Json) -> object:
    return document.get("system") or document.get("data")


def _own(bodies: list[object], kind: str) -> list[Json]:
    """The actor has copies of its extras' entries, so each name counts once."""
    firsts: dict[tuple[str, str], Json] = {}
    for entry in (entry for body in bodies for entry in _entries(_at(body, kind))):
        firsts.setdefault((_text(entry, "name"), _text(entry, "value")), entry)
    return list(firsts.values())


def _add_track(found: Found, track: Json) -> None:
    name, marks = _text(track, "name"), track.get("box_values")
    if isinstance(track.get("aspect"), dict):
        size = SIZES.get(number_in(_text(track, "harm_can_absorb")))
        found.add_consequence(name, _text(track, "aspect", "name"), size)
    elif isinstance(marks, list):
        found.add_track(name, list(map(bool, marks)))
    found.note(name, _text(track, "notes"))


def _stunt_text(stunt: Json) -> str:
    skill, bonus = _text(stunt, "linked_skill"), number_in(_text(stunt, "bonus"))
    linked = f"({skill} {signed(bonus)})" if bonus and skill not in ("", "None") else ""
    return f"{_text(stunt, 'description')} {linked}".strip()


def read(data: Json) -> Found:
    picture, items, body = str(data.get("img") or ""), _entries(data.get("items")), _body(data)
    found = Found(_text(data, "name"), "" if picture.startswith(NO_PICTURE) else picture)
    bodies = [body, *map(_body, items)]
    for aspect in _own(bodies, "aspects"):
        found.add_aspect(_text(aspect, "value"))
        found.note(_text(aspect, "value") or _text(aspect, "name"), _text(aspect, "notes"))
    for skill in _own(bodies, "skills"):
        found.add_skill(_text(skill, "name"), _text(skill, "rank"))
    for stunt in _own(bodies, "stunts"):
        found.add_stunt(_text(stunt, "name"), _stunt_text(stunt))
    for track in _own(bodies, "tracks"):
        if track.get("enabled", True):
            _add_track(found, track)
    for kind, key in (("fate_points", "current"), ("refresh", "refresh")):
        found.add_points(kind, key, _text(body, "details", "fatePoints", key))
    for key in ("description", "biography", "notes", "pronouns"):
        found.note("", _text(body, "details", key))
    for item in items:
        found.note(
            "", ": ".join(filter(None, [_text(item, "name"), _text(_body(item), "description")]))
        )
    return found
