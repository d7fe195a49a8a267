"""Listens for phones, on a thread of its own."""

import asyncio
import errno
import logging
import socket
import threading
from contextlib import suppress

from aiohttp import web

from bosque import BosqueError
from ui.translation import _
from ui.web import keys
from ui.web.host import Host
from ui.web.routes.app import Routes
from ui.web.routes.door import Door
from ui.web.routes.guards import is_the_proxy
from ui.web.routes.table_thread import Post, TableThread

EVERYWHERE = "0.0.0.0"
#: Hyper-V sets ports aside in blocks of 100, often several in a row.
PORTS_TRIED = 2000
#: Windows gives the second for a port that Hyper-V has set aside.
TAKEN = (errno.EADDRINUSE, errno.EACCES)

#: aiohttp would print each malformed request, with whatever key is in it.
_SILENCE = logging.Logger("phones", logging.CRITICAL + 1)


def _listening(address: str, port: int) -> socket.socket:
    """On this port or, if it is busy, the next that is free."""
    family, reason = socket.AF_INET6 if ":" in address else socket.AF_INET, ""
    for each in range(port, min(port + PORTS_TRIED, 2**16)):
        try:
            return socket.create_server((address, each), family=family)
        except OSError as error:
            reason = error.strerror or str(error)
            if error.errno not in TAKEN:
                break
    raise BosqueError(
        _(
            "Phones can’t be served at {address}, port {port}: {reason}",
            address=address,
            port=port,
            reason=reason,
        )
    )


class Server:
    """`post` has the table's own thread run a function. With no port, it takes the last."""

    def __init__(self, host: Host, post: Post, address: str, port: int | None = None) -> None:
        usual = host.keys.company.port or keys.USUAL_PORT
        self._socket = _listening(address, usual if port is None else port)
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        if port is None:
            host.keys.note(port=self.port)
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _loop, _context: None)  # A phone that went away.
        self._table = TableThread(post)
        self._door = Door(self._socket, lambda peer: is_the_proxy(peer, host.public))
        self._routes = Routes(host, self._table, self._door, address)
        self._serving = self._loop.create_task(self._serve())
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        host.on_news = self._pass_on
        self._thread.start()

    def _pass_on(self, person: str | None) -> None:
        if not self._loop.is_closed():
            self._table.forget_answers()
            self._loop.call_soon_threadsafe(self._routes.playing.wake, person)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._serving)

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._routes.app,
            access_log=None,
            logger=_SILENCE,
            handler_cancellation=True,
            shutdown_timeout=0.05,
            lingering_time=1,
            auto_decompress=False,
        )
        await runner.setup()
        assert runner.server
        try:
            await asyncio.gather(self._door.keep(runner.server), self._door.sweep())
        finally:
            self._door.cut_all()
            await runner.cleanup()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._serving.cancel)
        self._thread.join()
        self._socket.close()
        self._loop.close()
