"""Any game, with no screen of its own: its view, its options, a form for each action, its log."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from bosque.model import Json
from ui import theme
from ui.chronicle import Chronicle
from ui.generic.schema import ActionField, action_forms, label
from ui.screen import Screen
from ui.session import Session
from ui.translation import _
from ui.widgets import Field, Item, Panel, Tab, Tabs, Text, choice, column, row, scrolling, toggle
from ui.widgets.form import Form

#: With more options of one type than this, they go into a menu.
MOST_BUTTONS = 6
MOST_LINES = 40


class GenericScreen(Screen):
    def __init__(self, session: Session, trouble: str = "") -> None:
        super().__init__(session)
        self._trouble = trouble
        self._forms = action_forms(session.table.game)
        self._type = next(iter(self._forms), "")
        self._entries: dict[str, Any] = {}
        self._options: list[Item] = []
        self._side = Form(column(margins=(12, 4, 12, 8)))
        self._view, self._buttons = Form(column(gap=8)), Form()
        self._dice = Field("dice", _("Rolled for you"))
        self._dice.setFixedWidth(theme.px(140))
        self.chronicle = Chronicle(session.table)
        heading = row(
            (Text(_("Moves"), face=theme.font(15, bold=True)), 1),
            Text(_("Real dice"), theme.DIM),
            self._dice,
        )
        bar = Panel(column(heading, self._buttons, margins=12), theme.PANEL, 10)
        middle = Panel(column((scrolling(self._view), 1), bar, margins=8))
        tabs = Tabs({"chronicle": Tab(_("Chronicle"), self.chronicle, self.chronicle.refresh)})
        self.lay_out(scrolling(self._side), middle, tabs)

    def refresh(self) -> None:
        table = self.session.table
        with self._view.redrawn():
            self._view.prose(self._trouble, theme.HARM_TEXT)
            _draw_view(self._view, table.view())
            self._view.space()
        self._options = self._option_items(table.options())
        with self._buttons.redrawn():
            self._buttons.chips(self._options)
            self._buttons.prose("" if self._options else _("No move is open."))
        self._draw_side()
        self.chronicle.refresh()

    def key_items(self) -> Sequence[Item]:
        return self._options

    def _do(self, action: Json) -> None:
        typed = [die for die in re.split(r"[\s,;]+", self._dice.text()) if die]
        if self.session.do(action, typed):
            self._dice.clear()

    def _option_items(self, options: list[Json]) -> list[Item]:
        items: list[Item] = []
        for kind in dict.fromkeys(option["type"] for option in options):
            alike = [option for option in options if option["type"] == kind]
            tip = self._forms[kind].about if kind in self._forms else ""
            if len(alike) > MOST_BUTTONS:
                menu = [
                    Item(str(n), _details(o), partial(self._do, o)) for n, o in enumerate(alike)
                ]
                items.append(Item(f"option.{kind}", label(kind), tip=tip, menu=menu.copy))
                continue
            for n, option in enumerate(alike):
                text = " · ".join(filter(None, (label(kind), _details(option))))
                keys = (str(len(items) + 1),) if len(items) < 9 else ()
                items.append(
                    Item(f"option.{kind}.{n}", text, partial(self._do, option), keys=keys, tip=tip)
                )
        return items

    # The form

    def _draw_side(self) -> None:
        side, table = self._side, self.session.table
        with side.redrawn():
            side.title(table.game.title, 18)
            side.prose("\n".join(table.game.describe(table.state)), theme.TEXT, theme.BODY)
            if form := self._forms.get(self._type):
                side.caption(_("Any action"))
                card = side.card(self._type, theme.CARD, 10)
                kinds = {kind: label(kind) for kind in self._forms}
                card.chips([choice("form.type", kinds, self._type, self._choose)])
                card.prose(form.about)
                for blank in form.blanks:
                    self._draw_blank(card, blank)
                card.button(Item("form.do", _("Do it"), self._submit, look="primary"))
            side.space()

    def _draw_blank(self, card: Form, blank: ActionField) -> None:
        id, enter = f"form.{blank.name}", partial(self._enter, blank.name)
        value = self._entries.get(blank.name, blank.default)
        if blank.kind == "switch":
            card.chips([toggle(id, label(blank.name), bool(value), enter, tip=blank.about)])
            return
        card.caption(label(blank.name))
        if blank.kind == "choice":
            names = {each: label(each) for each in blank.choices}
            card.chips([choice(id, names, value, enter, text=names.get(value, _("Choose")))])
        else:
            card.field(id, _prompt(blank), self._entries.get(blank.name, ""), enter)
        card.prose(blank.about)

    def _choose(self, kind: str) -> None:
        self._type, self._entries = kind, {}
        self._draw_side()

    def _enter(self, name: str, value: Any) -> None:
        self._entries[name] = value
        self._draw_side()

    def _submit(self) -> None:
        self.session.attempt(lambda: self._do(self._forms[self._type].filled(self._entries)))


def _details(option: Json) -> str:
    fields = {key: value for key, value in option.items() if key != "type"}
    return _in_words(fields) if fields else ""


def _prompt(blank: ActionField) -> str:
    if None not in blank.limits:
        return "{}–{}".format(*blank.limits)
    if blank.kind == "list":
        return _("With commas between")
    if blank.kind == "json":
        return "JSON"
    return "" if blank.required else _in_words(blank.default)


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, dict):
        return " · ".join(f"{label(key)}: {_in_words(each)}" for key, each in value.items()) or "—"
    if isinstance(value, list):
        return ", ".join(_in_words(each) for each in value) or "—"
    return "—" if value is None or value == "" else str(value)


def _is_table(value: Any) -> bool:
    rows = isinstance(value, list) and any(isinstance(each, dict | list) for each in value)
    return rows or (isinstance(value, dict) and bool(value))


def _draw_lines(card: Form, values: dict[Any, Any]) -> None:
    for key, value in list(values.items())[:MOST_LINES]:
        line = card.row(gap=10)
        line.text(label(key), theme.DIM).setFixedWidth(theme.px(140))
        line.prose(_in_words(value), theme.TEXT, theme.BODY, stretch=1)
    if len(values) > MOST_LINES:
        card.prose(_("And {n} more.", n=len(values) - MOST_LINES))


def _draw_view(form: Form, view: dict[str, Any]) -> None:
    """Any view, as cards of names and values."""
    if plain := {key: value for key, value in view.items() if not _is_table(value)}:
        _draw_lines(form.card(), plain)
    for key, value in view.items():
        if _is_table(value):
            card = form.card(key)
            card.title(label(key), 16)
            _draw_lines(card, value if isinstance(value, dict) else dict(enumerate(value)))
