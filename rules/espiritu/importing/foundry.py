"""An actor of Foundry's Fate Core Official system."""

from bosque.model import Json
from bosque.words.text import signed
from rules.espiritu.character.tracks import Severity
from rules.espiritu.importing.found import Found, number_in, objects_in, without_html
from rules.espiritu.translation import _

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


def _is_active(extra: Json) -> bool:
    return _at(_body(extra), "active") is not False


def _own(actor: Json, kind: str) -> list[Json]:
    """The actor has copies of its extras' entries, so each name counts once."""
    extras = _entries(actor.get("items"))
    off = [extra.get("_id") for extra in extras if not _is_active(extra) and "_id" in extra]
    firsts: dict[tuple[str, str], Json] = {}
    for holder in (actor, *filter(_is_active, extras)):
        for entry in _entries(_at(_body(holder), kind)):
            if (entry.get("extra_id") or _at(entry, "extra_tag", "extra_id")) not in off:
                firsts.setdefault((_text(entry, "name"), _text(entry, "value")), entry)
    return list(firsts.values())


def _add_track(found: Found, track: Json) -> None:
    """A condition has ticked boxes and no text, so its own name is the consequence."""
    name, boxes = _text(track, "name"), track.get("box_values")
    marks = list(map(bool, boxes)) if isinstance(boxes, list) else []
    size = SIZES.get(number_in(_text(track, "harm_can_absorb")))
    if text := _text(track, "aspect", "name"):
        found.add_consequence(name, text, size)
    elif isinstance(track.get("aspect"), dict) and size and any(marks):
        found.add_consequence("", name, size)
    else:
        found.add_track(name, marks)
    found.note(name, _text(track, "notes"))


def _stunt_text(stunt: Json) -> str:
    skill, bonus = _text(stunt, "linked_skill"), number_in(_text(stunt, "bonus"))
    linked = f"({skill} {signed(bonus)})" if bonus and skill not in ("", "None") else ""
    return f"{_text(stunt, 'description')} {linked}".strip()


def _extra_in_words(extra: Json) -> str:
    """One that is switched off gives nothing, so all that it would give is written down."""
    name, body = _text(extra, "name"), _body(extra)
    parts = [_text(body, "description")]
    if not _is_active(extra):
        name = _("{extra} (switched off)", extra=name)
        parts += [_text(aspect, "value") for aspect in _entries(_at(body, "aspects"))]
        for skill in _entries(_at(body, "skills")):
            parts.append(f"{_text(skill, 'name')} {signed(number_in(_text(skill, 'rank')) or 0)}")
        for stunt in _entries(_at(body, "stunts")):
            parts.append(f"{_text(stunt, 'name')}. {_stunt_text(stunt)}".strip())
        parts += [_text(track, "name") for track in _entries(_at(body, "tracks"))]
    return ": ".join(filter(None, [name, "; ".join(filter(None, parts))]))


def read(data: Json) -> Found:
    picture, items, body = str(data.get("img") or ""), _entries(data.get("items")), _body(data)
    found = Found(_text(data, "name"), "" if picture.startswith(NO_PICTURE) else picture)
    for aspect in _own(data, "aspects"):
        found.add_aspect(_text(aspect, "value"))
        found.note(_text(aspect, "value") or _text(aspect, "name"), _text(aspect, "notes"))
    for skill in _own(data, "skills"):
        found.add_skill(_text(skill, "name"), _text(skill, "rank"))
    for stunt in _own(data, "stunts"):
        found.add_stunt(_text(stunt, "name"), _stunt_text(stunt))
        found.note(_text(stunt, "name"), _text(stunt, "notes"))
    for track in _own(data, "tracks"):
        if track.get("enabled", True):
            _add_track(found, track)
    for kind, key in (("fate_points", "current"), ("refresh", "refresh")):
        found.add_points(kind, key, _text(body, "details", "fatePoints", key))
    for key in ("description", "biography", "notes", "pronouns"):
        found.note("", _text(body, "details", key))
    for item in items:
        found.note("", _extra_in_words(item))
        if _is_active(item):
            found.gear.append(("", _text(item, "name")))
    return found
