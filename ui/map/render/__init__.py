"""Painting a map, for the window, the players and exports alike."""
