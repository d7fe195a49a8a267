"""How a file that is opened from the desktop reaches the window that is already running."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from bosque.formats.paths import real_path
from bosque.seats import digest
from ui.settings import home

#: In seconds. A window that is starting may take this long. After that, it counts as hung.
PATIENCE = 10
MOMENT_MS = 1000
END, HEARD = b"\0", b"!"
ANY_PROGRAM = -1


def _address() -> str:
    return f"bosque-{digest(os.fsencode(real_path(home())).hex())}"


class Doorbell(QObject):
    """Only the user's own programs can ring it, and all that they can ask is to open a file."""

    #: With a Path, or with None for the window alone.
    rung = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lock = FileLock(home() / "locks" / "window.lock", blocking=False)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._let_in)

    def pass_on_or_listen(self, file: Path | None) -> bool:
        """Says whether another window has taken the file."""
        deadline = time.monotonic() + PATIENCE
        while not self._is_first() and time.monotonic() < deadline:
            if _ring(file):
                return True
            time.sleep(0.1)
        return False

    def _is_first(self) -> bool:
        """The lock decides between two that start at once, and a crash lets it go."""
        with suppress(OSError, NotImplementedError):
            try:
                self._lock.acquire()
            except Timeout:
                return False
            QLocalServer.removeServer(_address())
            self._server.listen(_address())
        return True

    def _let_in(self) -> None:
        while caller := self._server.nextPendingConnection():
            said = bytes(caller.readAll().data())
            while not said.endswith(END) and caller.waitForReadyRead(MOMENT_MS):
                said += bytes(caller.readAll().data())
            caller.write(HEARD)
            caller.waitForBytesWritten(MOMENT_MS)
            caller.deleteLater()
            if said.endswith(END):
                self.rung.emit(None if said == END else Path(os.fsdecode(said.removesuffix(END))))

    def close(self) -> None:
        self._server.close()
        self._lock.release()


def _ring(file: Path | None) -> bool:
    socket = QLocalSocket()
    socket.connectToServer(_address())
    if not socket.waitForConnected(MOMENT_MS):
        return False
    if sys.platform == "win32":  # Or the window could only flash on the taskbar.
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROGRAM)
    socket.write((os.fsencode(file.absolute()) if file else b"") + END)
    socket.waitForBytesWritten(MOMENT_MS)
    return socket.bytesAvailable() > 0 or socket.waitForReadyRead(PATIENCE * 1000)
