"""What can be seen, and how it is put into words."""
