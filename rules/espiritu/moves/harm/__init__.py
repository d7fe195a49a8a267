"""From a hit to its healing."""
