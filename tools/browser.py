"""Phones in the system's Chromium, for the tests, the benchmark and the README's picture."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from playwright.sync_api import Error, Request, sync_playwright
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer

from launch import find_chromium

#: A browser trusts loopback as it does HTTPS, and a phone on the Wi-Fi gets no such trust.
HOST = "bosque.test"
#: For a proxy on loopback. It is a name that the server would refuse unless it is its public one.
PUBLIC_HOST = "bosque.example"
PHONE, TABLET, LAPTOP = (360, 720), (1024, 768), (1366, 768)
#: Seconds. A busy computer may take most of them to start a second program.
PATIENCE = 60
#: Chromium loads the two pop-ups of its address bar for each new phone, unseen, which takes longer
#: than the phone's own page. This list replaces Playwright's, so the rest are taken from that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "msForceBrowserSignIn",
)
#: The page ignores a tap on a control that has only just appeared. Dating each tap a second later
#: stands for a player who has looked first, and spares the tests that second.
UNHURRIED = """
const made = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", { get() { return made.call(this) + 1000; } });
"""
#: Chromium sometimes reports an answer that is read as a stream as aborted, and keeps no body.
RECORDING = """
const send = window.fetch;
window.fetch = async (...given) => {
  const response = await send(...given);
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (isJson) response.clone().text().then(window.recordAnswer).catch(() => {});
  return response;
};
"""


def let_qt_run(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError("It never came to hold.")
        let_qt_run(10)


class Afar:
    """One of Playwright's objects. Its calls block, so they run on a thread while Qt goes on."""

    _thread = ThreadPoolExecutor(1)

    def __init__(self, target: object) -> None:
        self._target = target

    @classmethod
    def run(cls, work: Callable[..., object], *given: object, **named: object) -> Any:
        events = QCoreApplication.eventDispatcher()
        done = cls._thread.submit(work, *given, **named)
        done.add_done_callback(lambda _done: events.wakeUp())
        while not done.done():
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return cls._kept_there(done.result())

    @classmethod
    def _kept_there(cls, value: object) -> Any:
        return cls(value) if type(value).__module__.startswith("playwright") else value

    def __getattr__(self, name: str) -> Any:
        value = self.run(getattr, self._target, name)
        return partial(self.run, value) if callable(value) else value


class Player:
    """A player's fingers on a phone of their own."""

    def __init__(
        self,
        browser: Afar,
        language: str,
        size: tuple[int, int],
        in_real_time: bool,
        sharpness: int,
    ) -> None:
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            device_scale_factor=sharpness,
            has_touch=True,
            is_mobile=True,
            locale=language,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        if not in_real_time:
            self.context.add_init_script(UNHURRIED)
        #: The body of every answer that it has had, and the faults of its script.
        self.received: list[bytes] = []
        self.faults: list[str] = []
        self.context.expose_function(
            "recordAnswer", lambda text: self.received.append(text.encode())
        )
        self.context.add_init_script(RECORDING)
        self.page = self.context.new_page()
        self.page.on("requestfinished", lambda request: self._record(request))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

    def _record(self, request: Request) -> None:
        with suppress(Error):  # The page has gone meanwhile.
            response = request.response()
            if response and "json" not in response.headers.get("content-type", ""):
                self.received.append(response.body())

    def open(self, link: str) -> None:
        self.page.goto(link.replace("127.0.0.1", HOST))
        self.page.wait_for_selector("main > section")

    def control(self, id: str) -> Any:
        """A star at the end of the id stands for any ending."""
        match = f'^="{id[:-1]}"' if id.endswith("*") else f'="{id}"'
        return self.page.locator(f"[data-id{match}]:visible")

    def tap(self, *ids: str) -> None:
        for id in ids:
            self.settle()
            self.control(id).last.tap()
        self.settle()

    def press(self, name: str) -> None:
        """A button, as a screen reader names it."""
        self.settle()
        self.page.get_by_role("button", name=name).last.tap()
        self.settle()

    def settle(self) -> None:
        self.page.locator("body:not(.held)").wait_for()

    def field(self, name: str) -> Any:
        return self.page.locator(f'[name="{name}"]')

    def sees(self, text: str, where: str = "body") -> None:
        self.page.locator(where).get_by_text(text).locator("visible=true").first.wait_for()

    def text(self, where: str = "body") -> str:
        return str(self.page.inner_text(where))


class Chromium:
    def __init__(self, *flags: str) -> None:
        names = f"MAP {HOST} 127.0.0.1, MAP {PUBLIC_HOST} 127.0.0.1"
        self._playwright = Afar.run(lambda: sync_playwright().start())
        self._browser = self._playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                f"--host-resolver-rules={names}",
                "--no-proxy-server",
                f"--disable-features={','.join(UNWANTED_FEATURES)}",
                *flags,
            ],
        )

    def player(
        self,
        language: str = "en",
        size: tuple[int, int] = PHONE,
        *,
        in_real_time: bool = False,
        sharpness: int = 1,
    ) -> Player:
        """A `sharpness` of 2 is a real phone's, and takes longer to paint."""
        return Player(self._browser, language, size, in_real_time, sharpness)

    def close(self) -> None:
        self._browser.close()
        self._playwright.stop()
