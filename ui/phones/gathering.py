"""The page on which players join and make their characters. A game's screen draws those."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ui import theme
from ui.phones import items
from ui.phones.invitation_code import CODE_SIZE, InvitationCode
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.translation import _
from ui.widgets import Item, Panel, column, row, scrolling
from ui.widgets.form import Form

if TYPE_CHECKING:
    from ui.web.host import Host

#: Several phones tap at once, and one drawing does for all that came in this time.
REDRAW_MS = 80


class GatheringPage(Panel):
    """A subclass writes `describe`, and calls `present` once it is ready."""

    def __init__(self, phones: Phones, players: PlayersWindow, back: Item) -> None:
        self.heading, self.foot = (Form(row(gap=8, margins=(24, 8, 24, 8))) for _each in range(2))
        self.body = Form(column(gap=12, margins=(24, 0, 24, 0)))
        self.area = scrolling(self.body)
        super().__init__(column(self.heading, (self.area, 1), self.foot, gap=0), theme.GROUND)
        self.items, self.phones, self.session = [back], phones, phones.session
        self._back = back
        self._code = InvitationCode(self, phones, players, self.present)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self.present)
        phones.changed.connect(self.present_soon)
        self.session.changed.connect(self.present_soon)

    def describe(self) -> None:
        """Fill `heading`, `body` and `foot`."""
        raise NotImplementedError

    def present_soon(self) -> None:
        if not self._due.isActive():
            self._due.start(REDRAW_MS)

    def present(self) -> None:
        with self.heading.redrawn(), self.body.redrawn(), self.foot.redrawn():
            self.describe()
        if self.phones.host:
            self._code.keep_the_tv_up_to_date()

    def leave(self) -> None:
        self._code.take_off_the_tv()
        if self._back.run:
            self._back.run()

    def invite(self) -> None:
        if host := self.phones.start():
            self.phones.do(host.lobby.open_or_close, True)
            self.present()

    def describe_invitation(self, side: Form) -> None:
        host = self.phones.host
        side.setFixedWidth(theme.px(CODE_SIZE + 24))
        if host and host.lobby.is_open:
            self._code.draw(side.card("code"))
            self._code.draw_help(side.card("help"), host)
        else:
            card = side.card("closed")
            card.prose(_("Players can make their own on their phones."), size=theme.BODY)
            card.button(Item("invite_phones", _("Show the code"), self.invite, "qrcode"))
        side.space()

    def describe_knocks(self, form: Form, host: "Host") -> None:
        for n, matter in enumerate(items.knocks(self.phones, host)):
            line = form.card(f"knock.{n}", theme.ACCENT_WASH, 8).row()
            line.prose(matter.text, theme.TEXT, theme.BODY, stretch=1)
            for item in matter.answers:
                line.button(replace(item, run=partial(self._answer_knock, item)), 30)

    def _answer_knock(self, item: Item) -> None:
        """The page waits, or a double click would also answer the next who is waiting."""
        self._due.start(QApplication.doubleClickInterval())
        if item.run:
            item.run()
