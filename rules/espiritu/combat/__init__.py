"""The turn order, and each thing that a fighter can do with a turn."""
