"""This computer's addresses, with the one that phones can most likely reach first."""

import os
import re
from collections.abc import Collection, Iterable
from functools import partial
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple, Self
from urllib.parse import urlsplit

import ifaddr

from bosque import BosqueError
from ui.translation import _
from ui.web.hosting.default_route import default_route

LOOPBACK = "127.0.0.1"
#: Adapters that lead to a virtual machine, a container or a VPN.
VIRTUAL = re.compile(
    r"docker|veth|br-|virbr|bridge|wsl|hyper-v|vmware|vmnet|vbox|virtual|"
    r"tun|tap|wg|wireguard|tailscale|zerotier|^zt|vpn|hamachi",
    re.I,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11|^en0$", re.I)
#: Windows gives these to its own hotspot, and VirtualBox to its machines.
SIDE_NETWORKS = (IPv4Network("192.168.137.0/24"), IPv4Network("192.168.56.0/24"))


class Address(NamedTuple):
    ip: str
    adapter: str


class PublicAddress(NamedTuple):
    """Where a proxy or a tunnel of the GM's is reached from the internet."""

    #: As a browser sends it in the Host header: in lower case, and with no usual port.
    authority: str
    #: It starts and ends with a slash.
    path: str

    @classmethod
    def read(cls, typed: str) -> Self:
        """Raises BosqueError unless it is an HTTPS address. The https:// may be left out."""
        typed = typed.strip()
        refusal = BosqueError(_("A public address looks like https://game.example.org."))
        try:
            parts = urlsplit(typed if "://" in typed else f"https://{typed}")
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise refusal from None
        has_extras = parts.username is not None or parts.query or parts.fragment
        is_plain = re.fullmatch(r"[\w.:-]+", name) and re.fullmatch(r"[\w.~/-]*", parts.path)
        if parts.scheme != "https" or has_extras or not is_plain:
            raise refusal
        authority = _in_a_link(name) if port in (None, 443) else f"{_in_a_link(name)}:{port}"
        return cls(authority, parts.path.rstrip("/") + "/")

    @property
    def origin(self) -> str:
        return f"https://{self.authority}"

    @property
    def url(self) -> str:
        return self.origin + self.path


def _unlikeliness(routed: Collection[str], address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    return (
        ip.is_loopback,
        ip.is_link_local,
        bool(VIRTUAL.search(address.adapter)) or not ip.is_private,
        address.ip not in routed and address.adapter not in routed,
        any(ip in network for network in SIDE_NETWORKS),
        not WIRELESS.search(address.adapter),
        not address.ip.startswith("192.168."),
    )


def likeliest_first(found: Iterable[Address], routed: Collection[str] = ()) -> list[Address]:
    """`routed` has the addresses or adapters of the default route. A VPN's doesn't count."""
    return sorted(found, key=partial(_unlikeliness, routed)) or [Address(LOOPBACK, "")]


def only_address() -> str | None:
    return os.environ.get("BOSQUE_HOST")


def addresses() -> list[Address]:
    found = tuple(
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and only_address() in (None, each.ip)
    )
    return likeliest_first(found, default_route(found))


def _in_a_link(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def link(address: str, port: int, key: str = "") -> str:
    return with_secret(f"http://{_in_a_link(address)}:{port}/", key)


def with_secret(url: str, secret: str) -> str:
    """It goes after the #, which a browser never sends."""
    return f"{url}#{secret}" if secret else url
