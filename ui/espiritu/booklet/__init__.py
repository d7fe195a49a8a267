"""An adventure on paper, to run a game from."""
