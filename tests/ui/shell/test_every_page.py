"""What holds on every page: names for screen readers, Spanish, text as text, and listed keys."""

from xml.etree import ElementTree

import pytest
from PySide6.QtGui import Qt, QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from bosque.formats.markdown import chronicle
from tests.scenes import crowded_ford
from tests.ui.tour import controls, items, showing, tour, words
from tools.catalogues import packages, stored
from ui import theme
from ui.map.export import export_map
from ui.shell.language import speak

NAME = "<b>A&B</b> {0}"


def test_every_control_has_a_name_and_every_key_is_on_the_page_of_shortcuts(open_window):
    gm, unnamed, keys = open_window(crowded_ford()), set(), set()
    for _stop in tour(gm):
        unnamed |= {
            w.objectName() or type(w).__name__ for w in controls(gm) if not w.accessibleName()
        }
        keys |= {item.keys[0] for item in items(gm) if item.keys and not gm.window.page}
    assert not unnamed
    listed = [item for section in gm.screen.key_help().values() for item in section]
    listed += [
        item
        for item in gm.window.menus.main_items()
        for item in (item, *(item.menu() if item.menu else ()))
    ]
    assert keys - {key for item in listed for key in item.keys} <= {"F4", "F5", "F6", "F7", "F11"}


def test_no_english_is_left_on_a_spanish_page(open_window):
    speak("es")
    messages = [m for package in packages() for m in stored(package) if m.id and not m.pluralizable]
    english = {m.id for m in messages} - {m.string for m in messages}
    gm = open_window(crowded_ford())
    assert not {text for _stop in tour(gm) for text in words(gm) & english}


def test_a_name_stays_text_on_every_page_and_in_every_export(open_window, tmp_path):
    gm, tips = open_window(crowded_ford(NAME)), set()
    for _stop in tour(gm):
        labels = [widget for widget in showing(gm) if isinstance(widget, QLabel) and widget.text()]
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
        assert all(NAME in text for text in words(gm) if "A&B" in text)
        tips |= {QTextDocumentFragment.fromHtml(w.toolTip()).toPlainText() for w in showing(gm)}
    assert any(NAME in tip for tip in tips) and all(NAME in tip for tip in tips if "A&B" in tip)
    assert gm.chronicle[0].text.count(NAME) == 2
    assert r"\<b\>A\&B\</b\> {0}" in chronicle(gm.table) and "<b>" not in chronicle(gm.table)
    export_map(gm.table, tmp_path / "map.svg", False, True)
    assert NAME in "".join(ElementTree.parse(tmp_path / "map.svg").getroot().itertext())


def test_the_light_theme_is_remembered_and_leaves_exports_alone(open_window, tmp_path):
    gm = open_window(crowded_ford())
    export_map(gm.table, tmp_path / "before.png", False, False)
    gm.menu("menu", "light_theme")
    gm.window.session.do({"type": "set_look", "flat": True})  # Scenery is the same in both.
    picture = gm.window.grab().toImage()
    spots = [(x, y) for x in range(5, 1280, 40) for y in range(5, 720, 40)]
    assert sum(picture.pixelColor(*spot).lightnessF() > 0.6 for spot in spots) > 0.9 * len(spots)
    gm.press("Ctrl+Z")
    export_map(gm.table, tmp_path / "after.png", False, False)
    assert (tmp_path / "after.png").read_bytes() == (tmp_path / "before.png").read_bytes()
    assert type(gm.window.settings).load().light_theme


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in theme.qcolor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("light", [False, True])
def test_text_has_a_contrast_of_4_5_in_both_themes(usual_theme, light):
    theme.apply_theme(light)
    for ink in (theme.TEXT, theme.DIM, theme.ACCENT, theme.HARM_TEXT, theme.GOOD, *theme.SIDES):
        for ground in (theme.GROUND, theme.PANEL, theme.CARD):
            low, high = sorted(map(luminance, (ink, ground)))
            assert (high + 0.05) / (low + 0.05) >= 4.5, (ink, ground)
