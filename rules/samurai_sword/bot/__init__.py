"""The bot, and its guess at who is on whose side."""
