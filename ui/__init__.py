"""All that a person touches: the command line, the window, and one screen a game."""

import bosque  # noqa: F401  It keeps the old paths of this package too.
