"""Finds a game's screen through its entry point."""

from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path

from bosque import FileError, Table
from bosque.game import AnyGame
from ui import theme
from ui.faults import logged
from ui.generic.screen import GenericScreen
from ui.plugin_groups import SCREENS
from ui.screen import Screen
from ui.session import Session
from ui.translation import _
from ui.widgets import Text, column


def screen_for(session: Session) -> Screen:
    """The game's own screen. If it has none, or that one is broken, the generic screen."""
    trouble = ""
    for entry in entry_points(group=SCREENS, name=session.table.game.id):
        try:
            screen = entry.load()(session)
            if not isinstance(screen, Screen):
                raise TypeError(f"{entry.value} is not a Screen")
            return screen
        except Exception as error:  # A plugin's fault must never lock its games away.
            logged(error)
            reason = f"{type(error).__name__}: {error}"
            trouble = _("This game’s own screen failed to load: {error}", error=reason)
    try:
        return GenericScreen(session, trouble)
    except Exception as error:  # The menu must still work, to leave for another game.
        bare = Screen(session)
        bare.setLayout(column(Text(logged(error), theme.HARM_TEXT, wrap=True), margins=40))
        return bare


def pdf_writer(game: AnyGame, printout: str) -> Callable[[Table, Path], None]:
    """For one of the options of `bosque convert`. Raises FileError if the game has none."""
    for entry in entry_points(group=SCREENS, name=game.id):
        screen: type[Screen] = entry.load()
        writers = {
            "sheets": screen.write_sheets,
            "foes": screen.write_foes,
            "handouts": screen.write_handouts,
            "adventure": screen.write_booklet,
        }
        if write := writers[printout]:
            return write
    raise FileError(_("This game has nothing to print with --{option}.", option=printout))
