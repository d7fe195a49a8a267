"""What a picture's file says of itself. Qt reads pictures, but is silent on these things."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

import filetype

from bosque.errors import FileError
from bosque.words.language import _

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 150_000_000
#: The kinds that are checked, by their usual endings. Qt alone judges the rarer ones.
CHECKED = ("png", "apng", "jpg", "webp", "gif", "bmp", "tif")
#: GMs get maps in these, and Qt can't read them.
TO_CONVERT = ("pdf", "avif", "heic", "jxl", "jpx", "psd", "xcf", "eps", "ps")
ALL_KINDS = (*CHECKED, *TO_CONVERT)
ORIENTATION, UPRIGHT = 0x0112, 1


def kind_of(data: bytes) -> str:
    """The usual ending of a file that begins like this, or nothing for text."""
    return str(filetype.guess_extension(data) or "") if data else ""


def must_be_converted(kind: str) -> FileError:
    return FileError(
        _("Bosque can't read {kind}. Convert it to PNG or JPEG first.", kind=kind.upper())
    )


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise FileError(
            _(
                "The picture has {width} × {height} pixels. The most is {most} million.",
                width=width,
                height=height,
                most=MOST_PIXELS // 1_000_000,
            )
        )


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image  # Pillow is imported late, because most games have no picture.

    # `check_size` has its own limit, with a clearer message than Pillow's.
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(BytesIO(data)) as picture:
            check_size(*picture.size)
            yield picture
    except (OSError, ValueError, SyntaxError, EOFError):
        raise FileError(_("The picture is damaged, or its download didn't finish.")) from None


def check_whole(data: bytes) -> None:
    """Raises FileError. Qt would paint the missing half of a picture grey."""
    if kind_of(data) in CHECKED:
        with _opened(data) as picture:
            picture.draft(None, (1, 1))
            picture.load()


def squared(data: bytes, side: int) -> bytes:
    """A small upright square from the picture's middle or, if it is tall, from near its top."""
    from PIL import ImageOps

    with _opened(data) as picture:
        upright, side = ImageOps.exif_transpose(picture).convert("RGBA"), min(side, *picture.size)
    ImageOps.fit(upright, (side, side), centering=(0.5, 0.2)).save(square := BytesIO(), "webp")
    return square.getvalue()


def orientation(data: bytes) -> int:
    """How a camera says that the picture is to be turned, as EXIF numbers it from 1 to 8."""
    if kind_of(data) not in CHECKED:
        return UPRIGHT
    with _opened(data) as picture:
        found = picture.getexif().get(ORIENTATION)
    return found if isinstance(found, int) and 1 <= found <= 8 else UPRIGHT
