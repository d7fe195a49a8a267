"""The seats round the table, with the piles and the last card played in the middle."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.table.seat_plate import PLATE, SeatPlate
from ui.samurai_sword.translation import _
from ui.widgets.layout import smooth_painter

#: Clockwise from the bottom, as shares of the room that a plate can move in.
PLACES = {
    3: ((0.5, 1), (0.04, 0.08), (0.96, 0.08)),
    4: ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)),
    5: ((0.5, 1), (0, 0.6), (0.18, 0), (0.82, 0), (1, 0.6)),
    6: ((0.5, 1), (0, 0.78), (0, 0.22), (0.5, 0), (1, 0.22), (1, 0.78)),
    7: ((0.5, 1), (0, 1), (0, 0.5), (0.22, 0), (0.78, 0), (1, 0.5), (1, 1)),
}
FELT, RIM = theme.shade("#1f3529", "#d3e0c6"), theme.shade("#3b4a34", "#a5b592")
PILE_WIDTH, PILE_HEIGHT, PILE_STEP = 66, 92, 74
#: With so few cards left, the count turns red: everyone is about to lose Honor.
LOW_DECK = 8


class RoundTable(QWidget):
    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.setObjectName("round_table")
        self.setAccessibleName(_("Table"))
        self._seating, self._scale = seating, 1.0
        self._plates = [SeatPlate(seating, seat) for seat in range(len(seating.view.seats))]
        for plate in self._plates:
            plate.setParent(self)

    def refresh(self) -> None:
        self._arrange()
        for plate in self._plates:
            plate.refresh()
        self.setAccessibleDescription(". ".join(self._counts()))
        self.update()

    def _counts(self) -> tuple[str, str]:
        view = self._seating.view
        return _("Deck {n}", n=len(view.deck)), _("Discards {n}", n=len(view.discard))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The first person sits at the bottom, and the table doesn't turn during a game."""
        seats = self._seating.view.seats
        nearest = next((seat for seat, player in enumerate(seats) if not player.bot), 0)
        self._scale = min(
            self.width() / PLATE.width() / 3.15, self.height() / PLATE.height() / 3.15, 1.4
        )
        size = (PLATE * self._scale).toSize()
        room = self.size() - size
        for seat, plate in enumerate(self._plates):
            x, y = PLACES[len(seats)][(seat - nearest) % len(seats)]
            plate.setGeometry(
                round(x * room.width()), round(y * room.height()), size.width(), size.height()
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        x, y = whole.width() * 0.09, whole.height() * 0.1
        with smooth_painter(self) as painter:
            painter.setPen(QPen(theme.qcolor(RIM), 5))
            painter.setBrush(theme.qcolor(FELT))
            painter.drawEllipse(whole.adjusted(x, y, -x, -y))
            self._paint_attack(painter)
            painter.translate(whole.center())
            painter.scale(self._scale, self._scale)
            self._paint_piles(painter)

    def _paint_attack(self, painter: QPainter) -> None:
        view = self._seating.view
        if view.phase == "answer":
            middle = self.rect().center()
            painter.setPen(QPen(theme.qcolor(theme.HARM), 2, Qt.PenStyle.DashLine))
            for seat in (view.active, view.turn):
                painter.drawLine(QLineF(self._plates[seat].geometry().center(), middle))

    def _paint_piles(self, painter: QPainter) -> None:
        view = self._seating.view
        deck, played, discard = (
            QRectF(n * PILE_STEP - PILE_WIDTH / 2, -54, PILE_WIDTH, PILE_HEIGHT) for n in (-1, 0, 1)
        )
        for place in (deck, played, discard):
            theme.draw_box(painter, place, FELT, 8, RIM)
        if view.deck:
            art.draw_back(painter, deck)
        if view.played:
            art.draw_card(painter, played, view.played[0], theme.HARM)
        if view.discard:
            art.draw_card(painter, discard, view.discard[0])
        low = theme.HARM_TEXT if len(view.deck) <= LOW_DECK else theme.DIM
        for place, text, ink in zip((deck, discard), self._counts(), (low, theme.DIM), strict=True):
            below = QRectF(place.bottomLeft() + QPointF(-14, 2), place.bottomRight())
            below.adjust(0, 0, 14, 18)
            theme.draw_text(painter, below, text, ink, theme.font(theme.SMALL), theme.CENTRE)
