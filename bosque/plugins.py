"""Finds the installed games through their entry points."""

from functools import cache
from importlib.metadata import entry_points

from bosque.errors import FileError
from bosque.game import AnyGame
from bosque.language import _
from bosque.text import fold, suggestion

GROUP = "bosque.games"


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(entry_points(group=GROUP).names))


@cache
def find_game(name: str) -> AnyGame:
    """Load one game, and no other. Raises FileError if it is missing or broken."""
    game_id = next((known for known in game_ids() if fold(known) == fold(name)), None)
    if game_id is None:
        missing = _("The game “{game}” is not installed.", game=name)
        raise FileError(missing + suggestion(name, game_ids()))
    if game_id != name:
        return find_game(game_id)
    try:
        game: AnyGame = entry_points(group=GROUP)[game_id].load()()
    except Exception as error:  # Whatever a plugin does wrong, the others must still work.
        raise FileError(
            _("The game “{game}” failed to load: {error}", game=game_id, error=error)
        ) from error
    return game
