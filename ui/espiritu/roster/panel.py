"""Left of the map: the round, the turn order, and adding fighters."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from rules.espiritu import actions
from rules.espiritu.character.sheet import MOST_FATE_POINTS
from rules.espiritu.combat.order import initiative, turn_order
from rules.espiritu.gm.roster import reserves, sides
from rules.espiritu.prompts import open_moves
from rules.espiritu.state import Fighter, State
from rules.espiritu.views.view import conditions
from ui import theme
from ui.espiritu.roster.fighter_row import FighterRow, Standing, line_height
from ui.espiritu.translation import _
from ui.screen import LEFT_WIDTH
from ui.session import Session
from ui.widgets import (
    SEPARATOR,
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
#: It leaves room for the scroll bar, so that rows keep their width as it comes and goes.
ROW_WIDTH, MARGIN = LEFT_WIDTH - 16, 8
#: Rows this far from the view are kept up to date too.
NEAR = 150
RESERVES_GAP = 4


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
        self._stacked_at = 0
        self._order: list[Fighter] = []
        self._selected: str | None = None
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
        # Placed by hand, so that the list can scroll to the turn before anything is painted.
        self._page, self._list, self._reserves = QWidget(), Panel(colour=theme.PANEL), Chips()
        for part in (self._list, self._reserves):
            part.setParent(self._page)
            part.setGeometry(MARGIN, 0, ROW_WIDTH, 0)
        self.area = scrolling(self._page)
        self.area.setWidgetResizable(False)
        self.area.verticalScrollBar().valueChanged.connect(self._scrolled)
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
        newly_selected = selected if selected != self._selected else None
        self._selected, self._order = selected, turn_order(state)
        for key in self.rows.keys() - {fighter.id for fighter in self._order}:
            gone = self.rows.pop(key)
            gone.hide()
            gone.deleteLater()
        self._reserves.present(self.reserve_items())
        self._stack_rows()
        if (wanted := state.pending.target if state.pending else state.turn) != self._followed:
            self._followed = wanted
            self._bring_into_view(wanted)
        elif newly_selected:
            self._bring_into_view(newly_selected)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack_rows()

    def showEvent(self, event: QShowEvent) -> None:
        self._bring_into_view(self._selected or self._followed)

    def _scrolled(self, to: int) -> None:
        if abs(to - self._stacked_at) > NEAR // 2:
            self._stack_rows()

    def _stack_rows(self) -> None:
        """By hand, and only the rows near the view, so that 120 fighters cost what 12 do."""
        state: State = self._session.table.state
        height, scrolled = self.window().height(), self.area.verticalScrollBar().value()
        self._stacked_at = scrolled
        is_roomy = len(self._order) * ROOMY_HEIGHT <= height - 130
        opened = (state.turn, state.pending.target if state.pending else None, self._selected)
        numbers, gap, top = sides(state), 4 if is_roomy else 2, 0
        for fighter in self._order:
            each = self.rows.get(fighter.id)
            if fighter.id in opened or scrolled - NEAR <= top <= scrolled + height:
                each = each or self._new_row(fighter.id)
                each.present(
                    Standing(
                        fighter,
                        numbers[fighter.side],
                        initiative(state, fighter),
                        conditions(state, fighter),
                        is_current=fighter.id == opened[0],
                        is_hit=fighter.id == opened[1],
                        is_open=fighter.id in opened,
                        can_step_in=open_moves.can_step_in(state, fighter),
                        can_defend=open_moves.can_defend_out_of_turn(state, fighter),
                        is_roomy=is_roomy,
                    )
                )
                each.move(0, top)
                top += each.height() + gap
            else:
                top += line_height(is_roomy, is_open=False) + gap
                if each:
                    each.move(0, -each.height())
        self._list.resize(ROW_WIDTH, max(top, self.area.height()))
        self._reserves.move(MARGIN, top + RESERVES_GAP)
        below = self._reserves.height() and self._reserves.height() + RESERVES_GAP
        self._page.resize(
            MARGIN + ROW_WIDTH, max(top - gap * (not below) + below, self.area.height())
        )

    def _new_row(self, key: str) -> FighterRow:
        new = FighterRow(self._session, key, partial(self._select, key), partial(self._menu, key))
        new.setParent(self._list)
        new.setFixedWidth(ROW_WIDTH)
        new.show()
        self.rows[key] = new
        return new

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

    def _bring_into_view(self, key: str | None) -> None:
        if self.isVisible() and (shown := self.rows.get(key or "")):
            self.area.ensureWidgetVisible(shown, 0, 30)
