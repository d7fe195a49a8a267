"""Handing a campaign on as an adventure, and taking another GM's adventure in."""
