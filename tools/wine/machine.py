"""A new Windows, with a user whose name has spaces and accents."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.desktop import TIMEOUT_SECONDS, Desktop, need
from tools.wine import gaps

USER = "José Ñandú"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, desktop: Desktop, folder: Path) -> None:
        prefix = folder / "prefix"
        self.drive = prefix / "drive_c"
        self.profile = self.drive / "users" / USER
        self.env = desktop.env | {
            "WINEPREFIX": str(prefix),
            "WINEDLLOVERRIDES": gaps.OVERRIDES,
            "WINEDEBUG": "-all",
            "LANG": "C.UTF-8",
            "USER": USER,
            "HOME": str(folder),  # Wine would otherwise use the user's real Documents folder.
        }

    def run(self, *command: object, folder: Path | None = None) -> tuple[int, str]:
        """Its exit code, and what it wrote."""
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.env,
            cwd=folder,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return done.returncode, done.stdout.decode(errors="replace")

    def start(self, *command: object) -> None:
        """As from the desktop: with no console, and without waiting."""
        nowhere = subprocess.DEVNULL
        words = ["wine", "start", *map(str, command)]
        subprocess.run(
            words,
            env=self.env,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            timeout=TIMEOUT_SECONDS,
        )

    def set(self, key: str, name: str, value: str | int) -> None:
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.run("reg", "add", f"HKCU\\{key}", "/v", name, "/t", kind, "/d", value, "/f")

    def take_in_file_types(self) -> None:
        """Windows counts the user's own as the machine's, and Wine doesn't."""
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")

    def switch_off(self) -> None:
        for order in ("-k", "-w"):  # These reach only this prefix's own programs.
            subprocess.run(["wineserver", order], env=self.env)


@contextmanager
def new_windows(desktop: Desktop) -> Iterator[Windows]:
    """Outside the checkout: it has a link to the whole disk, which a build would follow."""
    need({"wine": "wine wine64", gaps.COMPILER: "gcc-mingw-w64-x86-64-win32"})
    with tempfile.TemporaryDirectory() as folder:
        windows = Windows(desktop, Path(folder))
        try:
            windows.run("wineboot", "-i")
            windows.run("winecfg", "-v", "win10")
            windows.switch_off()
            gaps.fill_in_system(windows.drive / "windows" / "system32")
            yield windows
        finally:
            windows.switch_off()
