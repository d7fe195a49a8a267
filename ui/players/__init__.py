"""The players' window, for a second monitor or a TV."""
