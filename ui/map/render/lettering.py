"""Where a zone's label, captions, tokens and signs go, in pixels at one scale.

They are stacked inside the zone and never overlap. A crowd takes the captions' room, then the
label's, and only then spills over the border.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from PySide6.QtCore import QPointF, QRectF

from maps.label_space import FreeSpace
from ui import theme
from ui.map.render.tokens import SIGN_REACH

MARGIN = 4
TOKEN_GAP = 2 * SIGN_REACH
#: Kept free over a token, for its signs and the ring round it.
RING = 3
LARGEST_TOKEN, SMALLEST_TOKEN = 48, 21
HORDE, TINY_TOKEN = 16, 12
CAPTION_HEIGHT = 17
MOST_CAPTIONS = 2
SMALLEST_LABEL = 10


@dataclass(frozen=True)
class ZoneLabel:
    lines: tuple[str, ...]
    size: int
    rect: QRectF


@dataclass(frozen=True)
class ZoneContents:
    label: ZoneLabel | None
    captions: tuple[tuple[str, QRectF], ...]
    tokens: tuple[QRectF, ...]


@dataclass(frozen=True)
class Space:
    """A zone's free space at one scale, less the badges that stand on its borders."""

    free: FreeSpace
    scale: float
    #: Each one's left, top, right and bottom.
    badges: tuple[tuple[float, float, float, float], ...] = ()
    #: How far a bent border, or a wall along it, may come into the zone.
    inset: float = 0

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


@lru_cache(maxsize=8192)
def place_label(space: Space, text: str, is_raised: bool = False) -> ZoneLabel | None:
    """As large as fits: over a row of tokens, or raised to the top. None if there is no room."""
    edge = space.inset * space.scale
    top = space.top + max(MARGIN / 2, edge)
    if not text or space.bottom - top < SMALLEST_LABEL + MARGIN + edge + 4:
        return None
    usual = min(max(round(16.5 * space.scale), 12), 24)
    one, two = (text,), _in_two(text)
    sizes = ((one, usual), (one, max(usual - 2, 11)), (two, 12), (one, SMALLEST_LABEL))
    for lines, size in (*sizes, (two, 11), (two, SMALLEST_LABEL)):
        height = (size + 3) * len(lines)
        width = max(theme.text_width(line, theme.place_font(size)) for line in lines)
        lowest = max(top, space.y - height / 2)
        rest = max(top, lowest - _largest_token(space.scale) / 2)
        tops = (
            _heights(top, lowest)
            if is_raised
            else chain(_heights(rest, lowest), _heights(rest, top))
        )
        if rect := _slot(space, width + 2 * edge, height, tops):
            return ZoneLabel(lines, size, rect.adjusted(edge, 0, -edge, 0))
    height = SMALLEST_LABEL + 3
    left, right = space.span(space.y - height, height)
    if (width := right - left - 2 * edge) < 40:
        return None
    short = theme.elided(text, theme.place_font(SMALLEST_LABEL), width - 1)
    return ZoneLabel((short,), SMALLEST_LABEL, QRectF(left + edge, space.y - height, width, height))


@lru_cache(maxsize=4096)
def place_foot(space: Space, width: float, height: float) -> QRectF | None:
    """The lowest place for a box, such as the zone's signs."""
    lowest = space.bottom - max(MARGIN, min(7 * space.scale, 14)) - height
    middle = space.y
    return _slot(space, width, height, _heights(lowest, middle)) if lowest >= middle else None


@lru_cache(maxsize=4096)
def place_contents(
    space: Space, label: str, captions: tuple[str, ...], tokens: int
) -> ZoneContents:
    top = space.top + 2
    for most in range(min(len(captions), MOST_CAPTIONS), -1, -1):
        found = []
        for placed in (place_label(space, label), place_label(space, label, is_raised=True)):
            under_label = placed.rect.bottom() + RING if placed else top
            chips = _captions(space, under_label, captions, most)
            below = chips[-1][1].bottom() + RING if chips else under_label
            if len(chips) == most and (packed := _pack(space, below, tokens)) is not None:
                found.append(ZoneContents(placed, chips, packed))
        if found:  # The label stays where it was, unless the tokens are much the larger for it.
            return max(found, key=lambda each: each.tokens[0].width() // 6 if each.tokens else 0)
    packed = _pack(space, top, tokens)
    if not packed and tokens > HORDE:
        # A horde would bury the next zone's tokens, so its tokens shrink past being readable.
        packed = _pack(space, top, tokens, TINY_TOKEN)
    return ZoneContents(None, (), packed or _spill(space, tokens))


def _captions(
    space: Space, top: float, texts: tuple[str, ...], most: int
) -> tuple[tuple[str, QRectF], ...]:
    chips, face = [], theme.pixel_font(theme.SMALL)
    for n, text in enumerate(texts[:most]):
        left, right = space.span(top, CAPTION_HEIGHT)
        if right - left < 48:
            break
        more = f" +{len(texts) - most}" if n == most - 1 and len(texts) > most else ""
        shown = theme.elided(text, face, right - left - 12 - theme.text_width(more, face)) + more
        width = min(theme.text_width(shown, face) + 10, right - left)
        if rect := _slot(space, width, CAPTION_HEIGHT - 1, iter([top])):
            chips.append((shown, rect))
        top += CAPTION_HEIGHT
    return tuple(chips)


def _smallest_token(scale: float) -> int:
    """Tokens stay readable down to the scale at which a usual map fills a small window."""
    return min(max(round(36 * scale), 12), SMALLEST_TOKEN)


def _largest_token(scale: float) -> int:
    return min(max(round(38 * scale), _smallest_token(scale)), LARGEST_TOKEN)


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
    corner = QPointF(space.x, space.y) - QPointF(columns * pitch - gap, rows * pitch - gap) / 2
    return tuple(
        QRectF(corner.x() + n % columns * pitch, corner.y() + n // columns * pitch, size, size)
        for n in range(count)
    )
