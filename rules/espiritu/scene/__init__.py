"""A whole scene: who is in it, its course, and playing an action in it."""
