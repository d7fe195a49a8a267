"""A scene of talk on screen: who is there, and how the last fight ended."""
