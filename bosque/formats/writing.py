"""Writing a file whole or not at all."""

import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bosque.errors import FileError
from bosque.formats import windows_files
from bosque.formats.paths import naming
from bosque.formats.windows_files import patiently, reachable
from bosque.words.language import _


def delete(path: Path) -> None:
    patiently(lambda: reachable(path).unlink(missing_ok=True))


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # Its fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network share may not have it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """A new name is on disk only once its folder is. Windows has no way to ask for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to. It takes the place of `path` only once the block has succeeded."""
    with naming(path):
        if windows_files.ON_WINDOWS and windows_files.is_barred(path.name):
            raise FileError(_("Windows doesn't allow a file to have this name."))
        target = reachable(path)
        draft = target.with_name(f".{uuid.uuid4().hex}{path.suffix}")
        try:
            draft.touch()
            yield draft
            with patiently(lambda: draft.open("rb+")) as written:
                _sync(written.fileno())
            patiently(lambda: draft.replace(target))
            _sync_folder(target.parent)
        finally:
            with suppress(OSError):  # A draft left behind mustn't hide what went wrong.
                delete(draft)
