"""Where a zone's label, captions, tokens and signs go, in pixels at one scale.

They are stacked inside the zone and never overlap. A crowd takes the captions' room, then the
label's, and only then spills over the border. On a slender bridge they stand in a line.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from maps import Point
from maps.game import Caption
from maps.label_space import FreeSpace
from ui import theme
from ui.map.render.captions import CaptionPlate, caption_size, plate_for
from ui.map.render.marks import level_width
from ui.map.render.tokens import SIGN_REACH

MARGIN = 4
TOKEN_GAP = 2 * SIGN_REACH
#: Kept free over a token, for its signs and the ring round it.
RING = 3
LARGEST_TOKEN, SMALLEST_TOKEN = 48, 21
HORDE, TINY_TOKEN = 16, 12
#: More captions than this are never stacked, and tokens shrink to no less than this share for them.
MOST_CAPTIONS, LEAST_SHARE = 4, 0.8
SMALLEST_LABEL = 10


class Title(NamedTuple):
    """What a zone's label says."""

    name: str
    level: int = 0


@dataclass(frozen=True)
class ZoneLabel:
    lines: tuple[str, ...]
    size: int
    #: With the badge of its level, which is at the right.
    rect: QRectF
    level: int = 0


@dataclass(frozen=True)
class ZoneContents:
    label: ZoneLabel | None
    #: The first of its captions, as far as they fit under the label.
    plates: tuple[CaptionPlate, ...]
    tokens: tuple[QRectF, ...]

    @property
    def rects(self) -> list[QRectF]:
        return [*(each.rect for each in (self.label, *self.plates) if each), *self.tokens]


@dataclass(frozen=True)
class Space:
    """A zone's free space at one scale, less the badges that stand on its borders."""

    free: FreeSpace
    scale: float
    #: Each one's left, top, right and bottom.
    badges: tuple[tuple[float, float, float, float], ...] = ()
    #: How far a bent border, or a wall along it, may come into the zone.
    inset: float = 0
    spine: tuple[Point, Point] | None = None

    @property
    def x(self) -> float:
        return self.free.centre[0] * self.scale

    @property
    def y(self) -> float:
        return self.free.centre[1] * self.scale

    @property
    def top(self) -> float:
        return self.free.top * self.scale

    @property
    def bottom(self) -> float:
        return self.free.bottom * self.scale

    def span(self, top: float, height: float) -> tuple[float, float]:
        start, end = self.free.span(top / self.scale, (top + height) / self.scale)
        left, right = start * self.scale + MARGIN, end * self.scale - MARGIN
        for badge_left, badge_top, badge_right, badge_bottom in self.badges:
            if badge_top < top + height and top < badge_bottom:
                if badge_right > self.x:
                    right = min(right, badge_left - 1)
                if badge_left < self.x:
                    left = max(left, badge_right + 1)
        return left, right


def _slot(space: Space, width: float, height: float, tops: Iterator[float]) -> QRectF | None:
    """The first of these heights at which the box fits, as near the zone's middle as it can be."""
    for top in tops if width <= space.free.widest * space.scale - 2 * MARGIN else ():
        left, right = space.span(top, height)
        if right - left >= width:
            x = min(max(space.x - width / 2, left), right - width)
            return QRectF(x, top, width, height)
    return None


def _heights(start: float, end: float) -> Iterator[float]:
    steps = min(12, math.floor(abs(end - start) / 2))
    return (start + (end - start) * n / max(steps, 1) for n in range(steps + 1))


def _in_two(text: str) -> tuple[str, ...]:
    words = text.split()
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(len, lines)), default=(text,))


def _usual_label(scale: float) -> int:
    return min(max(round(16.5 * scale), 12), 24)


def _label_at_origin(lines: tuple[str, ...], size: int, level: int) -> ZoneLabel:
    width = max(theme.text_width(line, theme.place_font(size)) for line in lines)
    rect = QRectF(0, 0, width + level_width(level, size), (size + 3) * len(lines))
    return ZoneLabel(lines, size, rect, level)


@lru_cache(maxsize=8192)
def place_label(space: Space, title: Title, is_raised: bool = False) -> ZoneLabel | None:
    """As large as fits: over a row of tokens, or raised to the top. None if there is no room."""
    (text, level), edge = title, space.inset * space.scale
    top = space.top + max(MARGIN / 2, edge)
    if not (text or level) or space.bottom - top < SMALLEST_LABEL + MARGIN + edge + 4:
        return None
    usual = _usual_label(space.scale)
    one, two = (text,), _in_two(text)
    sizes = ((one, usual), (one, max(usual - 2, 11)), (two, 12), (one, SMALLEST_LABEL))
    for lines, size in (*sizes, (two, 11), (two, SMALLEST_LABEL)):
        wanted = _label_at_origin(lines, size, level).rect
        width, height = wanted.width(), wanted.height()
        lowest = max(top, space.y - height / 2)
        rest = max(top, lowest - _largest_token(space.scale) / 2)
        tops = (
            _heights(top, lowest)
            if is_raised
            else chain(_heights(rest, lowest), _heights(rest, top))
        )
        if rect := _slot(space, width + 2 * edge, height, tops):
            return ZoneLabel(lines, size, rect.adjusted(edge, 0, -edge, 0), level)
    height = SMALLEST_LABEL + 3
    left, right = space.span(space.y - height, height)
    if (width := right - left - 2 * edge) < 40:
        return None
    for_the_name = width - 1 - level_width(level, SMALLEST_LABEL)
    short = theme.elided(text, theme.place_font(SMALLEST_LABEL), for_the_name)
    rect = QRectF(left + edge, space.y - height, width, height)
    return ZoneLabel((short,), SMALLEST_LABEL, rect, level)


@lru_cache(maxsize=4096)
def place_foot(space: Space, width: float, height: float) -> QRectF | None:
    """The lowest place for a box, such as the zone's signs."""
    lowest = space.bottom - max(MARGIN, min(7 * space.scale, 14)) - height
    middle = space.y
    return _slot(space, width, height, _heights(lowest, middle)) if lowest >= middle else None


@lru_cache(maxsize=4096)
def place_contents(
    space: Space, title: Title, captions: tuple[Caption, ...], tokens: int
) -> ZoneContents:
    if space.spine and (in_line := _along(space, space.spine, title, tokens, bool(captions))):
        return in_line
    if plain := _stacked(space, title, (), tokens):
        for count in range(min(len(captions), MOST_CAPTIONS), 0, -1):
            fuller = _stacked(space, title, captions[:count], tokens)
            if fuller and _token_size(fuller) >= LEAST_SHARE * _token_size(plain):
                return fuller
        return plain
    top = space.top + 2
    packed = _pack(space, top, tokens)
    if not packed and tokens > HORDE:
        # A horde would bury the next zone's tokens, so its tokens shrink past being readable.
        packed = _pack(space, top, tokens, TINY_TOKEN)
    return ZoneContents(None, (), packed or _spill(space, tokens))


def _token_size(contents: ZoneContents) -> float:
    return contents.tokens[0].width() if contents.tokens else 0


def _stacked(
    space: Space, title: Title, captions: tuple[Caption, ...], tokens: int
) -> ZoneContents | None:
    """The label stays where it was, unless the tokens are much the larger for raising it."""
    found = []
    for is_raised in (False, True):
        label = place_label(space, title, is_raised)
        below = label.rect.bottom() if label else _above_the_plates(space, len(captions), is_raised)
        plates = _plates(space, below + 1, captions)
        below = plates[-1].rect.bottom() if plates else below
        packed = _pack(space, below + RING, tokens) if len(plates) == len(captions) else None
        if packed is not None:
            found.append(ZoneContents(label, plates, packed))
    return max(found, key=lambda each: _token_size(each) // 6, default=None)


def _above_the_plates(space: Space, count: int, is_raised: bool) -> float:
    """In a zone with no label they rest where it would, over the tokens in the middle."""
    if is_raised or not count:
        return space.top - 1
    height = count * 1.8 * caption_size(space.scale)
    return max(space.top - 1, space.y - _largest_token(space.scale) / 2 - RING - height)


def _plates(space: Space, top: float, captions: tuple[Caption, ...]) -> tuple[CaptionPlate, ...]:
    plates, size = [], caption_size(space.scale)
    for caption in captions:
        left, right = space.span(top, size)
        plate = plate_for(caption, size, int(right - left))
        rect = _slot(space, plate.rect.width(), plate.rect.height(), iter([top]))
        if rect is None:
            break
        plates.append(plate.at(rect.topLeft()))
        top = rect.bottom() + 2
    return tuple(plates)


def _along(
    space: Space, spine: tuple[Point, Point], title: Title, tokens: int, has_captions: bool
) -> ZoneContents | None:
    """The label and then the tokens, in a line. They may stand out over its sides."""
    line = QLineF(QPointF(*spine[0]) * space.scale, QPointF(*spine[1]) * space.scale)
    way, usual = (line.p2() - line.p1()) / line.length(), _usual_label(space.scale)
    labels: list[ZoneLabel | None] = [None]
    if title.name or title.level:
        one, two = (title.name,), _in_two(title.name)
        forms = ((one, usual), (two, 12)) if abs(way.x()) > 0.7 else ((two, 12), (one, 11))
        labels[:0] = (_label_at_origin(lines, size, title.level) for lines, size in forms)
    for label in labels:
        for size in range(_largest_token(space.scale), _smallest_token(space.scale) - 1, -1):
            rects = [QRectF(0, 0, size, size) for _token in range(tokens)]
            boxes = [label.rect, *rects] if label else rects
            if (placed := _in_a_line(boxes, line.center(), way, line.length())) is None:
                continue
            if label is None:
                return ZoneContents(None, (), placed)
            # It makes room for a plate beneath it.
            lift = caption_size(space.scale) * 0.7 if has_captions and abs(way.y()) < 0.3 else 0
            return ZoneContents(replace(label, rect=placed[0].translated(0, -lift)), (), placed[1:])
    return None


def _in_a_line(
    boxes: list[QRectF], centre: QPointF, way: QPointF, longest: float
) -> tuple[QRectF, ...] | None:
    """Each as near the last as it can be. None if they are longer than the line."""

    def apart(a: QRectF, b: QRectF) -> float:
        gap = TOKEN_GAP + RING
        across, down = (a.width() + b.width()) / 2 + gap, (a.height() + b.height()) / 2 + gap
        return min(across / max(abs(way.x()), 1e-6), down / max(abs(way.y()), 1e-6))

    if not boxes:
        return ()
    steps = [0.0, *accumulate(apart(a, b) for a, b in pairwise(boxes))]
    before, after = (apart(box, QRectF()) - TOKEN_GAP - RING for box in (boxes[0], boxes[-1]))
    if (length := before + steps[-1] + after) > longest:
        return None
    start = centre + way * (before - length / 2)
    return tuple(
        box.translated(start + way * step - box.center())
        for box, step in zip(boxes, steps, strict=True)
    )


def _smallest_token(scale: float) -> int:
    """Tokens stay readable down to the scale at which a usual map fills a small window."""
    return min(max(round(36 * scale), 12), SMALLEST_TOKEN)


def _largest_token(scale: float) -> int:
    return min(max(round(42 * scale), _smallest_token(scale)), LARGEST_TOKEN)


def _pack(
    space: Space, top: float, count: int, tiny: int | None = None
) -> tuple[QRectF, ...] | None:
    """The largest tokens that fit in rows below `top`."""
    if not count:
        return ()
    smallest, bottom = tiny or _smallest_token(space.scale), space.bottom - 2
    largest = _largest_token(space.scale)
    for size in (*range(largest, smallest, -2), smallest):
        pitch = size + TOKEN_GAP
        for rows in range(1, min(count, math.floor((bottom - top + TOKEN_GAP) / pitch)) + 1):
            height = rows * pitch - TOKEN_GAP
            liked = min(max(space.y - height / 2, top), bottom - height)
            for first in (liked, *_heights(top, bottom - height)):
                if rects := _rows(space, first, rows, size, count):
                    return rects
    return None


def _rows(space: Space, top: float, rows: int, size: int, count: int) -> tuple[QRectF, ...]:
    pitch = size + TOKEN_GAP
    spans = [space.span(top + n * pitch + 2, size - 4) for n in range(rows)]
    holds = [max(0, math.floor((right - left + TOKEN_GAP + 2) / pitch)) for left, right in spans]
    if sum(holds) < count:
        return ()
    while sum(holds) > count:
        holds[max(range(rows), key=lambda n: (holds[n], n))] -= 1
    rects = []
    for n, ((left, right), held) in enumerate(zip(spans, holds, strict=True)):
        width = held * pitch - TOKEN_GAP
        x = min(max(space.x - width / 2, left - 1), right + 1 - width)
        rects += [QRectF(x + k * pitch, top + n * pitch, size, size) for k in range(held)]
    return tuple(rects)


def _spill(space: Space, count: int) -> tuple[QRectF, ...]:
    """A horde's tokens have no signs, and so need next to no gap."""
    size, gap = (TINY_TOKEN, 1) if count > HORDE else (_smallest_token(space.scale) - 2, TOKEN_GAP)
    columns = math.ceil(math.sqrt(count))
    pitch, rows = size + gap, math.ceil(count / columns)
    if (rows * pitch - gap) <= space.free.widest * space.scale < (columns * pitch - gap):
        # Stood on end, it keeps off the platforms at the ends of a short bridge.
        columns, rows = rows, columns
    corner = QPointF(space.x, space.y) - QPointF(columns * pitch - gap, rows * pitch - gap) / 2
    return tuple(
        QRectF(corner.x() + n % columns * pitch, corner.y() + n // columns * pitch, size, size)
        for n in range(count)
    )
