"""The page that starts a game: each installed game's ready scenes, and its blank one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque import Example, FileError, Table
from bosque.game import AnyGame
from bosque.plugins import find_game
from maps import MapGame
from ui import theme
from ui.loading import listed_ids
from ui.map.painter import paint_thumbnail
from ui.widgets import STRETCH, Button, Chips, Flow, Item, Panel, Text, column, row, scrolling
from ui.widgets.layout import caption, smooth_painter
from ui.words import _

CARD = QSize(282, 292)
CHOICES = QSize(430, CARD.height())


class ExampleCard(Button):
    def __init__(self, item: Item, game: AnyGame, example: Example) -> None:
        super().__init__(item)
        self._example = example
        self._picture = None
        if isinstance(game, MapGame) and not example.blank:
            self._picture = game.picture(Table.new(example.scenario).state)
        self.setToolTip("")

    def sizeHint(self) -> QSize:
        return CARD

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        top = QRectF(12, 12, rect.width() - 24, 184)
        with smooth_painter(self) as painter:
            theme.draw_box(painter, rect, theme.CARD, 10, theme.ACCENT if lit else None, 1.5)
            theme.draw_box(painter, top, theme.GROUND, 6)
            if self._picture:
                paint_thumbnail(painter, self._picture, top.adjusted(4, 4, -4, -4))
            else:
                theme.draw_glyph(
                    painter,
                    self._example.icon
                    or ("pencil-outline" if self._example.blank else "dice-multiple"),
                    top.center(),
                    64,
                    theme.ACCENT if self._example.icon else theme.FAINT,
                )
            theme.draw_text(
                painter,
                QRectF(14, 202, top.width(), 28),
                self._example.title,
                face=theme.font(18, serif=True),
            )
            painter.setFont(theme.font(12))
            painter.setPen(theme.qcolor(theme.DIM))
            painter.drawText(
                QRectF(14, 232, top.width() - 4, 54), Qt.TextFlag.TextWordWrap, self._example.blurb
            )


class Choices(Panel):
    """What can be set before an example starts, as a row of chips for each choice."""

    def __init__(self, id: str, example: Example, start: Item) -> None:
        self.example, self._id = example, id
        self._rows = [Chips() for _choice in example.choices]
        parts: list[QWidget] = []
        for choice, chips in zip(example.choices, self._rows, strict=True):
            parts += [caption(choice.label), chips]
        button = Button(replace(start, id=f"{id}.start", text=_("Start"), look="primary"))
        super().__init__(column(*parts, STRETCH, button, margins=(16, 8, 16, 14)), theme.PANEL, 10)
        self.setFixedSize(CHOICES)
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
        page = Panel(column(heading, note, *sections, STRETCH, gap=14, margins=(48, 32, 48, 24)))
        super().__init__(column(scrolling(page)), theme.GROUND)

    def _begin(self, name: str, example: Example) -> None:
        self._start(self._choices[name].example if name in self._choices else example)
