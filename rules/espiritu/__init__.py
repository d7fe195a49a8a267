"""Espíritu del Bosque. The rule numbers are those of docs/espiritu-rules.md."""

from rules.espiritu.game import Espiritu

__all__ = ["Espiritu"]
