"""The window's frame, round whichever game is open."""
