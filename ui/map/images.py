"""Pictures: reading whatever Qt can, and storing them upright, in a usual format and size."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import shiboken6
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QTransform

from bosque import FileError
from bosque.formats import pictures
from bosque.formats.reading import MOST_BYTES
from ui.translation import _

#: What a game file holds. Any other picture is converted as it comes in.
STORED_FORMATS = ("png", "jpeg", "webp")
DRAWINGS = ("svg", "svgz")
#: A stored picture is at most this many pixels long. A drawing is given half of that.
LONGEST_SIDE = 4096
FACE_SIDE = 96
#: What sets a picture upright, for each of EXIF's orientations.
TURNS = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def patterns() -> str:
    """For a file dialog."""
    formats = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return " ".join(f"*.{name}" for name in sorted({*formats, "jfif"}))


@contextmanager
def _reading(data: bytes) -> Iterator[tuple[QImageReader, str]]:
    """A reader, and the format that it has found."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    try:
        yield reader, bytes(reader.format().data()).decode()
    finally:
        shiboken6.delete(reader)  # Qt's TIFF reader uses the buffer as it goes.


def _read(reader: QImageReader, is_drawing: bool = False) -> QImage:
    """The picture is shrunk so that no side is longer than LONGEST_SIDE."""
    size = reader.size()
    if not is_drawing:
        pictures.check_size(size.width(), size.height())
    if is_drawing or max(size.width(), size.height()) > LONGEST_SIDE:
        side = LONGEST_SIDE // 2 if is_drawing else LONGEST_SIDE
        fitted = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(pictures.MOST_PIXELS * 8 // 2**20)
    image = reader.read()
    if image.isNull():
        raise FileError(_("The picture is damaged, or too large for the memory that is free."))
    return image


def is_picture(data: bytes) -> bool:
    """By its content, whatever the file is called. It may yet be damaged, or need converting."""
    with _reading(data) as (_reader, kind):
        return bool(kind) or pictures.kind_of(data) in pictures.ALL_KINDS


def is_named_as_one(path: Path) -> bool:
    """Such as a web page that was saved in its place, and should be refused as no picture."""
    return f"*{path.suffix.lower()}" in patterns().split()


def decoded(data: bytes) -> QImage:
    """A picture from a game file. Raises FileError."""
    with _reading(data) as (reader, kind):
        if kind not in STORED_FORMATS:
            raise FileError(_("This is not a picture that can be read."))
        reader.setAutoTransform(True)
        return _read(reader)


def encoded(image: QImage, kind: str | None = None) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, (kind or ("png" if image.hasAlphaChannel() else "jpeg")).encode())
    writer.setQuality(88 if writer.format() == b"jpeg" else -1)
    if not writer.write(image):
        raise FileError(_("The picture can't be written: {reason}", reason=writer.errorString()))
    return bytes(buffer.data().data())


def _names_another_file(drawing: bytes) -> bool:
    """Qt would read a file that a picture names, from anywhere on the disk."""
    if pictures.kind_of(drawing) == "gz":
        drawing = zlib.decompressobj(wbits=31).decompress(drawing, MOST_BYTES)
    return bool(re.search(rb"""[iI]mage\b[^<>]*href\s*=\s*["'](?!data:|#)""", drawing))


def fit_to_store(data: bytes) -> tuple[bytes, QImage]:
    """A user's picture: the bytes to keep, which are the same if they can be. Raises FileError."""
    if (kind := pictures.kind_of(data)) in pictures.TO_CONVERT:
        raise pictures.must_be_converted(kind)
    pictures.check_whole(data)
    with _reading(data) as (reader, kind):
        if not kind:
            raise FileError(_("This is not a picture that can be read."))
        if kind in DRAWINGS and _names_another_file(data):
            raise FileError(_("The drawing uses another file. Export it as a PNG first."))
        reader.setAutoTransform(False)  # Qt would turn a JPEG, but neither a PNG nor a WebP.
        image, was_scaled = _read(reader, kind in DRAWINGS), reader.scaledSize().isValid()
    if turn := TURNS.get(pictures.orientation(data)):
        image = image.transformed(QTransform(*turn, 0, 0))
    is_fit = kind in STORED_FORMATS and not (turn or was_scaled)
    return data if is_fit else encoded(image), image


def faces_from(
    stored: Callable[[str], bytes], side: int = FACE_SIDE
) -> Callable[[str], QImage | None]:
    """Portraits by their ids, each read once and made small: by default, enough for a token."""

    @cache
    def face(key: str) -> QImage | None:
        try:
            image = decoded(stored(key))
        except FileError:
            return None
        fill, smooth = (
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        return image.scaled(side, side, fill, smooth)

    return face
