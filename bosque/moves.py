"""Keeps every module and name of a release importable from its old place, by `moves.toml`."""

import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.resources import files
from types import ModuleType
from typing import Any

_TABLE = tomllib.loads((files("bosque") / "moves.toml").read_text(encoding="utf-8"))
MOVED: dict[str, list[str]] = _TABLE["modules"]
RENAMED: dict[str, str] = _TABLE["names"]
#: The modules that have lost names, and the packages that have lost modules.
_CHANGED = {*MOVED, *(old.rpartition(".")[0] for old in MOVED)}


def _missing(module: ModuleType, name: str) -> Any:
    """A module's `__getattr__`, which Python calls only for a name that it doesn't have."""
    if f"{module.__name__}.{name}" in MOVED:
        return import_module(f"{module.__name__}.{name}")
    if name == "__all__" or not name.startswith("__"):
        homes = [vars(module), *(vars(import_module(x)) for x in MOVED.get(module.__name__, ()))]
        if name == "__all__":
            return [key for home in homes for key in home if not key.startswith("_")]
        for key in (name, RENAMED.get(name, name)):
            if found := [home[key] for home in homes if key in home]:
                return found[0]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _forward_from(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_missing, module)


class _Moves(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _CHANGED:
            return None
        others = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others), None) or ModuleSpec(name, None)
        spec.loader, spec.loader_state = self, spec.loader
        return spec

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        if own_loader := module.__spec__.loader_state:  # It is still there, with fewer names.
            module.__spec__.loader = module.__loader__ = own_loader
            own_loader.exec_module(module)
        elif len(homes := MOVED[module.__name__]) == 1:
            sys.modules[module.__name__] = import_module(homes[0])
        _forward_from(sys.modules[module.__name__])


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Moves())
    for loaded in _CHANGED & sys.modules.keys():
        _forward_from(sys.modules[loaded])
