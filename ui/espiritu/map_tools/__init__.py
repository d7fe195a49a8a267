"""What the pointer does on the map in play."""
