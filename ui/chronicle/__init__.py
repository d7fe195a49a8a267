"""The log of any game, as a list of cards that follows the latest."""

from ui.chronicle.panel import Chronicle

__all__ = ["Chronicle"]
