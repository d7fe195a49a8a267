"""The games that come with Bosque, one folder each."""

import bosque  # noqa: F401  It keeps the old paths of this package too.
