"""Whether a window can be opened. Qt aborts the process when it can't, so this is asked first."""

import os
import subprocess
import sys

from bosque import BosqueError
from ui.words import _

_TRY_QT = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"


def _uses_x11_or_wayland() -> bool:
    return sys.platform not in ("win32", "darwin")


def draw_without_display() -> None:
    if _uses_x11_or_wayland():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def no_window(cause: str) -> BosqueError:
    others = _("These commands need no display: games, show, play, convert, forecast, --version.")
    return BosqueError(f"{cause}\n{others}")


def check_display() -> None:
    """Raises BosqueError, with the cause."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not _uses_x11_or_wayland() or platform.startswith(("offscreen", "minimal")):
        return
    if not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise no_window(_("There is no display, so the window can't open."))
    if getattr(sys, "frozen", False):
        return
    trial = subprocess.run(
        [sys.executable, "-c", _TRY_QT], capture_output=True, text=True, errors="replace"
    )
    if trial.returncode:
        lines = [line for line in trial.stderr.splitlines() if "qt.qpa" in line or "Error" in line]
        cause = _("Qt can't use the display. On Linux, launch.py finds any missing libraries.")
        raise no_window("\n".join([cause, *lines[:2]]))
