"""The page that starts a game: each installed game's ready scenes, and its blank one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque import Example, FileError, Table
from bosque.game import AnyGame
from bosque.plugins import find_game
from maps import MapGame
from ui import theme
from ui.files.loading import listed_ids
from ui.map.render.painter import paint_thumbnail
from ui.translation import _
from ui.widgets import STRETCH, Button, Chips, Flow, Item, Panel, Text, column, row, scrolling
from ui.widgets.layout import smooth_painter

#: Small enough for all three games to show in a window of 1280 × 720.
CARD_WIDTH, WORDS_HEIGHT, MAP_HEIGHT = 282, 104, 160
CHOICES_WIDTH, LABEL_WIDTH = 874, 380


class ExampleCard(Button):
    """A game with a map has it over the words. Any other has an icon before the title."""

    def __init__(self, item: Item, game: AnyGame, example: Example) -> None:
        super().__init__(item)
        self._example, self._has_map = example, isinstance(game, MapGame)
        self._picture = None
        if isinstance(game, MapGame) and not example.blank:
            self._picture = game.picture(Table.new(example.scenario).state)
        self.setToolTip("")

    def sizeHint(self) -> QSize:
        return QSize(CARD_WIDTH, WORDS_HEIGHT + MAP_HEIGHT * self._has_map)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, example = QRectF(self.rect()), self._example
        lit = self.underMouse() or self.hasFocus()
        title = QRectF(14, rect.bottom() - WORDS_HEIGHT + 12, rect.width() - 28, 28)
        blurb = QRectF(title.x(), title.bottom() + 4, title.width(), 54)
        with smooth_painter(self) as painter:
            theme.draw_box(painter, rect, theme.CARD, 10, theme.ACCENT if lit else None, 1.5)
            if self._has_map:
                self._paint_map(painter, QRectF(12, 12, rect.width() - 24, MAP_HEIGHT - 6))
            else:
                centre = QPointF(title.x() + 11, title.center().y())
                theme.draw_glyph(painter, self._icon, centre, 26, theme.ACCENT)
                title.setLeft(title.x() + 32)
            theme.draw_text(painter, title, example.title, face=theme.font(18, serif=True))
            painter.setFont(theme.font(12))
            painter.setPen(theme.qcolor(theme.DIM))
            painter.drawText(blurb, Qt.TextFlag.TextWordWrap, example.blurb)

    @property
    def _icon(self) -> str:
        return self._example.icon or ("pencil-outline" if self._example.blank else "dice-multiple")

    def _paint_map(self, painter: QPainter, place: QRectF) -> None:
        theme.draw_box(painter, place, theme.GROUND, 6)
        if self._picture:
            paint_thumbnail(painter, self._picture, place.adjusted(4, 4, -4, -4))
        else:
            theme.draw_glyph(painter, self._icon, place.center(), 64, theme.FAINT)


class Choices(Panel):
    """What can be set before an example starts, as a row of chips for each choice."""

    def __init__(self, id: str, example: Example, start: Item) -> None:
        self.example, self._id = example, id
        self._rows = [Chips() for _choice in example.choices]
        lines = []
        for choice, chips in zip(example.choices, self._rows, strict=True):
            label = Text(choice.label, theme.DIM, theme.font(12))
            label.setFixedWidth(LABEL_WIDTH)
            label.setAlignment(theme.RIGHT)
            lines.append(row(label, (chips, 1), gap=12))
        button = Button(
            replace(start, id=f"{id}.start", text=_("Start"), keys=(), look="primary"), 56
        )
        button.setFixedWidth(130)
        super().__init__(
            row((column(*lines), 1), button, margins=(16, 10, 16, 10)), theme.PANEL, 10
        )
        self.setFixedWidth(CHOICES_WIDTH)
        self.setMinimumHeight(WORDS_HEIGHT)
        self._present()

    def _choose(self, key: str, value: object) -> None:
        self.example = self.example.choosing(key, value)
        self._present()

    def _present(self) -> None:
        for choice, chips in zip(self.example.choices, self._rows, strict=True):
            chips.present(
                [
                    Item(
                        f"{self._id}.{choice.key}.{value}",
                        name,
                        partial(self._choose, choice.key, value),
                        on=value == self.example.scenario.get(choice.key),
                        look="chip",
                    )
                    for value, name in choice.values.items()
                ]
            )


class NewGamePage(Panel):
    """A digit picks a card."""

    def __init__(self, start: Callable[[Example], object], back: Item) -> None:
        self.items = [back]
        self._start = start
        self._choices: dict[str, Choices] = {}
        sections: list[QWidget] = []
        for game_id in listed_ids():
            try:
                game = find_game(game_id)
            except FileError as error:
                sections.append(Text(str(error), theme.HARM_TEXT, wrap=True))
                continue
            cards: list[QWidget] = []
            examples = game.examples()
            for n, example in enumerate(examples or [Example(game.title, "", {"game": game.id})]):
                keys = (str(len(self.items)),) if len(self.items) < 10 else ()
                name = f"new.{game.id}.{n}"
                item = Item(name, example.title, partial(self._begin, name, example), keys=keys)
                self.items.append(item)
                cards.append(ExampleCard(item, game, example))
                if example.choices:
                    self._choices[name] = Choices(name, example, item)
                    cards.append(self._choices[name])
            shelf = Flow(gap=14)
            shelf.show_only(cards)
            sections += [Text(game.title, theme.ACCENT, theme.font(15, bold=True)), shelf]
        heading = row(Text(_("New game"), face=theme.font(28, serif=True)), STRETCH, Button(back))
        note = Text(_("The game in play is saved, and stays under Recent."), theme.DIM)
        page = Panel(column(heading, note, *sections, STRETCH, gap=12, margins=(48, 22, 48, 16)))
        super().__init__(column(scrolling(page)), theme.GROUND)

    def _begin(self, name: str, example: Example) -> None:
        self._start(self._choices[name].example if name in self._choices else example)
