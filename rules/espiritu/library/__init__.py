"""Ready fighters, stunts and gear, and the quick ways to put them in a scene."""
