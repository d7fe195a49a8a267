"""Finds the installed games through their entry points."""

from functools import cache
from importlib.metadata import entry_points

from pydantic import BaseModel, TypeAdapter

from bosque.errors import FileError
from bosque.game import AnyGame, Game
from bosque.words.language import _
from bosque.words.text import fold, suggestion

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
        advice = " " + _("Install the plugin that provides it, and try again.")
        raise FileError(missing + (suggestion(name, game_ids()) or advice))
    if game_id != name:
        return find_game(game_id)
    try:
        return _checked(entry_points(group=GROUP)[game_id].load(), game_id)
    # Whatever a plugin does wrong, even sys.exit(), the others must still work.
    except (Exception, SystemExit) as error:
        reason = error if isinstance(error, FileError) else f"{type(error).__name__}: {error}"
        raise FileError(
            _("The game “{game}” failed to load: {error}", game=game_id, error=reason)
        ) from error


def _checked(kind: object, game_id: str) -> AnyGame:
    """Finds now what would otherwise stop the list of games, or a game half played."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise FileError(_("Its entry point is not a subclass of bosque.Game."))
    if kind.interface_version != Game.interface_version:
        raise FileError(
            _(
                "It is written for version {theirs} of the interface, and this is version {ours}.",
                theirs=kind.interface_version,
                ours=Game.interface_version,
            )
        )
    game: AnyGame = kind()
    for part, is_there in {
        "title": isinstance(getattr(game, "title", None), str),
        "scenario_model": _is_model(getattr(game, "scenario_model", None)),
        "state_model": _is_model(getattr(game, "state_model", None)),
        "actions": isinstance(getattr(game, "actions", None), TypeAdapter),
        "events": isinstance(getattr(game, "events", None), TypeAdapter),
    }.items():
        if not is_there:
            raise FileError(_("Its “{part}” is missing, or of the wrong type.", part=part))
    if getattr(game, "id", None) != game_id:
        raise FileError(_("Its “id” is not the name of its entry point."))
    game.examples()
    return game


def _is_model(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)
