"""Making elves in the window, and watching the players make theirs."""
