"""What lasts from scene to scene: the cast, travel, the calendar and the notebook."""
