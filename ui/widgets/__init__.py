"""The window's own controls. They show text as text, and signal only what the user does."""

from ui.widgets.button import Button, Chips, Strip
from ui.widgets.fields import Field, Stepper, TextBox
from ui.widgets.item import SEPARATOR, Item, choice, show_menu, toggle
from ui.widgets.layout import STRETCH, Flow, Panel, Text, column, row, scrolling, tooltip
from ui.widgets.modes import ModeSwitch
from ui.widgets.tabs import Page, Tabs

__all__ = [
    "SEPARATOR",
    "STRETCH",
    "Button",
    "Chips",
    "Field",
    "Flow",
    "Item",
    "ModeSwitch",
    "Page",
    "Panel",
    "Stepper",
    "Strip",
    "Tabs",
    "Text",
    "TextBox",
    "choice",
    "column",
    "row",
    "scrolling",
    "show_menu",
    "toggle",
    "tooltip",
]
