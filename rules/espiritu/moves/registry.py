"""Finds every move, so that a new one needs only its own module."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from rules.espiritu.drafts.drafted import AtAnyTime, OnATurn
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence

T = TypeVar("T")
MOVES = "rules.espiritu.moves"


@cache
def _modules_in(package: str) -> list[ModuleType]:
    found = pkgutil.walk_packages(import_module(package).__path__, prefix=f"{package}.")
    return [import_module(each.name) for each in found]


def _classes_in(package: str, kind: type[T]) -> list[type[T]]:
    return [
        each
        for module in _modules_in(package)
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, kind) and each.__module__ == module.__name__
    ]


def actions_in(package: str) -> list[type[SceneAction]]:
    """Those that have a `type` of their own, and so are no mere base of others."""
    classes = _classes_in(package, SceneAction)
    return [each for each in classes if not each.model_fields["type"].is_required()]


@cache
def turn_moves() -> list[type[OnATurn]]:
    return sorted(_classes_in(MOVES, OnATurn), key=lambda each: each.place_in_the_bar)


@cache
def any_time_moves() -> list[type[AtAnyTime]]:
    return _classes_in(MOVES, AtAnyTime)


@cache
def sentences_of_moves() -> dict[str, Sentence]:
    """A module tells of its own events in a table called `SENTENCES`."""
    tables = (vars(module).get("SENTENCES", {}) for module in _modules_in(MOVES))
    return {kind: sentence for table in tables for kind, sentence in table.items()}
