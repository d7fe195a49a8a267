"""Scenes of talk: rolls with no rounds, and how a fight begins and ends."""
