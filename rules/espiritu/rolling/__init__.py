"""Adding up a roll, and paying for it."""
