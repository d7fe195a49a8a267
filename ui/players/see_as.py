"""“See as…”: all that one player's phone has, a tab to a column. Nothing is played from it."""

from collections.abc import Sequence
from functools import partial, singledispatchmethod
from typing import Any

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QTextBrowser

from bosque import Option, Seat
from bosque.words.chronicle import Line
from ui import theme
from ui.players.poster import document_of
from ui.players.table_map import TableMap
from ui.session import Session
from ui.translation import _
from ui.web import blocks
from ui.web.phone import phone_for, with_handout
from ui.widgets import Item, Panel, column, offering, scrolling
from ui.widgets.form import Form

NARROWEST_TAB, WIDEST_TAB, MAP_HEIGHT, TALLEST_PICTURE = 190, 380, 200, 300
INKS = {"dim": theme.DIM, "good": theme.GOOD, "harm": theme.HARM_TEXT, "divider": theme.DIM}


def _in_words(option: Option[Any]) -> str:
    text = " · ".join(filter(None, [option.text, option.cost]))
    inside = ", ".join(map(_in_words, option.options))
    return f"{text} ({inside})" if inside else text


class SeeAsPage(Panel):
    def __init__(self, session: Session, seat: Seat, back: Item) -> None:
        self._head = Form(column(gap=6, margins=(20, 12, 20, 0)))
        self._tabs = Form(column(margins=(20, 0, 20, 12)))
        area = scrolling(self._tabs)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().__init__(column(self._head, (area, 1), gap=10), theme.GROUND)
        self.items, self._session = [back], session
        session.changed.connect(self._present)
        self._look_as(seat)

    def _look_as(self, seat: Seat) -> None:
        """With a phone of its own, so that leafing through it turns no page on the player's."""
        self._seat, self._phone = seat, phone_for(self._session.table.at_seat(seat), seat)
        self._present()

    def _leaf(self, reply: object) -> None:
        self._phone.answer(reply, {})
        self._present()

    def _present(self) -> None:
        sitters = self._session.table.seating.sitters()
        page = blocks.Page(_("That seat is gone."))
        if any(each.id == self._seat for each in sitters):
            page = with_handout(self._phone.page(), self._session.handouts.for_seat(self._seat))
        with self._head.redrawn():
            top = self._head.row("top")
            top.title(page.title, 28, stretch=1)
            top.button(self.items[0])
            about = (page.subtitle, page.figure, page.banner)
            self._head.prose(" · ".join(filter(None, about)), theme.ACCENT, theme.BODY)
            self._head.chips(
                [
                    Item(
                        f"see_as.{each.id}",
                        each.name,
                        partial(self._look_as, each.id),
                        on=each.id == self._seat,
                        look="chip",
                    )
                    for each in sitters
                ]
            )
        with self._tabs.redrawn():
            side_by_side = self._tabs.row("tabs", gap=10)
            for tab in page.tabs:
                self._draw_tab(side_by_side.card(tab.id, stretch=10), tab)
            side_by_side.space()

    def _draw_tab(self, card: Form, tab: blocks.Tab) -> None:
        card.setMinimumWidth(theme.px(NARROWEST_TAB))
        card.setMaximumWidth(theme.px(WIDEST_TAB))
        card.title(tab.title, 18)
        is_for_reading = any(isinstance(block, blocks.Article) for block in tab.blocks)
        foot = blocks.Buttons(tab.foot, "list" if is_for_reading else "buttons")
        for block in (*tab.blocks, foot):
            self._draw(block, card)
        card.space()

    @singledispatchmethod
    def _draw(self, block: object, card: Form) -> None:
        raise TypeError(f"{block!r} is no block")

    @_draw.register
    def _words(self, block: blocks.Words, card: Form) -> None:
        size = 16 if block.tone in ("title", "heading") else theme.BODY
        card.prose(block.text, INKS.get(block.tone, theme.TEXT), size)

    @_draw.register
    def _buttons(self, block: blocks.Buttons, card: Form) -> None:
        if block.options:
            card.prose(block.title)
        if block.look == "list":
            for item in offering(block.options, self._leaf, look="outline"):
                card.button(item)
            return
        for option in block.options:
            ink = theme.DIM if option.closed else theme.ACCENT
            card.prose(f"▸ {_in_words(option)}", ink, theme.SMALL)

    @_draw.register
    def _heading(self, block: blocks.Heading, card: Form) -> None:
        card.caption(block.text)

    @_draw.register
    def _badge(self, block: blocks.Badge, card: Form) -> None:
        card.prose(block.text, theme.TEXT)

    @_draw.register
    def _phrases(self, block: blocks.Phrases, card: Form) -> None:
        card.prose("\n".join(map(_in_words, block.options)), theme.TEXT)

    @_draw.register
    def _pyramid(self, block: blocks.Pyramid, card: Form) -> None:
        tiers = (tier for tier in block.tiers if tier)
        lines = (f"{tier[0].cost} {', '.join(x.text or '–' for x in tier)}" for tier in tiers)
        card.prose("\n".join(lines), theme.TEXT)

    @_draw.register
    def _tracks(self, block: blocks.Tracks, card: Form) -> None:
        for track in block.tracks:
            self._draw(track, card)

    @_draw.register
    def _gauges(self, block: blocks.Gauges, card: Form) -> None:
        for gauge in block.gauges:
            parts = (gauge.label, gauge.name, gauge.progress)
            card.prose(" · ".join(filter(None, parts)), theme.TEXT)

    @_draw.register
    def _entry(self, block: blocks.Entry, card: Form) -> None:
        card.caption(block.label)
        card.prose(block.value, theme.TEXT)

    @_draw.register
    def _photo(self, block: blocks.Photo, card: Form) -> None:
        card.caption(block.label)

    @_draw.register
    def _stepper(self, block: blocks.Stepper, card: Form) -> None:
        card.prose(f"{block.label}: {block.value}", theme.TEXT)

    @_draw.register
    def _boxes(self, block: blocks.Boxes, card: Form) -> None:
        if block.marks:
            marks = " ".join("☒" if is_marked else "☐" for is_marked in block.marks)
            card.prose(f"{block.label}  {marks}", theme.TEXT)

    @_draw.register
    def _dials(self, block: blocks.Dials, card: Form) -> None:
        for name, filled, size in block.dials:
            card.prose(f"{name}  {'●' * filled}{'○' * (size - filled)}", theme.TEXT)

    @_draw.register
    def _rolls(self, block: blocks.Rolls, card: Form) -> None:
        card.prose("\n".join(map(str, block.rolls)), theme.TEXT)

    @_draw.register
    def _facts(self, block: blocks.Facts, card: Form) -> None:
        if block.rows and block.title:
            card.caption(block.title)
        card.prose("\n".join(": ".join(filter(None, row)) for row in block.rows), theme.TEXT)

    @_draw.register
    def _story(self, block: blocks.Story, card: Form) -> None:
        for entry in block.entries:
            card.prose(_told(entry), INKS.get(entry[0].tone, theme.TEXT))

    @_draw.register
    def _map(self, block: blocks.Map, card: Form) -> None:
        if block.picture.map.zones:
            view = card.place("map", partial(TableMap, card))
            view.setFixedHeight(theme.px(MAP_HEIGHT))
            view.show_picture(block.picture, self._session.table.images.read)

    @_draw.register
    def _article(self, block: blocks.Article, card: Form) -> None:
        if block.markdown:
            room = QSizeF(theme.px(NARROWEST_TAB - 30), theme.px(TALLEST_PICTURE))
            document = document_of(
                block.markdown, self._session.handouts.picture, theme.font(), room
            )
            view = card.place("article", partial(QTextBrowser, openLinks=False))
            document.setParent(view)
            view.setDocument(document)
            document.setTextWidth(room.width())
            view.setFixedHeight(round(document.size().height()) + theme.px(16))


def _told(entry: Sequence[Line]) -> str:
    return "\n".join(text for line in entry for text in (line.text, *map(str, line.rolls)))
