"""Maps made in other programs. A file is recognised by its keys, not by its extension."""

from pathlib import Path

from bosque import FileError
from bosque.formats.paths import naming
from bosque.words.text import fold
from maps.importers.imported import Imported
from maps.translation import _

__all__ = ["SUFFIXES", "Imported", "import_data", "is_foreign_map", "maps_in", "picked"]

SUFFIXES = (".json", ".dd2vtt", ".uvtt", ".df2vtt", ".db")


def is_foreign_map(data: object) -> bool:
    kinds = (_is_watabou, _is_uvtt, _is_foundry, _is_a_world, _is_for_roll20)
    return any(is_one(data) for is_one in kinds)


def _is_watabou(data: object) -> bool:
    keys = _foreign_keys(data)
    return "rects" in keys or {"doors", "story"} <= keys


def _is_uvtt(data: object) -> bool:
    keys = _foreign_keys(data)
    return "line_of_sight" in keys or len(keys & {"resolution", "portals", "format", "image"}) > 2


def _is_foundry(data: object) -> bool:
    keys = _foreign_keys(data)
    return "grid" in keys and bool(keys & {"walls", "padding"})


def _is_a_world(data: object) -> bool:
    return isinstance(data, list) and any(map(_is_foundry, data))


def _is_for_roll20(data: object) -> bool:
    """Dungeon Alchemist writes that export as a command for the chat, with JSON after it."""
    is_a_command = isinstance(data, str) and data.lstrip().startswith("!dungeonalchemist")
    return is_a_command or {"walls", "pixelsPerTile"} <= _foreign_keys(data)


def _foreign_keys(data: object) -> set[str]:
    return set(data) if isinstance(data, dict) and "game" not in data else set()


def maps_in(data: object, path: Path) -> list[tuple[str, object]]:
    """Each scene of a world and each floor of a scene, by name, as data to import."""
    from maps.importers import foundry  # The readers would slow every start.

    records = data if isinstance(data, list) else [data]
    scenes = [each for each in records if isinstance(each, dict) and _is_foundry(each)]
    with naming(path):
        floors = [floor for scene in scenes for floor in foundry.floors_of(scene, path.stem)]
    return [*floors] or [(path.stem, data)]


def picked(data: object, path: Path, pick: str) -> object:
    """The map of this number, or else of this name. Raises FileError."""
    held = maps_in(data, path)
    named = [each for name, each in held if fold(pick) in (fold(name), fold(name.split("·")[-1]))]
    numbered = [each for number, (_name, each) in enumerate(held, start=1) if str(number) == pick]
    with naming(path):
        if len(found := numbered or named) != 1:
            raise _must_pick(held)
    return found[0]


def _must_pick(held: list[tuple[str, object]]) -> FileError:
    how = _(
        "Pick one of its maps: drop the file on a scene in the window, or give convert its name or "
        "number after --pick."
    )
    names = (f"{number}. {name}" for number, (name, _data) in enumerate(held, start=1))
    return FileError("\n".join([how, *names]))


def import_data(data: object, path: Path, merge_corridors: bool = False) -> Imported:
    """A scene of several floors gives the one that it opens on."""
    from maps.importers import foundry, uvtt, watabou  # They would slow every start.

    held = maps_in(data, path) if _is_a_world(data) else [(path.stem, data)]
    with naming(path):
        if len(held) > 1:
            raise _must_pick(held)
        ((_name, data),) = held
        if _is_for_roll20(data):
            raise FileError(
                _(
                    "This is Dungeon Alchemist's export for another program, Roll20. Export the "
                    "map again, for Foundry or as Universal VTT."
                )
            )
        if _is_watabou(data):
            return watabou.read(data, path.stem, merge_corridors)
        if _is_uvtt(data):
            return uvtt.read(data, path.stem, path.parent)
        if _is_foundry(data):
            return foundry.read(data, path.stem, path.parent)
        raise FileError(_("This is not a One Page Dungeon, Universal VTT or Foundry map."))
