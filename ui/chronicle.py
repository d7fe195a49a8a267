"""The log of any game, as a column of cards that follows the latest."""

import math
from bisect import bisect_right
from itertools import islice

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QScrollBar, QWidget

from bosque import Line, Seat, Table
from bosque.storage.history import Step
from ui import theme
from ui.chronicle_cards import Card, cards_of
from ui.sprites import blank
from ui.translation import _
from ui.widgets import Button, Item, Panel, Text, column

#: How many steps are told at first, and at each press of Earlier.
PAGE = 120
#: Once play has added this many pages, the oldest go back behind Earlier.
SPARE_PAGES = 4
MOST_PICTURES = 28
MARGIN, GAP = 10, 6


class _Bar(QScrollBar):
    def showEvent(self, event: QShowEvent) -> None:
        """Its style sheet fills it. Set any sooner, the style would take this back."""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)


class _Cards(QAbstractScrollArea):
    """Only the last cards are ever laid out again, so a long game costs what a short one does."""

    def __init__(self, head: QWidget) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.lines: list[Line] = []
        #: Where each card ends, its gap included.
        self._bottoms: list[int] = []
        self._pictures: dict[Card, QPixmap] = {}
        self._head, self._head_height, self._width = head, 0, 0
        head.setParent(self.viewport())
        self.setProperty("look", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setVerticalScrollBar(_Bar())
        self.verticalScrollBar().setSingleStep(20)

    def present(self, kept: int, added: list[Line]) -> None:
        """The first `kept` lines stay, and these follow them."""
        if not self._width:  # They are laid out when it is first given a size.
            self.lines[kept:] = added
            return
        start, last = len(self.lines), None
        while self.cards and start >= kept:  # The last card that stays may gain or lose lines.
            last = self.cards.pop()
            start -= len(last.lines)
        self.lines[kept:] = added
        del self._bottoms[len(self.cards) :]
        for lines in cards_of(self.lines[start:]):
            self.cards.append(last if last and last.lines == lines else Card(lines, self._width))
            top = self._bottoms[-1] if self._bottoms else 0
            self._bottoms.append(top + math.ceil(self.cards[-1].height) + GAP)
        latest = self.cards[-1].lines if self.cards else ()
        self.setAccessibleDescription(". ".join(line.text for line in latest))
        self.fit_range()

    def fit_range(self) -> None:
        shown, bar = self.viewport().height(), self.verticalScrollBar()
        self._head_height = 0 if self._head.isHidden() else self._head.height() + GAP
        whole = self._head_height + (self._bottoms[-1] if self._bottoms else 0)
        bar.setPageStep(shown)
        bar.setRange(0, max(whole - shown, 0))
        bar.setEnabled(whole > shown)
        self.scrollContentsBy(0, 0)

    def go_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._head.move(MARGIN, -self.verticalScrollBar().value())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar, width = self.verticalScrollBar(), self.viewport().width() - 2 * MARGIN
        was_at_end = bar.value() == bar.maximum()
        if width != self._width:
            self._width = width
            self._head.resize(width, self._head.sizeHint().height())
            lines, self.lines, self.cards = self.lines, [], []
            self.present(0, lines)
        self.fit_range()
        if was_at_end:
            self.go_to_end()

    def _picture(self, card: Card, density: float) -> QPixmap:
        """Each new card scrolls all the others, which are copied and not painted again."""
        picture = self._pictures.pop(card, None)
        if picture is None or picture.devicePixelRatio() != density:
            size = QSizeF(card.width + 2 * MARGIN, math.ceil(card.height) + GAP)
            picture = blank(size, density, theme.qcolor(theme.PANEL))
            with QPainter(picture) as painter:
                painter.translate(MARGIN, 0)
                painter.setRenderHint(theme.SMOOTH)
                card.paint(painter)
        self._pictures[card] = picture
        if len(self._pictures) > MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        area, offset = event.rect(), self.verticalScrollBar().value() - self._head_height
        first = bisect_right(self._bottoms, area.top() + offset)
        last, density = (
            bisect_right(self._bottoms, area.bottom() + offset),
            self.devicePixelRatioF(),
        )
        with QPainter(self.viewport()) as painter:
            end = self._bottoms[-1] if self._bottoms else 0
            for top, bottom in ((0, -offset), (end - offset, self.height())):
                if top < bottom:
                    painter.fillRect(0, top, self.width(), bottom - top, theme.qcolor(theme.PANEL))
            for n, card in enumerate(self.cards[first : last + 1], first):
                top = self._bottoms[n - 1] if n else 0
                painter.drawPixmap(0, top - offset, self._picture(card, density))


class Chronicle(Panel):
    """The log as one seat saw it. `empty` is shown until there is something to tell."""

    def __init__(self, table: Table, seat: Seat = None, empty: str = "") -> None:
        self._table, self._seat, self._most = table, seat, PAGE
        #: The steps told, oldest first, each with the number of lines up to its end.
        self._told: dict[tuple[Step, Seat], int] = {}
        self._has_earlier = False
        #: What was seen and then undone since the last step. It follows the steps' own lines.
        self._undone: list[Line] = []
        self._earlier = Button(Item("earlier", _("Earlier"), self._show_earlier, look="outline"))
        self._cards = _Cards(self._earlier)
        self._empty = Text(
            empty or _("Every action will be told here, with its dice."), theme.DIM, wrap=True
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._cards.viewport().setLayout(column(self._empty, margins=(MARGIN, 0, MARGIN, 0)))
        super().__init__(column(self._cards), theme.PANEL)
        self.setAccessibleName(_("Chronicle"))

    @property
    def lines(self) -> list[Line]:
        return self._cards.lines.copy()

    def show_to(self, seat: Seat) -> None:
        """Tell it all again for another reader, keeping nothing of the last one's."""
        if seat != self._seat:
            self._seat, self._told = seat, {}
        self.refresh()

    def refresh(self) -> None:
        if self._catch_up():
            self._cards.go_to_end()

    def _catch_up(self) -> bool:
        """Says whether anything changed. A step that is told already has the same ones before."""
        table, told = self._table, self._told
        new, joint = list[tuple[Step, Seat]](), None
        for step in islice(table.steps_for(self._seat), self._most + 1):
            if step in told:
                joint = step
                break
            new.append(step)
        was_undone, self._undone = self._undone, table.taken_back()
        if joint and not new and joint == next(reversed(told)) and was_undone == self._undone:
            return False
        while told and next(reversed(told)) != joint:
            told.popitem()
        count = len(told) + len(new)
        has_run_low = self._has_earlier and count < PAGE // 2  # After many undos.
        if joint and (has_run_low or count > self._most + SPARE_PAGES * PAGE):
            told.clear()
            return self._catch_up()
        if not joint:
            self._has_earlier, new = len(new) > self._most, new[: self._most]
        kept, added = told[joint] if joint else 0, list[Line]()
        for step in reversed(new):
            added += (*table.taken_back(step[0]), *map(table.game.tell, table.events(*step)))
            told[step] = kept + len(added)
        added += self._undone
        self._earlier.setVisible(self._has_earlier)
        self._empty.setVisible(not (kept or added))
        self._cards.present(kept, added)
        return True

    def _show_earlier(self) -> None:
        self._most, self._told = len(self._told) + PAGE, {}
        self._catch_up()
