"""The window draws the prompt that `Table.prompt` gives the GM."""

from PySide6.QtWidgets import QWidget

from bosque.testing.random_play import play
from tests.ui.gm import settle


def test_in_random_play_the_window_has_the_prompts_hint_and_every_open_option(gm):
    for _move in play(gm.table, seed=3, steps=30):
        gm.screen.refresh()
        settle()
        asked = gm.table.prompt()
        drawn = {each.objectName() for each in gm.screen.findChildren(QWidget) if each.isVisible()}
        drawn |= {each.id for each in gm.screen.key_items()}
        options = [*asked["moves"], *asked["choices"], *filter(None, [asked.get("confirm")])]
        # A claim with nothing to pick is drawn as a line of text.
        pickable = [each for each in options if each.keys() & {"action", "options", "blank"}]
        assert {each["id"] for each in pickable if "closed" not in each} <= drawn
        assert gm.screen.hint.text() == asked["hint"]
