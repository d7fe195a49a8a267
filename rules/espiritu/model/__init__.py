"""A scene's state and events, with who may see each part, and what every action has."""
