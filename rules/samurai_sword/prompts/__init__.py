"""What is being decided, and the ways to decide it, as data for any screen."""
