"""A turn's phases, the moves that are open, what each card does, and how a game ends."""
