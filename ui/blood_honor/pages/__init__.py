"""What fills the middle of the screen, and its right column."""
