"""JSON that people edit: reading it, naming their slips, and laying it out."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from bosque.errors import FileError
from bosque.formats.paths import naming
from bosque.formats.reading import check_size, decode, read_bytes
from bosque.formats.writing import replacing
from bosque.words.language import N_, _

M = TypeVar("M", bound=BaseModel)

MOST_LINES = 100_000
MOST_DEPTH = 32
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


def read_own_model(model: type[M], path: Path) -> M:
    """A file that Bosque keeps for itself, or the model's defaults if it is missing or broken.

    It is always UTF-8, so the window can start without loading what `decode` needs.
    """
    try:
        return model.model_validate_json(read_bytes(path, is_json=True).decode("utf-8-sig"))
    except (FileError, OSError, ValueError):
        return model()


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
            check_size(0, len(values))
        return values


def write_json(path: Path, data: object) -> None:
    """Refuses to write what could not be read back."""
    raw = (_layout(data) + "\n").encode()
    with replacing(path) as draft:
        check_size(len(raw), raw.count(b","))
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
