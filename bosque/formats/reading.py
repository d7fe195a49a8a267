"""Reading files as people save them, up to a limit of size."""

import logging
import os
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote

from bosque.errors import FileError
from bosque.formats.paths import real_path
from bosque.formats.windows_files import patiently, reachable
from bosque.words.language import _

MEGABYTE = 1024 * 1024
MOST_BYTES = 200 * MEGABYTE
#: Counted by their commas, before any is parsed. The largest map needs about a fifth of this.
MOST_VALUES = 500_000

# Beautiful Soup would print a warning of its own, in English, even for an empty file.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def open_to_read(path: Path) -> BinaryIO:
    return patiently(lambda: reachable(path).open("rb"))


def check_size(size: int, values: int = 0) -> None:
    if size > MOST_BYTES:
        raise FileError(_("The file is larger than {size} MB.", size=MOST_BYTES // MEGABYTE))
    if values > MOST_VALUES:
        raise FileError(_("The file has more than {most} values.", most=MOST_VALUES))


def read_bytes(path: Path, is_json: bool = False) -> bytes:
    """Read a piece at a time, so that too much is refused early, from a pipe or a device too."""
    check_size(reachable(path).stat().st_size)
    whole, values = bytearray(), 0
    with open_to_read(path) as file:
        while piece := file.read(MEGABYTE):
            whole += piece
            values += piece.count(b",") if is_json else 0
            check_size(len(whole), values)
    return bytes(whole)


def read_beside(name: str, folder: Path | None) -> bytes | None:
    """A path from another computer counts by its last part. Nothing outside the folder is read."""
    if folder is None or not unquote(name).isprintable():
        return None
    path = name.replace("\\", "/")
    last = path.rpartition("/")[2]
    for found in (real_path(folder / each) for each in (path, last, unquote(path), unquote(last))):
        if found.is_relative_to(real_path(folder)) and os.path.isfile(found):  # noqa: PTH113
            return read_bytes(found)
    return None


def decode(raw: bytes) -> str:
    """Text in UTF-8 or Windows-1252, or in whichever form of Unicode its byte-order mark names."""
    from bs4 import UnicodeDammit  # It is slow to import, and the window starts without it.

    decoded = UnicodeDammit(raw, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text or (text and decoded.contains_replacement_characters):
        raise FileError(
            _("This is not a text file, or it is UTF-16 with no byte-order mark. Save it as UTF-8.")
        )
    return text
