"""The page that invites the players: the code, the seats, and what to try if nobody comes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QLabel

from ui import theme
from ui.phones import items
from ui.phones.codes import code_of, poster
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.translation import N_, _
from ui.web.addresses import LOOPBACK
from ui.web.host import Host
from ui.web.hosting.seat import HostedSeat
from ui.widgets import STRETCH, Item, Panel, choice, column, row, scrolling
from ui.widgets.form import Form

CODE_SIZE, WIDEST = 300, 1000
#: With no phone after this long, something is in the way.
PATIENCE_MS = 30_000
USUAL_CAUSES = (
    N_(
        "The firewall. Windows asks whether Bosque may use the network, often behind this window. "
        "Allow it, on public networks too if Windows calls this one public."
    ),
    N_(
        "A guest, hotel or café network keeps its devices apart. Use another, or join a hotspot "
        "on one of the phones."
    ),
    N_("The phone is on mobile data or a VPN. It must be on the same Wi-Fi as this computer."),
    N_("This computer has several addresses. Try another from the list under the code."),
)


class InvitationPage(Panel):
    def __init__(
        self,
        phones: Phones,
        players: PlayersWindow,
        more_seats: Callable[[], Sequence[Item]],
        back: Item,
    ) -> None:
        self._form = Form(column(gap=12, margins=(24, 16, 24, 16)))
        self._form.setMaximumWidth(theme.px(WIDEST))
        centred = Panel(row(STRETCH, (self._form, WIDEST), STRETCH, gap=0))
        super().__init__(column(scrolling(centred)), theme.GROUND)
        self.items, self._phones, self._players = [back], phones, players
        self._more_seats = more_seats
        #: Whose own code is shown, in hosted of the table's.
        self._person: str | None = None
        #: The link that the code holds, and the one on the TV.
        self._coded = self._posted = ""
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._present)
        self._patience.start(PATIENCE_MS)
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
            self._draw_code(sides.card("code"), host)
            right = sides.column("right", gap=12, stretch=1)
            self._draw_seats(right.card("seats"), host)
            self._draw_from_afar(right.card("from_afar"), host)
            self._draw_help(right.card("help"), host)
            right.space()
            form.space()
        if self._is_on_tv and self._posted != self._phones.link():
            self._put_on_tv(True)

    def _stop(self) -> None:
        if self._is_on_tv:
            self._put_on_tv(False)
        self._phones.stop()
        if leave := self.items[0].run:
            leave()

    def _draw_code(self, card: Form, host: Host) -> None:
        phones, hosted = self._phones, host.seats.get(self._person or "")
        link = phones.link(hosted.key.secret if hosted else "")
        card.setFixedWidth(theme.px(CODE_SIZE + 24))
        only = hosted and _("For {seat} alone", seat=hosted.sitter.name)
        card.title(only or _("One code for the table"), 18)
        label = card.place("code", lambda: QLabel(alignment=Qt.AlignmentFlag.AlignCenter))
        label.setAccessibleName(_("QR code"))
        if link != self._coded:
            self._coded = link
            label.setPixmap(QPixmap(code_of(link, theme.px(CODE_SIZE))))
        if not phones.is_public:  # A tunnel's address is too long for here, and is in its box.
            shown = card.text(phones.links.url, theme.ACCENT, theme.font(16, bold=True))
            shown.setObjectName("link")
        if phones.address == LOOPBACK:
            card.prose(_("This computer is on no network. Join a Wi-Fi."), theme.HARM_TEXT)
        tip = _("This computer’s addresses")
        address = choice("address", phones.choices, phones.address, phones.pick_address, tip=tip)
        is_on_tv = self._is_on_tv
        tv = partial(phones.do, self._put_on_tv, not is_on_tv)
        on_tv = Item("code_on_tv", _("Show on the TV"), tv, on=is_on_tv, look="chip")
        copied = _("Copied. Whoever has this link can ask for a seat.")
        copy = partial(self._copy, phones.link(), copied)
        card.chips(
            [address, on_tv, Item("copy_invitation", _("Copy invitation"), copy, look="chip")]
        )
        card.space()

    @property
    def _is_on_tv(self) -> bool:
        return bool(self._posted) and self._players.handout is not None

    def _put_on_tv(self, is_shown: bool) -> None:
        self._posted = self._phones.link() if is_shown else ""
        self._players.hand_out(poster(self._posted) if is_shown else None)

    def _draw_seats(self, card: Form, host: Host) -> None:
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

    def _draw_seat(self, line: Form, host: Host, person: str, hosted: HostedSeat) -> None:
        line.text(hosted.sitter.name, face=theme.font(16, serif=True), stretch=1)
        line.text(*items.standing(hosted)).setObjectName(f"standing.{person}")
        is_shown = person == self._person
        button = partial(Item, look="chip")
        show = partial(self._show_code_of, None if is_shown else person)
        copied = _("Copied. Whoever has this link plays {seat}.", seat=hosted.sitter.name)
        copy = partial(self._copy, self._phones.link(hosted.key.secret), copied)
        line.button(button(f"own_code.{person}", _("Own code"), show, on=is_shown))
        line.button(button(f"copy_link.{person}", _("Copy link"), copy))
        withdraw = partial(self._phones.do, host.withdraw, person)
        tip = _("The link stops working, and the seat is free again")
        line.button(button(f"withdraw.{person}", _("Withdraw key"), withdraw, tip=tip))

    def _show_code_of(self, person: str | None) -> None:
        self._person = person
        self._present()

    def _copy(self, link: str, notice: str) -> None:
        QGuiApplication.clipboard().setText(link)
        self._phones.session.informed.emit(notice)

    def _draw_from_afar(self, card: Form, host: Host) -> None:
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
            "copy_tv", _("Copy link"), partial(self._copy, phones.links.tv, copied), look="chip"
        )
        withdraw = Item(
            "withdraw_shared",
            _("New TV link and invitation"),
            partial(phones.do, host.withdraw_shared_links),
            tip=_("The old ones stop working. Those who have a seat play on."),
            look="chip",
        )
        card.chips([copy, withdraw])

    def _draw_help(self, card: Form, host: Host) -> None:
        has_come = host.lobby.waiting or any(each.is_connected for each in host.seats.values())
        if host.public:
            how = _("Each player opens the invitation and picks a seat, and you let them in.")
            card.prose(how, size=theme.BODY)
            return
        if has_come or self._patience.isActive():
            how = _(
                "Each player joins this Wi-Fi, scans the code and picks a seat, and you let them "
                "in. The link is plain HTTP, so use a network that you trust."
            )
            card.prose(how, size=theme.BODY)
            return
        card.title(_("Nobody has arrived. The usual causes:"), 18)
        for cause in USUAL_CAUSES:
            card.prose(f"• {_(cause)}", theme.TEXT, theme.BODY)
