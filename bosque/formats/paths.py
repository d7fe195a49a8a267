"""Naming files, and saying in words what went wrong with one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bosque.errors import FileError
from bosque.formats import windows_files
from bosque.formats.windows_files import reachable
from bosque.words.language import N_, _
from bosque.words.text import fold

LONGEST_STEM = 80
_OS_CAUSES = {
    errno.ENOENT: N_("There is no such file or folder."),
    errno.ENOTDIR: N_("There is no such file or folder."),
    errno.EEXIST: N_("The file already exists."),
    errno.EISDIR: N_("This is a folder, not a file."),
    errno.EACCES: N_("Permission was denied."),
    errno.EROFS: N_("The folder is read-only."),
    errno.ENOSPC: N_("The disk is full."),
    errno.ENAMETOOLONG: N_("The name is too long."),
}


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file's name, or a place in it, before whatever goes wrong inside."""
    try:
        if "\0" in str(place):
            raise FileNotFoundError(errno.ENOENT, "")
        yield
    except FileError as error:
        raise type(error)(f"{place}: {error}") from None
    except OSError as error:
        raise FileError(f"{place}: {_cause_of(error)}") from None


def _cause_of(error: OSError) -> str:
    number, path = error.errno or 0, error.filename2 or error.filename
    if isinstance(error, PermissionError):
        if path and os.path.isdir(path):  # noqa: PTH112
            number = errno.EISDIR if error.filename2 or windows_files.ON_WINDOWS else number
        elif windows_files.is_sharing_violation(error) or (path and windows_files.is_held(path)):
            return _("Another program is using the file.")
    return _(_OS_CAUSES[number]) if number in _OS_CAUSES else str(error.strerror or error)


def stem_for(title: str) -> str:
    """A name that every system takes, for a file with this title."""
    stem = fold(title).encode()[:LONGEST_STEM].decode(errors="ignore").strip("-")
    return f"bosque-{stem}" if windows_files.is_barred(stem) else stem or "bosque"


def real_path(path: Path) -> Path:
    """Unlike `resolve`, this never raises on a loop of links. Using the file then says why."""
    with suppress(OSError):  # Some of Windows' drives can't say where a file really is.
        path = Path(os.path.realpath(reachable(path)))
    return reachable(path.absolute())


def is_same_file(one: Path | None, other: Path) -> bool:
    """A game in memory has no path, and is the same file as none."""
    return one is not None and real_path(one) == real_path(other)
