"""The fight's keys, for the page of shortcuts. Most do something only at some moments."""

from collections.abc import Mapping

from ui.espiritu.translation import _
from ui.widgets import Item

DIGITS = "1 2 3 4 5 6 7 8 9"
ARROWS = "Left Right Up Down"


def _items(keys: Mapping[str, str]) -> list[Item]:
    return [Item(key, text, keys=(key,)) for each, text in keys.items() for key in each.split()]


def on_a_turn() -> list[Item]:
    return _items(
        {
            "A": _("Attack; again for the next foe"),
            "W": _("Blade or bow"),
            "R": _("Run"),
            "B": _("Block"),
            "M": _("Manoeuvre"),
            "D": _("Total defence"),
            "E": _("Wait"),
            "P": _("Pass"),
            "T": _("Any other skill roll"),
            "H": _("First aid"),
            "Z": _("Cast a spell"),
            ARROWS: _("Another target or zone"),
            DIGITS: _("Tag an aspect"),
            "X": _("Type real dice"),
            "F": _("Force it"),
            "Return": _("Roll"),
            "Esc": _("Cancel"),
            "S": _("Step in"),
            "G": _("Suggest a move"),
            "Shift+G": _("Play the foes' turns"),
        }
    )


def on_a_hit() -> list[Item]:
    return _items(
        {
            "Return": _("Take it"),
            DIGITS: _("Pick a way to absorb it"),
            "C": _("Concede"),
            "A R": _("Accept or refuse the concession"),
        }
    )


def with_a_fighter_selected() -> list[Item]:
    return _items({"Shift+D": _("Total defence, out of turn"), "Ctrl+D": _("Duplicate")})


def in_drawing() -> list[Item]:
    return _items(
        {f"0 {DIGITS}": _("A barrier's value, or a terrain"), "Return": _("Close the polygon")}
    )


def in_a_forecast() -> list[Item]:
    return _items(
        {
            "Return": _("Forecast"),
            "V": _("Watch a fight"),
            "Left Right": _("A move back or on"),
            "Up Down": _("A round back or on"),
            "Home End": _("The first or last move"),
        }
    )
