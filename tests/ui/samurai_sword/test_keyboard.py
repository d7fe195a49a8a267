"""The card table with no mouse, and what its controls are called."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from bosque import Table
from bosque.words.language import set_language
from rules.samurai_sword.content.cards import full_deck
from tests.rules.samurai_sword.tables import A, B, of, seat
from tests.ui.samurai_sword.looking import NAME, heard, read
from ui.widgets.item import flattened


def commands(gm):
    return [*gm.screen.key_items(), *gm.screen.menu_items()]


def press_for(gm, name):
    """Presses the key that is shown on a control."""
    gm.press(gm.find(name).item.keys[0])


def make_by_key(gm, move):
    if "card" in move:
        press_for(gm, f"card.{move['card']}")
    if move["type"] == "play":
        gm.press("ABCDEFG"[move["target"]] if "target" in move else "Return")
        if gm.screen.hot_seat.prompt.asks_what_to_take:
            press_for(gm, f"remove.{move.get('removes', 'hand')}")
    elif "card" not in move:
        press_for(gm, f"draw.{move['source']}" if "source" in move else move["type"])


def tab_to(gm, name):
    for _press in range(80):
        gm.press("Tab")
        if QApplication.focusWidget().objectName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.soak
def test_a_whole_game_by_keys_that_are_named_and_never_clash(open_window):
    seats = [{"character": name, "honour": 2} for name in ("nobunaga", "ieyasu", "hanzo")]
    scenario = {"game": "samurai-sword", "seats": seats, "people": 3}
    gm, chance = open_window(Table.new(scenario, seed=1)), Random(1)
    twin, kinds = gm.table.fork(), set()
    while options := twin.options():
        if gm.screen.hot_seat.curtained:
            gm.press("Space")
        keys = [key for item in commands(gm) for key in item.keys]
        assert len(keys) == len(set(keys))
        assert all(item.text for item in flattened(commands(gm)))
        move = chance.choice(options)
        make_by_key(gm, move)
        twin.do(move)
        assert gm.table.state == twin.state
        kinds.add(move["type"])
    assert kinds == {"play", "answer", "suffer", "draw", "trade", "end_phase", "discard"}
    assert gm.shown("score")
    gm.press("Ctrl+R")
    assert gm.shown("lift")


def test_the_cards_past_the_tenth_and_a_geishas_choices_have_keys(sit):
    hand = [*list(full_deck("published"))[:11], "geisha"]
    gm = sit(seat(hand=" ".join(hand)), seat(in_play=["armor", "fast-draw", "bushido"]))
    gm.press("J", "B")
    assert [item.text for item in gm.screen.key_items() if "3" in item.keys] == [
        "Remove Fast Draw from play"
    ]
    gm.press("3")
    assert of(gm.table, "in_play")[B] == ["armor", "bushido"]


def test_a_card_played_from_the_focus_does_not_hand_it_to_the_next(sit):
    gm = sit(seat(hand="focus daimyo"))
    tab_to(gm, "card.focus")
    gm.press("Return", "Return", "Return", "Return")
    assert (of(gm.table, "in_play")[A], of(gm.table, "hand")[A]) == (["focus"], ["daimyo"])


def test_space_lifts_the_curtain_after_a_turn_ended_from_the_focus(sit):
    gm = sit(people=(A, B))
    gm.press("Space")
    tab_to(gm, "end_phase")
    gm.press("Return", "Return")
    assert gm.shown("lift")
    gm.press("Space")
    assert gm.shown("card.geisha")


def test_the_calculator_and_the_list_of_cards_need_no_mouse(sit):
    gm = sit()
    gm.press("Ctrl+3")
    tab_to(gm, "calc.name.0")
    gm.type("ana"), gm.press("Tab", "Tab"), gm.type("11"), gm.press("Tab", "Up")
    assert "Shogun · ana | 12 | 11 Honor × 1 + 1 Daimyo" in read(gm, "calc.score")
    gm.press("Ctrl+4", "PgDown")
    reference = gm.find("reference")
    area = next(a for a in gm.screen.findChildren(QScrollArea) if a.widget() is reference)
    assert area.verticalScrollBar().value() > 0
    gm.press("Ctrl+4")
    assert not gm.shown("reference")


def test_every_control_and_command_is_named_in_the_readers_language(sit):
    def names(language):
        set_language(language)
        gm, found = sit(seat(hand="geisha"), seat(in_play=["armor", "focus", "bushido"])), []
        for key in ("1", "B", "Ctrl+4", "Ctrl+3"):
            gm.press(key)
            controls = (w for w in gm.screen.findChildren(QWidget) if w.isVisible())
            reached = [w for w in controls if w.focusPolicy() != Qt.FocusPolicy.NoFocus]
            # A tab widget hands its focus on to its bar.
            reached = [control.focusProxy() or control for control in reached]
            assert [control for control in reached if not heard(control).text(NAME)] == []
            found += [item.text for item in flattened(commands(gm))]
        return set(found)

    assert not names("en") & names("es")
