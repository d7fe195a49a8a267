"""What lies inside a zone: its floor, water, roads, and the things that stand on it."""
