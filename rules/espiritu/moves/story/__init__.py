"""The moves of a scene of talk."""
