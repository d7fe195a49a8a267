"""What a game holds: the sheets, the state and the events."""
