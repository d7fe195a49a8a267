"""The window's icons, as small pictures for a phone. The whole font would be 1.3 MB to send."""

import json
from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

#: An icon's side in pixels, which is enough for 32 points on the sharpest phones.
SIDE = 96


def _font_file(pattern: str) -> Path:
    """Importing QtAwesome would import Qt, which a server with no window must do without."""
    package = find_spec("qtawesome")
    assert package and package.origin, "QtAwesome is a dependency"
    return next((Path(package.origin).parent / "fonts").glob(pattern))


@cache
def _code_points() -> dict[str, str]:
    charmap = _font_file("materialdesignicons6-webfont-charmap*.json")
    return dict(json.loads(charmap.read_bytes()))


@cache
def icon_png(name: str, colour: str) -> str:
    """A Material Design icon on a clear ground, as a PNG in base 64."""
    font = ImageFont.truetype(_font_file("materialdesignicons6-webfont*.ttf"), SIDE)
    glyph = chr(int(_code_points()[name], 16))
    shape = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(shape).text((SIDE / 2, SIDE / 2), glyph, fill=255, font=font, anchor="mm")
    picture = Image.new("RGB", shape.size, colour)
    picture.putalpha(shape)
    file = BytesIO()
    picture.quantize(16).save(file, "PNG", optimize=True)
    return b64encode(file.getvalue()).decode()
