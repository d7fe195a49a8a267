"""What is printed: sheets, foes' cards and handouts."""
