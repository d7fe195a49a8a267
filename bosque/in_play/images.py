"""The pictures that a game keeps: backgrounds, portraits and handouts."""

from dataclasses import dataclass

from bosque.formats.scenario import image_id
from bosque.in_play.open_game import OpenGame


@dataclass(frozen=True)
class Images:
    """A table's `images`."""

    _opened: OpenGame

    def add(self, data: bytes) -> str:
        """Keep an image, and return the id for an action to name. That action saves it."""
        key = image_id(data)
        self._opened.record.images.setdefault(key, data)
        return key

    def read(self, key: str) -> bytes:
        return self._opened.record.images[key]

    def __contains__(self, key: str) -> bool:
        return key in self._opened.record.images
