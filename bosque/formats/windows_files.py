"""What Windows adds to working with files: holds by other programs, barred names, long paths."""

import ntpath
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ON_WINDOWS = sys.platform == "win32"
#: In seconds. A virus scanner or a sync program opens each new file for a moment.
WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.6)
#: Windows takes 259 characters, and a journal or a draft has a longer name than its file.
LONGEST_PLAIN_PATH = 200
LONG_PATH = "\\\\?\\"
_SHARING_VIOLATIONS = (32, 33)
_BARRED = re.compile(r'[<>:"|?*\0-\x1f]|[. ]$|^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)', re.I)


def patiently(work: Callable[[], T]) -> T:
    for wait in WAITS:
        try:
            return work()
        except PermissionError:
            time.sleep(wait)
    return work()


def is_held(path: str | Path) -> bool:
    """Windows says “access denied” of a file in use. Only renaming it brings out the reason."""
    try:
        Path(path).rename(path)
    except OSError as error:
        return is_sharing_violation(error)
    return False


def is_sharing_violation(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _SHARING_VIOLATIONS


def is_barred(name: str) -> bool:
    return bool(_BARRED.search(name))


def long_form(absolute: str) -> str:
    if len(absolute) <= LONGEST_PLAIN_PATH or absolute.startswith(LONG_PATH):
        return absolute
    is_share = ntpath.splitdrive(absolute)[0].startswith("\\\\")
    return LONG_PATH + (f"UNC{absolute[1:]}" if is_share else absolute)


def reachable(path: Path) -> Path:
    """The same file, in a form that the system takes however long it is."""
    if not ON_WINDOWS:
        return path
    form = long_form(os.path.abspath(path))  # noqa: PTH100
    return Path(form) if form.startswith(LONG_PATH) else path
