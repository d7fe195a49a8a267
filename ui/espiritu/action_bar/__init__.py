"""Under the map in play. It draws the rules' prompt."""
