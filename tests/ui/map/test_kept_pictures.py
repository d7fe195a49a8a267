"""A kept picture must look like the drawing that it stands for."""

from dataclasses import dataclass

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from maps import Token
from maps.game import Thing
from ui import theme
from ui.map.render import tokens
from ui.map.render.pixels import draw_kept


def pixels_of(draw, density=1.0):
    image = QImage(round(96 * density), round(96 * density), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    image.fill(0xFF508040)
    with QPainter(image) as painter:
        painter.setRenderHint(theme.SMOOTH)
        painter.translate(8, 4)
        draw(painter)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("density", [1, 1.25, 2])
@pytest.mark.parametrize("size", [16, 48])
def test_a_token_keeps_its_place_and_all_of_its_signs(qapp, monkeypatch, density, size):
    token = Token("a", "Orc", "1", 1, "foes", "120", badges=("mount",), wounds=2, emblem="axe")
    carried = [Thing(key, key, "axe", carrier="a") for key in "xy"]

    def draw(painter):
        tokens.draw_token(painter, token, QRectF(22, 18, size, size), carried=carried)

    kept = pixels_of(draw, density)
    monkeypatch.setattr("ui.map.render.pixels.is_on_pixels", lambda _painter: False)
    # Soft edges round differently. Half a pixel out of place would differ by far more.
    assert abs(kept - pixels_of(draw, density)).max() <= 40


@dataclass(frozen=True)
class Card:
    def draw(self, painter, rect):
        theme.draw_box(painter, rect, theme.CARD, 4)


def test_a_kept_picture_follows_the_theme(qapp, monkeypatch):
    def draw(painter):
        draw_kept(painter, Card(), QRectF(0, 0, 40, 40))

    before = pixels_of(draw)
    monkeypatch.setattr(theme, "_is_light", not theme.is_light())
    assert (pixels_of(draw) != before).any()
