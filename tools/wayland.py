"""Tries the Linux download under Weston, with two outputs: `python -m tools.wayland`.

Weston draws on a screen in memory, which lends it keys and a mouse. Bosque sees only Weston.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageChops

from bosque import Table
from bosque.plugins import find_game
from tools.desktop import Desktop, as_saved, check, desktop, need, running
from tools.package.places import BUILD, DIST, ROOT, run

ARCHIVE, PICTURES = DIST / "Bosque-linux.tar.xz", BUILD / "wayland"
WIDTH, HEIGHT = 1366, 768
WESTON = (
    *("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=bosque", "--idle-time=0"),
    *("--output-count=2", f"--width={WIDTH}", f"--height={HEIGHT}"),
)
MENU, FORD = (WIDTH - 130, 53), (870, 300)


def _changed(before: Image.Image, after: Image.Image, box: tuple[int, int, int, int]) -> float:
    """The share of the box's pixels that differ."""
    difference = ImageChops.difference(before.crop(box), after.crop(box)).convert("L")
    return 1 - difference.histogram()[0] / (difference.width * difference.height)


class WaylandCheck:
    def __init__(self, screen: Desktop, folder: Path) -> None:
        self.screen, self.folder, self.program = screen, folder, folder / "José Ñandú" / "Bosque"
        shutil.unpack_archive(ARCHIVE, self.program.parent)
        self.env = screen.env | {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder),
        }
        self.client = {name: value for name, value in self.env.items() if name != "DISPLAY"}
        self.client |= {"WAYLAND_DISPLAY": "bosque", "XDG_SESSION_TYPE": "wayland"}
        (folder / "weston.ini").write_text(
            "[shell]\npanel-position=none\nbackground-color=0xff406080\n"
        )
        self.ford, self.blank = folder / "ford.bosque", folder / "blank.bosque"
        Table.new(find_game("espiritu").examples()[0].scenario, seed=3).save_copy(self.ford)
        Table.new({"game": "espiritu"}).save_copy(self.blank)

    def _shows(self, what: str, before: Image.Image, box: tuple[int, int, int, int]) -> None:
        check(what, lambda: _changed(before, self.screen.look(), box) > 0.2)

    def set_outputs_side_by_side(self) -> Image.Image:
        def outputs() -> list[str]:
            return self.screen.xdotool("search", "--class", "weston").split()

        check("Weston has two outputs", lambda: len(outputs()) == 2)
        first, second = sorted(outputs(), key=int)
        self.screen.xdotool("windowmove", second, WIDTH, 0, "windowfocus", first)
        time.sleep(3)
        self.screen.point_at(WIDTH // 2, HEIGHT // 2)
        return self.screen.look()

    def add_to_menu(self) -> None:
        subprocess.run([self.program / "add-to-menu"], env=self.env, check=True)
        run("desktop-file-validate", self.folder / "data/applications/bosque.desktop")
        known = self.folder / "data/applications/mimeinfo.cache"
        check("Its file type is known", lambda: "x-bosque=bosque.desktop" in known.read_text())

    def play(self, empty: Image.Image) -> None:
        screen = self.screen
        self._shows("The window opens", empty, (0, 0, WIDTH, HEIGHT))
        screen.look("window")
        screen.press("F5")
        self._shows(
            "The players' window takes the other output", empty, (WIDTH, 0, 2 * WIDTH, HEIGHT)
        )
        screen.press("p")
        check("Keys still reach the GM's window", lambda: as_saved(self.ford).can_undo)
        before = screen.look("players")
        screen.point_at(*FORD)
        self._shows("A tooltip shows", before, (875, 330, 935, 390))
        screen.look("tooltip")
        screen.click(*MENU)
        self._shows(
            "The menu opens inside the window", before, (WIDTH - 260, 100, WIDTH - 200, 400)
        )
        screen.look("menu")
        screen.press("Escape")

    def draw(self) -> None:
        screen = self.screen
        subprocess.run([self.program / "bosque-window", self.blank], env=self.client, timeout=60)
        time.sleep(3)
        screen.point_at(500, 250)
        screen.xdotool("mousedown", 1)
        for corner in ((700, 250), (700, 420), (500, 420), (500, 260)):
            screen.point_at(*corner)
        screen.xdotool("mouseup", 1)
        check(
            "A second file opens there, and a drag draws",
            lambda: as_saved(self.blank).state.map.zones,
        )
        screen.look("drag")


def main() -> None:
    need({"weston": "weston", "desktop-file-validate": "desktop-file-utils"})
    if not ARCHIVE.exists():
        run(sys.executable, ROOT / "launch.py", "package", "linux")
    with desktop(2 * WIDTH, HEIGHT, PICTURES) as screen, tempfile.TemporaryDirectory() as scratch:
        trial = WaylandCheck(screen, Path(scratch))
        trial.add_to_menu()
        with running(*WESTON, f"--log={scratch}/weston.log", env=trial.env):
            empty = trial.set_outputs_side_by_side()
            with running(trial.program / "bosque-window", trial.ford, env=trial.client):
                try:
                    trial.play(empty)
                    trial.draw()
                finally:
                    screen.look("last")
                    print(f"The screenshots are in {PICTURES}")
        check("Nothing went wrong on the way", lambda: not [*trial.folder.rglob("errors.log")])


if __name__ == "__main__":
    main()
