"""Running a forecast from the window, and its charts."""
