"""The cards, the characters and the roles."""
