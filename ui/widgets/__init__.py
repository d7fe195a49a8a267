"""Qt's widgets, fed from data. They show text as text, and signal only what the user does."""

from ui.widgets.button import Button
from ui.widgets.button_rows import Chips, Strip, WholeStrip
from ui.widgets.fields import Field, TextBox
from ui.widgets.flow import Flow
from ui.widgets.item import SEPARATOR, Item, choice, offering, show_menu, toggle
from ui.widgets.layout import STRETCH, Panel, Text, column, row, scrolling, tooltip
from ui.widgets.modes import ModeSwitch
from ui.widgets.stepper import Stepper
from ui.widgets.tabs import Tab, Tabs

__all__ = [
    "SEPARATOR",
    "STRETCH",
    "Button",
    "Chips",
    "Field",
    "Flow",
    "Item",
    "ModeSwitch",
    "Panel",
    "Stepper",
    "Strip",
    "Tab",
    "Tabs",
    "Text",
    "TextBox",
    "WholeStrip",
    "choice",
    "column",
    "offering",
    "row",
    "scrolling",
    "show_menu",
    "toggle",
    "tooltip",
]
