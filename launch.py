#!/usr/bin/env python3
"""Sets Bosque up and starts it. It needs nothing but Python.

    python3 launch.py                 open the window
    python3 launch.py test            run the tests, with no screen
    python3 launch.py package SYSTEM  build the downloads for windows, macos or linux
    python3 launch.py ARGUMENTS       pass them on to `bosque`

An old Python must get far enough to be told so, which is why this file avoids newer syntax.
"""

from __future__ import annotations

import ctypes
import hashlib
import locale
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
SYSTEMS = ("windows", "macos", "linux")
#: How pip words each kind of trouble.
NO_NETWORK = r"ConnectionError|ProxyError|SSLError|Timeout|timed out|Could not fetch URL"
NO_BUILD = r"(?:No matching distribution found for|The user requested \(constraint\)) ([\w.-]+)"
NO_ROOM = r"Errno 28"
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
BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome"),
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
CHROMIUM = "chromium chromium chromium chromium"
NSIS = "nsis mingw64-nsis nsis mingw64-cross-nsis"


class Stop(Exception):
    """Something that the user has to put right."""


def worded(english: str, spanish: str) -> str:
    """Bosque's catalogues need libraries that aren't installed yet."""
    asked = re.findall(r"--language[= ](\w+)", " ".join(sys.argv))
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    language = next(filter(None, [*asked, *names, locale.getlocale()[0]]), "")
    return spanish if re.match(r"es\b|es_|spanish", language.lower()) else english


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
        this, first, last = dotted(version), dotted(OLDEST_PYTHON), dotted(NEWEST_PYTHON)
        raise Stop(
            worded(
                f"This is Python {this} ({bits}-bit). Bosque needs a 64-bit Python from {first} "
                f"to {last}.\nInstall one from python.org, and run launch.py with it.",
                f"Este es Python {this} ({bits} bits). Bosque necesita un Python de 64 bits, del "
                f"{first} al {last}.\nInstala uno de python.org y ejecuta launch.py con él.",
            )
        )


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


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
    modules = ["PySide6", "pydantic", "networkx", "shapely"]
    if for_tests:
        modules.append("pytest")
    probe = f"import importlib.util as u; assert all(map(u.find_spec, {modules}))"
    return succeeds([python_in(environment), "-c", probe], quiet=True)


def create(environment: Path) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        lack = worded(
            "This Python lacks its venv module. On Debian and Ubuntu, install it with:",
            "A este Python le falta el módulo venv. En Debian y Ubuntu, instálalo con:",
        )
        raise Stop(f"{lack}\n    sudo apt-get install python{dotted(sys.version_info[:2])}-venv")
    say(
        worded("Making a virtual environment in", "Creando un entorno virtual en")
        + f" {environment}"
    )
    if not succeeds([sys.executable, "-m", "venv", "--clear", environment]):
        raise Stop(
            worded(
                "It could not be made. The reason is above.", "No se pudo. La causa está arriba."
            )
        )


def pip_complaint(environment: Path, arguments: Sequence[str | Path]) -> str | None:
    """None if it installed them. With no compiler to count on, it takes only built libraries."""
    pip = [python_in(environment), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [str(part) for part in (*pip, "--only-binary=:all:", *arguments)]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.stdout.decode(errors="replace") if done.returncode else None


def this_system() -> str:
    libc = " ".join(platform.libc_ver()).strip()
    system = f"macOS {platform.mac_ver()[0]}" if sys.platform == "darwin" else platform.system()
    details = ", ".join(filter(None, [platform.machine(), libc]))
    return f"Python {platform.python_version()}, {system} ({details})"


def cause_of(complaint: str) -> str:
    if re.search(NO_ROOM, complaint):
        return worded("The disk is full.", "El disco está lleno.")
    if re.search(NO_NETWORK, complaint):
        return worded(
            "Their server can't be reached. Check the network, and run this again.",
            "No se llega a su servidor. Comprueba la red y vuelve a intentarlo.",
        )
    if lacking := re.findall(NO_BUILD, complaint):
        return worded(
            f"{lacking[-1]} has no build for {this_system()}. An older Python may have one.",
            f"{lacking[-1]} no existe para {this_system()}. Puede que sí para un Python anterior.",
        )
    return worded("The reason is above.", "La causa está arriba.")


def prepare(environment: Path, for_tests: bool) -> None:
    if is_ready(environment, for_tests):
        return
    if not (for_tests and is_ready(environment, for_tests=False)):
        create(environment)
    say(
        worded(
            "Installing Bosque's libraries. This takes a minute or two, and happens once.",
            "Instalando las bibliotecas de Bosque. Tarda un minuto o dos, y solo esta vez.",
        )
    )
    wanted = ["--editable", f"{ROOT}[dev]" if for_tests else str(ROOT)]
    complaint = pip_complaint(environment, ["--constraint", ROOT / "constraints.txt", *wanted])
    if complaint and re.search(NO_BUILD, complaint) and not re.search(NO_NETWORK, complaint):
        say(
            worded(
                f"The tested versions don't fit {this_system()}. Taking others that do.",
                f"Las versiones probadas no sirven para {this_system()}. Se usarán otras.",
            )
        )
        complaint = pip_complaint(environment, wanted)
    if complaint is not None:
        failed = worded("The libraries could not be installed.", "No se pudieron instalar.")
        raise Stop(f"{complaint.strip()}\n\n{failed} {cause_of(complaint)}")
    for stamp in ["ready", "ready-for-tests"] if for_tests else ["ready"]:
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
    if for_tests and not find_chromium():
        missing["Chromium"] = CHROMIUM
    folders = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
    has_fonts = any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in folders)
    return missing if has_fonts else {**missing, "DejaVu Sans": FONTS}


def install_commands(manager: str, missing: dict[str, str]) -> list[list[str]]:
    column = list(MANAGERS).index(manager)
    packages = sorted({names.split()[column] for names in missing.values()})
    refresh = [["apt-get", "update"]] if manager == "apt-get" else []
    return [*refresh, [*MANAGERS[manager], *packages]]


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"{question} {worded('[Y/n]', '[S/n]')}")
    return bool(re.fullmatch(r"\s*(y|yes|s|si|sí)?\s*\n", sys.stdin.readline().lower()))


def provide(find_missing: Callable[[], dict[str, str]]) -> None:
    missing = find_missing()
    if not missing:
        return
    say(f"{worded('The system lacks', 'Al sistema le falta')}: {', '.join(missing)}")
    manager = next(filter(shutil.which, MANAGERS), None)
    again = worded("Install that, and run this again", "Instálalo y vuelve a intentarlo")
    if manager is None:
        raise Stop(f"{again}.")
    is_root = os.geteuid() == 0
    commands = [
        command if is_root else ["sudo", *command] for command in install_commands(manager, missing)
    ]
    typed = " && ".join(" ".join(command) for command in commands)
    if is_root or agrees(worded(f"Run “{typed}” now?", f"¿Ejecutar «{typed}» ahora?")):
        say(typed)
        os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
        for command in commands:
            succeeds(command)
    if find_missing():
        raise Stop(f"{again}:\n    {typed}")


def provide_linux_libraries(for_window: bool, for_tests: bool = False) -> None:
    provide(lambda: missing_on_linux(for_window, for_tests))


def has_display() -> bool:
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def package(systems: list[str]) -> int:
    if len(systems) != 1 or systems[0] not in SYSTEMS:
        raise Stop(f"launch.py package {'|'.join(SYSTEMS)}")
    if not shutil.which("micromamba"):
        raise Stop(
            worded(
                "This needs micromamba on the PATH, to fetch each system's Python.",
                "Hace falta micromamba en el PATH, para traer el Python de cada sistema.",
            )
        )
    if systems == ["windows"]:
        provide(lambda: {} if shutil.which("makensis") else {"NSIS": NSIS})
    prepare(ENVIRONMENT, for_tests=False)
    return subprocess.call([str(python_in(ENVIRONMENT)), "-m", "tools.package", *systems], cwd=ROOT)


def launch(arguments: list[str]) -> int:
    check_python(sys.version_info[:2], struct.calcsize("P") * 8)
    if arguments[:1] == ["package"]:
        return package(arguments[1:])
    for_tests = arguments[:1] == ["test"]
    for_window = not for_tests and not any(word in NO_WINDOW_COMMANDS for word in arguments)
    draws = for_tests or any(word.lower().endswith((".png", ".svg", ".pdf")) for word in arguments)
    prepare(ENVIRONMENT, for_tests)
    # With no display, `bosque` itself says so, in the user's language.
    if sys.platform == "linux" and (draws or (for_window and has_display())):
        provide_linux_libraries(for_window, for_tests)
    python = str(python_in(ENVIRONMENT))
    if for_tests:
        if not find_chromium():
            say(
                worded(
                    "Chrome is missing, so the phones' page won't be tested.",
                    "Falta Chrome, así que no se probará la página de los móviles.",
                )
            )
        # It uses every core. A later -n among the arguments overrides this one.
        return subprocess.call([python, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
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
