"""The code that players scan, and what to try if nobody comes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QLabel

from ui import theme
from ui.phones.codes import code_of, poster
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.translation import N_, _
from ui.web.addresses import LOOPBACK
from ui.widgets import Item, choice
from ui.widgets.form import Form

if TYPE_CHECKING:
    from ui.web.host import Host
    from ui.web.hosting.seat import HostedSeat

CODE_SIZE = 300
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


class InvitationCode:
    def __init__(
        self, page: QObject, phones: Phones, players: PlayersWindow, redraw: Callable[[], object]
    ) -> None:
        self._phones, self._players = phones, players
        #: The link that the code holds, and the one on the TV.
        self._coded = self._posted = ""
        self._patience = QTimer(page, singleShot=True)
        self._patience.timeout.connect(redraw)
        self._patience.start(PATIENCE_MS)

    def draw(self, card: Form, hosted: "HostedSeat | None" = None) -> None:
        """With no seat, the code is the whole table's."""
        phones = self._phones
        link = phones.link(hosted.key.secret if hosted else "")
        card.setFixedWidth(theme.px(CODE_SIZE + 24))
        only = hosted and _("For {seat} alone", seat=hosted.sitter.name)
        card.title(only or _("One code for the table"), 18)
        label = card.place("code", lambda: QLabel(alignment=Qt.AlignmentFlag.AlignCenter))
        label.setAccessibleName(_("QR code"))
        if link != self._coded or label.pixmap().isNull():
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
        copy = partial(self.copy, phones.link(), copied)
        card.chips(
            [address, on_tv, Item("copy_invitation", _("Copy invitation"), copy, look="chip")]
        )

    @property
    def _is_on_tv(self) -> bool:
        return bool(self._posted) and self._players.handout is not None

    def _put_on_tv(self, is_shown: bool) -> None:
        self._posted = self._phones.link() if is_shown else ""
        self._players.hand_out(poster(self._posted) if is_shown else None)

    def keep_the_tv_up_to_date(self) -> None:
        if self._is_on_tv and self._posted != self._phones.link():
            self._put_on_tv(True)

    def take_off_the_tv(self) -> None:
        if self._is_on_tv:
            self._put_on_tv(False)

    def copy(self, link: str, notice: str) -> None:
        QGuiApplication.clipboard().setText(link)
        self._phones.session.informed.emit(notice)

    def draw_help(self, card: Form, host: "Host") -> None:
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
