"""Whether a window can be opened. Qt aborts the process when it can't, so that is headed off."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bosque import BosqueError
from ui.translation import _

BAD_INPUT = 2


def _uses_x11_or_wayland() -> bool:
    return sys.platform not in ("win32", "darwin")


def draw_without_display() -> None:
    if _uses_x11_or_wayland():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def no_window(cause: str) -> BosqueError:
    others = _(
        "These commands need no display: games, schema, show, play, convert, forecast, serve, "
        "--version."
    )
    return BosqueError(f"{cause}\n{others}")


def check_display() -> None:
    """Raises BosqueError if there is plainly none."""
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    if _uses_x11_or_wayland() and not any(map(os.environ.get, names)):
        raise no_window(_("There is no display, so the window can't open."))


@contextmanager
def explaining_failure() -> Iterator[None]:
    """While Qt starts. If it gives up, say why and exit, in place of its abort."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    warnings: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            warnings.append(message)
            return
        cause = _("Qt can't use the display. On Linux, launch.py finds any missing libraries.")
        print(no_window("\n".join([cause, *warnings[:2]])), file=sys.stderr, flush=True)
        os._exit(BAD_INPUT)

    before = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
