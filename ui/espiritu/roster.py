"""Left of the map: the round, the turn order, and adding fighters."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from rules.espiritu import actions, advice
from rules.espiritu.order import initiative, turn_order
from rules.espiritu.roster import reserves, sides
from rules.espiritu.sheet import MOST_FATE_POINTS
from rules.espiritu.state import Fighter, State
from rules.espiritu.view import conditions
from ui import theme
from ui.espiritu.fighter_row import FighterRow, Standing
from ui.espiritu.words import _
from ui.session import Session
from ui.widgets import (
    SEPARATOR,
    STRETCH,
    Button,
    Chips,
    Item,
    Panel,
    Stepper,
    Text,
    column,
    row,
    scrolling,
)

#: What a fighter needs, on average, for the roomier rows.
ROOMY_HEIGHT = 66


class _Stack(QWidget):
    """Rows one under another. A Qt layout would go over them all at each change."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[QWidget] = ()
        self._gap = 0

    def adopt(self, row: QWidget) -> None:
        if row.parent() is not self:
            row.setParent(self)
            row.resize(self.width(), row.height())
            row.show()

    def stack(self, rows: Sequence[QWidget], gap: int) -> None:
        self._rows, self._gap, top = rows, gap, 0
        for each in rows:
            each.move(0, top)
            top += each.height() + gap
        self.setFixedHeight(max(top - gap, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            for each in self._rows:
                each.resize(event.size().width(), each.height())
            self.stack(self._rows, self._gap)


class Roster(QWidget):
    def __init__(
        self,
        session: Session,
        select: Callable[[str], object],
        menu: Callable[[str], Sequence[Item]],
        scene_menu: Callable[[], Sequence[Item]],
        adding: QWidget,
    ) -> None:
        super().__init__()
        self._session, self._select, self._menu = session, select, menu
        self.rows: dict[str, FighterRow] = {}
        self._followed: str | None = None
        self._round = Text(face=theme.font(15, bold=True))
        self._pool = Stepper(
            "gm_fate_points",
            _("The GM's fate points"),
            (0, MOST_FATE_POINTS),
            self._set_pool,
            "star-four-points",
        )
        scene = Button(Item("scene", _("Scene"), look="flat", menu=scene_menu), 26)
        self._list, self._reserves = _Stack(), Chips()
        self.area = scrolling(
            Panel(column(self._list, self._reserves, STRETCH, margins=(8, 0, 8, 0)))
        )
        head = row(
            (self._round, 1),
            Text(_("GM"), theme.DIM, theme.font(theme.SMALL)),
            self._pool,
            scene,
            gap=4,
            margins=(14, 0, 6, 0),
        )
        self.setLayout(column(head, (self.area, 1), adding, gap=5))

    def _set_pool(self, points: int) -> None:
        self._session.do(actions.SetFatePoints(points=points))

    def refresh(self, selected: str | None) -> None:
        state: State = self._session.table.state
        self._round.say(_("Round {n}", n=state.round))
        self._pool.present(state.gm_fate_points)
        order, numbers = turn_order(state), sides(state)
        self._arrange([fighter.id for fighter in order])
        hit = state.pending.target if state.pending else None
        is_roomy = len(order) * ROOMY_HEIGHT <= self.window().height() - 130
        for fighter in order:
            self.rows[fighter.id].present(
                Standing(
                    fighter,
                    numbers[fighter.side],
                    initiative(state, fighter),
                    conditions(state, fighter),
                    is_current=fighter.id == state.turn,
                    is_hit=fighter.id == hit,
                    is_open=fighter.id in (state.turn, hit, selected),
                    can_step_in=advice.can_step_in(state, fighter),
                    can_defend=advice.can_defend_out_of_turn(state, fighter),
                    is_roomy=is_roomy,
                )
            )
        self._list.stack(list(self.rows.values()), gap=4 if is_roomy else 2)
        self._reserves.present(self.reserve_items())
        self._reserves.setVisible(bool(reserves(state)))
        if (hit or state.turn) != self._followed:
            self._followed = hit or state.turn
            QTimer.singleShot(0, self, self._follow)

    def reserve_items(self) -> list[Item]:
        state: State = self._session.table.state
        return [self._reserve_item(state, *group) for group in reserves(state).items()]

    def _reserve_item(self, state: State, name: str, waiting: list[Fighter]) -> Item:
        def enter(id: str, text: str, zone: str | None) -> Item:
            return Item(
                id, text, partial(self._session.do, actions.BringIn(reserve=name, zone=zone))
            )

        def menu() -> list[Item]:
            zones = [enter(zone.id, zone.label, zone.id) for zone in state.map.zones[:100]]
            return [
                enter("enter", _("Enter where they were left"), None),
                Item("enter_at", _("Enter at"), menu=zones.copy),
                SEPARATOR,
                *(Item(f.id, f.name, menu=partial(self._menu, f.id)) for f in waiting),
            ]

        return Item(
            f"reserve.{name}",
            name,
            icon="account-clock",
            look="chip",
            detail=f"×{len(waiting)}",
            menu=menu,
        )

    def _follow(self) -> None:
        if self._followed in self.rows:
            self.area.ensureWidgetVisible(self.rows[self._followed or ""], 0, 30)

    def _arrange(self, keys: list[str]) -> None:
        if keys == list(self.rows):
            return
        for key, old in self.rows.items():
            if key not in keys:
                old.hide()
                old.deleteLater()
        self.rows = {
            key: self.rows.get(key)
            or FighterRow(self._session, key, partial(self._select, key), partial(self._menu, key))
            for key in keys
        }
        for each in self.rows.values():
            self._list.adopt(each)
