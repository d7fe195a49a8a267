"""What ships with the game, and the GM's own library."""
