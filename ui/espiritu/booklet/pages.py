"""Sharing pieces out among a booklet's pages, across the page or in two columns."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QSizeF

from ui.espiritu.paper.pieces import Piece, overlaid, stacked

GUTTER = 24
#: So few lines read better one under another.
TALLEST_SINGLE_COLUMN = 170
#: What belongs together is parted if it is taller than this share of a page.
MOST_HELD_TOGETHER = 0.4


def _held_together(pieces: Iterable[Piece], tallest: float) -> Iterator[Piece]:
    run: list[Piece] = []
    for piece in (*pieces, Piece(0)):
        run.append(piece)
        if not piece.stays_with_next:
            whole = stacked(run)
            yield from [whole] if whole.height <= tallest else run
            run = []


def _how_many_fit(pieces: Sequence[Piece], room: float) -> int:
    for count, piece in enumerate(pieces):
        room -= piece.height
        if room < 0:
            return count
    return len(pieces)


class Pages:
    def __init__(self, size: QSizeF) -> None:
        self.width, self.height = size.width(), size.height()
        self.column = (self.width - GUTTER) / 2
        self._pages: list[list[Piece]] = [[]]

    def __len__(self) -> int:
        return len(self._pages)

    def __iter__(self) -> Iterator[Piece]:
        return map(stacked, self._pages)

    @property
    def room(self) -> float:
        return self.height - sum(piece.height for piece in self._pages[-1])

    def turn(self) -> None:
        """Go on to a new page, unless this one is blank."""
        if self._pages[-1]:
            self._pages.append([])

    def add(self, pieces: Iterable[Piece]) -> None:
        for piece in _held_together(pieces, self.height):
            if piece.height > self.room:
                self.turn()
            if piece.height:
                self._pages[-1].append(piece)

    def add_in_columns(self, pieces: Iterable[Piece]) -> None:
        """On their last page, the two are made as even as they can be."""
        rest = list(_held_together(pieces, self.height * MOST_HELD_TOGETHER))
        while rest:
            left = _how_many_fit(rest, self.room)
            if not left and self._pages[-1]:
                self.turn()
                continue
            left = max(left, 1)
            both = left + _how_many_fit(rest[left:], self.room)
            here, rest = rest[:both], rest[both:]
            if not rest and stacked(here).height > TALLEST_SINGLE_COLUMN:
                left = _most_even_cut(here, left)
            second = self.column + GUTTER, 0, stacked(here[left:])
            self._pages[-1].append(overlaid((0, 0, stacked(here[:left])), second))
            if rest:
                self.turn()


def _most_even_cut(pieces: Sequence[Piece], latest: int) -> int:
    """How many go in the first column, so that the taller of the two is as short as it can be."""
    heights = [piece.height for piece in pieces]
    return min(range(latest, 0, -1), key=lambda cut: max(sum(heights[:cut]), sum(heights[cut:])))
