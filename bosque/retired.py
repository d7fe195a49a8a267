"""Names of a release that Bosque itself has no more use for. `moves.toml` leads here."""

from pathlib import Path

DIGEST = 16


def keep_compiled_in(folder: Path) -> None:
    """Catalogues are compiled in memory."""
