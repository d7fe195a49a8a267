"""What an open row of the turn order adds: both tracks, the consequences and the conditions."""

import math
from functools import cached_property, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rules.espiritu import actions
from rules.espiritu.character.sheet import MOST_MINIONS
from rules.espiritu.harm.free_boxes import boxes, slots
from rules.espiritu.harm.tracks import TRACKS, Slot
from rules.espiritu.harm.tracks import Track as TrackName
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import rule_word, severity_name
from rules.espiritu.views.view import minions_in_words
from ui import theme
from ui.espiritu.roster.track import Track
from ui.espiritu.translation import _
from ui.session import Session
from ui.sprites import stamp, stamp_widget
from ui.widgets import Field, Stepper, Text, tooltip

LEFT, RIGHT, BOTTOM, GAP = 8, 6, 5, 2
LABEL_WIDTH, BOX = 54, 18
PILL_HEIGHT, WIDEST_PILL, PILL_GAP = 19, 240, 3


class _Pill(Field):
    """Until it is typed in, it is painted as a sprite, and a long name ends in an ellipsis."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            super().paintEvent(event)
        else:
            stamp_widget(
                self, (self.text(), self.placeholderText(), self.underMouse()), self._paint
            )

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        theme.draw_box(painter, whole, theme.GROUND, 9, theme.LINE if self.underMouse() else None)
        ink = theme.HARM_TEXT if self.text() else theme.faded(theme.DIM, 0.8)
        text, face = self.text() or self.placeholderText(), theme.font(theme.SMALL)
        theme.draw_text(painter, whole.adjusted(7, 0, -7, 0), text, ink, face)


class Details(QWidget):
    """It places its parts by hand, and makes each when it is first needed."""

    def __init__(self, session: Session, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._key = session, key
        self._tracks: dict[TrackName, Track] = {}
        self._pills: dict[Slot, Field] = {}
        self._shown: list[QWidget] = []
        self._labels: tuple[tuple[str, int, int, int, int], ...] = ()
        self._presented: tuple[Fighter, str] | None = None
        self.setFixedWidth(parent.width())

    def present(self, fighter: Fighter, conditions: str) -> None:
        """It takes the height that it needs."""
        if self._presented and self._presented[0] is fighter and self._presented[1] == conditions:
            return
        self._presented = (fighter, conditions)
        was, labels, self._shown = self._shown, self._labels, []
        bottom = self._place_group(fighter) if fighter.minions else self._place_tracks(fighter)
        bottom = self._place_pills(fighter, bottom + GAP)
        if conditions:
            bottom = self._place_conditions(conditions, bottom + GAP)
        for part in {*was} ^ {*self._shown}:
            part.setVisible(part in self._shown)
        self.resize(self.width(), bottom + BOTTOM)
        if labels != self._labels:
            self.update()

    def _place(self, part: QWidget, x: int, y: int) -> None:
        part.move(x, y)
        self._shown.append(part)

    def _place_tracks(self, fighter: Fighter) -> int:
        tops = {name: n * (BOX + GAP) for n, name in enumerate(TRACKS)}
        for name, top in tops.items():
            if name not in self._tracks:
                toggle = partial(self._set_box, name)
                self._tracks[name] = Track(f"{self._key}.{name}", rule_word(name), BOX, 190, toggle)
                self._tracks[name].setParent(self)
            self._tracks[name].present(boxes(fighter, name))
            self._place(self._tracks[name], LEFT + LABEL_WIDTH, top)
        self._labels = tuple(
            (rule_word(name), LEFT, top, LABEL_WIDTH - GAP, BOX) for name, top in tops.items()
        )
        return max(tops.values()) + BOX

    @cached_property
    def _felled(self) -> Stepper:
        limits = (0, 3 * MOST_MINIONS)
        stepper = Stepper(f"{self._key}.minion_stress", _("Stress"), limits, self._set_stress)
        stepper.setParent(self)
        return stepper

    def _place_group(self, group: Fighter) -> int:
        stepper, name = self._felled, _("Stress")
        stepper.present(group.minion_stress)
        self._place(stepper, self.width() - RIGHT - stepper.width(), 0)
        width = math.ceil(theme.text_width(name, theme.font(theme.SMALL)))
        left, height = stepper.x() - 6 - width, stepper.height()
        self._labels = (
            (minions_in_words(group), LEFT, 0, left - 6 - LEFT, height),
            (name, left, 0, width, height),
        )
        self.setAccessibleDescription(minions_in_words(group))
        return height

    def _pill(self, slot: Slot) -> Field:
        if slot not in self._pills:
            name, commit = severity_name(slot), partial(self._set_consequence, slot)
            pill = self._pills[slot] = _Pill(f"{self._key}.{slot}", name, commit, look="pill")
            pill.setParent(self)
            pill.setFont(theme.font(theme.SMALL))
            pill.setFixedHeight(PILL_HEIGHT)
            tip = _("{severity} consequence. Type a name, or clear it.", severity=name)
            pill.setToolTip(tooltip(tip))
        return self._pills[slot]

    def _place_pills(self, fighter: Fighter, top: int) -> int:
        usable = slots(fighter) if fighter.takes_consequences and not fighter.minions else []
        x, bottom = LEFT, top
        for slot in dict.fromkeys((*usable, *fighter.consequences)):
            pill, taken = self._pill(slot), fighter.consequences.get(slot)
            pill.present(taken.name if taken else "")
            text = pill.text() or pill.placeholderText()
            width = min(round(theme.text_width(text, theme.font(theme.SMALL))) + 18, WIDEST_PILL)
            if x > LEFT and x + width > self.width() - RIGHT:
                x, top = LEFT, bottom + PILL_GAP
            pill.resize(width, PILL_HEIGHT)
            self._place(pill, x, top)
            x, bottom = x + width + PILL_GAP, top + PILL_HEIGHT
        return bottom

    @cached_property
    def _conditions(self) -> Text:
        words = Text(colour=theme.ACCENT, face=theme.font(theme.SMALL), wrap=True)
        words.setParent(self)
        return words

    def _place_conditions(self, conditions: str, top: int) -> int:
        words, width = self._conditions, self.width() - LEFT - RIGHT
        words.say(conditions)
        words.resize(width, words.heightForWidth(width))
        self._place(words, LEFT, top)
        return top + words.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for text, *box in self._labels:
                stamp(painter, QRectF(*box), ("label", text), partial(_paint_label, text))

    def _set_box(self, track: TrackName, box: int, marked: bool) -> None:
        self._session.do(actions.SetBox(fighter=self._key, track=track, box=box, marked=marked))

    def _set_stress(self, stress: int) -> None:
        self._session.do(actions.EditFighter(fighter=self._key, changes={"minion_stress": stress}))

    def _set_consequence(self, severity: Slot, name: str) -> None:
        self._session.do(actions.SetConsequence(fighter=self._key, severity=severity, name=name))


def _paint_label(text: str, painter: QPainter, rect: QRectF) -> None:
    theme.draw_text(painter, rect, text, theme.DIM, theme.font(theme.SMALL))
