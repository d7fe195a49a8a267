"""Maps made in other programs. A file is recognised by its keys, not by its extension."""

from pathlib import Path

from bosque import FileError
from bosque.formats.paths import naming
from maps.importers import foundry, uvtt, watabou
from maps.importers.imported import Imported
from maps.translation import _

__all__ = ["SUFFIXES", "Imported", "import_data", "is_foreign_map"]

SUFFIXES = (".json", ".dd2vtt", ".uvtt", ".df2vtt")


def is_foreign_map(data: object) -> bool:
    return _is_watabou(data) or _is_uvtt(data) or _is_foundry(data)


def _is_watabou(data: object) -> bool:
    keys = _foreign_keys(data)
    return "rects" in keys or {"doors", "story"} <= keys


def _is_uvtt(data: object) -> bool:
    keys = _foreign_keys(data)
    return "line_of_sight" in keys or len(keys & {"resolution", "portals", "format", "image"}) > 2


def _is_foundry(data: object) -> bool:
    keys = _foreign_keys(data)
    return "grid" in keys and bool(keys & {"walls", "padding"})


def _foreign_keys(data: object) -> set[str]:
    return set(data) if isinstance(data, dict) and "game" not in data else set()


def import_data(data: object, path: Path, merge_corridors: bool = False) -> Imported:
    with naming(path):
        if _is_watabou(data):
            return watabou.read(data, path.stem, merge_corridors)
        if _is_uvtt(data):
            return uvtt.read(data, path.stem, path.parent)
        if _is_foundry(data):
            return foundry.read(data, path.stem, path.parent)
        raise FileError(_("This is not a One Page Dungeon, Universal VTT or Foundry map."))
