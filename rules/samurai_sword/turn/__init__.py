"""A turn's phases, what each card does, and how a game ends."""
