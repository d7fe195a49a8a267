"""Every aspect in the scene, by who or what has it. The GM adds and removes them here."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QWidget

from rules.espiritu import actions
from rules.espiritu.gm.roster import sides
from rules.espiritu.prompts.rollers import holder_name
from rules.espiritu.rolling.aspects import Aspect, aspects_in, placed_id
from rules.espiritu.state import Placed, State
from rules.espiritu.views.rule_names import severity_name, side_name
from ui import theme
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import (
    STRETCH,
    Button,
    Chips,
    Field,
    Item,
    Panel,
    Text,
    choice,
    column,
    row,
    scrolling,
    toggle,
)
from ui.widgets.layout import caption, swap_content

Holder = tuple[str | None, str | None]


class AspectsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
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
        if name and self._session.do(actions.AddAspect(aspect=self._new.but(name=name))):
            self._name.clear()

    def _set(self, **fields: object) -> None:
        self._new = self._new.but(**fields)
        self.refresh()

    def refresh(self) -> None:
        state: State = self._session.table.state
        occupied = dict.fromkeys(fighter.zone for fighter in state.standing if fighter.zone)
        holders: dict[Holder, str] = {(None, None): _("The scene")}
        holders |= {(fighter.id, None): fighter.name for fighter in state.fighters.values()}
        holders |= {
            (None, key): state.map.zone(key).label
            for key in [*occupied, *(z.id for z in state.map.zones[:60])]
        }
        if (self._new.fighter, self._new.zone) not in holders:
            self._new = self._new.but(fighter=None, zone=None)
        free: dict[str | None, str] = {None: _("No free tag")}
        free |= {side: _("Free for {side}", side=side_name(side)) for side in sides(state)}
        new = self._new
        self._settings.present(
            [
                choice(
                    "aspect.holder",
                    holders,
                    (new.fighter, new.zone),
                    lambda h: self._set(fighter=h[0], zone=h[1]),
                    icon="target",
                ),
                choice(
                    "aspect.free",
                    free,
                    new.free_for if new.free_for in free else None,
                    lambda side: self._set(free_for=side),
                ),
                toggle(
                    "aspect.fragile", _("Fragile"), new.fragile, lambda on: self._set(fragile=on)
                ),
                toggle("aspect.hidden", _("Hidden"), new.hidden, lambda on: self._set(hidden=on)),
            ]
        )
        by_holder: dict[str, list[Aspect]] = defaultdict(list)
        for aspect in aspects_in(state).values():
            by_holder[holder_name(state, aspect)].append(aspect)
        if by_holder != self._listed:
            self._listed = by_holder
            self._list(by_holder)

    def _list(self, by_holder: dict[str, list[Aspect]]) -> None:
        parts = [
            part
            for holder, held in by_holder.items()
            for part in (caption(holder), *map(self._card, held))
        ]
        swap_content(self._area, Panel(column(*parts, STRETCH, gap=3, margins=(12, 0, 12, 10))))

    def _card(self, aspect: Aspect) -> Panel:
        free = (
            _("Free for {side}", side=", ".join(map(side_name, aspect.free_for)))
            if aspect.free_for
            else ""
        )
        severity = severity_name(aspect.severity) if aspect.severity else ""
        traits = " · ".join(
            filter(
                None, (severity, free, _("Fragile") * aspect.fragile, _("Hidden") * aspect.hidden)
            )
        )
        name = Text(aspect.name, theme.HARM_TEXT if aspect.severity else theme.TEXT, wrap=True)
        texts = [
            name,
            *[Text(traits, theme.ACCENT, theme.font(theme.SMALL), wrap=True)] * bool(traits),
        ]
        remove = partial(self._session.do, actions.RemoveAspect(aspect=aspect.id))
        button = Button(
            Item(
                f"remove.{aspect.id}",
                "",
                remove,
                "close",
                tip=_("Remove"),
                look="flat",
                colour=theme.DIM,
            ),
            22,
        )
        flips = [
            actions.AddAspect(aspect=placed.but(hidden=not placed.hidden))
            for placed in self._session.table.state.aspects
            if placed_id(placed) == aspect.id
        ]
        icon, tip = ("eye-off", _("Reveal")) if aspect.hidden else ("eye-outline", _("Hide"))
        eyes = (
            Button(
                Item(
                    f"reveal.{aspect.id}",
                    "",
                    partial(self._session.do, flip),
                    icon,
                    tip=tip,
                    look="flat",
                    colour=theme.DIM,
                ),
                22,
            )
            for flip in flips
        )
        return Panel(
            row((column(*texts, gap=0), 1), *eyes, button, margins=(9, 3, 3, 3)), theme.CARD, 7
        )
