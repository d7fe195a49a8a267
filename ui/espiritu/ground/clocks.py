"""Under the turn order: the scene's clocks, and what the ground offers the GM."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton

from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.model.actions import LONGEST_LINE
from rules.espiritu.model.ground import Clock
from rules.espiritu.moves.ground.clocks import EditClock, MarkClock
from rules.espiritu.moves.story.narrate import Narrate
from rules.espiritu.prompts.ground.clocks import clock_options, exchange_option, offers
from ui import theme
from ui.dial import paint_dial
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.ground.menus import prop_item
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Item, Panel, column, scrolling, tooltip
from ui.widgets.asking import ask_for_words
from ui.widgets.form import Form

DIAL = 38


class _Dial(QAbstractButton):
    def __init__(self, turn: Turn, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self.setObjectName(f"dial.{clock.id}")
        self.setFixedSize(QSize(px(DIAL), px(DIAL)))
        self.setToolTip(tooltip(_("Click to fill a segment.")))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: turn.session.do(MarkClock(clock=clock.id)))

    def present(self, clock: Clock) -> None:
        self._clock = clock
        self.setAccessibleName(f"{clock.name}: {_how_full(clock)}")
        self.setEnabled(not clock.is_full)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect()).adjusted(2, 2, -2, -2)
            paint_dial(painter, rect, self._clock.filled, self._clock.size)


def _how_full(clock: Clock) -> str:
    return _("{filled} of {size}", filled=clock.filled, size=clock.size)


class ClocksPanel(Panel):
    """It takes no room while it has nothing to show, and scrolls once it has too much."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._form = turn, Form(column(gap=4, margins=(8, 0, 8, 0)))
        self._area = scrolling(self._form)
        super().__init__(column(self._area))
        self.setObjectName("clocks")
        self.hide()

    def refresh(self) -> None:
        state = self._turn.state
        asked = list(offers(state))
        unplaced = [prop for prop in state.props if not (prop.zone or prop.carrier)]
        with self._form.redrawn():
            for offer in asked:
                self._describe_offer(self._form.card(offer.id, theme.CARD, 8), offer)
            for clock in state.clocks:
                self._describe_clock(self._form.card(f"clock.{clock.id}", theme.CARD, 6), clock)
            self._form.chips([prop_item(self._turn, prop) for prop in unplaced])
        self.setVisible(bool(asked or state.clocks or unplaced))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A height that is set during a resize never reaches what the panel holds."""
        QTimer.singleShot(0, self, self._fit)

    def _fit(self) -> None:
        wanted = max(self._form.heightForWidth(self.width()), self._form.minimumSizeHint().height())
        most, policy = self.window().height() * 4 // 9, Qt.ScrollBarPolicy
        self.setFixedHeight(min(wanted, most))
        # A bar that came unasked would narrow the words, and so keep itself needed.
        bar = policy.ScrollBarAsNeeded if wanted > most else policy.ScrollBarAlwaysOff
        self._area.setVerticalScrollBarPolicy(bar)

    def _describe_offer(self, form: Form, offer: FightOption) -> None:
        form.prose(offer.text, theme.ACCENT, theme.BODY)
        form.prose(offer.about)
        form.chips(self._turn.items(offer.options))

    def _describe_clock(self, form: Form, clock: Clock) -> None:
        line = form.row(gap=8)
        line.place("dial", partial(_Dial, self._turn, clock)).present(clock)
        words = line.column(gap=0, stretch=1)
        words.prose(clock.name, theme.TEXT, theme.BODY)
        traits = [_how_full(clock)]
        if clock.ticks == "round":
            traits.append(_("each round"))
        if clock.hidden:
            traits.append(_("hidden"))
        words.prose(" · ".join(traits), size=theme.SMALL)
        buttons = line.row(gap=0)
        back = partial(self._turn.session.do, MarkClock(clock=clock.id, segments=-1))
        less = Item(
            f"less.{clock.id}", _("Clear a segment"), back, "minus", enabled=clock.filled > 0
        )
        menu = partial(self._menu, clock.id)
        more = Item(f"clock.{clock.id}", _("More"), icon="dots-vertical", menu=menu)
        buttons.button(less.as_icon(), 24)
        buttons.button(more.as_icon(), 24)
        if exchange := exchange_option(self._turn.state, clock):
            form.chips(self._turn.items([exchange]))

    def _menu(self, id: str) -> list[Item]:
        turn, clock = self._turn, self._turn.state.clock(id)

        def rename(name: str) -> None:
            turn.session.do(EditClock(clock=turn.state.clock(id).but(name=name)))

        def add_line(text: str) -> None:
            now = turn.state.clock(id)
            turn.session.do(
                EditClock(clock=now.but(then=(*now.then, Narrate(text=text).as_data())))
            )

        question = _("A line for the chronicle, when it is full")
        return [
            Item(
                "rename",
                _("Rename…"),
                partial(ask_for_words, _("Name"), rename, clock.name),
                "pencil",
            ),
            Item(
                "line",
                _("Prepare a line…"),
                partial(ask_for_words, question, add_line, "", LONGEST_LINE),
            ),
            *turn.items(clock_options(turn.state, clock)),
        ]
