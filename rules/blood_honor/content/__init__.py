"""The game's lists, its ready-made clans, and help for the GM."""
