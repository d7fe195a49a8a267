"""The map on the players' window. It is framed by what they know, and takes no input."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QTransform
from PySide6.QtWidgets import QWidget

from bosque import FileError
from maps import Background, Picture, Point
from maps.model import layout_of
from maps.shapes import zone_at
from ui.map import images
from ui.map.known_part import known_part
from ui.map.view import MapView

#: Names and tokens are at their usual size in a map this high, and larger in a higher one.
USUAL_HEIGHT = 560


class TableMap(MapView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stored: Callable[[str], bytes] | None = None
        self._whole: tuple[str, QImage | None] = ("", None)
        #: The part of the background that is shown, and what it was cut by.
        self._part: tuple[Background | None, QImage | None] = (None, None)
        self._cut_by: object = None

    def take_up(self, room: QRect) -> None:
        if room != self.geometry():
            # The zoom goes in quarters, so that tiles are whole pixels.
            enlarged = max(1, 4 * room.height() // USUAL_HEIGHT / 4)
            self.setTransform(QTransform.fromScale(enlarged, enlarged))
            self.setGeometry(room)

    def show_picture(self, picture: Picture, stored: Callable[[str], bytes]) -> None:
        """`stored` gives a portrait or the background by its id."""
        if stored != self._stored:
            self._stored, self.faces = stored, images.faces_from(stored)
        zone_map = picture.map
        if zone_map.background is None:
            self.present(picture, None)
            return
        if (cut_by := (zone_map.background, layout_of(zone_map))) != self._cut_by:
            whole, self._cut_by = self._read(zone_map.background.image, stored), cut_by
            self._part = known_part(zone_map, whole) if whole else (None, None)
        self.present(replace(picture, map=zone_map.but(background=self._part[0])), self._part[1])

    def _read(self, key: str, stored: Callable[[str], bytes]) -> QImage | None:
        if key != self._whole[0]:
            self._whole = (key, None)
            with suppress(FileError):
                self._whole = (key, images.decoded(stored(key)))
        return self._whole[1]

    def show_ping(self, place: Point) -> None:
        # A ping outside the known zones would give away a place under the fog.
        if zone_at(self.map, place):
            self.ping.at(place)
