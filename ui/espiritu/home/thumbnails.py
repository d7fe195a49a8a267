"""Each scene's picture for its card. They are painted between inputs, and kept on disk."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter

from bosque import FileError, Table, __version__
from bosque.formats import pictures
from bosque.seats import digest
from maps import Picture, ZoneMap
from rules.espiritu.model.state import State
from ui import theme
from ui.idle_task import SLICE_SECONDS, IdleTask
from ui.map import images
from ui.map.render.outlines import extent
from ui.map.render.painter import MapPainter, paint_zones_roughly
from ui.settings import cache_folder

#: Twice a card's, so that it is sharp on a dense screen.
SIZE = QSize(416, 260)
#: A map is enlarged a little, so that its ragged edge falls outside.
OVERSCAN = 1.12
MOST_KEPT = 600

#: A map, or the id of a picture in the game file.
Subject = ZoneMap | str


class Thumbnail(NamedTuple):
    subject: Subject
    image: QImage | None
    #: Until its scenery is painted, a map has only its zones' colours.
    is_finished: bool


def _subject(state: State) -> Subject | None:
    has_a_map = bool(state.map.zones or state.map.background)
    if state.picture and (state.is_talk or not has_a_map):
        return state.picture
    return state.map if has_a_map else None


def _path(subject: Subject) -> Path:
    content = subject if isinstance(subject, str) else subject.model_dump_json()
    return cache_folder() / "scenes" / f"{digest([__version__, theme.is_light(), content])}.jpg"


def _recall(subject: Subject) -> QImage | None:
    try:
        pictures.check_whole(data := _path(subject).read_bytes())
        return images.decoded(data)
    except (FileError, OSError):
        return None


def _keep(subject: Subject, image: QImage) -> None:
    """If it can't be written, it is only painted again."""
    with suppress(FileError, OSError):
        path = _path(subject)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(images.encoded(image))
        path.with_suffix(".part").replace(path)
        kept = list(path.parent.iterdir())
        if len(kept) > MOST_KEPT:
            min(kept, key=lambda each: each.stat().st_mtime).unlink()


def _shrunk(data: bytes) -> QImage:
    filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    return images.decoded(data).scaled(SIZE, filling, Qt.TransformationMode.SmoothTransformation)


def _blank() -> QImage:
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(theme.qcolor(theme.GROUND))
    return image


def _framing(zone_map: ZoneMap) -> tuple[float, QRectF]:
    """The scale at which a map fills the picture, and the part that then shows, in pixels."""
    whole, shown = extent(zone_map), QRectF(QPointF(), SIZE)
    scale = OVERSCAN * max(SIZE.width() / whole.width(), SIZE.height() / whole.height())
    shown.moveCenter(whole.center() * scale)
    return scale, shown


def _zones_colours(zone_map: ZoneMap) -> QImage:
    """It stands in for the scenery, and takes no time to speak of."""
    image, (scale, shown) = _blank(), _framing(zone_map)
    with QPainter(image) as painter:
        painter.setRenderHint(theme.SMOOTH)
        painter.translate(-shown.topLeft())
        painter.scale(scale, scale)
        paint_zones_roughly(painter, zone_map)
    return image


def _painting_map(zone_map: ZoneMap, background: QImage | None) -> Generator[None, None, QImage]:
    image, (scale, shown) = _blank(), _framing(zone_map)
    small = MapPainter(Picture("", zone_map), scale, image=background)
    for zone in small.zones_in(shown):
        yield
        small.path_of(zone)  # It is kept, so the painting itself is quick.
    with QPainter(image) as painter:
        painter.translate(-shown.topLeft())
        yield from small.painting_ground(painter, shown)
    return image


def _at_once(subject: Subject) -> Thumbnail:
    """The picture that was kept, or else a stand-in."""
    if image := _recall(subject):
        return Thumbnail(subject, image, is_finished=True)
    if isinstance(subject, ZoneMap) and subject.is_painted:
        image = _zones_colours(subject)
    return Thumbnail(subject, image, is_finished=False)


class Thumbnails(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, table: Table, in_view: Callable[[], Sequence[int]]) -> None:
        super().__init__(parent)
        self._table, self._in_view = table, in_view
        self.work = IdleTask(self, is_awaited=True)
        self._made: dict[int, Thumbnail] = {}
        self._reader = ThreadPoolExecutor(1)

    def image(self, scene: int) -> QImage | None:
        """The best that there is so far. A better one is announced by `changed`."""
        if not self.work.is_running and self._is_unfinished(scene):
            self.work.start(self._working())
        made = self._made.get(scene)
        return made.image if made and self._subject(scene) else None

    def _subject(self, scene: int) -> Subject | None:
        campaign = self._table.viewpoint.campaign()
        return _subject(campaign.stored(scene)) if scene in campaign.scenes else None

    def _is_missing(self, scene: int) -> bool:
        subject, made = self._subject(scene), self._made.get(scene)
        if subject is None or (made and made.subject is subject):
            return False
        return made is None or made.subject != subject

    def _is_unfinished(self, scene: int) -> bool:
        if self._subject(scene) is None:
            return False
        return self._is_missing(scene) or not self._made[scene].is_finished

    def _next_scene(self) -> int | None:
        """The cards in view each get something to show, and then their scenery.

        The others get what is quick, so that no card is blank when the row is scrolled.
        """
        in_view, listed = self._in_view(), self._table.viewpoint.campaign().listed_scenes
        by_need = chain(
            filter(self._is_missing, in_view),
            filter(self._is_unfinished, in_view),
            filter(self._is_missing, listed),
        )
        return next(by_need, None)

    def _working(self) -> Iterator[None]:
        while (scene := self._next_scene()) is not None and (subject := self._subject(scene)):
            if self._is_missing(scene):
                self._made[scene] = _at_once(subject)
            else:
                self._made[scene] = yield from self._finishing(subject)
            if scene in self._in_view():
                self.changed.emit()
            yield

    def _finishing(self, subject: Subject) -> Generator[None, None, Thumbnail]:
        if image := _recall(subject):  # Another scene may have the same map.
            return Thumbnail(subject, image, is_finished=True)
        if isinstance(subject, ZoneMap):
            under = subject.background
            background = (yield from self._reading(under.image)) if under else None
            image = yield from _painting_map(subject, background)
        elif picture := (yield from self._reading(subject)):
            image = _blank()
            with QPainter(image) as painter:
                painter.drawImage(QPointF(image.rect().center() - picture.rect().center()), picture)
        if image:
            _keep(subject, image)
        return Thumbnail(subject, image, is_finished=True)

    def _reading(self, key: str) -> Generator[None, None, QImage | None]:
        """A large picture takes too long to decode on the window's thread."""
        try:
            reading = self._reader.submit(_shrunk, self._table.images.read(key))
            while wait([reading], SLICE_SECONDS / 2).not_done:
                yield
            return reading.result()
        except FileError:
            return None
