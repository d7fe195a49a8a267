"""Every aspect in the scene, by who or what has it. The GM adds and removes them here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from rules.espiritu.character.rule_names import severity_name, side_name
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.aspects import Aspect, aspects_in, holder_name, placed_id
from rules.espiritu.model.state import Placed, State
from rules.espiritu.moves.gm.placed_aspects import AddAspect, RemoveAspect
from rules.espiritu.moves.story.compel import compelling
from rules.espiritu.scene.line_up import sides
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import MARGINS
from ui.espiritu.translation import _
from ui.widgets import Button, Chips, Field, Item, Panel, Text, choice, column, row, toggle
from ui.widgets.layout import STRETCH, caption, scrolling, swap_content

Holder = tuple[str | None, str | None]


class AspectsPanel(QWidget):
    def __init__(self, turn: Turn) -> None:
        super().__init__()
        self._turn, self._session = turn, turn.session
        self._new = Placed(name="?")
        self._listed: object = None
        self._name = Field(
            "new_aspect", _("New aspect, then Enter"), submit=self._add, keeps_focus=True
        )
        self._settings = Chips()
        self._area = scrolling(QWidget())
        self.setLayout(
            column(column(self._name, self._settings, margins=(12, 0, 12, 0)), (self._area, 1))
        )

    def _add(self) -> None:
        name = self._name.text().strip()
        if name and self._session.do(AddAspect(aspect=self._new.but(name=name))):
            self._name.clear()

    def _set(self, **fields: object) -> None:
        self._new = self._new.but(**fields)
        self.refresh()

    def refresh(self) -> None:
        state: State = self._session.table.state
        self._settings.present(self._setting_items(state))
        by_holder: dict[str, list[Aspect]] = defaultdict(list)
        for aspect in aspects_in(state).values():
            by_holder[holder_name(state, aspect)].append(aspect)
        if by_holder != self._listed:
            self._listed, parts = by_holder, list[QWidget]()
            for holder, held in by_holder.items():
                parts += [caption(holder), *map(self._card, held)]
            swap_content(self._area, Panel(column(*parts, STRETCH, gap=3, margins=MARGINS)))

    def _set_holder(self, holder: Holder) -> None:
        self._set(fighter=holder[0], zone=holder[1])

    def _setting_items(self, state: State) -> list[Item]:
        """Those of the aspect that is about to be added."""
        occupied = dict.fromkeys(fighter.zone for fighter in state.standing if fighter.zone)
        holders: dict[Holder, str] = {(None, None): _("The scene")}
        holders |= {(fighter.id, None): fighter.name for fighter in state.fighters.values()}
        zones = [*occupied, *(zone.id for zone in state.map.zones[:60])]
        holders |= {(None, key): state.map.zone(key).label for key in zones}
        if (self._new.fighter, self._new.zone) not in holders:
            self._new = self._new.but(fighter=None, zone=None)
        free: dict[str | None, str] = {None: _("No free tag")}
        free |= {side: _("Free for {side}", side=side_name(side)) for side in sides(state)}
        new = self._new
        holder, free_for = (new.fighter, new.zone), new.free_for if new.free_for in free else None
        return [
            choice("aspect.holder", holders, holder, self._set_holder, icon="target"),
            choice("aspect.free", free, free_for, lambda side: self._set(free_for=side)),
            toggle("aspect.fragile", _("Fragile"), new.fragile, lambda on: self._set(fragile=on)),
            toggle("aspect.hidden", _("Hidden"), new.hidden, lambda on: self._set(hidden=on)),
        ]

    def _card(self, aspect: Aspect) -> Panel:
        def button(verb: str, action: AnyAction, text: str) -> Button:
            id, run = f"{verb}.{aspect.id}", partial(self._session.do, action)
            return Button(Item(id, text, run, look="flat", colour=theme.DIM), 22)

        ink = theme.HARM_TEXT if aspect.severity else theme.TEXT
        words = column(Text(aspect.name, ink, wrap=True), gap=0)
        if traits := " · ".join(_traits(aspect)):
            words.addWidget(Text(traits, theme.ACCENT, theme.font(theme.SMALL), wrap=True))
        text = _("Reveal") if aspect.hidden else _("Hide")
        eyes = [
            button("reveal", AddAspect(aspect=placed.but(hidden=not placed.hidden)), text)
            for placed in self._session.table.state.aspects
            if placed_id(placed) == aspect.id
        ]
        remove = button("remove", RemoveAspect(aspect=aspect.id), _("Remove"))
        offered = self._turn.items([compelling(aspect)] if aspect.fighter else [], "flat")
        compels = [Button(replace(each, text="", colour=theme.ACCENT), 22) for each in offered]
        return Panel(row((words, 1), *compels, *eyes, remove, margins=(9, 3, 3, 3)), theme.CARD, 7)


def _traits(aspect: Aspect) -> Iterator[str]:
    if aspect.severity:
        yield severity_name(aspect.severity)
    if aspect.free_for:
        yield _("Free for {side}", side=", ".join(map(side_name, aspect.free_for)))
    if aspect.fragile:
        yield _("Fragile")
    if aspect.hidden:
        yield _("Hidden")
