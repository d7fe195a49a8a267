"""From a terminal or a desktop icon to the window."""

from pathlib import Path

from bosque import FileError, Table
from ui.cli.display import check_display, no_window
from ui.files.backups import way_back
from ui.files.loading import load
from ui.translation import _


def open_window(file: Path | None) -> None:
    """A bad file is refused before Qt is loaded."""
    game: Table | Path | None = file
    try:
        game = load(file) if file else None
    except FileError as error:
        if not (file and way_back(file, error)):  # If there is a backup, the window offers it.
            raise
    check_display()
    try:
        from ui.app import run
    except ImportError as error:
        raise no_window(_("Qt can't be loaded: {error}", error=error)) from error
    run(game)
