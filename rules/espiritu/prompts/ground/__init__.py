"""What is asked about the ground, and what the GM can improvise on it."""
