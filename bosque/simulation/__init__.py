"""Bots, and the forecasts that they play in worker processes."""
