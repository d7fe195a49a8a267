"""The pictures that a seat's page shows. It is served no others."""

from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO

from PIL import Image, ImageOps

from bosque.words.language import current_language
from maps import Picture
from ui.web.host import Host
from ui.web.map_data import LONGEST_SIDE, Effects, Ground, effects_id, known_background, map_id
from ui.web.refusal import not_found

#: Seats see the same map, unless one of them stands in a covered zone.
MOST_KEPT = 4
MOST_PICTURES_KEPT = 64
#: A picture of up to so many bytes is sent as it is, if its sides are short enough too.
LIGHT = 300_000


def of_a_phones_size(data: bytes) -> bytes:
    """One that Pillow can't read is left for the browser to try."""
    try:
        with Image.open(BytesIO(data)) as picture:
            if len(data) <= LIGHT and max(picture.size) <= LONGEST_SIDE:
                return data
            picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            small = ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return data
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    small.save(sent := BytesIO(), "webp", quality=75, method=2)
    return sent.getvalue()


class Pictures:
    def __init__(self, host: Host) -> None:
        self._host, self._cutter = host, ThreadPoolExecutor(1)
        self._grounds: list[Ground] = []
        self._effects: Effects | None = None
        self._background: tuple[object, Future[bytes]] | None = None
        self._shrunk: dict[str, Future[bytes]] = {}

    def _seen(self, secret: str, id: str | None = None) -> Picture:
        picture = self._host.page(secret).picture
        if picture is None or id not in (None, map_id(picture)):
            raise not_found()
        return picture

    def ground(self, secret: str, id: str) -> Ground:
        picture, kept = self._seen(secret, id), self._grounds
        wanted = (id, current_language())
        found = next((each for each in kept if each.made_for == wanted), None)
        if found is None:
            found = Ground(picture, kept[-1] if kept else None)
            self._grounds = [*kept, found][-MOST_KEPT:]
        return found

    def effects(self, secret: str, id: str) -> Effects:
        picture = self._seen(secret)
        if id != effects_id(picture):
            raise not_found()
        if self._effects is None or self._effects.id != id:
            self._effects = Effects(picture, self.ground(secret, map_id(picture)).scenery)
        return self._effects

    def background(self, secret: str, id: str) -> Future[bytes]:
        zone_map = self._seen(secret, id).map
        if zone_map.background is None:
            raise not_found()
        if not self._background or self._background[0] != (id, zone_map.background):
            data = self._host.table.images.read(zone_map.background.image)
            cutting = self._cutter.submit(known_background, zone_map, data)
            self._background = ((id, zone_map.background), cutting)
        return self._background[1]

    def stored(self, secret: str, id: str) -> Future[bytes]:
        """A portrait on the map or on the TV, or a picture in an article."""
        page = self._host.page(secret)
        portraits = (token.portrait for token in page.picture.tokens) if page.picture else ()
        if not (id in page.images or id in portraits):
            raise not_found()
        if id not in self._shrunk:
            if (data := self._host.handouts.picture(id)) is None:
                raise not_found()
            if len(self._shrunk) >= MOST_PICTURES_KEPT:
                del self._shrunk[next(iter(self._shrunk))]
            self._shrunk[id] = self._cutter.submit(of_a_phones_size, data)
        return self._shrunk[id]
