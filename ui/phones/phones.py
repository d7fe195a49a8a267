"""Runs the phones' server beside the window, for the game that is open."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bosque import BosqueError
from maps import Point
from ui.awake import Awake
from ui.session import Session
from ui.web.addresses import Address, PublicAddress, addresses, link, only_address
from ui.web.hosting.links import Links
from ui.web.keys import Keys, Stored

if TYPE_CHECKING:
    from ui.web.host import Host
    from ui.web.server import Server

#: The GM's own move is drawn before the phones' pages are made.
FOLLOW_MS = 40
#: How often it looks for a new address, and for a phone that has gone quiet.
LOOK_ROUND_MS = 3000


class Phones(QObject):
    changed = Signal()
    #: Work from the server's thread, for this one.
    _posted = Signal(object)
    #: Queued, so that the window is drawn in the GM's language and not the phone's.
    _host_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.host: Host | None = None
        self.addresses: list[Address] = []
        self._server: Server | None = None
        self.awake = Awake()
        self._picked = ""
        self._is_tv_frozen = False
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._host_changed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._following = QTimer(self, singleShot=True, interval=FOLLOW_MS)
        self._following.timeout.connect(self._follow)
        self._looking = QTimer(self, interval=LOOK_ROUND_MS)
        self._looking.timeout.connect(self._look_round)
        self.session: Session

    def take_game(self, session: Session) -> None:
        """If Bosque was closed in the middle of an evening, the phones come back with it."""
        self.shut_down()
        self.session = session
        session.changed.connect(self._game_changed)
        session.handed_out.connect(self._show_handouts)
        session.pinged.connect(self._show_ping)
        if Keys(session.table).was_just_served:
            self.start()

    def start(self) -> "Host | None":
        # These, with aiohttp and Pillow, would slow every start of the window.
        from ui.web import server
        from ui.web.host import Host

        if self.host is None:
            host = Host(self.session.table, self.session.play_from_afar, self.session.handouts)
            stored = Stored.load()
            self._picked = stored.picked_address
            host.freeze_tv(self._is_tv_frozen)
            with suppress(BosqueError):
                host.public = PublicAddress.read(stored.public_url)
            try:
                address = only_address() or server.EVERYWHERE
                self._server = server.Server(host, self._posted.emit, address)
            except BosqueError as error:
                self.session.refused.emit(str(error))
                return None
            self.host = self.session.host = host
            host.on_change = self._host_changed.emit
            host.keys.note_serving(True)
            self.addresses = addresses()
            self._looking.start()
            self.awake.keep()
        return self.host

    def stop(self) -> None:
        """Until the GM invites the players again."""
        if host := self.host:
            self.shut_down()
            host.keys.note_serving(False)
            self._tell()

    def shut_down(self) -> None:
        if self.host and self._server:
            self.host.keys.note_serving(True)
            self._server.stop()
            self._looking.stop()
            self.awake.release()
            self.host = self._server = self.session.host = None

    def _run(self, work: Callable[[], None]) -> None:
        if self.host:
            work()

    def _tell(self) -> None:
        self.changed.emit()
        self.session.seated.emit()

    def _game_changed(self) -> None:
        if self.host and not self._following.isActive():
            self._following.start()

    def _show_handouts(self) -> None:
        if self.host:
            self.host.renew_all()

    def _show_ping(self, place: Point) -> None:
        if self.host:
            self.host.ping_tv(place)

    def _follow(self) -> None:
        if self.host:
            self.host.follow()
            self.host.play_what_waited()
            self.changed.emit()

    def _look_round(self) -> None:
        self.addresses = addresses()
        self.changed.emit()

    def freeze_tv(self, is_frozen: bool) -> None:
        """The TV's picture in a browser is frozen whenever the players' window is."""
        self._is_tv_frozen = is_frozen
        if self.host:
            self.host.freeze_tv(is_frozen)

    @property
    def port(self) -> int:
        assert self._server
        return self._server.port

    @property
    def choices(self) -> dict[str, str]:
        """The addresses that the links could have, the likeliest first, and their names."""
        local = {each.ip: f"{each.ip} · {each.adapter}" for each in self.addresses}
        if public := self.host and self.host.public:
            return {public.url: public.authority} | local
        return local

    @property
    def address(self) -> str:
        """The one that the GM picked, for as long as it is among the choices."""
        return self._picked if self._picked in self.choices else next(iter(self.choices))

    def pick_address(self, address: str) -> None:
        self._picked = address
        Stored.change(picked_address=address)
        self.changed.emit()

    def set_public_url(self, typed: str) -> None:
        """With nothing typed, there is none."""
        assert self.host
        try:
            public = PublicAddress.read(typed) if typed.strip() else None
        except BosqueError as error:
            self.session.refused.emit(str(error))
            return
        self.host.public = public
        Stored.change(public_url=public.url if public else "")
        self.pick_address(public.url if public else self._picked)

    @property
    def is_public(self) -> bool:
        """Whether the links have the public address, and not a local one."""
        return bool(self.host and self.host.public and self.address == self.host.public.url)

    @property
    def links(self) -> Links:
        assert self.host
        return Links(self.host, self.address if self.is_public else link(self.address, self.port))

    def link(self, key: str = "") -> str:
        """To the seat that has this key or, with none, the invitation."""
        return self.links.to_seat(key) if key else self.links.invitation

    def do(self, work: Callable[..., object], *given: object) -> None:
        """Something of the GM's that changes no game, and should show at once."""
        work(*given)
        self._tell()
