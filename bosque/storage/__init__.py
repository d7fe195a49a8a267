"""The save file, a game's history, and the patches between its states."""
