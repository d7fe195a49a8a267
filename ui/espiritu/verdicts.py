"""The verdicts that bots have reached, kept for as long as their fights stay the same."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel
from PySide6.QtCore import QObject

from bosque import FileError, __version__
from bosque.formats.json_files import read_own_model, write_json
from bosque.seats import digest
from rules.espiritu import fairness
from rules.espiritu.fairness import Estimate
from rules.espiritu.model.state import State
from ui import theme
from ui.espiritu.translation import _
from ui.session import Session
from ui.settings import cache_folder

MOST_KEPT = 500
INKS = {"easy": theme.SIDES[0], "fair": theme.GOOD, "hard": theme.ACCENT, "deadly": theme.HARM_TEXT}


def verdict_in_words(estimate: Estimate) -> tuple[str, str]:
    """With its colour."""
    if not estimate.is_known:
        return "…", theme.DIM
    if estimate.is_stalemate:
        return _("Stalemate"), theme.DIM
    return estimate.in_words, INKS[estimate.grade]


def _path() -> Path:
    return cache_folder() / "verdicts.json"


def _key(state: State) -> str:
    """Another version's bots may play differently."""
    return digest([__version__, fairness.the_fight_alone(state).model_dump_json()])


class _Stored(BaseModel):
    #: By a digest of the fight. The last that was asked for comes last.
    estimates: dict[str, Estimate] = {}


class Verdicts(QObject):
    """A scene and its card share one estimate, so only one of them may work on it at a time."""

    _is_saved = True

    @classmethod
    def of(cls, session: Session) -> "Verdicts":
        """The game keeps them, since a change of theme or language makes its screen anew."""
        return session.findChild(cls) or cls(session)

    @cached_property
    def _estimates(self) -> dict[str, Estimate]:
        return read_own_model(_Stored, _path()).estimates

    def so_far(self, state: State) -> Estimate:
        key = _key(state)
        self._estimates[key] = self._estimates.pop(key, Estimate())
        return self._estimates[key]

    def keep(self, state: State, estimate: Estimate) -> None:
        """For a fight that was judged as a proposal, and is about to be the scene's."""
        key = _key(state)
        if estimate.fights > self._estimates.get(key, Estimate()).fights:
            self._estimates[key], self._is_saved = replace(estimate), False

    def judging(self, state: State, estimate: Estimate, most: int | None = None) -> Iterator[None]:
        """Goes on with an estimate from `so_far`."""
        for _move in fairness.judging(state, estimate, most):
            self._is_saved = False
            yield
        if estimate.is_tight:
            self.save()

    def save(self) -> None:
        """If it can't be written, the bots only have their work to do again."""
        if self._is_saved:
            return
        self._is_saved = True
        known = [(key, each) for key, each in self._estimates.items() if each.is_known]
        with suppress(FileError, OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            write_json(_path(), _Stored(estimates=dict(known[-MOST_KEPT:])).model_dump())
