"""All that a person touches: the command line, the window, and one screen a game."""
