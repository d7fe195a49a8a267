"""Messages that never stop play: a passing one over the table, and a warning that stays."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.translation import _
from ui.widgets import Item, Text, column, row
from ui.widgets.form import Form
from ui.widgets.layout import smooth_painter

WIDEST = 620
SHORTEST_MS, MS_A_LETTER = 3500, 55


class Toast(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message, self._buttons = Text(wrap=True), Form(row())
        #: The answers to the question that it shows.
        self.offers: list[Item] = []
        self._edge = theme.ACCENT
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setLayout(column(self.message, self._buttons, gap=8, margins=(14, 9, 14, 9)))
        self.hide()

    def warn(self, text: str) -> None:
        self._show(text, theme.HARM)

    def inform(self, text: str) -> None:
        self._show(text, theme.ACCENT)

    def offer(self, text: str, answers: Sequence[Item]) -> None:
        """It stays until it is answered, or something else is done."""
        cancel = Item("offer.cancel", _("Cancel"), self.hide, keys=("Esc",))
        self._show(text, theme.ACCENT, [*answers, cancel])
        self._timer.stop()

    def withdraw(self) -> None:
        """Take away a warning or a question. News stays for its time."""
        if self._edge == theme.HARM or self.offers:
            self.hide()

    def _show(self, text: str, edge: str, offers: Sequence[Item] = ()) -> None:
        self._edge, self.offers = edge, list(offers)
        self.message.say(text[:1200])
        with self._buttons.redrawn():
            for item in offers:
                self._buttons.button(item, 30)
        self._buttons.setVisible(bool(offers))
        longest = max(theme.text_width(line, self.message.font()) for line in text.split("\n"))
        width = WIDEST if offers else min(round(longest) + 34, WIDEST)
        height = self.message.heightForWidth(width - 28) + 18 + 38 * bool(offers)
        self.setGeometry((self.window().width() - width) // 2, 60, width, height)
        self.show()
        self.raise_()
        self._timer.start(SHORTEST_MS + MS_A_LETTER * len(text))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.offers = []

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            theme.draw_box(painter, QRectF(self.rect()), theme.GROUND, 8, self._edge, 1.5)


class Banner(Form):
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
