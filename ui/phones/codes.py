"""A link as a QR code."""

from io import BytesIO

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from ui import theme
from ui.translation import _

POSTER = QRect(0, 0, 1600, 900)


def code_of(link: str, most: int) -> QImage:
    """At most so many pixels wide, with each square a whole number of them."""
    import segno  # It brings Python's HTTP client along, which would slow every start.

    code, picture = segno.make(link, micro=False), BytesIO()
    code.save(picture, kind="png", scale=max(most // int(code.symbol_size()[0]), 1))
    return QImage.fromData(picture.getvalue())


def poster(link: str) -> QImage:
    """For the TV."""
    image, code = QImage(POSTER.size(), QImage.Format.Format_RGB32), code_of(link, 640)
    image.fill("#141a17")
    with QPainter(image) as painter:
        painter.drawImage(POSTER.center() - code.rect().center(), code)
        painter.setPen("#ece7d8")
        painter.setFont(theme.pixel_font(46, bold=True))
        lines, across = POSTER.adjusted(0, 44, 0, -44), Qt.AlignmentFlag.AlignHCenter
        painter.drawText(lines, across, _("Scan this to play from your phone"))
        if "#" not in link:  # Nobody would type a secret, and it wouldn't fit.
            painter.drawText(lines, across | Qt.AlignmentFlag.AlignBottom, link)
    return image
