"""The page that invites the players: the code, the seats, and what to try if nobody comes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ui import theme
from ui.phones import items
from ui.phones.invitation_code import InvitationCode
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.translation import _
from ui.web.addresses import LOOPBACK
from ui.widgets import STRETCH, Item, Panel, column, row, scrolling
from ui.widgets.form import Form

if TYPE_CHECKING:
    from ui.web.host import Host
    from ui.web.hosting.seat import HostedSeat

WIDEST = 1000


class InvitationPage(Panel):
    def __init__(
        self,
        phones: Phones,
        players: PlayersWindow,
        more_seats: Callable[[], Sequence[Item]],
        back: Item,
        person: str | None = None,
    ) -> None:
        self._form = Form(column(gap=12, margins=(24, 16, 24, 16)))
        self._form.setMaximumWidth(theme.px(WIDEST))
        centred = Panel(row(STRETCH, (self._form, WIDEST), STRETCH, gap=0))
        super().__init__(column(scrolling(centred)), theme.GROUND)
        self.items, self._phones = [back], phones
        self._more_seats = more_seats
        #: Whose own code is shown, in place of the table's.
        self._person = person
        self._code = InvitationCode(self, phones, players, self._present)
        phones.changed.connect(self._present)
        self._present()

    def _present(self) -> None:
        host, form = self._phones.host, self._form
        if host is None:
            return
        with form.redrawn():
            heading = form.row("heading")
            heading.title(_("Invite players"), 28, stretch=1)
            heading.button(Item("stop_phones", _("Stop serving"), self._stop, "cellphone-off"))
            heading.button(self.items[0])
            sides = form.row("sides", gap=12)
            code = sides.card("code")
            self._code.draw(code, host.seats.get(self._person or ""))
            code.space()
            right = sides.column("right", gap=12, stretch=1)
            self._draw_seats(right.card("seats"), host)
            self._draw_from_afar(right.card("from_afar"), host)
            self._code.draw_help(right.card("help"), host)
            right.space()
            form.space()
        self._code.keep_the_tv_up_to_date()

    def _stop(self) -> None:
        self._code.take_off_the_tv()
        self._phones.stop()
        if leave := self.items[0].run:
            leave()

    def _draw_seats(self, card: Form, host: "Host") -> None:
        card.title(_("Seats"), 18)
        card.chips(items.switches(self._phones, host))
        for person, hosted in host.seats.items():
            self._draw_seat(card.row(f"seat.{person}"), host, person, hosted)
        if not host.seats:
            card.prose(_("This game has no seat that a player could take."))
        card.chips(self._more_seats())
        for n, matter in enumerate(items.knocks(self._phones, host)):
            line = card.row(f"knock.{n}")
            line.prose(matter.text, theme.ACCENT, theme.BODY, stretch=1)
            for item in matter.answers:
                line.button(item, 30)

    def _draw_seat(self, line: Form, host: "Host", person: str, hosted: "HostedSeat") -> None:
        line.text(hosted.sitter.name, face=theme.font(16, serif=True), stretch=1)
        line.text(*items.standing(hosted)).setObjectName(f"standing.{person}")
        is_shown = person == self._person
        button = partial(Item, look="chip")
        show = partial(self._show_code_of, None if is_shown else person)
        copied = _("Copied. Whoever has this link plays {seat}.", seat=hosted.sitter.name)
        copy = partial(self._code.copy, self._phones.link(hosted.key.secret), copied)
        line.button(button(f"own_code.{person}", _("Own code"), show, on=is_shown))
        line.button(button(f"copy_link.{person}", _("Copy link"), copy))
        withdraw = partial(self._phones.do, host.withdraw, person)
        tip = _("The link stops working, and the seat is free again")
        line.button(button(f"withdraw.{person}", _("Withdraw key"), withdraw, tip=tip))

    def _show_code_of(self, person: str | None) -> None:
        self._person = person
        self._present()

    def _draw_from_afar(self, card: Form, host: "Host") -> None:
        phones = self._phones
        card.title(_("From afar"), 18)
        how = _(
            "Point your HTTPS proxy or tunnel at {local}, and give its address here.",
            local=f"http://{LOOPBACK}:{phones.port}",
        )
        card.prose(how, size=theme.BODY)
        public_url = host.public.url if host.public else ""
        card.field("public_url", _("Public address"), public_url, phones.set_public_url)
        card.caption(_("The TV in a browser"))
        card.prose(phones.links.tv, theme.ACCENT, theme.BODY)
        copied = _("Copied. Whoever has this link sees what the TV shows.")
        copy = Item(
            "copy_tv",
            _("Copy link"),
            partial(self._code.copy, phones.links.tv, copied),
            look="chip",
        )
        withdraw = Item(
            "withdraw_shared",
            _("New TV link and invitation"),
            partial(phones.do, host.withdraw_shared_links),
            tip=_("The old ones stop working. Those who have a seat play on."),
            look="chip",
        )
        card.chips([copy, withdraw])
