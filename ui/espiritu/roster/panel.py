"""Left of the map: the round, the turn order, and adding fighters."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QListView, QWidget

from rules.espiritu.character.sheet import MOST_FATE_POINTS
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.joining import BringIn
from rules.espiritu.moves.gm.rulings import SetFatePoints
from rules.espiritu.scene.roster import reserves
from rules.espiritu.views.in_words import conditions
from ui import theme
from ui.espiritu.fighters import Fighters
from ui.espiritu.forms import chip
from ui.espiritu.ground.clocks import ClocksPanel
from ui.espiritu.roster.adding import Adding
from ui.espiritu.roster.open_row import OpenRow
from ui.espiritu.roster.turn_order import RowDelegate, TurnOrder
from ui.espiritu.roster.verdict import FightVerdict
from ui.espiritu.translation import _
from ui.screen import LEFT_WIDTH
from ui.session import Session
from ui.theme import px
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
    show_menu,
)
from ui.widgets.form import take_focus_from
from ui.widgets.half_typed import finish_typing
from ui.widgets.item import key_name

#: It leaves room for the scroll bar, so that rows keep their width as it comes and goes.
ROW_WIDTH, MARGIN = LEFT_WIDTH - 16, 8
#: With no more fighters than this, an open row has room to spell its conditions out.
FEW = 8


class _OrderView(QListView):
    """As tall as all its rows, since it scrolls together with the controls that lie over it."""

    def __init__(self, order: TurnOrder, fighters: Fighters) -> None:
        super().__init__()
        self._order, self._fighters = order, fighters
        self.setObjectName("turn_order")
        self.setAccessibleName(_("Turn order"))
        self.setProperty("look", "bare")
        self.setModel(order)
        self.setItemDelegate(RowDelegate(order))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(px(ROW_WIDTH))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        index = self.indexAt(event.position().toPoint())
        if not index.isValid():
            return
        fighter = self._order.fighters[index.row()]
        button = self._order.button_in(QRectF(self.visualRect(index)), fighter)
        pressed = button[0].run if button and button[1].contains(event.position()) else None
        if event.button() == Qt.MouseButton.RightButton:
            show_menu(self._fighters.menu(fighter.id), self, event.globalPosition().toPoint())
        elif pressed:
            pressed()
        else:
            self._fighters.toggle(fighter.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, index = key_name(event), self.currentIndex()
        if key in ("Return", "Space") and index.isValid():
            self._fighters.toggle(self._order.fighters[index.row()].id)
        elif key in ("Up", "Down"):
            super().keyPressEvent(event)
        else:
            event.ignore()


class Roster(QWidget):
    def __init__(
        self,
        session: Session,
        fighters: Fighters,
        scene_menu: Callable[[], Sequence[Item]],
        adding: Adding,
        verdict: FightVerdict,
        clocks: ClocksPanel,
    ) -> None:
        super().__init__()
        self._session, self._fighters, self.adding = session, fighters, adding
        self.order, self.verdict, self._clocks = TurnOrder(session), verdict, clocks
        self.view, self._reserves = _OrderView(self.order, fighters), Chips()
        #: They are not the view's own children, which a screen reader would not be told of.
        self._open_rows: dict[str, OpenRow] = {}
        self._spare_rows: list[OpenRow] = []
        #: Whose turn or hit it was, and who was selected, when the list last scrolled.
        self._followed: tuple[str | None, str | None] = (None, None)
        self._page = Panel(column(self.view, self._reserves, STRETCH, margins=(MARGIN, 0, 0, 0)))
        self.area = scrolling(self._page)
        self._round = Text(face=theme.font(15, bold=True))
        self._round.setObjectName("round")
        name, limits = _("The GM's fate points"), (0, MOST_FATE_POINTS)
        self._pool = Stepper("gm_fate_points", name, limits, self._set_pool, "star-four-points")
        scene = Button(Item("scene", _("Scene"), look="flat", menu=scene_menu), 26)
        self._gm = Text(_("GM"), theme.DIM, theme.font(theme.SMALL))
        head = row((self._round, 1), self._gm, self._pool, scene, gap=4, margins=(14, 0, 6, 0))
        self.setLayout(column(head, (self.area, 1), clocks, verdict, adding, gap=5))
        self.view.selectionModel().currentChanged.connect(self._scroll_to)

    def _set_pool(self, points: int) -> None:
        self._session.do(SetFatePoints(points=points))

    def refresh(self) -> None:
        state, selected = self.order.state, self._fighters.selected
        stage = _("Round {n}", n=state.round) if state.begun else _("Setting up")
        self._round.say(_("Story") if state.is_talk else stage)
        self._gm.setVisible(state.begun or state.is_talk)  # The longer title needs its room.
        self._pool.present(state.gm_fate_points)
        self.verdict.refresh()
        self._clocks.refresh()
        self._reserves.present(self.reserve_items())
        at_issue = state.waiting_for.target if state.waiting_for else self.order.current
        wanted = (state.fighters.get(key or "") for key in (self.order.current, at_issue, selected))
        self.order.refresh(self._open([f for f in wanted if f and not f.reserve]))
        self.view.doItemsLayout()
        last = self.order.index(self.order.rowCount() - 1)
        self.view.setFixedHeight(self.view.visualRect(last).bottom() + 1)
        for key, controls in self._open_rows.items():
            controls.setGeometry(
                self.view.visualRect(self.order.index_of(key)).translated(px(MARGIN), 0)
            )
        (was_at_issue, was_selected), self._followed = self._followed, (at_issue, selected)
        if at_issue != was_at_issue or selected not in (None, was_selected):
            self._scroll_to(self.order.index_of(selected if at_issue == was_at_issue else at_issue))

    def _open(self, fighters: Sequence[Fighter]) -> dict[str, int]:
        """Give these fighters their controls. Says how high each one's row must be."""
        state, rows = self.order.state, self._open_rows
        spare = self._spare_rows
        spare += [rows.pop(key) for key in rows.keys() - {fighter.id for fighter in fighters}]
        for fighter in fighters:
            if fighter.id not in rows:
                rows[fighter.id] = spare.pop() if spare else self._new_row()
            told = (
                " · ".join(conditions(state, fighter).values())
                if len(state.fighters) <= FEW
                else ""
            )
            rows[fighter.id].present(fighter, self.order.step_in(fighter), told)
            rows[fighter.id].show()
        for each in spare:
            take_focus_from(each)
            each.hide()
        return {
            key: max(each.heightForWidth(px(ROW_WIDTH)), each.minimumSizeHint().height())
            for key, each in rows.items()
        }

    def _new_row(self) -> OpenRow:
        controls = OpenRow(self._session, self._fighters)
        controls.setParent(self._page)
        return controls

    def showEvent(self, event: QShowEvent) -> None:
        self._scroll_to(self.order.index_of(self._followed[1] or self._followed[0]))

    def _scroll_to(self, index: QModelIndex) -> None:
        if self.isVisible() and index.isValid():
            self._page.resize(self._page.size().expandedTo(self.view.size()))
            place = self.view.visualRect(index)
            self.area.ensureVisible(0, place.center().y(), 0, place.height() // 2 + px(30))

    def reserve_items(self) -> list[Item]:
        return [self._reserve_item(*group) for group in reserves(self.order.state).items()]

    def _reserve_item(self, name: str, waiting: list[Fighter]) -> Item:
        def enter(id: str, text: str, zone: str | None) -> Item:
            action = BringIn(reserve=name, zone=zone)
            return Item(id, text, partial(self._session.do, action))

        def menu() -> list[Item]:
            zones = [
                enter(zone.id, zone.label, zone.id) for zone in self.order.state.map.zones[:100]
            ]
            return [
                enter("enter", _("Enter where they were left"), None),
                Item("enter_at", _("Enter at"), menu=zones.copy),
                SEPARATOR,
                *(Item(f.id, f.name, menu=partial(self._fighters.menu, f.id)) for f in waiting),
            ]

        count = f"×{len(waiting)}"
        return chip(f"reserve.{name}", name, icon="account-clock", detail=count, menu=menu)
