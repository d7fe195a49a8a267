"""A screen in memory, with a keyboard and a mouse, for trying Bosque from the outside."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageGrab

from bosque import FileError, Table

TIMEOUT_SECONDS = 90


def need(programs: dict[str, str]) -> None:
    """Each program is given with the Debian packages that bring it."""
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        sys.exit(f"Install these first: {' '.join(missing)}")


@contextmanager
def running(
    *command: object, env: dict[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([str(part) for part in command], env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


def check(what: str, holds: Callable[[], object]) -> None:
    """Waits for it, and stops the run if it doesn't come."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileError, OSError):  # The file may still be half written.
            if holds():
                print("✓", what, flush=True)
                return
        time.sleep(0.3)
    sys.exit(f"✗ {what}")


def as_saved(game: Path) -> Table:
    with Table.open(game) as table:
        return table.fork()


class Desktop:
    def __init__(self, display: str, pictures: Path) -> None:
        self.env, self.pictures = os.environ | {"DISPLAY": display}, pictures

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", key)
            time.sleep(0.7)

    def point_at(self, x: int, y: int) -> None:
        for near in (4, 2, 0):  # A pointer that only appears starts no hover and no drag.
            self.xdotool("mousemove", x - near, y)
            time.sleep(0.1)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self.point_at(x, y)
        self.xdotool("click", button)
        time.sleep(0.7)

    def look(self, name: str = "") -> Image.Image:
        """With a name, the picture is kept."""
        time.sleep(2 if name else 0)
        picture = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        if name:
            self.pictures.mkdir(parents=True, exist_ok=True)
            picture.save(self.pictures / f"{name}.png")
        return picture


@contextmanager
def desktop(width: int, height: int, pictures: Path) -> Iterator[Desktop]:
    need({"Xvfb": "xvfb", "xdotool": "xdotool"})
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield Desktop(f":{int(server.stdout.readline())}", pictures)
        finally:
            server.terminate()
