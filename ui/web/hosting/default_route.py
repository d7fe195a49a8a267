"""Reads the system's routing table for the way that leads to the router."""

import re
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

#: A default route in each system's table. Linux and macOS name its adapter, Windows its address.
ON_LINUX = re.compile(r"^(\S+)\t00000000\t(?:\S+\t){5}00000000\t", re.MULTILINE)
ON_MAC = re.compile(r"^default +\S+ +\S+ +(\S+)", re.MULTILINE)
ON_WINDOWS = re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +(\d+\.[\d.]+) ", re.MULTILINE)
PATIENCE = 2


def _printed(*command: str) -> str:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE,
        creationflags=flags,
    )
    return done.stdout.decode("ascii", errors="replace")


@lru_cache(maxsize=1)
def default_route(addresses: tuple[object, ...]) -> list[str]:
    """Its adapters or their addresses. The table is read again only when `addresses` change."""
    try:
        if sys.platform == "win32":
            return ON_WINDOWS.findall(_printed("route", "print", "-4", "0.0.0.0"))
        if sys.platform == "darwin":
            return ON_MAC.findall(_printed("/usr/sbin/netstat", "-rn", "-f", "inet"))
        return ON_LINUX.findall(Path("/proc/net/route").read_text(encoding="utf-8"))
    except (OSError, subprocess.SubprocessError):
        return []
