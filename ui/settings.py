"""The user's own folder, and the few things that are remembered between starts."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import BaseModel, Field

from bosque import FileError
from bosque.formats.json_files import read_own_model, write_json
from bosque.formats.paths import real_path

MOST_RECENT = 10


def home() -> Path:
    chosen = os.environ.get("BOSQUE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("bosque", appauthor=False)


def cache_folder() -> Path:
    """For what is slow to work out, and can be worked out again."""
    return home() / "cache"


class Recent(BaseModel):
    path: str
    name: str


class Settings(BaseModel):
    """None of this is precious: a file that can't be read or written is passed over."""

    language: Literal["es", "en"] | None = None
    light_theme: bool = False
    text_percent: Annotated[int, Field(ge=80, le=200)] = 100
    recent: list[Recent] = []
    geometry: str = ""
    #: The side panels that the user has folded or unfolded: "left" and "right".
    folded: dict[str, bool] = {}
    #: What was last set on the new-game page, by example and then by the scenario's key.
    choices: dict[str, dict[str, Any]] = {}

    @classmethod
    def load(cls) -> Self:
        return read_own_model(cls, home() / "settings.json")

    def change(self, **changes: object) -> None:
        """Only these are written, since another window may have changed the others."""
        for name, value in changes.items():
            setattr(self, name, value)
        with suppress(FileError, OSError, ValueError):
            home().mkdir(parents=True, exist_ok=True)
            write_json(
                home() / "settings.json", self.load().model_copy(update=changes).model_dump()
            )

    def forget(self, path: Path) -> None:
        gone = str(real_path(path))
        self.change(recent=[game for game in self.load().recent if game.path != gone])

    def remember(self, path: Path, name: str) -> None:
        latest = Recent(path=str(real_path(path)), name=name)
        others = (game for game in self.load().recent if game.path != latest.path)
        self.change(recent=[latest, *others][:MOST_RECENT])
