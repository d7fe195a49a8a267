"""A samurai's page on a phone."""
