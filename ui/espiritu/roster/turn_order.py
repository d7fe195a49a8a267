"""The turn order as a model, and how a row of it is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bosque.words.text import plain
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import how_out
from rules.espiritu.combat.order import initiative, turn_order
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.step_in import StepIn, can_step_in
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.token_faces import faces_in
from ui import theme
from ui.espiritu.translation import _
from ui.map.render.pixels import draw_kept
from ui.map.render.style import BADGE_GLYPHS
from ui.map.render.tokens import draw_counter
from ui.session import Session
from ui.theme import px
from ui.widgets import Item, tooltip
from ui.widgets.button import wanted_width
from ui.widgets.layout import Index

LINE, GAP, BUTTON, SIGN = 26, 2, 23, 15
#: Where the name begins, after the initiative and the emblem.
NAME = 44
BOX, WIDEST_TRACK = 13, 104
#: An open row keeps this much of its first line for its own controls.
CONTROLS = 138
Role = Qt.ItemDataRole


class TurnOrder(QAbstractListModel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.fighters: list[Fighter] = []
        #: The height of each open row, by its fighter's id.
        self.opened: Mapping[str, int] = {}

    @property
    def state(self) -> State:
        state: State = self._session.table.state
        return state

    @property
    def current(self) -> str | None:
        """Whose turn it is. A scene of talk has none."""
        return None if self.state.is_talk else self.state.turn

    def refresh(self, opened: Mapping[str, int]) -> None:
        self.layoutAboutToBeChanged.emit()
        self.fighters, self.opened = turn_order(self.state), opened
        self.layoutChanged.emit()

    def index_of(self, key: str | None) -> QModelIndex:
        rows = (row for row, fighter in enumerate(self.fighters) if fighter.id == key)
        return self.index(next(rows, -1))

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.fighters)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.row() not in range(len(self.fighters)):
            return None
        fighter = self.fighters[index.row()]
        if role == Role.DisplayRole:
            return _name_in_the_list(fighter)
        if role == Role.SizeHintRole:
            return QSize(1, self.opened.get(fighter.id, px(LINE)) + px(GAP))
        if role == Role.AccessibleDescriptionRole:
            return ". ".join(self._facts(fighter))
        if role == Role.ToolTipRole:
            return tooltip("\n".join([fighter.name, *self._facts(fighter)]))
        return None

    def _facts(self, fighter: Fighter) -> Iterator[str]:
        if fighter.id == self.current:
            yield _("It is their turn")
        if marked := fighter.marked("physical"):
            yield _("Marked boxes: {boxes}", boxes=", ".join(map(str, marked)))
        yield from conditions(self.state, fighter).values()
        yield from (taken.name for taken in fighter.consequences.values())

    def step_in(self, fighter: Fighter) -> Item | None:
        if not can_step_in(self.state, fighter):
            return None
        run = partial(self._session.do, StepIn(fighter=fighter.id))
        return Item(f"{fighter.id}.step_in", _("Step in"), run, look="chip", colour=theme.ACCENT)

    def button_in(self, row: QRectF, fighter: Fighter) -> tuple[Item, QRectF] | None:
        """The one that is drawn on a closed row."""
        if fighter.id in self.opened or not (item := self.step_in(fighter)):
            return None
        return item, _place_of_the_button(row, wanted_width(item))


class RowDelegate(QStyledItemDelegate):
    def __init__(self, model: TurnOrder) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, state = self._model, self._model.state
        fighter, row = model.fighters[index.row()], QRectF(option.rect).adjusted(0, 0, 0, -px(GAP))
        edges = {
            theme.TEXT: option.state & QStyle.StateFlag.State_HasFocus,
            theme.HARM: state.waiting_for and state.waiting_for.target == fighter.id,
            theme.ACCENT: model.current == fighter.id,
        }
        step_in = model.step_in(fighter)
        look = RowLook(
            name=_name_in_the_list(fighter),
            rank="" if state.is_talk else plain(initiative(state, fighter)),
            side=sides(state)[fighter.side],
            emblem=faces_in(state)[fighter.id].emblem,
            edge=next(filter(edges.get, edges), None),
            is_open=fighter.id in model.opened,
            is_spent=fighter.out or (fighter.status == "done" and fighter.id != state.turn),
            how_out=how_out(fighter.has_conceded, fighter.fate) if fighter.out else "",
            button=(step_in.text, wanted_width(step_in)) if step_in else None,
            boxes=tuple(boxes(fighter, "physical")),
            conditions=tuple(conditions(state, fighter)),
            is_wounded=bool(fighter.consequences) and not fighter.out,
        )
        draw_kept(painter, look, row)


def _name_in_the_list(fighter: Fighter) -> str:
    return f"{fighter.name} ×{fighter.minions_standing}" if fighter.minions else fighter.name


def _place_of_the_button(row: QRectF, width: int) -> QRectF:
    return QRectF(row.right() - width - px(3), row.top() + px(3), width, px(LINE - 6))


@dataclass(frozen=True)
class RowLook:
    """It is drawn from right to left, and the name gets what is left."""

    name: str
    #: Their initiative. A scene of talk has none.
    rank: str
    side: int
    emblem: str
    edge: str | None
    is_open: bool
    is_spent: bool
    #: It is empty for someone who is still in the fight.
    how_out: str
    #: Its words and its width.
    button: tuple[str, int] | None
    boxes: tuple[bool, ...]
    conditions: tuple[str, ...]
    is_wounded: bool

    def draw(self, painter: QPainter, row: QRectF) -> None:
        theme.draw_box(painter, row, theme.CARD, px(8), self.edge, 1.5)
        line = QRectF(row.left() + px(NAME), row.top(), row.width() - px(NAME + 6), px(LINE))
        rank = QRectF(row.left() + px(1), row.top(), px(18), px(LINE))
        theme.draw_text(
            painter, rank, self.rank, theme.DIM, theme.font(12, bold=True), theme.CENTRE
        )
        counter = theme.square(QPointF(line.left() - px(15), line.center().y()), px(22))
        draw_counter(painter, counter, self.side, self.emblem, bool(self.how_out))
        line.setRight(self._draw_end(painter, row, line))
        line.setRight(self._draw_signs(painter, line))
        ink = theme.DIM if self.is_spent else theme.TEXT
        theme.draw_text(painter, line, self.name, ink, theme.font(bold=not self.is_spent))

    def _draw_end(self, painter: QPainter, row: QRectF, line: QRectF) -> float:
        """Its button and its boxes, or how it fell. Gives where they begin."""
        if self.is_open:
            return row.right() - px(CONTROLS)
        if self.how_out:
            small = theme.font(theme.SMALL)
            theme.draw_text(painter, line, self.how_out, theme.DIM, small, theme.RIGHT)
            return line.right() - theme.text_width(self.how_out, small) - px(4)
        right = line.right()
        if self.button:
            text, width = self.button
            place = _place_of_the_button(row, width)
            theme.draw_box(painter, place, None, place.height() / 2, theme.ACCENT)
            theme.draw_text(painter, place, text, theme.ACCENT, theme.font(12), theme.CENTRE)
            right = place.left() - px(3)
        pitch = min(px(BOX), px(WIDEST_TRACK) / max(len(self.boxes), 1))
        left = right - pitch * len(self.boxes)
        for n, is_marked in enumerate(self.boxes):
            box = QRectF(left + n * pitch, line.center().y() - px(7), pitch - 1, px(15))
            fill, ink = (theme.HARM, theme.TEXT) if is_marked else (theme.GROUND, theme.DIM)
            theme.draw_box(painter, box, fill, 3)
            if pitch == px(BOX):
                theme.draw_text(painter, box, str(n + 1), ink, theme.font(9, True), theme.CENTRE)
        return left - px(2)

    def _draw_signs(self, painter: QPainter, line: QRectF) -> float:
        ink, right = theme.DIM if self.how_out else theme.ACCENT, line.right()
        signs = [(BADGE_GLYPHS[name], ink) for name in self.conditions]
        if self.is_wounded:
            signs.append(("bandage", theme.HARM_TEXT))
        for glyph, colour in signs[: max(1, int(line.width() - px(45)) // px(SIGN))]:
            centre = QPointF(right - px(SIGN) / 2, line.center().y())
            theme.draw_glyph(painter, glyph, centre, px(14), colour)
            right -= px(SIGN)
        return right
