"""What each seat sees, and how it is put into words."""
