"""The page that starts a game: each installed game's ready scenes, and its blank one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QLabel, QWidget

from bosque import Choice, Example, FileError, Table
from bosque.game import AnyGame
from bosque.plugins import find_game
from bosque.seats import digest
from maps import MapGame
from ui import theme
from ui.files.loading import listed_ids
from ui.map.render.painter import paint_thumbnail
from ui.map.render.tiles import blank
from ui.settings import Settings
from ui.theme import px
from ui.translation import _
from ui.widgets import STRETCH, Button, Flow, Item, Panel, Text, column, row, scrolling
from ui.widgets.form import Form

#: Small enough for all three games to show in a window of 1280 × 720.
CARD_WIDTH, MAP_CARD_WIDTH, WORDS_HEIGHT, MAP_HEIGHT = 222, 196, 112, 130
CHOICES_WIDTH = 930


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
            thumbnail = _thumbnail(game, example, icon, self.devicePixelRatioF())
            parts.insertWidget(0, QLabel(pixmap=thumbnail))
            self.setFixedSize(px(MAP_CARD_WIDTH), px(WORDS_HEIGHT + MAP_HEIGHT))
        else:
            title.insertWidget(0, QLabel(pixmap=theme.icon(icon, theme.ACCENT).pixmap(px(26))))
            self.setFixedSize(px(CARD_WIDTH), px(WORDS_HEIGHT))
        face = Panel(column(parts, margins=10))
        face.setParent(self)
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        face.resize(self.size())


def _thumbnail(game: MapGame[Any], example: Example, icon: str, density: float) -> QPixmap:
    """Scenery is slow to paint, so each thumbnail is kept for the next time the page is opened."""
    place = QRectF(0, 0, px(MAP_CARD_WIDTH - 20), px(MAP_HEIGHT - 6))
    shown = None if example.blank else example.scenario
    key = f"example-{digest([shown, icon, place.width(), density, theme.is_light()])}"
    thumbnail = QPixmap()
    if QPixmapCache.find(key, thumbnail):
        return thumbnail
    thumbnail = blank(place.size(), density)
    with QPainter(thumbnail) as painter:
        painter.setRenderHint(theme.SMOOTH)
        theme.draw_box(painter, place, theme.GROUND, 6)
        if example.blank:
            theme.draw_glyph(painter, icon, place.center(), px(64), theme.FAINT)
        else:
            picture = game.picture(Table.new(example.scenario).state)
            paint_thumbnail(painter, picture, place.adjusted(4, 4, -4, -4))
    QPixmapCache.insert(key, thumbnail)
    return thumbnail


class ExampleSettings(Form):
    """What can be set before an example starts. It is kept for the next time."""

    def __init__(self, id: str, example: Example, start: Item) -> None:
        super().__init__(row(gap=14, margins=(12, 10, 16, 10)), theme.PANEL, 10)
        self.example, self._id = example.recalling(Settings.load().choices.get(id, {})), id
        self._start = replace(start, id=f"{id}.start", text=_("Start"), keys=(), look="primary")
        self.setMaximumWidth(px(CHOICES_WIDTH))
        self._present()

    def sizeHint(self) -> QSize:
        width = min(self.maximumWidth(), (self.parentWidget() or self).width())
        height = max(self.heightForWidth(width), self.minimumSizeHint().height(), px(WORDS_HEIGHT))
        return QSize(self.maximumWidth(), height)

    def _choose(self, key: str, value: object) -> None:
        self.example = self.example.choosing(key, value)
        keys, settings = {choice.key for choice in self.example.choices}, Settings.load()
        chosen = {key: value for key, value in self.example.scenario.items() if key in keys}
        settings.change(choices=settings.choices | {self._id: chosen})
        self._present()

    def _type(self, key: str, text: str) -> None:
        self._choose(key, [name.strip() for name in text.split(",") if name.strip()])

    def _present(self) -> None:
        with self.redrawn():
            columns: list[Form] = []
            for choice in self.example.choices:
                if choice.starts_a_column or not columns:
                    columns.append(self.column(stretch=3 if columns else 2))
                self._line(columns[-1].row(choice.key, gap=10), choice)
            for each in columns:
                each.space()
            self.button(self._start, 56).setFixedWidth(px(100))

    def _line(self, line: Form, choice: Choice) -> None:
        """One that is not on offer keeps its place, so that nothing moves under the pointer."""
        side = line.column(gap=0)
        side.text(choice.label, theme.DIM, theme.font(12)).setFixedHeight(px(26))
        side.space()
        longest = max(theme.text_width(each.label, theme.font(12)) for each in self.example.choices)
        side.setFixedWidth(round(longest) + px(4))
        body = line.column(gap=4, stretch=1)
        if choice.kind == "typed":
            names = ", ".join(self.example.scenario.get(choice.key, ()))
            body.field(
                f"{self._id}.{choice.key}", choice.label, names, partial(self._type, choice.key)
            )
        else:
            body.chips([self._chip(choice, value) for value in choice.values])
        body.prose(choice.about, size=theme.SMALL)

    def _chip(self, choice: Choice, value: object) -> Item:
        now, is_offered = self.example.scenario.get(choice.key), self.example.offers(choice)
        is_on, then = value == now, value
        if choice.kind == "several":
            is_on = value in (now or ())
            then = [each for each in choice.values if (each in (now or ())) != (each == value)]
        return Item(
            f"{self._id}.{choice.key}.{value}",
            choice.values[value],
            partial(self._choose, choice.key, then),
            on=is_on and is_offered,
            enabled=is_offered,
            tip=choice.tips.get(value, ""),
            look="chip",
        )


class NewGamePage(Panel):
    """A digit picks a card."""

    def __init__(self, start: Callable[[Example], object], campaign: Item, back: Item) -> None:
        self.items = [back]
        self._start = start
        self._choices: dict[str, ExampleSettings] = {}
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
                    self._choices[name] = ExampleSettings(name, example, item)
                    cards.append(self._choices[name])
            shelf = Flow(gap=8)
            shelf.show_only(cards)
            sections += [Text(game.title, theme.ACCENT, theme.font(15, bold=True)), shelf]
        note = Text(_("The game in play is saved, and stays under Recent."), theme.DIM)
        buttons = row(Button(replace(campaign, look="primary")), Button(back), gap=8)
        heading = row(
            Text(_("New game"), face=theme.font(28, serif=True)), (note, 1), buttons, gap=24
        )
        page = Panel(column(heading, *sections, STRETCH, gap=12, margins=(24, 22, 24, 16)))
        super().__init__(column(scrolling(page)), theme.GROUND)

    def _begin(self, name: str, example: Example) -> None:
        self._start(self._choices[name].example.settled() if name in self._choices else example)
