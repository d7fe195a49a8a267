"""From a hit to its stress and consequences, and their healing."""
