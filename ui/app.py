"""Starts Qt and the window."""

import signal
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from bosque import Table
from bosque.language import chosen_language, system_language
from ui import theme
from ui.language import speak
from ui.settings import Settings, home
from ui.window import Window
from ui.words import _


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["bosque"])
    if not app.styleSheet():
        theme.apply_theme(Settings.load().light_theme)
    return app


def _desktop_language() -> str:
    """macOS and Windows keep the user's language where only Qt looks."""
    wanted = QLocale.system().uiLanguages()
    return "es" if wanted and wanted[0].startswith("es") else system_language()


def run(table: Table | None) -> None:
    app = application()
    speak(chosen_language() or _desktop_language())
    app.setWindowIcon(theme.icon("leaf", theme.GOOD))
    window = Window(table)

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        log = home() / "errors.log"
        with suppress(OSError), log.open("a", encoding="utf-8") as file:
            print(datetime.now(), *traceback.format_exception(error), file=file)
        window.toast.warn(_("Something went wrong. The details are in {path}", path=log))

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every step is on disk already.
    window.show()
    app.exec()
