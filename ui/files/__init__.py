"""Opening games, looking after their files, and backups."""
