"""The window's icons, as small pictures for a phone. The whole font would be 1.3 MB to send."""

from base64 import b64encode
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ui import icon_font

#: An icon's side in pixels, which is enough for 32 points on the sharpest phones.
SIDE = 96


@cache
def icon_png(name: str, colour: str) -> str:
    """A Material Design icon on a clear ground, as a PNG in base 64."""
    font = ImageFont.truetype(icon_font.font_file(), SIDE)
    glyph = icon_font.character(name)
    shape = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(shape).text((SIDE / 2, SIDE / 2), glyph, fill=255, font=font, anchor="mm")
    picture = Image.new("RGB", shape.size, colour)
    picture.putalpha(shape)
    file = BytesIO()
    picture.quantize(16).save(file, "PNG", optimize=True)
    return b64encode(file.getvalue()).decode()
