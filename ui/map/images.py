"""Background pictures: reading them, and bringing huge ones down to size."""

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from bosque import FileError
from ui.words import _

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
FORMATS = (b"png", b"jpeg", b"jpg", b"webp")
#: A stored picture is at most this many pixels long, and one to be read this many in all.
LONGEST_SIDE = 4096
MOST_PIXELS = 150_000_000


def _read(data: bytes) -> tuple[QImage, bool]:
    """The picture, no longer than LONGEST_SIDE, and whether it had to be scaled."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()) not in FORMATS:
        raise FileError(_("This is not a PNG, JPEG or WebP picture that can be read."))
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        raise FileError(
            _(
                "The picture has {width} × {height} pixels. The most is {most} million.",
                width=size.width(),
                height=size.height(),
                most=MOST_PIXELS // 1_000_000,
            )
        )
    too_long = max(size.width(), size.height()) > LONGEST_SIDE
    if too_long:
        fitted = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(MOST_PIXELS * 8 // 2**20)
    image = reader.read()
    if image.isNull():
        raise FileError(_("The picture is damaged, or too large for the memory that is free."))
    return image, too_long


def decoded(data: bytes) -> QImage:
    """Raises FileError."""
    return _read(data)[0]


def encoded(image: QImage, kind: str | None = None) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, (kind or ("png" if image.hasAlphaChannel() else "jpeg")).encode())
    writer.setQuality(88 if writer.format() == b"jpeg" else -1)
    if not writer.write(image):
        raise FileError(_("The picture can't be written: {reason}", reason=writer.errorString()))
    return bytes(buffer.data().data())


def fit_to_store(data: bytes) -> tuple[bytes, QImage]:
    """The bytes to keep, which are the same ones unless the picture is too large."""
    image, was_scaled = _read(data)
    return encoded(image) if was_scaled else data, image
