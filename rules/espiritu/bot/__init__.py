"""A player for every fighter, which the forecast and "suggest a move" share."""
