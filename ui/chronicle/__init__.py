"""The log of any game, as a list of cards that follows the latest."""

from ui.chronicle.model import PAGE
from ui.chronicle.panel import Chronicle

__all__ = ["PAGE", "Chronicle"]
