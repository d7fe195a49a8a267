"""Characters' sheets from other programs, and from plain text."""
