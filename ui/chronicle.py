"""The log of any game, as cards: each action with its dice, its sum and what came of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from bosque import Line, Seat, Table, ToldRoll
from bosque.history import Step
from bosque.text import signed
from ui import theme
from ui.sprites import CLEAR, blank
from ui.widgets import STRETCH, Button, Item, Panel, Text, column, scrolling
from ui.widgets.layout import smooth_painter
from ui.words import _

PAGE = 120
MOST_PICTURES = 28
PADDING, GAP, DIE = 10, 6, 17
INKS = {"heading": theme.TEXT, "plain": theme.DIM, "good": theme.ACCENT, "harm": theme.HARM_TEXT}
WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


def cards_of(lines: Iterable[Line]) -> list[list[Line]]:
    """What follows from an action, in later steps too, stays on its card. A ruling has its own."""
    cards: list[list[Line]] = []
    for line in lines:
        starts = line.tone in ("heading", "divider") or line.ruling
        if starts or not cards or cards[-1][0].tone == "divider":
            cards.append([])
        cards[-1].append(line)
    return cards


@dataclass(eq=False)
class Card:
    """A card laid out for one width."""

    lines: list[Line]
    width: float
    height: float = PADDING - 2
    texts: list[tuple[QRectF, str, QFont, str]] = field(default_factory=list)
    dice: list[tuple[QPointF, ToldRoll]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.lines[0].tone == "divider":
            self.height = 22
            return
        for line in self.lines:
            if line.ruling:
                self._write(_("GM’s ruling"), theme.font(theme.SMALL), theme.ACCENT)
            self._write(line.text, theme.font(bold=line.tone == "heading"), INKS[line.tone])
            for told in line.rolls:
                self.dice.append((QPointF(PADDING, self.height + 1), told))
                wide = max(len(told.roll.faces), 2) * (DIE + 2) + 6
                self._write(told.words, theme.font(theme.SMALL), theme.DIM, wide, DIE + 2)
        self.height += PADDING - 5

    def _write(self, text: str, face: QFont, ink: str, indent: float = 0, least: float = 0) -> None:
        room = QRectF(PADDING + indent, self.height, self.width - 2 * PADDING - indent, 1e4)
        room.setHeight(max(QFontMetricsF(face).boundingRect(room, WRAPPED, text).height(), least))
        self.texts.append((room, text, face, ink))
        self.height += room.height() + 3

    def paint(self, painter: QPainter) -> None:
        whole = QRectF(0, 0, self.width, self.height)
        if self.lines[0].tone == "divider":
            theme.draw_text(
                painter,
                whole,
                f"—  {self.lines[0].text}  —",
                theme.DIM,
                theme.font(12),
                theme.CENTRE,
            )
            return
        theme.draw_box(painter, whole, theme.CARD, 8)
        for rect, text, face, ink in self.texts:
            painter.setFont(face)
            painter.setPen(theme.qcolor(ink))
            painter.drawText(rect, WRAPPED, text)
        for corner, told in self.dice:
            _paint_dice(painter, corner, told)


def _paint_dice(painter: QPainter, corner: QPointF, told: ToldRoll) -> None:
    bold = theme.font(theme.SMALL, bold=True)
    if not told.roll.faces:  # Real dice, typed in as their sum.
        rect = QRectF(corner.x(), corner.y(), 2 * DIE + 2, DIE)
        theme.draw_box(painter, rect, theme.TEXT, 4)
        total = signed(told.roll.total) if told.die.symbols else str(told.roll.total)
        theme.draw_text(painter, rect, total, theme.GROUND, bold, theme.CENTRE)
    for n, face in enumerate(told.roll.faces):
        rect = QRectF(corner.x() + n * (DIE + 2), corner.y(), DIE, DIE)
        theme.draw_box(painter, rect, theme.TEXT, 4)
        if not told.die.symbols:
            theme.draw_text(painter, rect, str(face), theme.GROUND, bold, theme.CENTRE)
        elif face:
            theme.draw_glyph(
                painter,
                "plus-thick" if face > 0 else "minus-thick",
                rect.center(),
                13,
                theme.GROUND,
            )


class _Cards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self._pictures: dict[Card, QPixmap] = {}

    def present(self, cards: list[list[Line]]) -> None:
        width = self.width()
        known = {tuple(map(id, card.lines)): card for card in self.cards if card.width == width}
        self.cards = [known.get(tuple(map(id, lines))) or Card(lines, width) for lines in cards]
        self.setFixedHeight(round(sum(card.height + GAP for card in self.cards)))
        self.setAccessibleDescription(
            ". ".join(line.text for lines in cards[-1:] for line in lines)
        )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.present([card.lines for card in self.cards])

    def _picture(self, card: Card) -> QPixmap:
        """Each new card scrolls all the others, which are copied and not painted again."""
        picture, density = self._pictures.pop(card, None), self.devicePixelRatioF()
        if picture is None or picture.devicePixelRatio() != density:
            picture = blank(QSizeF(card.width, card.height), density, CLEAR)
            with QPainter(picture) as painter:
                painter.setRenderHint(theme.SMOOTH)
                card.paint(painter)
        self._pictures[card] = picture
        if len(self._pictures) > MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        top, first, last = 0.0, event.rect().top(), event.rect().bottom()
        with smooth_painter(self) as painter:
            for card in self.cards:
                if top + card.height >= first and top <= last:
                    painter.drawPixmap(0, round(top), self._picture(card))
                top += card.height + GAP


class Chronicle(QWidget):
    """The log as one seat saw it. `empty` is shown until there is something to tell."""

    def __init__(self, table: Table, seat: Seat = None, empty: str = "") -> None:
        super().__init__()
        self._seat = seat
        self.setAccessibleName(_("Chronicle"))
        self._table, self._most, self._follows = table, PAGE, True
        self._told: dict[tuple[Step, Seat], list[Line]] = {}
        self._cards = _Cards()
        self._earlier = Button(Item("earlier", _("Earlier"), self._show_earlier, look="outline"))
        self._empty = Text(
            empty or _("Every action will be told here, with its dice."), theme.DIM, wrap=True
        )
        page = Panel(
            column(self._earlier, self._empty, self._cards, STRETCH, margins=(10, 0, 10, 4))
        )
        area = scrolling(page)
        self._bar = area.verticalScrollBar()
        self._bar.rangeChanged.connect(self._follow)
        self.setLayout(column(area))

    @property
    def lines(self) -> list[Line]:
        return [line for card in self._cards.cards for line in card.lines]

    def show_to(self, seat: Seat) -> None:
        """Tell it all again for another reader, keeping nothing of the last one's."""
        if seat != self._seat:
            self._seat, self._told = seat, {}
        self.refresh()

    def refresh(self) -> None:
        table = self._table
        steps = list(islice(table.steps_for(self._seat), self._most + 1))
        self._earlier.setVisible(len(steps) > self._most)
        steps = steps[: self._most][::-1]
        if steps == list(self._told) and steps:
            return
        self._follows = steps[-1:] != list(self._told)[-1:]
        self._told = {
            step: self._told.get(step) or [table.game.tell(event) for event in table.events(*step)]
            for step in steps
        }
        self._cards.present(cards_of(line for lines in self._told.values() for line in lines))
        self._empty.setVisible(not self._cards.cards)
        self._follow()

    def _show_earlier(self) -> None:
        self._most += PAGE
        self.refresh()

    def _follow(self) -> None:
        if self._follows:
            self._bar.setValue(self._bar.maximum())
