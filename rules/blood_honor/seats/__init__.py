"""A player's seat: what it knows, what it may do, and what it is asked."""
