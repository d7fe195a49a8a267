"""The limits of a server on somebody's Wi-Fi, or behind their proxy."""

import time
from contextlib import suppress
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Network, ip_address

from aiohttp import web

from ui.translation import _
from ui.web.addresses import PublicAddress
from ui.web.refusal import Refusal

LARGEST_BODY = 64 * 1024
#: So many at once, and then so many a second: for a key, for an address with none, and connections.
KEY_RATE, VISITOR_RATE, CONNECTION_RATE = (150, 50), (400, 20), (200, 100)
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 400, 200
#: The unanswered requests of one caller behind the proxy.
MOST_UNDER_WAY = 64
#: A connection on which nothing has moved for this many seconds is cut.
IDLE = 20
#: A refusal for flooding is slow to come, or the flood would only come faster.
FLOOD_DELAY = 1.0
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
    """A rate limit for each of many names."""

    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._a_second = burst, a_second
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, name: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(name, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._a_second)
        has_room = left >= 1
        self._left[name] = (left - 1 if has_room else left, now)
        if len(self._left) > MOST_BUCKETS:
            del self._left[next(iter(self._left))]
        return has_room


def _is_of_this_network(name: str) -> bool:
    """A site on the internet can point its own name at this computer. It can't have these."""
    with suppress(ValueError):
        return bool(ip_address(name))
    return "." not in name or name.endswith(PRIVATE_NAMES)


def check_host_and_origin(
    request: web.Request, own_name: str, public: PublicAddress | None
) -> None:
    """A proxy may pass on the public name as the Host, or put this computer's in its place."""
    authority = request.headers.get("Host", "").lower()
    name = authority[1:].partition("]")[0] if authority[:1] == "[" else authority.partition(":")[0]
    origins: list[str | None] = []
    if name == own_name.lower() or _is_of_this_network(name):
        origins += [None, f"http://{authority}"]
    if public and (origins or authority.removesuffix(":443") == public.authority):
        origins += [None, public.origin]
    if request.headers.get("Origin") not in origins:
        raise Refusal(HTTPStatus.FORBIDDEN, _("Use the link that the GM gave you."))


def is_the_proxy(address: str, public: PublicAddress | None) -> bool:
    """Only a program on this computer is believed about whom it passes requests on for."""
    return public is not None and address in ("127.0.0.1", "::1")


def caller_of(request: web.Request, public: PublicAddress | None) -> str:
    """The address that limits are counted by."""
    peer = request.remote or ""
    if not is_the_proxy(peer, public):
        return peer
    # The proxy adds the last of them. The caller may have made up any before it.
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2]
    try:
        address = ip_address(forwarded.strip())
    except ValueError:
        return peer
    if isinstance(address, IPv4Address):
        return str(address)
    # One household has a whole /64 of IPv6 addresses.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
