"""Starts Qt and the window."""

import ctypes
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLocale
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from bosque import BosqueError, Table
from bosque.words.language import chosen_language, system_language
from ui import theme
from ui.cli.display import explaining_failure
from ui.faults import logged
from ui.settings import Settings
from ui.shell.language import speak
from ui.shell.single_instance import SingleInstance
from ui.shell.window import Window

ICON = Path(__file__).with_name("icon.png")


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        with explaining_failure():
            app = QApplication(["bosque"])
    if not app.styleSheet():
        settings = Settings.load()
        theme.set_colours_and_font(settings.light_theme, settings.text_percent)
    return app


def _desktop_language() -> str:
    """macOS and Windows keep the user's language where only Qt looks."""
    wanted = QLocale.system().uiLanguages()
    return "es" if wanted and wanted[0].startswith("es") else system_language()


def report_faults_in(window: Window) -> None:
    last: tuple[str, float] = ("", 0)

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        nonlocal last
        was, last = last, (repr(error), time.monotonic())
        if was[0] == last[0] and last[1] - was[1] < 1:
            return  # A fault in painting comes again as soon as its message is painted.
        if sys.stderr and not isinstance(error, BosqueError):
            sys.__excepthook__(kind, error, trace)
        window.toast.warn(logged(error))

    sys.excepthook = report


def _take_own_name(app: QApplication) -> None:
    """Or the desktop would file the window under Python, with Python's icon."""
    app.setWindowIcon(QIcon(str(ICON)))
    app.setDesktopFileName("bosque")
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Bosque")


def open_window(game: Table | Path | None) -> Window:
    app = application()
    speak(chosen_language() or _desktop_language())
    _take_own_name(app)
    window = Window(game)
    report_faults_in(window)
    window.show()
    return window


def run_or_pass_on(file: Path | None, loaded: Table | Path | None = None) -> None:
    """If a window is already running, that one opens the file."""
    application()
    with closing(SingleInstance()) as instance:
        if not instance.pass_on_or_listen(file):
            run(loaded or file, instance)


def run(game: Table | Path | None, instance: SingleInstance | None = None) -> None:
    window = open_window(game)
    if instance:
        instance.open_requested.connect(window.come_forward)

    def leave_at_once(*_signal: object) -> None:
        window.shut_down()
        QApplication.exit()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave_at_once)
    QApplication.exec()
