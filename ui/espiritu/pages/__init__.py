"""What stands beside the map, or in its place."""
