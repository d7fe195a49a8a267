"""Tries the installer as a new user would, from the download to its removal."""

import subprocess
import sys
import time

from PySide6.QtCore import QCoreApplication

from bosque import Table, __version__
from bosque.plugins import find_game
from tools.browser import Chromium
from tools.check_install import PIP
from tools.desktop import Desktop, as_saved, check, desktop, need, running
from tools.package.places import BUILD, ROOT, run
from tools.package.windows import INSTALLER
from tools.wine.gaps import fill_in_python
from tools.wine.machine import Windows, new_windows
from ui.web.addresses import LOOPBACK, link
from ui.web.keys import Stored

PICTURES = BUILD / "wine" / "pictures"
SCREEN = (1366, 768)
USUAL_DPI = 96
#: “¿Quién @ ñ”, by the places of its keys on a Spanish keyboard: a dead key and AltGr among them.
SPANISH_KEYS = ("shift+21", "shift+24", "30", "31", "48", "26", "57", "65", "108+11", "65", "47")


class InstallerCheck:
    def __init__(self, screen: Desktop, windows: Windows) -> None:
        self.screen, self.windows = screen, windows
        local = windows.profile / "AppData" / "Local"
        self.program, self.home = local / "Programs" / "Bosque", local / "bosque"
        self.shortcut = (
            windows.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Bosque.lnk"
        )
        self.ford = windows.profile / "¿El vado.bosque"
        Table.new(find_game("espiritu").examples()[0].scenario, seed=3).save_copy(self.ford)
        windows.env["BOSQUE_HOST"] = LOOPBACK

    def _command(self, *words: object) -> str:
        return self.windows.run("cmd", "/c", "bosque-cli", *words, folder=self.program)[1]

    def _windows_named(self, title: str) -> list[str]:
        return self.screen.xdotool("search", "--onlyvisible", "--name", title).split()

    def _comes_up(self, what: str, title: str) -> None:
        check(what, lambda: self._windows_named(title))
        time.sleep(4)
        self.screen.xdotool("windowfocus", self._windows_named(title)[0])
        time.sleep(1)

    def _processes(self) -> int:
        return (
            self.windows.run("wmic", "process", "get", "name")[1].replace("\0", "").count("pythonw")
        )

    def _told(self) -> list[str]:
        table = as_saved(self.ford)
        return [table.tell(event).text for event in table.log()]

    def _install_silently(self) -> bool:
        is_done = self.windows.run(INSTALLER, "/S")[0] == 0
        fill_in_python(self.program / "python")
        return is_done

    def install(self) -> None:
        self.windows.start("/unix", INSTALLER)
        self._comes_up("The installer opens", "Bosque")
        self.screen.look("installer")
        self.screen.press("Return")
        check("It adds a Start menu entry", self.shortcut.exists)
        time.sleep(3)
        self.windows.take_in_file_types()
        fill_in_python(self.program / "python")
        self.screen.press("Return")
        self._comes_up("Its last page starts Bosque", "council")
        self.screen.look("first-start")

    def play(self) -> None:
        self.windows.start("/unix", self.ford)
        self._comes_up("A double click opens a game", "ford")
        check("… in the same window", lambda: len(self._windows_named("Bosque$")) == 1)
        self.screen.press("p", "a")
        self.screen.look("attack")
        self.screen.press("Return")
        self.screen.look("hit")
        self.screen.press("Return", "p")
        check("A shot is rolled, taken and saved", lambda: any("shoots" in x for x in self._told()))
        self.screen.press("n", *SPANISH_KEYS, "Return", "Escape")
        check("Dead keys and AltGr type", lambda: "¿Quién @ ñ" in self._told()[-1])

    def play_from_a_phone(self) -> None:
        self.screen.press("ctrl+j")
        check("The players can be invited", (self.home / "phones.json").exists)
        time.sleep(3)
        self.screen.look("invitation")
        self.screen.press("Escape")
        [company] = Stored.model_validate_json(
            (self.home / "phones.json").read_bytes()
        ).by_path.values()
        secret = next(key.secret for who, key in company.by_person.items() if "aerin" in who)
        before, browser = len(self._told()), Chromium()
        player = browser.player()
        player.open(link(LOOPBACK, company.port or 0, secret))
        player.sees("Your turn")
        time.sleep(3)
        player.page.screenshot(path=PICTURES / "phone.png")
        player.tap("more_moves", "total_defence")
        check("A move from a browser reaches the game", lambda: len(self._told()) > before)
        browser.close()

    def forecast(self) -> None:
        self.screen.press("ctrl+4")
        check("Forecast workers start", lambda: self._processes() > 1)
        time.sleep(20)
        self.screen.look("forecast")

    def add_a_plugin(self) -> None:
        folder = self.home / "plugins"
        run(sys.executable, *PIP, "wheel", "--no-deps", "-w", folder, ROOT / "examples" / "pig")
        check("A plugin's wheel is found", lambda: "pig" in self._command("games"))

    def upgrade(self) -> None:
        check("The installer spares an open Bosque", lambda: not self._install_silently())
        self.screen.press("ctrl+q")
        check("Bosque closes", lambda: not self._processes())
        (stale := self.program / "python" / "Lib" / "stale.py").touch()
        check(
            "An upgrade replaces the program",
            lambda: self._install_silently() and not stale.exists(),
        )
        check("… which runs", lambda: __version__ in self._command("--version"))
        check("… and keeps the plugin", lambda: "pig" in self._command("games"))

    def scale(self) -> None:
        for percent in (125, 150):
            self.windows.set("Control Panel\\Desktop", "LogPixels", USUAL_DPI * percent // 100)
            self.windows.switch_off()
            self.windows.start("/unix", self.shortcut)
            self._comes_up(f"At {percent} %, the Start menu entry opens the last game", "ford")
            self.screen.look(f"scaled-{percent}")
            self.screen.press("ctrl+q")
            check("Bosque closes", lambda: not self._processes())

    def uninstall(self) -> None:
        own = set(self.home.rglob("*"))
        self.windows.run(self.program / "Uninstall.exe", "/S")
        check("Uninstalling leaves no program", lambda: not self.program.exists())
        check("… and no Start menu entry", lambda: not self.shortcut.exists())
        check("… and keeps the user's files", lambda: own == set(self.home.rglob("*")))
        check("Nothing went wrong on the way", lambda: not (self.home / "errors.log").exists())


def try_it() -> None:
    need({"setxkbmap": "x11-xkb-utils", "openbox": "openbox"})
    if not INSTALLER.exists():
        run(sys.executable, ROOT / "launch.py", "package", "windows")
    QCoreApplication([])
    with desktop(*SCREEN, PICTURES) as screen, running("openbox", env=screen.env):
        subprocess.run(["setxkbmap", "es"], env=screen.env, check=True)
        with new_windows(screen) as windows:
            trial = InstallerCheck(screen, windows)
            try:
                trial.install()
                trial.play()
                trial.play_from_a_phone()
                trial.forecast()
                trial.add_a_plugin()
                trial.upgrade()
                trial.scale()
                trial.uninstall()
            finally:
                screen.look("last")
                print(f"The screenshots are in {PICTURES}")
