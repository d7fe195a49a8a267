"""Reading text files as people save them, and writing files whole or not at all."""

import errno
import json
import math
import os
import re
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import unquote

import charset_normalizer

from bosque.errors import FileError
from bosque.formats import windows_files
from bosque.formats.windows_files import patiently, reachable
from bosque.language import N_, _
from bosque.text import fold

MEGABYTE = 1024 * 1024
MOST_BYTES = 200 * MEGABYTE
#: Counted by their commas, before any is parsed. The largest map needs about a fifth of this.
MOST_VALUES = 500_000
MOST_LINES = 100_000
MOST_DEPTH = 32
ENCODINGS = ["utf_8", "cp1252", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))]
_RANKS = {"utf_8": 0, "cp1252": 1}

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
LONGEST_STEM = 80
#: The usual slips, by the last character that was read, a bar, and the text that follows.
_SLIPS = {
    r".?\|(```|~~~)": N_("Take out the Markdown fence: the lines of ``` before and after it."),
    r".?\|(//|/\*|#)": N_("JSON has no comments. Take this one out."),
    r",\|[]}]|.\|,\s*[]}]": N_("Take out the comma after the last item."),
    r".?\|['‘’“”«]": N_('Text goes between straight double quotes, as in "this".'),
    r".?\|(True|False|None)\b": N_("JSON writes true, false and null in lower case."),
    r"[{,]\|\w+\s*:": N_('A key goes between double quotes, as in "this".'),
    r"[]}]\|,": N_("Put these in one list, in [ ], or take out the commas between them."),
    r'[]}"\w]\|["{[]': N_("A comma may be missing before this."),
    r".?\|\s*$": N_("It ends too soon: a quote or a bracket is open, or the file was cut short."),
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


def open_to_read(path: Path) -> BinaryIO:
    return patiently(lambda: reachable(path).open("rb"))


def delete(path: Path) -> None:
    patiently(lambda: reachable(path).unlink(missing_ok=True))


def real_path(path: Path) -> Path:
    """Unlike `resolve`, this never raises on a loop of links. Using the file then says why."""
    with suppress(OSError):  # Some of Windows' drives can't say where a file really is.
        path = Path(os.path.realpath(reachable(path)))
    return reachable(path.absolute())


def is_same_file(one: Path | None, other: Path) -> bool:
    """A game in memory has no path, and is the same file as none."""
    return one is not None and real_path(one) == real_path(other)


def _check_size(size: int, values: int = 0) -> None:
    if size > MOST_BYTES:
        raise FileError(_("The file is larger than {size} MB.", size=MOST_BYTES // MEGABYTE))
    if values > MOST_VALUES:
        raise FileError(_("The file has more than {most} values.", most=MOST_VALUES))


def read_bytes(path: Path, is_json: bool = False) -> bytes:
    """Read a piece at a time, so that too much is refused early, from a pipe or a device too."""
    _check_size(reachable(path).stat().st_size)
    whole, values = bytearray(), 0
    with open_to_read(path) as file:
        while piece := file.read(MEGABYTE):
            whole += piece
            values += piece.count(b",") if is_json else 0
            _check_size(len(whole), values)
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
    """Text in one of the ENCODINGS, with or without a byte-order mark."""
    readings = charset_normalizer.from_bytes(
        raw, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Its own best guess goes by how usual the letters are, and takes UTF-8's “™” for two others.
    likeliest = min(
        readings, default=None, key=lambda x: ("\0" in str(x), _RANKS.get(x.encoding, 2))
    )
    if likeliest is None:
        raise FileError(_("This is not a text file."))
    return str(likeliest).lstrip("\ufeff")


def parse_json(text: str) -> Any:
    if not text.strip():
        raise FileError(_("The file is empty."))
    with _explaining_json():
        return _shallow(_DECODER.decode(text))


@contextmanager
def _explaining_json() -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        near = " ".join(error.doc[max(0, error.pos - 15) : error.pos + 15].split())
        place = _(
            "This is not valid JSON at line {line}, column {column}, near “{near}”.",
            line=error.lineno,
            column=error.colno,
            near="".join(filter(str.isprintable, near)),
        )
        raise FileError(f"{place} {_slip_at(error)}".strip()) from None
    except (RecursionError, ValueError):
        raise FileError(_("The JSON is nested too deeply, or a number is too long.")) from None


def _slip_at(error: json.JSONDecodeError) -> str:
    before = error.doc[max(0, error.pos - 200) : error.pos].rstrip()[-1:]
    around = f"{before}|{error.doc[error.pos : error.pos + 200]}"
    if error.msg.startswith("Unterminated"):
        around = "|"
    return next((_(cause) for slip, cause in _SLIPS.items() if re.match(slip, around)), "")


def _shallow(data: Any) -> Any:
    if is_too_deep(data):
        raise FileError(_("The JSON is nested more than {most} deep.", most=MOST_DEPTH))
    return data


def is_too_deep(data: object) -> bool:
    level = [data]
    for _depth in range(MOST_DEPTH):
        inside = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        if not (level := list(chain.from_iterable(inside))):
            return False
    return True


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for typed, value in pairs:
        key = typed.strip()
        if key in found:
            raise FileError(_("The key “{key}” is given twice.", key=key))
        found[key] = value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
_VISIBLE = re.compile(r"\S")


def read_json(path: Path) -> Any:
    with naming(path):
        return parse_json(decode(read_bytes(path, is_json=True)))


def read_json_lines(path: Path) -> list[tuple[int, Any]]:
    """Each value in turn, with the line that it starts on. One may take several lines."""
    with naming(path), _explaining_json():
        text = decode(read_bytes(path, is_json=True)).replace("\r\n", "\n").replace("\r", "\n")
        if text.count("\n") > MOST_LINES:
            raise FileError(_("The file has more than {most} lines.", most=MOST_LINES))
        values, line, start, end = list[tuple[int, Any]](), 1, 0, 0
        while following := _VISIBLE.search(text, end):
            line, start = line + text.count("\n", start, following.start()), following.start()
            value, end = _DECODER.raw_decode(text, start)
            values.append((line, _shallow(value)))
            _check_size(0, len(values))
        return values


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


def write_json(path: Path, data: object) -> None:
    """Refuses to write what could not be read back."""
    raw = (_layout(data) + "\n").encode()
    with replacing(path) as draft:
        _check_size(len(raw), raw.count(b","))
        draft.write_bytes(raw)


def _layout(data: object, indent: str = "") -> str:
    """JSON that people can edit: short things, and lists of points, stay on one line."""
    flat = json.dumps(data, ensure_ascii=False)
    inner = indent + " "
    if len(flat) > 100 and isinstance(data, dict):
        rows = (f"{inner}{_layout(key)}: {_layout(value, inner)}" for key, value in data.items())
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if len(flat) > 100 and isinstance(data, list) and isinstance(data[0], dict):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in data) + f"\n{indent}]"
    return flat
