"""Colours: mixing them, and what the season, the hour and a printer do to them."""

import colorsys
from typing import NamedTuple

from maps.model import Hour, Season
from maps.scenery.figures import Paint

Rgb = tuple[float, float, float]

#: Foliage is told by its hue, in degrees.
GREENS = (58, 165)
FROST, PAPER, INK = "#dfe8ec", "#ffffff", "#4c4c48"
#: What each of red, green and blue is multiplied by.
DAYLIGHT: dict[Hour, Rgb] = {
    "dawn": (1.06, 0.94, 0.98),
    "day": (1, 1, 1),
    "dusk": (1.0, 0.76, 0.66),
    "night": (0.42, 0.52, 0.8),
}
#: A stroke that is wider than this is a band of colour, and not a line.
THIN = 2.5
#: How much of a colour is left to the paper.
WASH = 0.87


def _rgb(colour: str) -> Rgb:
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:]))
    return red, green, blue


def _hex(*parts: float) -> str:
    return "#" + bytes(round(min(max(part, 0), 1) * 255) for part in parts).hex()


def mixed(colour: str, other: str, share: float) -> str:
    return _hex(*(a + (b - a) * share for a, b in zip(_rgb(colour), _rgb(other), strict=True)))


def darker(colour: str, share: float) -> str:
    return mixed(colour, "#0a120e", share)


def lighter(colour: str, share: float) -> str:
    return mixed(colour, "#f4f8d8", share)


def _in_season(colour: str, season: Season) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    is_green = GREENS[0] <= hue * 360 <= GREENS[1] and saturation > 0.12
    if season == "winter":  # Snow lies on what is light, and the shadows stay.
        snow = min(max(3.2 * (lightness - 0.24), 0), 0.82) if is_green else 0.14
        if is_green:
            colour = mixed(colour, "#3c5a5c", 0.35)
        return mixed(colour, FROST, snow)
    if season == "spring" and is_green:
        return _hex(*colorsys.hls_to_rgb((hue + 0.26) / 2, lightness * 1.12, saturation * 1.25))
    if season == "autumn" and is_green:
        turned = (60 - (hue * 360 - GREENS[0]) * 0.44) / 360
        return _hex(*colorsys.hls_to_rgb(turned, lightness * 1.05, min(saturation * 1.6, 0.6)))
    return colour


def _in_ink(paint: Paint) -> Paint | None:
    """Lines stay, colours become a faint wash, and shadows go."""
    is_a_line = paint.stroke and paint.width <= THIN
    if paint.opacity < 1 and not is_a_line:
        return None
    stroke = paint.stroke
    if stroke:
        is_dark = max(_rgb(stroke)) < 0.3
        is_a_highlight = paint.opacity == 1 and not paint.fill and min(_rgb(stroke)) > 0.4
        stroke = INK if is_dark or (is_a_line and not is_a_highlight) else mixed(stroke, PAPER, 0.8)
    return paint._replace(fill=paint.fill and mixed(paint.fill, PAPER, WASH), stroke=stroke)


class Tint(NamedTuple):
    season: Season = "summer"
    hour: Hour = "day"
    saves_ink: bool = False

    def fill(self, colour: str) -> str:
        if self.saves_ink:
            return mixed(colour, PAPER, WASH)
        seasonal = _rgb(_in_season(colour, self.season))
        return _hex(*(a * b for a, b in zip(seasonal, DAYLIGHT[self.hour], strict=True)))

    def of(self, paint: Paint) -> Paint | None:
        """None for what is left out."""
        if self.saves_ink:
            return _in_ink(paint)
        fill, stroke = (each and self.fill(each) for each in (paint.fill, paint.stroke))
        return paint._replace(fill=fill, stroke=stroke)
