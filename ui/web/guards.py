"""The limits of a server on somebody's Wi-Fi."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address

from aiohttp import web

from ui.translation import _
from ui.web.refusal import Refusal

LARGEST_BODY = 64 * 1024
#: So many at once, and then so many a second: for a key, for an address with none, and connections.
KEY_RATE, VISITOR_RATE, CONNECTION_RATE = (150, 50), (400, 20), (200, 100)
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 400, 200
#: A connection that has asked for nothing in this many seconds is cut.
IDLE = 20
#: A refusal for flooding is slow to come, or the flood would only come faster.
SULK = 1.0
MOST_BUCKETS = 1024
PRIVATE_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; connect-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Buckets:
    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._a_second = burst, a_second
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, name: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(name, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._a_second)
        self._left[name] = (left - (left >= 1), now)
        if len(self._left) > MOST_BUCKETS:
            del self._left[next(iter(self._left))]
        return left >= 1


def _is_of_this_network(name: str) -> bool:
    """A site on the internet can point its own name at this computer. It can't have these."""
    with suppress(ValueError):
        return bool(ip_address(name))
    return "." not in name or name.endswith(PRIVATE_NAMES)


def check_host_and_origin(request: web.Request, own_name: str) -> None:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    is_own = name.lower() == own_name.lower() or _is_of_this_network(name.lower())
    if not is_own or origin not in (None, f"http://{host}"):
        raise Refusal(HTTPStatus.FORBIDDEN, _("Use the link that the GM gave you."))


class Door:
    """Takes connections no faster than the window can spare the time, and cuts the idle ones."""

    def __init__(self, listening: socket.socket, handler: Callable[[], asyncio.Protocol]) -> None:
        self._listening, self._handler, self._rate = listening, handler, Buckets(*CONNECTION_RATE)
        #: Each one's address, and when it last asked for something.
        self._open: dict[asyncio.Transport, tuple[str, float]] = {}

    def heard(self, transport: asyncio.Transport | None) -> None:
        if transport in self._open and transport:
            self._open[transport] = (self._open[transport][0], time.monotonic())

    async def keep(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            if not self._rate.take(""):
                await asyncio.sleep(0.1)
                continue
            with suppress(OSError):
                connection, (address, *_port) = await loop.sock_accept(self._listening)
                if self._has_room_for(address):
                    transport, _handler = await loop.connect_accepted_socket(
                        self._handler, connection
                    )
                    self._open[transport] = (address, time.monotonic())
                else:
                    connection.close()

    def _has_room_for(self, address: str) -> bool:
        self._open = {each: seen for each, seen in self._open.items() if not each.is_closing()}
        by_address = Counter(each for each, _heard in self._open.values())
        return len(self._open) < MOST_CONNECTIONS and by_address[address] < MOST_FROM_ONE_ADDRESS

    def cut(self, idle_for: float) -> None:
        for transport, (_address, heard) in self._open.items():
            if time.monotonic() - heard >= idle_for:
                transport.abort()

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(IDLE / 4)
            self.cut(IDLE)
