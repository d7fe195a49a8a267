"""One fighter in the turn order: a line, which opens up to both tracks and the consequences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque.text import plain
from rules.espiritu import actions
from rules.espiritu.harm import TRACKS, Slot
from rules.espiritu.harm import Track as TrackName
from rules.espiritu.names import rule_word, severity_name
from rules.espiritu.sheet import MOST_FATE_POINTS, MOST_MINIONS
from rules.espiritu.state import Fighter
from rules.espiritu.stress import boxes, slots
from rules.espiritu.view import minions_in_words
from ui import theme
from ui.espiritu.track import Track
from ui.espiritu.words import _
from ui.map.marks import draw_counter
from ui.map.style import BADGE_GLYPHS
from ui.session import Session
from ui.sprites import stamp_widget
from ui.widgets import (
    STRETCH,
    Button,
    Field,
    Flow,
    Item,
    Panel,
    Stepper,
    Text,
    column,
    row,
    show_menu,
    tooltip,
)
from ui.widgets.button import finish_typing

LINE = 26
SIGN = 15


def line_height(is_roomy: bool, is_open: bool) -> int:
    return LINE + 8 * is_roomy + 2 * is_open


@dataclass(frozen=True)
class Standing:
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
    def looks(self) -> tuple[object, ...]:
        """What the row itself paints, its controls aside."""
        f, flags = self.fighter, (self.is_current, self.is_hit, self.is_open, self.is_roomy)
        own = (f.name, f.minions and f.minions_standing, f.status == "done", bool(f.consequences))
        return (*own, *flags, self.side, self.initiative, *self.conditions.items())


class _Details(Panel):
    def __init__(self, session: Session, key: str) -> None:
        self._session, self._key = session, key
        self._tracks = {
            t: Track(f"{key}.{t}", rule_word(t), 18, 190, partial(self._set_box, t)) for t in TRACKS
        }
        self._slots: dict[Slot, Field] = {}
        self._group = Text(colour=theme.DIM, face=theme.font(theme.SMALL))
        self._felled = Stepper(
            f"{key}.minion_stress", _("Stress"), (0, 3 * MOST_MINIONS), self._set_minion_stress
        )
        self._many = Panel(
            row(
                (self._group, 1),
                Text(_("Stress"), theme.DIM, theme.font(theme.SMALL)),
                self._felled,
            )
        )
        self._consequences = Flow(gap=3)
        self._conditions = Text(colour=theme.ACCENT, face=theme.font(theme.SMALL), wrap=True)
        lines = []
        for name, track in self._tracks.items():
            label = Text(rule_word(name), theme.DIM, theme.font(theme.SMALL))
            label.setFixedWidth(52)
            lines.append(row(label, track, STRETCH, gap=2))
        self._one = Panel(column(*lines, gap=2))
        super().__init__(
            column(
                self._one,
                self._many,
                self._consequences,
                self._conditions,
                gap=2,
                margins=(8, 0, 6, 5),
            )
        )

    def _set_box(self, track: TrackName, box: int, marked: bool) -> None:
        self._session.do(actions.SetBox(fighter=self._key, track=track, box=box, marked=marked))

    def _set_minion_stress(self, stress: int) -> None:
        self._session.do(actions.EditFighter(fighter=self._key, changes={"minion_stress": stress}))

    def _field(self, slot: Slot) -> Field:
        if slot not in self._slots:
            name = severity_name(slot)
            field = Field(
                f"{self._key}.{slot}", name, partial(self._set_consequence, slot), look="pill"
            )
            field.setFont(theme.font(theme.SMALL))
            field.setFixedHeight(19)
            field.setToolTip(
                tooltip(_("{severity} consequence. Type a name, or clear it.", severity=name))
            )
            self._slots[slot] = field
        return self._slots[slot]

    def _set_consequence(self, severity: Slot, name: str) -> None:
        self._session.do(actions.SetConsequence(fighter=self._key, severity=severity, name=name))

    def present(self, standing: Standing) -> None:
        fighter = standing.fighter
        for name, track in self._tracks.items():
            track.present(boxes(fighter, name))
        self._one.setVisible(fighter.minions is None)
        self._many.setVisible(fighter.minions is not None)
        self._group.say(minions_in_words(fighter))
        self._felled.present(fighter.minion_stress)
        usable = slots(fighter) if fighter.takes_consequences and not fighter.minions else []
        shown = {slot: self._field(slot) for slot in (*usable, *fighter.consequences)}
        for slot, field in shown.items():
            taken = fighter.consequences.get(slot)
            field.present(taken.name if taken else "")
            text = field.text() or field.placeholderText()
            field.setFixedWidth(min(round(theme.text_width(text, field.font())) + 18, 240))
        self._consequences.show_only(list(shown.values()))
        self._conditions.say(" · ".join(standing.conditions.values()))
        self._conditions.setVisible(standing.is_roomy and bool(standing.conditions))

    def height_for(self, width: int) -> int:
        """Added up here, since a layout that has not yet been shown gives stale sizes."""
        self._consequences.setFixedWidth(width - 14)
        self._consequences.wrap_at(width - 14)
        tracks = self._many if self._one.isHidden() else self._one
        words = (
            0 if self._conditions.isHidden() else self._conditions.heightForWidth(width - 14) + 2
        )
        return tracks.sizeHint().height() + 2 + self._consequences.maximumHeight() + words + 5


class FighterRow(QWidget):
    def __init__(
        self,
        session: Session,
        key: str,
        select: Callable[[], object],
        menu: Callable[[], Sequence[Item]],
    ) -> None:
        super().__init__()
        self.setObjectName(f"row.{key}")
        self._session, self._key, self._select, self._menu = session, key, select, menu
        self.standing: Standing | None = None
        self._looks: tuple[object, ...] = ()
        self.details: _Details | None = None
        self._stress = Track(f"{key}.stress", _("Stress"), 12, 104)
        self._points = Stepper(
            f"{key}.fate_points",
            _("Fate points"),
            (0, MOST_FATE_POINTS),
            self._set_points,
            "star-four-points",
        )
        step_in = partial(session.do, actions.StepIn(fighter=key))
        defend = partial(session.do, actions.Defend(fighter=key))
        self._step_in = Button(
            Item(
                f"{key}.step_in",
                "",
                step_in,
                "play",
                tip=_("Step in"),
                look="flat",
                colour=theme.ACCENT,
            ),
            22,
        )
        self._defend = Button(
            Item(
                f"{key}.defend",
                "",
                defend,
                "shield-outline",
                tip=_("Total defence, out of turn"),
                look="flat",
                colour=theme.DIM,
            ),
            22,
        )
        self._more = Button(
            Item(
                f"{key}.menu",
                icon="dots-vertical",
                tip=_("The GM's say"),
                look="flat",
                colour=theme.DIM,
                menu=menu,
            ),
            22,
        )
        for button in (self._step_in, self._defend, self._more):
            button.setFixedSize(22, 22)
        for control in (self._step_in, self._stress, self._points, self._defend, self._more):
            control.setParent(self)
        #: Where the controls begin, and so where the name must end.
        self._right = 0

    def _set_points(self, points: int) -> None:
        self._session.do(actions.SetFatePoints(fighter=self._key, points=points))

    def present(self, standing: Standing) -> None:
        if standing == self.standing:
            return
        self.standing, self._looks, fighter = standing, standing.looks, standing.fighter
        if standing.is_open:
            details = self.ready_details()
            details.present(standing)
            self._points.present(fighter.fate_points)
        else:
            self._stress.present(boxes(fighter, "physical"))
        if self.details:
            self.details.setVisible(standing.is_open)
        self._arrange()
        harms = (taken.name for taken in fighter.consequences.values())
        self.setToolTip(tooltip("\n".join([fighter.name, *standing.conditions.values(), *harms])))
        self.setAccessibleName(fighter.name)
        self.update()

    def ready_details(self) -> _Details:
        if self.details is None:
            self.details = _Details(self._session, self._key)
            self.details.setParent(self)
            self.details.hide()
            if self.standing:
                self.details.present(self.standing)
            self.details.ensurePolished()
        return self.details

    def _arrange(self) -> None:
        """By hand: Qt's layouts run again at each control that is shown, which is slow."""
        standing, x = self.standing, self.width() - 3
        if standing is None:
            return
        line, is_open = standing.line_height, standing.is_open
        self._right = self.width() - 8
        for control, is_shown in (
            (self._more, is_open),
            (self._defend, standing.can_defend),
            (self._points, is_open),
            (self._stress, not is_open and not standing.fighter.out),
            (self._step_in, standing.can_step_in),
        ):
            if is_shown or control is self._defend:
                x -= control.width() + 1
            if is_shown:
                control.move(x, (line - control.height()) // 2)
                self._right = self._right if control is self._defend else x
            control.setVisible(is_shown)
        below = self.details.height_for(self.width()) if self.details and is_open else 0
        if self.details and is_open:
            self.details.setGeometry(0, line, self.width(), below)
        self.setFixedHeight(line + below)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()
        if event.button() == Qt.MouseButton.RightButton:
            show_menu(self._menu(), self, event.globalPosition().toPoint())
        else:
            self._select()

    def paintEvent(self, event: QPaintEvent) -> None:
        if standing := self.standing:
            right = self._right - 2.0
            stamp_widget(self, (self._looks, right), partial(self._paint, standing, right))

    def _paint(self, standing: Standing, right: float, painter: QPainter, whole: QRectF) -> None:
        edge = theme.HARM if standing.is_hit else theme.ACCENT if standing.is_current else None
        theme.draw_box(painter, whole, theme.CARD, 8, edge, 1.5)
        self._paint_line(painter, standing, right)

    def _paint_line(self, painter: QPainter, standing: Standing, right: float) -> None:
        fighter, height = standing.fighter, standing.line_height
        counter = theme.square(QPointF(17, height / 2), 21)
        draw_counter(painter, counter, standing.side, plain(standing.initiative), fighter.out)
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
