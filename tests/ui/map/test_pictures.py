"""Pictures are told by their content, and come in whole and upright."""

import gzip
from io import BytesIO

import pytest
from PIL import Image, ImageOps
from PySide6.QtGui import QImage

from bosque import FileError
from ui.map import images

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40">%b</svg>'
RED = SVG % b'<rect width="60" height="40" fill="red"/>'


def picture(kind, **options):
    """60 × 40 with a red top left corner, and noise to give it a length."""
    image = Image.effect_noise((60, 40), 20).convert("RGB")
    image.paste("red", (0, 0, 20, 16))
    image.save(written := BytesIO(), kind, **options)
    return written.getvalue()


@pytest.mark.parametrize(
    "data",
    [*map(picture, ("GIF", "TIFF", "BMP", "JPEG", "PPM")), RED, gzip.compress(RED)],
    ids=["gif", "tiff", "bmp", "jpeg", "ppm", "svg", "svgz"],
)
def test_whatever_qt_reads_is_taken_under_any_name(blank, tmp_path, data):
    (tmp_path / "download.dat").write_bytes(data)
    blank.drop(tmp_path / "download.dat")
    stored = images.decoded(blank.table.images.read(blank.map.background.image))
    assert stored.pixelColor(4, 4).red() > 200 > stored.pixelColor(4, 4).green()
    assert stored.width() / stored.height() == pytest.approx(1.5, 0.01)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_turned_picture_is_stored_upright(qapp, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = picture(kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGB")
    stored = QImage.fromData(images.fit_to_store(data)[0])
    corners = [(x, y) for x in (3, upright.width - 4) for y in (3, upright.height - 4)]
    assert (stored.width(), stored.height()) == upright.size
    assert [stored.pixelColor(*at).red() > 220 for at in corners] == [
        upright.getpixel(at)[0] > 220 for at in corners
    ]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
def test_half_a_download_is_refused(qapp, kind):
    data = picture(kind)
    with pytest.raises(FileError, match="download didn't finish"):
        images.fit_to_store(data[: len(data) * 3 // 4])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (picture("PDF"), "can't read PDF. Convert it to PNG or JPEG"),
        (picture("AVIF"), "can't read AVIF. Convert it to PNG or JPEG"),
        (SVG % b'<image href="../secret.png" width="9" height="9"/>', "uses another file"),
    ],
    ids=["pdf", "avif", "svg"],
)
def test_what_cannot_be_read_says_what_to_do(blank, tmp_path, data, cause):
    (tmp_path / "map").write_bytes(data)
    blank.drop(tmp_path / "map")
    assert (cause in blank.warning, blank.map.background) == (True, None)
