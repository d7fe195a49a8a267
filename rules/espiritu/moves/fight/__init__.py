"""What a turn can do."""
