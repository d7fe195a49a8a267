"""What becomes of an exception that nobody expected."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime

from bosque import BosqueError, __version__
from ui.settings import home
from ui.translation import _

LONGEST_LOG = 1_000_000


def pass_on(error: BaseException) -> None:
    """Hand a caught exception to whoever reports the uncaught ones."""
    sys.excepthook(type(error), error, error.__traceback__)


def logged(error: BaseException) -> str:
    """Write the details to the log, and give a short message for the user."""
    if isinstance(error, BosqueError):
        return str(error)
    log, details = home() / "errors.log", "".join(traceback.format_exception(error))
    system = f"Bosque {__version__}, Python {platform.python_version()}, {platform.platform()}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > LONGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{details}", file=file)
        return _("Something went wrong, but the game is safe. The details are in {path}", path=log)
    return _("Something went wrong, but the game is safe: {error}", error=repr(error)[:200])
