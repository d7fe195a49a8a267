"""The seats round the table, with the piles and the last card played in the middle."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from rules.samurai_sword.content.cards import CARDS
from ui import theme
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.samurai_sword.table.faces import MARGIN, card_face
from ui.samurai_sword.table.seat_plate import SeatPlate
from ui.samurai_sword.translation import _
from ui.theme import px
from ui.widgets import column, row
from ui.widgets.form import Form
from ui.widgets.layout import restyle, smooth_painter

#: Clockwise from the bottom: a row and a column of a 6 × 6 grid, where a plate takes 2 × 2.
PLACES = {
    3: ((4, 2), (0, 0), (0, 4)),
    4: ((4, 2), (2, 0), (0, 2), (2, 4)),
    5: ((4, 2), (2, 0), (0, 1), (0, 3), (2, 4)),
    6: ((4, 2), (3, 0), (1, 0), (0, 2), (1, 4), (3, 4)),
    7: ((4, 2), (4, 0), (2, 0), (0, 1), (0, 3), (2, 4), (4, 4)),
}
MIDDLE = 2, 2
NARROWEST, WIDEST, GAP = 178, 260, 8
PILE_WIDTH, PILE_HEIGHT = 72, 94
#: With so few cards left, the count turns red: everyone is about to lose Honor.
LOW_DECK = 8


class RoundTable(QWidget):
    """With no room for three plates across, it lists them in pairs."""

    def __init__(self, hot_seat: HotSeat) -> None:
        super().__init__()
        self.setObjectName("round_table")
        self.setAccessibleName(_("Table"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._hot_seat, self._piles = hot_seat, Form(row(gap=4))
        self._plates = [SeatPlate(hot_seat, seat) for seat in range(len(hot_seat.view.seats))]
        self._attack: tuple[int, ...] = ()
        self._seated: tuple[int, bool] | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(GAP))

    def refresh(self) -> None:
        self._seat_everyone()
        view = self._hot_seat.view
        with self._piles.redrawn():
            low = theme.HARM_TEXT if len(view.deck) <= LOW_DECK else theme.DIM
            self._pile(view.deck, _("Deck {n}", n=len(view.deck)), low, rim="back")
            self._pile(view.played, "", rim="attack")
            self._pile(view.discard, _("Discards {n}", n=len(view.discard)))
        attack = (view.active, view.turn) if view.phase == "answer" else ()
        if attack != self._attack:
            self._attack = attack
            self.update()

    def _pile(
        self, cards: tuple[str | None, ...], count: str, ink: str = theme.DIM, rim: str = ""
    ) -> None:
        pile, size = self._piles.column(gap=2), QSize(px(PILE_WIDTH), px(PILE_HEIGHT))
        top = pile.place("top", lambda: Form(column(gap=0, margins=MARGIN)))
        top.setFixedSize(size)
        with top.redrawn():
            if cards and cards[0]:
                card_face(top, self._hot_seat.view, cards[0], size)
                rim = rim or CARDS[cards[0]].kind
            elif cards:
                art.icon(top, art.HONOUR, art.BACK_EMBLEM, 32)
        restyle(top, rim=rim if cards else "empty")
        art.centred(pile, count, ink, 10)

    def _seat_everyone(self) -> None:
        """The first person sits at the bottom, and the table doesn't turn during a game."""
        seats, whole = self._hot_seat.view.seats, self.width() + px(GAP)
        nearest = next((seat for seat, player in enumerate(seats) if not player.bot), 0)
        beside_the_piles = (whole - px(3 * (PILE_WIDTH + GAP))) // 2
        is_round = beside_the_piles >= px(NARROWEST)
        across = 3 if is_round else 2
        width = min(px(WIDEST), whole // across, beside_the_piles if is_round else whole) - px(GAP)
        for plate in self._plates:
            plate.refresh(width)
        if (nearest, is_round) != self._seated:
            self._seated = nearest, is_round
            parts = [*self._plates[nearest:], *self._plates[:nearest], self._piles]
            pairs = [(n // 2 * 2, n % 2 * 2) for n in range(len(seats))] + [(len(seats) + 1, 1)]
            places = (*PLACES[len(seats)], MIDDLE) if is_round else pairs
            for part, (down, along) in zip(parts, places, strict=True):
                self._grid.removeWidget(part)
                self._grid.addWidget(part, down, along, 2, 2, theme.CENTRE)
            for n in range(6):
                self._grid.setColumnStretch(n, 1 if n < 2 * across else 0)
                self._grid.setRowStretch(n, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The felt, and the line of an attack."""
        x, y = self.width() * 0.09, self.height() * 0.1
        with smooth_painter(self) as painter:
            painter.setPen(QPen(theme.qcolor(art.RIM), px(5)))
            painter.setBrush(theme.qcolor(art.FELT))
            painter.drawEllipse(QRectF(self.rect()).adjusted(x, y, -x, -y))
            painter.setPen(QPen(theme.qcolor(theme.HARM), px(2), Qt.PenStyle.DashLine))
            middle = self._piles.geometry().center()
            for seat in self._attack:
                painter.drawLine(QLineF(self._plates[seat].geometry().center(), middle))
