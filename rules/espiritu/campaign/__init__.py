"""What outlasts a scene: the cast, the calendar, growth and the notebook."""
