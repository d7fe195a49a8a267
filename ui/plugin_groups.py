"""The groups of entry points in which a game names its screen and its phone page."""

SCREENS = "bosque.screens"
PHONES = "bosque.phones"
