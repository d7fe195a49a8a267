"""This computer's addresses, with the one that phones can most likely reach first."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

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


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    return (
        ip.is_loopback,
        ip.is_link_local,
        bool(VIRTUAL.search(address.adapter)) or not ip.is_private,
        any(ip in network for network in SIDE_NETWORKS),
        not WIRELESS.search(address.adapter),
        not address.ip.startswith("192.168."),
    )


def likeliest_first(found: Iterable[Address]) -> list[Address]:
    return sorted(found, key=_unlikeliness) or [Address(LOOPBACK, "")]


def only_address() -> str | None:
    return os.environ.get("BOSQUE_HOST")


def addresses() -> list[Address]:
    return likeliest_first(
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and only_address() in (None, each.ip)
    )


def link(address: str, port: int, key: str = "") -> str:
    """The key is after the #, which a browser never sends."""
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}/" + f"#{key}" * bool(key)
