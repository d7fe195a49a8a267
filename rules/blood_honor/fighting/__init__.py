"""Blows, duels and mass murders."""
