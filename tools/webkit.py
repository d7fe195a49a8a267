"""Joins a game and plays a turn in WebKit, the engine of Safari: `python -m tools.webkit`.

It needs Debian's `webkit2gtk-driver`, `xvfb` and `xauth`. Everything listens on loopback only.
"""

import base64
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from typing import Any, TypeVar

from bosque import Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from tools.desktop import need
from tools.package.places import BUILD
from ui.web.addresses import LOOPBACK, link
from ui.web.host import Host
from ui.web.server import Server

T = TypeVar("T")

PATIENCE = 60
#: Seconds. The page ignores a tap on a control that has only just appeared.
LOOK_FIRST = 0.6
PICTURE = BUILD / "webkit.png"


class DriverError(Exception):
    pass


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(DriverError, ConnectionError):
            if found := find():
                return found
        time.sleep(0.2)
    raise SystemExit(f"Gave up waiting for {what}.")


class WebKit:
    """The few WebDriver commands that a turn needs."""

    def __init__(self, port: int) -> None:
        self._port, self._session = port, ""
        wait_for("the driver", lambda: self.ask("status"))
        self._session = f"session/{self.ask('session', capabilities={})['sessionId']}/"

    def ask(self, command: str, **given: object) -> Any:
        connection = HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)
        method, body = ("POST", json.dumps(given)) if given else ("GET", None)
        connection.request(method, f"/{self._session}{command}", body)
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        connection.close()
        if answer.status != 200:
            raise DriverError(value)
        return value

    def find(self, selector: str) -> str:
        found = wait_for(
            selector, lambda: self.ask("element", using="css selector", value=selector)
        )
        return str(*found.values())

    def click(self, selector: str) -> None:
        self.find(f"body:not(.held) {selector}")
        time.sleep(LOOK_FIRST)
        self.ask(f"element/{self.find(selector)}/click", button=0)


@contextmanager
def webkit(home: str) -> Iterator[WebKit]:
    with socket.create_server((LOOPBACK, 0)) as trial:
        port = trial.getsockname()[1]
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver"]
    command += [f"--host={LOOPBACK}", f"--port={port}"]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def at_an_elfs_turn() -> Table:
    example = next(each for each in find_game("espiritu").examples() if not each.blank)
    table = Table.new(example.scenario, seed=1)
    while table.game.is_bots_move(table.state):
        table.do(bot_move(table))
    return table


def play_a_turn(browser: WebKit) -> None:
    table, thread = at_an_elfs_turn(), ThreadPoolExecutor(1)
    host = Host(table, lambda work: work())
    host.lobby.open_or_close(True)
    number, hosted = next(
        (n, each) for n, each in enumerate(host.seats.values(), 1) if each.phone.is_awaited()
    )
    server = Server(host, thread.submit, LOOPBACK, port=0)
    try:
        browser.ask("url", url=link(LOOPBACK, server.port))
        browser.click(f".lobby .list button:nth-of-type({number})")
        knock = wait_for("the knock", lambda: next(iter(host.lobby.waiting), None))
        thread.submit(host.let_in, knock).result()
        browser.find(".token")
        print(f"Joined as {hosted.sitter.name}, and the map is drawn.")
        edits = table.changes.count
        browser.click('[data-id="attack"]')
        browser.click('[data-id="confirm"]')
        wait_for("the move", lambda: table.changes.count != edits)
        print(f"Played: {table.step_in_words()}")
        time.sleep(LOOK_FIRST)
        PICTURE.parent.mkdir(parents=True, exist_ok=True)
        PICTURE.write_bytes(base64.b64decode(browser.ask("screenshot")))
        print(f"The page is in {PICTURE}.")
    finally:
        server.stop()


def main() -> None:
    need({"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb xauth"})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BOSQUE_HOME"] = home
        with webkit(home) as browser:
            play_a_turn(browser)


if __name__ == "__main__":
    main()
