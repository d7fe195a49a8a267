"""Messages that never stop play: a passing one over the table, and a warning that stays."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QHideEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.theme import px
from ui.translation import _
from ui.widgets import Item, Panel, Text, column, row
from ui.widgets.form import Form
from ui.widgets.layout import restyle

WIDEST = 620
SHORTEST_MS, MS_A_LETTER = 3500, 55


class StandingNotice(Form):
    """A bar that waits for the GM. A passing message keeps off it."""


class Toast(Panel):
    def __init__(self, parent: QWidget) -> None:
        self.message, self._buttons = Text(wrap=True), Form(row())
        parts = column(self.message, self._buttons, gap=8, margins=(12, 7, 12, 7))
        super().__init__(parts, theme.GROUND, 8)
        self.setParent(parent)
        #: The answers to the question that it shows.
        self.offers: list[Item] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def warn(self, text: str) -> None:
        self._show(text, "harm")

    def inform(self, text: str) -> None:
        self._show(text, "accent")

    def offer(self, text: str, answers: Sequence[Item]) -> None:
        """It stays until it is answered, or something else is done."""
        if all("Esc" not in answer.keys for answer in answers):
            answers = [*answers, Item("offer.cancel", _("Cancel"), self.hide, keys=("Esc",))]
        self._show(text, "accent", answers)
        self._timer.stop()

    def withdraw(self) -> None:
        """Take away a warning or a question. News stays for its time."""
        if self.property("edge") == "harm" or self.offers:
            self.hide()

    def _show(self, text: str, edge: str, offers: Sequence[Item] = ()) -> None:
        self.offers = list(offers)
        restyle(self, edge=edge)
        self.message.setFont(theme.font())
        self.message.say(text[:1200], theme.TEXT)
        with self._buttons.redrawn():
            for item in offers:
                self._buttons.button(item, 30)
        self._buttons.setVisible(bool(offers))
        longest = max(theme.text_width(line, self.message.font()) for line in text.split("\n"))
        room = self.window().width()
        width = min(px(WIDEST), room, round(longest) + px(34 + WIDEST * len(offers)))
        self.ensurePolished()
        self.setGeometry((room - width) // 2, self._top(), width, self.heightForWidth(width))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self.show()
        self.raise_()
        # What it tells of may bring up a bar, which has no place until the window is laid out.
        QTimer.singleShot(0, self, lambda: self.move(self.x(), self._top()))
        self._timer.start(SHORTEST_MS + MS_A_LETTER * len(text))

    def _top(self) -> int:
        window = self.window()
        bars = (bar for bar in window.findChildren(StandingNotice) if bar.isVisible())
        feet = (bar.mapTo(window, bar.rect().bottomLeft()).y() + px(6) for bar in bars)
        return max([px(60), *feet])

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.offers = []

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Banner(StandingNotice):
    """A warning that stays, with what can be done about it."""

    def __init__(self) -> None:
        super().__init__(row(margins=(16, 4, 10, 4)), theme.HARM_WASH)
        self.message = ""
        self.hide()

    def present(self, message: str, *offers: Item) -> None:
        """An empty message takes it away."""
        self.message = message
        if message:
            with self.redrawn():
                self.prose(message, theme.TEXT, theme.BODY, stretch=1)
                for item in offers:
                    self.button(item, 26)
        self.setVisible(bool(message))
