#!/usr/bin/env python3
"""Sets Bosque up and starts it. It needs nothing but Python.

    python3 launch.py            open the window
    python3 launch.py test       run the tests, with no screen
    python3 launch.py ARGUMENTS  pass them on to `bosque`

An old Python must get far enough to be told so, which is why this file avoids newer syntax.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import shutil
import struct
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
#: The Pythons, and the oldest C library, that the pinned PySide6 has builds for.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_GLIBC = (2, 34)
NO_WINDOW_COMMANDS = (
    "games",
    "schema",
    "show",
    "play",
    "convert",
    "forecast",
    "serve",
    "--version",
    "--help",
)

#: Each package manager's install command. The tables below name packages in this order.
MANAGERS = {
    "apt-get": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
    "zypper": ["zypper", "--non-interactive", "install"],
}
#: What Qt needs to draw at all.
DRAWING_LIBRARIES = {
    "libEGL.so.1": "libegl1 libglvnd-egl libglvnd Mesa-libEGL1",
    "libGL.so.1": "libgl1 libglvnd-glx libglvnd Mesa-libGL1",
    "libglib-2.0.so.0": "libglib2.0-0 glib2 glib2 libglib-2_0-0",
    "libgthread-2.0.so.0": "libglib2.0-0 glib2 glib2 libgthread-2_0-0",
    "libdbus-1.so.3": "libdbus-1-3 dbus-libs dbus libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1 fontconfig fontconfig fontconfig",
    "libfreetype.so.6": "libfreetype6 freetype freetype2 libfreetype6",
    "libxkbcommon.so.0": "libxkbcommon0 libxkbcommon libxkbcommon libxkbcommon0",
    "libX11.so.6": "libx11-6 libX11 libx11 libX11-6",
    "libzstd.so.1": "libzstd1 libzstd zstd libzstd1",
}
#: What it needs on top of those to open a window.
WINDOW_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0 xcb-util-cursor xcb-util-cursor libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4 xcb-util-wm xcb-util-wm libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1 xcb-util-keysyms xcb-util-keysyms libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0 xcb-util-image xcb-util-image libxcb-image0",
    "libxcb-util.so.1": "libxcb-util1 xcb-util xcb-util libxcb-util1",
    "libxcb-render-util.so.0": (
        "libxcb-render-util0 xcb-util-renderutil xcb-util-renderutil libxcb-render-util0"
    ),
    "libxkbcommon-x11.so.0": (
        "libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11 libxkbcommon-x11-0"
    ),
    "libX11-xcb.so.1": "libx11-xcb1 libX11-xcb libx11 libX11-xcb1",
    **{
        f"libxcb-{part}.so.{n}": f"libxcb-{part}{n} libxcb libxcb libxcb-{part}{n}"
        for part, n in {
            "randr": 0,
            "render": 0,
            "shape": 0,
            "shm": 0,
            "sync": 1,
            "xfixes": 0,
            "xkb": 1,
        }.items()
    },
}
FONTS = "fonts-dejavu-core dejavu-sans-fonts ttf-dejavu dejavu-fonts"
#: The phones' page is tested in the first of these that the system has.
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = "chromium chromium chromium chromium"


class Stop(Exception):
    """Something that the user has to put right."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(command: Sequence[str | Path], quiet: bool = False) -> bool:
    """Its output goes to standard error, which leaves standard output to `bosque`."""
    output = subprocess.DEVNULL if quiet else sys.__stderr__
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output) == 0
    except OSError:
        return False


def dotted(version: Sequence[int]) -> str:
    return ".".join(map(str, version))


def check_python(version: tuple[int, int], bits: int) -> None:
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON or bits != 64:
        raise Stop(
            f"This is Python {dotted(version)} ({bits}-bit). Bosque and its window library, "
            f"PySide6, need a 64-bit Python from {dotted(OLDEST_PYTHON)} to "
            f"{dotted(NEWEST_PYTHON)}.\nInstall one from python.org, and run launch.py with it."
        )


# The virtual environment


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Changes whenever the environment would have to be made again."""
    parts = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"".join([*parts, os.fsencode(ROOT)])).hexdigest()


def is_ready(environment: Path, for_tests: bool) -> bool:
    """The stamp is written last, so a half-made environment has none."""
    stamp = environment / ("ready-for-tests" if for_tests else "ready")
    if not stamp.is_file() or stamp.read_text(errors="replace") != fingerprint():
        return False
    modules = ["PySide6", "pydantic", "networkx", "shapely", *["pytest"] * for_tests]
    probe = f"import importlib.util as u; assert all(map(u.find_spec, {modules}))"
    return succeeds([python_in(environment), "-c", probe], quiet=True)


def create(environment: Path) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise Stop(
            "This Python lacks its venv module. On Debian and Ubuntu, install it with:\n"
            f"    sudo apt-get install python{dotted(sys.version_info[:2])}-venv"
        )
    if environment.exists():
        say(f"The environment in {environment} is incomplete or out of date. Making it again.")
    else:
        say(f"Making a virtual environment in {environment}")
    if not succeeds([sys.executable, "-m", "venv", "--clear", environment]):
        raise Stop(f"The venv module could not make {environment}. The reason is above.")


def install_trouble() -> str:
    name, version = platform.libc_ver()
    if name == "glibc" and tuple(map(int, version.split(".")[:2])) < OLDEST_GLIBC:
        return (
            f"PySide6 needs glibc {dotted(OLDEST_GLIBC)} or later, and this system has {version}."
        )
    return (
        "Check the network connection, and run this again. If pip found no matching version, "
        f"a library has no build for Python {platform.python_version()} on this system."
    )


def prepare(environment: Path, for_tests: bool) -> None:
    if is_ready(environment, for_tests):
        return
    if not (for_tests and is_ready(environment, for_tests=False)):
        create(environment)
    say("Installing Bosque's libraries. This takes a minute or two, and happens once.")
    pip = [python_in(environment), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = f"{ROOT}[dev]" if for_tests else str(ROOT)
    if not succeeds(
        [*map(str, pip), "--constraint", ROOT / "constraints.txt", "--editable", wanted]
    ):
        raise Stop(f"The libraries could not be installed. {install_trouble()}")
    for stamp in ["ready", *["ready-for-tests"] * for_tests]:
        (environment / stamp).write_text(fingerprint())


# Linux's own libraries


def missing_on_linux(for_window: bool, for_tests: bool = False) -> dict[str, str]:
    missing = {}
    for library, packages in {
        **DRAWING_LIBRARIES,
        **(WINDOW_LIBRARIES if for_window else {}),
    }.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = packages
    if for_tests and not any(map(shutil.which, BROWSERS)):
        missing["a browser"] = CHROMIUM
    folders = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
    has_fonts = any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in folders)
    return missing if has_fonts else {**missing, "a font": FONTS}


def install_commands(manager: str, missing: dict[str, str]) -> list[list[str]]:
    column = list(MANAGERS).index(manager)
    packages = sorted({names.split()[column] for names in missing.values()})
    refresh = [["apt-get", "update"]] if manager == "apt-get" else []
    return [*refresh, [*MANAGERS[manager], *packages]]


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"{question} [Y/n]")
    return sys.stdin.readline().strip(" \r").lower() in (
        "\n",
        "y\n",
        "yes\n",
        "s\n",
        "si\n",
        "sí\n",
    )


def provide_linux_libraries(for_window: bool, for_tests: bool = False) -> None:
    missing = missing_on_linux(for_window, for_tests)
    if not missing:
        return
    say(f"Bosque needs these from the system, and they are missing: {', '.join(missing)}")
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager is None:
        raise Stop("Install them with your system's package manager, and run this again.")
    is_root = os.geteuid() == 0
    commands = [
        ["sudo"] * (not is_root) + command for command in install_commands(manager, missing)
    ]
    typed = " && ".join(" ".join(command) for command in commands)
    if is_root or agrees(f"Install them now, with: {typed}"):
        say(f"Running: {typed}")
        os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
        for command in commands:
            succeeds(command)
    if missing_on_linux(for_window, for_tests):
        raise Stop(f"Install them with this command, and then run launch.py again:\n    {typed}")


def has_display() -> bool:
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def launch(arguments: list[str]) -> int:
    check_python(sys.version_info[:2], struct.calcsize("P") * 8)
    for_tests = arguments[:1] == ["test"]
    for_window = not for_tests and not any(word in NO_WINDOW_COMMANDS for word in arguments)
    draws = for_tests or any(word.lower().endswith((".png", ".svg", ".pdf")) for word in arguments)
    prepare(ENVIRONMENT, for_tests)
    # With no display, `bosque` itself says so, in the user's language.
    if sys.platform == "linux" and (draws or (for_window and has_display())):
        provide_linux_libraries(for_window, for_tests)
    python = str(python_in(ENVIRONMENT))
    if for_tests:
        say("Running the tests.")
        return subprocess.call([python, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    # -P keeps a folder called "ui" where the user happens to be from standing in for Bosque's.
    return subprocess.call([python, "-P", "-m", "ui", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(launch(sys.argv[1:]))
    except Stop as stop:
        say(str(stop))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
