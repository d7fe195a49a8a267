"""Runs the phones' server beside the window, for the game that is open."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bosque import BosqueError
from ui.session import Session
from ui.web.addresses import Address, addresses, link, only_address
from ui.web.host import Host
from ui.web.keys import Keys

if TYPE_CHECKING:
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
    _stirred = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.host: Host | None = None
        self.addresses: list[Address] = []
        self._server: Server | None = None
        self._picked = ""
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._stirred.connect(self._tell, Qt.ConnectionType.QueuedConnection)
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
        if Keys(session.table).was_just_served:
            self.start()

    def start(self) -> Host | None:
        from ui.web import server  # aiohttp would slow every start of the window.

        if self.host is None:
            host = Host(self.session.table, self.session.play_from_afar, self.session.handouts)
            try:
                address = only_address() or server.EVERYWHERE
                self._server = server.Server(host, self._posted.emit, address)
            except BosqueError as error:
                self.session.refused.emit(str(error))
                return None
            self.host = self.session.host = host
            host.on_change = self._stirred.emit
            host.keys.note_serving(True)
            self.addresses = addresses()
            self._looking.start()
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

    def _follow(self) -> None:
        if self.host:
            self.host.follow()
            self.host.play_what_waited()
            self.changed.emit()

    def _look_round(self) -> None:
        self.addresses = addresses()
        self.changed.emit()

    @property
    def address(self) -> Address:
        """The one that the GM picked, for as long as the computer has it."""
        picked = (each for each in self.addresses if each.ip == self._picked)
        return next(picked, self.addresses[0])

    def pick_address(self, ip: str) -> None:
        self._picked = ip
        self.changed.emit()

    def link(self, key: str = "") -> str:
        assert self._server
        return link(self.address.ip, self._server.port, key)

    def do(self, work: Callable[..., object], *given: object) -> None:
        """Something of the GM's that changes no game, and should show at once."""
        work(*given)
        self._tell()
