"""The GM's edits and rulings."""
