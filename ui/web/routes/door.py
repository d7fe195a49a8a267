"""Takes connections no faster than the window can spare the time, and cuts the idle ones."""

import asyncio
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from ui.web.routes import guards


@dataclass
class _Connection:
    address: str
    #: When it last asked for something, or took some of its answer.
    moved_at: float = field(default_factory=time.monotonic)
    #: The bytes of its answer that had yet to go, at the last look.
    unsent: int = 0
    #: Its answer is being made.
    is_waiting: bool = False


class Door:
    def __init__(self, listening: socket.socket, is_the_proxy: Callable[[str], bool]) -> None:
        self._listening, self._is_the_proxy = listening, is_the_proxy
        self._rate = guards.Buckets(*guards.CONNECTION_RATE)
        self._open: dict[asyncio.Transport, _Connection] = {}

    def heard(self, transport: asyncio.Transport | None) -> None:
        if transport and transport in self._open:
            self._open[transport].moved_at = time.monotonic()

    @contextmanager
    def working_for(self, transport: asyncio.Transport | None) -> Iterator[None]:
        """The connection is kept, however long its answer takes to make."""
        connection = self._open.get(transport) if transport else None
        if connection:
            connection.is_waiting = True
        try:
            yield
        finally:
            if connection:
                connection.is_waiting, connection.moved_at = False, time.monotonic()

    async def keep(self, handler: Callable[[], asyncio.Protocol]) -> None:
        loop = asyncio.get_running_loop()
        while True:
            with suppress(OSError):
                accepted, (address, *_port) = await loop.sock_accept(self._listening)
                if self._has_room_for(address):
                    transport, _protocol = await loop.connect_accepted_socket(handler, accepted)
                    self._open[transport] = _Connection(address)
                else:
                    accepted.close()
                if self._is_the_proxy(address):
                    continue  # Slowing it for one caller's sake would slow all the others.
            while not self._rate.take(""):
                await asyncio.sleep(0.1)

    def _has_room_for(self, address: str) -> bool:
        self._open = {each: seen for each, seen in self._open.items() if not each.is_closing()}
        alike = [each for each in self._open.values() if each.address == address]
        has_its_share = len(alike) >= guards.MOST_FROM_ONE_ADDRESS
        if has_its_share and not self._is_the_proxy(address):
            return False
        return len(self._open) < guards.MOST_CONNECTIONS

    def cut_all(self) -> None:
        for transport in self._open:
            transport.abort()

    def _cut_idle(self) -> None:
        now = time.monotonic()
        for transport, connection in self._open.items():
            if transport.is_closing():
                continue
            unsent = transport.get_write_buffer_size()
            if connection.is_waiting or unsent != connection.unsent:
                connection.moved_at, connection.unsent = now, unsent
            elif now - connection.moved_at >= guards.IDLE:
                transport.abort()

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(guards.IDLE / 4)
            self._cut_idle()
