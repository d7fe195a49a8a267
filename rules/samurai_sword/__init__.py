"""Samurai Sword. The rule numbers are those of docs/samurai-sword-rules.md."""

from rules.samurai_sword.game import SamuraiSword

__all__ = ["SamuraiSword"]
