"""A picture as another program's file gives it: in base64, or by the name of its own file."""

import base64
import re
from pathlib import Path

from bosque.errors import FileError
from bosque.formats import pictures
from bosque.formats.reading import read_beside
from bosque.words.language import _


def is_a_name(text: str) -> bool:
    return len(text) < 1000 and bool(re.search(r"[.:]", text.partition("base64,")[2] or text))


def picture_in(text: str, folder: Path | None) -> bytes | None:
    """None if it isn't there. An address is never fetched. Raises FileError for a bad one."""
    image = read_beside(text.partition("?")[0], folder) if is_a_name(text) else _decoded(text)
    if not image:
        return None
    if (kind := pictures.kind_of(image)) in pictures.TO_CONVERT:
        raise pictures.must_be_converted(kind)
    if kind not in pictures.CHECKED:
        raise FileError(_("This is not a picture that can be read."))
    pictures.check_whole(image)
    return image


def _decoded(text: str) -> bytes:
    bare = "".join(text.rpartition("base64,")[2].split())
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        raise FileError(_("The picture is damaged.")) from None
