"""The campaign's home page."""
