"""A photo from a player's phone. The page shrinks it first, so it fits in an ordinary tap."""

from base64 import b64decode
from io import BytesIO

from PIL import Image

from bosque import FileError, RuleError
from bosque.formats.pictures import squared
from ui.translation import _

#: The largest file that the page will open, in megabytes, and the side that it is cut down to.
LARGEST_PHOTO, PHOTO_SIDE = 25, 384
#: A game file keeps every picture, so a seat can send only so many while it is served.
MOST_PHOTOS = 20


def photo_from(sent: str) -> bytes:
    """It is encoded afresh, so nothing but its pixels is kept. Raises RuleError."""
    try:
        data = b64decode(sent, validate=True)
        with Image.open(BytesIO(data), formats=("JPEG", "PNG")) as picture:
            is_shrunk = max(picture.size) <= PHOTO_SIDE
        if is_shrunk:
            return squared(data, PHOTO_SIDE)
    except (ValueError, OSError, FileError, Image.DecompressionBombError):
        pass
    raise RuleError(_("That photo didn't arrive whole. Pick it again."))
