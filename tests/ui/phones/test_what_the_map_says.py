from itertools import combinations

from tests.ui.map.ravine import LONG_ASPECT, ravine
from tools.browser import until

BOXES = """() => [...document.querySelectorAll(".note, .token .rim, .name > span")]
  .map((each) => each.getBoundingClientRect()).map((r) => [r.left, r.top, r.right, r.bottom])"""
CHALK_PIXELS = """() => [...document.querySelectorAll(".map canvas")].filter((c) => c.width)
  .map((c) => new Uint32Array(c.getContext("2d").getImageData(0, 0, c.width, c.height).data.buffer))
  .reduce((sum, pixels) => sum + pixels.filter((each) => each === 0xffd6f6ff).length, 0)"""


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1


def test_a_phone_shows_plates_props_emblems_and_the_sketch_and_nothing_hidden(open_window, join):
    gm = open_window(ravine())
    player = join(gm, "elf")
    page = player.page
    player.sees("Swaying planks")
    notes = {text.replace("\xa0", " ") for text in page.locator(".note").all_inner_texts()}
    assert notes == {"Tall ferns", LONG_ASPECT, "Swaying planks", "Burning 3", "Horn"}
    assert sorted(page.locator(".level").all_inner_texts()) == ["▲1", "▲2", "▼2"]
    assert page.locator(".token .face .emblem").count() == 8
    assert page.locator(".token:has(.carried)").get_attribute("aria-label").endswith("Iron key")
    assert [both for both in combinations(page.evaluate(BOXES), 2) if overlap(*both)] == []
    received = b"".join(player.received).decode(errors="replace")
    assert ("Horn" in received, "Snare" in received, "Chest" in received) == (True, False, False)

    without = page.evaluate(CHALK_PIXELS)
    gm.window.session.do({"type": "sketch", "stroke": {"points": [(320, 300), (540, 330)]}})
    until(lambda: page.evaluate(CHALK_PIXELS) > without + 100)
