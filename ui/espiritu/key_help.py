"""The fight's keys, for the page of shortcuts. Most do something only at some moments."""

from collections.abc import Mapping, Sequence

from ui.espiritu.action_bar.looks import MOVE_KEYS
from ui.espiritu.translation import _
from ui.widgets import Item

DIGITS = "1 2 3 4 5 6 7 8 9"
ARROWS = "Left Right Up Down"


def _items(keys: Mapping[str, str]) -> list[Item]:
    return [Item(key, text, keys=(key,)) for each, text in keys.items() for key in each.split()]


def sections(for_drawing: Sequence[Item], for_the_table: Sequence[Item]) -> dict[str, list[Item]]:
    """It is given the items that are there at every moment, and adds the rest."""
    on_a_turn = {
        **{key: _(text) for key, text in MOVE_KEYS.values()},
        ARROWS: _("Another target or zone"),
        "1 2 3 4 5": _("Tag an aspect"),
        "6 7 8 9 0": _("Tag an aspect for the defence"),
        "X": _("Type real dice"),
        "F": _("Force it"),
        "Return": _("Roll"),
        "Esc": _("Cancel"),
        "S": _("Step in"),
        "U": _("Reveal the newcomers"),
        "G": _("Suggest a move"),
        "Shift+G": _("Play the foes' turns"),
    }
    on_a_hit = {
        "Return": _("Take it"),
        DIGITS: _("Pick a way to absorb it"),
        "C": _("Concede"),
        "A R": _("Accept or refuse the concession"),
    }
    in_talk = {
        "C": _("Start a fight"),
        "Return": _("Roll, or give in to the compel"),
        "R": _("Resist the compel"),
    }
    in_a_forecast = {
        "Return": _("Forecast"),
        "V": _("Watch a fight"),
        "Left Right": _("A move back or on"),
        "Up Down": _("A round back or on"),
        "Home End": _("The first or last move"),
    }
    at_home = {
        "Return": _("Continue, or open the scene that is picked"),
        "Left Right": _("Pick a scene"),
        "Ctrl+Left Ctrl+Right": _("Move it earlier or later"),
    }
    drawing = {
        f"0 {DIGITS}": _("A barrier's value, or a terrain"),
        "Return": _("Close the polygon"),
        "Shift+Del": _("Leave a hole"),
    }
    selected = {"Shift+D": _("Total defence, out of turn"), "Ctrl+D": _("Duplicate")}
    on_a_sheet = {
        "Ctrl+U": _("Open the whole sheet"),
        DIGITS: _("Set the skill's rank"),
        "Up Down": _("Raise or lower the skill"),
        "Del": _("Take it back"),
        "Esc": _("Back"),
    }
    return {
        _("On a turn"): _items(on_a_turn),
        _("Drawing"): [*for_drawing, *_items(drawing)],
        _("The table"): [*for_the_table],
        _("On a hit"): _items(on_a_hit),
        _("In a scene of talk"): _items(in_talk),
        _("Forecast"): _items(in_a_forecast),
        _("The campaign's home"): _items(at_home),
        _("With a fighter selected"): _items(selected),
        _("On a sheet"): _items(on_a_sheet),
    }
