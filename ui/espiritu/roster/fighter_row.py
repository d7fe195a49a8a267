"""One fighter in the turn order: a line, which opens up to both tracks and the consequences."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque.text import plain
from rules.espiritu import actions
from rules.espiritu.character.sheet import MOST_FATE_POINTS
from rules.espiritu.harm.free_boxes import boxes
from rules.espiritu.state import Fighter
from ui import theme
from ui.espiritu.roster.fighter_details import Details
from ui.espiritu.roster.track import Boxes, marked_in_words
from ui.espiritu.translation import _
from ui.map.render.marks import draw_counter
from ui.map.render.style import BADGE_GLYPHS
from ui.session import Session
from ui.sprites import stamp, stamp_widget
from ui.widgets import (
    Button,
    Item,
    Stepper,
    show_menu,
    tooltip,
)
from ui.widgets.half_typed import finish_typing

LINE = 26
SIGN, BUTTON = 15, 22
BOX, TRACK_HEIGHT, WIDEST_TRACK = 12, 15, 104


def line_height(is_roomy: bool, is_open: bool) -> int:
    return LINE + 8 * is_roomy + 2 * is_open


class Standing(NamedTuple):
    """All that a row shows. A row whose Standing hasn't changed is left alone."""

    fighter: Fighter
    side: int
    initiative: int
    conditions: dict[str, str]
    is_current: bool
    is_hit: bool
    is_open: bool
    can_step_in: bool
    can_defend: bool
    #: The list is short, so there is room to spell conditions out.
    is_roomy: bool

    @property
    def line_height(self) -> int:
        return line_height(self.is_roomy, self.is_open)

    @property
    def stress(self) -> Boxes | None:
        """The small track of a closed row."""
        if self.is_open or self.fighter.out:
            return None
        return Boxes.fitted(boxes(self.fighter, "physical"), BOX, WIDEST_TRACK)

    @property
    def looks(self) -> tuple[object, ...]:
        """What the row itself paints, its track and its controls aside."""
        f, flags = self.fighter, (self.is_current, self.is_hit, self.is_open, self.is_roomy)
        own = (f.name, f.minions and f.minions_standing, f.status == "done", bool(f.consequences))
        return (*own, *flags, self.side, self.initiative, *self.conditions.items())


class FighterRow(QWidget):
    """It makes each control when it is first needed, and places them by hand."""

    def __init__(
        self,
        session: Session,
        key: str,
        select: Callable[[], object],
        menu: Callable[[], Sequence[Item]],
    ) -> None:
        super().__init__()
        self.setObjectName(f"row.{key}")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._session, self._key, self._select, self._menu = session, key, select, menu
        self.standing: Standing | None = None
        self._looks: tuple[object, ...] = ()
        self._controls: set[QWidget] = set()
        self._stress: Boxes | None = None
        #: Where the track begins, and where the name must end.
        self._track_left = self._right = 0

    def _button(self, name: str, icon: str, tip: str, colour: str, **does: Any) -> Button:
        item = Item(f"{self._key}.{name}", icon=icon, tip=tip, look="flat", colour=colour, **does)
        button = Button(item)
        button.setFixedSize(BUTTON, BUTTON)
        button.setParent(self)
        return button

    @cached_property
    def _step_in(self) -> Button:
        run = partial(self._session.do, actions.StepIn(fighter=self._key))
        return self._button("step_in", "play", _("Step in"), theme.ACCENT, run=run)

    @cached_property
    def _defend(self) -> Button:
        run = partial(self._session.do, actions.Defend(fighter=self._key))
        tip = _("Total defence, out of turn")
        return self._button("defend", "shield-outline", tip, theme.DIM, run=run)

    @cached_property
    def _more(self) -> Button:
        return self._button("menu", "dots-vertical", _("The GM's say"), theme.DIM, menu=self._menu)

    @cached_property
    def _points(self) -> Stepper:
        points = Stepper(
            f"{self._key}.fate_points",
            _("Fate points"),
            (0, MOST_FATE_POINTS),
            self._set_points,
            "star-four-points",
        )
        points.setParent(self)
        return points

    @cached_property
    def _details(self) -> Details:
        return Details(self._session, self._key, self)

    def _set_points(self, points: int) -> None:
        self._session.do(actions.SetFatePoints(fighter=self._key, points=points))

    def present(self, standing: Standing) -> None:
        was, self.standing, fighter = self.standing, standing, standing.fighter
        if standing == was:
            return
        if was is None or was.fighter is not fighter or was.conditions != standing.conditions:
            harms = (taken.name for taken in fighter.consequences.values())
            lines = [fighter.name, *standing.conditions.values(), *harms]
            self.setToolTip(tooltip("\n".join(lines)))
            self.setAccessibleName(fighter.name)
            self.setAccessibleDescription(marked_in_words(boxes(fighter, "physical")))
        self._stress = standing.stress
        self._arrange(standing)
        looks = (standing.looks, self._stress, self._right)
        if looks != self._looks:
            self._looks = looks
            self.update()

    def get_ready_to_open(self) -> None:
        """Ahead of time, since making the controls takes most of a frame."""
        if self.standing and not self.standing.is_open:
            self._fill_open_parts(self.standing)
            for part in (self._more, self._points, self._details):
                part.ensurePolished()

    def _fill_open_parts(self, standing: Standing) -> None:
        conditions = " · ".join(standing.conditions.values()) if standing.is_roomy else ""
        self._details.present(standing.fighter, conditions)
        self._points.present(standing.fighter.fate_points)

    def _arrange(self, standing: Standing) -> None:
        """From right to left. The shield keeps its place even when it is not offered."""
        line, x, shown = standing.line_height, self.width() - 3, set[QWidget]()

        def place(control: QWidget) -> None:
            nonlocal x
            x -= control.width() + 1
            control.move(x, (line - control.height()) // 2)
            shown.add(control)

        if standing.is_open:
            self._fill_open_parts(standing)
            place(self._more)
        if standing.can_defend:
            place(self._defend)
        else:
            x -= BUTTON + 1
        if standing.is_open:
            place(self._points)
            self._details.move(0, line)
            shown.add(self._details)
        elif self._stress:
            x = self._track_left = x - self._stress.width - 1
        if standing.can_step_in:
            place(self._step_in)
        self._right = x if shown or self._stress else self.width() - 8
        for control in self._controls ^ shown:
            control.setVisible(control in shown)
        self._controls = shown
        self.resize(self.width(), line + (self._details.height() if standing.is_open else 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        if event.button() == Qt.MouseButton.RightButton:
            show_menu(self._menu(), self, event.globalPosition().toPoint())
        else:
            self._select()

    def paintEvent(self, event: QPaintEvent) -> None:
        if standing := self.standing:
            stamp_widget(self, self._looks, partial(self._paint, standing), theme.PANEL)

    def _paint(self, standing: Standing, painter: QPainter, whole: QRectF) -> None:
        edge = theme.HARM if standing.is_hit else theme.ACCENT if standing.is_current else None
        theme.draw_box(painter, whole, theme.CARD, 8, edge, 1.5)
        if self._stress:
            top = (standing.line_height - TRACK_HEIGHT) // 2
            track = QRectF(self._track_left, top, self._stress.width, TRACK_HEIGHT)
            stamp(painter, track, self._stress, self._stress.paint)
        self._paint_line(painter, standing, self._right - 2.0)

    def _paint_line(self, painter: QPainter, standing: Standing, right: float) -> None:
        fighter, height = standing.fighter, standing.line_height
        counter = theme.square(QPointF(17, height / 2), 22)
        side, mark, out = standing.side, plain(standing.initiative), fighter.out
        paint = partial(draw_counter, side=side, text=mark, out=out)
        stamp(painter, counter, ("initiative", side, mark, out), paint)
        if fighter.out and not standing.is_open:
            theme.draw_text(
                painter,
                QRectF(right - 112, 0, 112, height),
                standing.conditions["out"],
                theme.DIM,
                theme.font(theme.SMALL),
                theme.RIGHT,
            )
            right -= (
                min(theme.text_width(standing.conditions["out"], theme.font(theme.SMALL)), 112) + 4
            )
        signs = [
            (BADGE_GLYPHS[name], theme.DIM if name == "out" else theme.ACCENT)
            for name in standing.conditions
        ]
        signs += [("bandage", theme.HARM_TEXT)] * bool(fighter.consequences and not fighter.out)
        for glyph, colour in signs[: max(1, int((right - 78) // SIGN))]:
            theme.draw_glyph(painter, glyph, QPointF(right - SIGN / 2, height / 2), 14, colour)
            right -= SIGN
        is_spent = fighter.out or (fighter.status == "done" and not standing.is_current)
        face = theme.font(bold=not is_spent)
        name = f"{fighter.name} ×{fighter.minions_standing}" if fighter.minions else fighter.name
        theme.draw_text(
            painter,
            QRectF(33, 0, right - 35, height),
            name,
            theme.DIM if is_spent else theme.TEXT,
            face,
        )
