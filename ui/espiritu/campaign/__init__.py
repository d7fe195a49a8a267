"""The campaign in the window: its scenes, its cast, its time, and the search through it."""
