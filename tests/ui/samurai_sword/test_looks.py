"""What is painted: whole words, plain text, and both themes."""

import pytest
from PySide6.QtCore import QPoint

from tests.rules.samurai_sword.tables import A, B, seat
from ui import theme


@pytest.fixture
def light():
    yield
    theme.apply_theme(light=False)


def test_the_felt_and_the_curtain_follow_the_light_theme(sit, light):
    gm = sit(people=(A, B))

    def lightness():
        table, picture = gm.find("round_table"), gm.window.grab().toImage()
        felt = table.mapTo(gm.window, table.rect().center())
        cloth = gm.screen.curtain.mapTo(gm.window, QPoint(12, 40))
        return [picture.pixelColor(at).lightness() for at in (felt, cloth)]

    assert max(lightness()) < 70
    gm.menu("menu", "light_theme")
    assert min(lightness()) > 190
