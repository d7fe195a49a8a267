"""The page that starts a game: each installed game's ready scenes, and its blank one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from bosque import Example, FileError, Table
from bosque.game import AnyGame
from bosque.plugins import find_game
from maps import MapGame, Picture
from ui import theme
from ui.files.loading import listed_ids
from ui.map.render.painter import paint_thumbnail
from ui.map.render.tiles import blank
from ui.theme import px
from ui.translation import _
from ui.widgets import STRETCH, Button, Chips, Flow, Item, Panel, Text, column, row, scrolling

#: Small enough for all three games to show in a window of 1280 × 720.
CARD_WIDTH, WORDS_HEIGHT, MAP_HEIGHT = 222, 112, 130
CHOICES_WIDTH, LABEL_WIDTH = 874, 380


class ExampleCard(Button):
    """A game with a map has it over the words. Any other has an icon before the title."""

    def __init__(self, item: Item, game: AnyGame, example: Example) -> None:
        super().__init__(replace(item, text="", keys=(), tip=item.text))
        self.setToolTip("")
        self.setAccessibleDescription(example.blurb)
        icon = example.icon or ("pencil-outline" if example.blank else "dice-multiple")
        title = row((Text(example.title, face=theme.font(17, serif=True)), 1))
        parts = column(title, Text(example.blurb, theme.DIM, theme.font(12), wrap=True), STRETCH)
        if isinstance(game, MapGame):
            picture = None if example.blank else game.picture(Table.new(example.scenario).state)
            parts.insertWidget(0, self._thumbnail(picture, icon))
        else:
            title.insertWidget(0, QLabel(pixmap=theme.icon(icon, theme.ACCENT).pixmap(px(26))))
        self.setFixedSize(px(CARD_WIDTH), px(WORDS_HEIGHT + MAP_HEIGHT * isinstance(game, MapGame)))
        face = Panel(column(parts, margins=12))
        face.setParent(self)
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        face.resize(self.size())

    def _thumbnail(self, picture: Picture | None, icon: str) -> QLabel:
        place = QRectF(0, 0, px(CARD_WIDTH - 24), px(MAP_HEIGHT - 6))
        thumbnail = blank(place.size(), self.devicePixelRatioF())
        with QPainter(thumbnail) as painter:
            painter.setRenderHint(theme.SMOOTH)
            theme.draw_box(painter, place, theme.GROUND, 6)
            if picture:
                paint_thumbnail(painter, picture, place.adjusted(4, 4, -4, -4))
            else:
                theme.draw_glyph(painter, icon, place.center(), px(64), theme.FAINT)
        return QLabel(pixmap=thumbnail)


class Choices(Panel):
    """What can be set before an example starts, as a row of chips for each choice."""

    def __init__(self, id: str, example: Example, start: Item) -> None:
        self.example, self._id = example, id
        self._rows = [Chips() for _choice in example.choices]
        lines = []
        for choice, chips in zip(example.choices, self._rows, strict=True):
            label = Text(choice.label, theme.DIM, theme.font(12))
            label.setFixedWidth(px(LABEL_WIDTH))
            label.setAlignment(theme.RIGHT)
            lines.append(row(label, (chips, 1), gap=12))
        button = Button(
            replace(start, id=f"{id}.start", text=_("Start"), keys=(), look="primary"), 56
        )
        button.setFixedWidth(px(130))
        super().__init__(
            row((column(*lines), 1), button, margins=(16, 10, 16, 10)), theme.PANEL, 10
        )
        self.setMaximumWidth(px(CHOICES_WIDTH))
        self.setFixedHeight(px(max(WORDS_HEIGHT, 20 + 30 * len(lines))))
        self._present()

    def sizeHint(self) -> QSize:
        return self.maximumSize()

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
            examples = game.examples() or [Example(game.title, "", {"game": game.id})]
            for n, example in sorted(enumerate(examples), key=lambda each: not each[1].featured):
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
