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

#: A window that is starting may take this long. After that, it counts as hung.
TIMEOUT_SECONDS = 10
SOCKET_TIMEOUT_MS = 1000
END, ACK = b"\0", b"!"
ANY_PROGRAM = -1


def _address() -> str:
    return f"bosque-{digest(os.fsencode(real_path(home())).hex())}"


class SingleInstance(QObject):
    """Only the user's own programs can connect to it, and they can only ask to open a file."""

    #: It carries the Path to open, or None if the window is only to come forward.
    open_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lock = FileLock(home() / "locks" / "window.lock", blocking=False)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._read_requests)

    def pass_on_or_listen(self, file: Path | None) -> bool:
        """Says whether another window has taken the file."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not self._is_first() and time.monotonic() < deadline:
            if _send_to_running_window(file):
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

    def _read_requests(self) -> None:
        while client := self._server.nextPendingConnection():
            request = bytes(client.readAll().data())
            while not request.endswith(END) and client.waitForReadyRead(SOCKET_TIMEOUT_MS):
                request += bytes(client.readAll().data())
            client.write(ACK)
            client.waitForBytesWritten(SOCKET_TIMEOUT_MS)
            client.deleteLater()
            if request.endswith(END):
                self.open_requested.emit(
                    None if request == END else Path(os.fsdecode(request.removesuffix(END)))
                )

    def close(self) -> None:
        self._server.close()
        self._lock.release()


def _send_to_running_window(file: Path | None) -> bool:
    socket = QLocalSocket()
    socket.connectToServer(_address())
    if not socket.waitForConnected(SOCKET_TIMEOUT_MS):
        return False
    if sys.platform == "win32":  # Without this, the window could only flash on the taskbar.
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROGRAM)
    socket.write((os.fsencode(file.absolute()) if file else b"") + END)
    socket.waitForBytesWritten(SOCKET_TIMEOUT_MS)
    return socket.bytesAvailable() > 0 or socket.waitForReadyRead(TIMEOUT_SECONDS * 1000)
