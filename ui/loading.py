"""Makes a Table of any file that a user may hand over: a saved game, a scenario or a map."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from bosque import BosqueError, FileError, Table
from bosque.files import naming, read_json
from bosque.game import AnyGame
from bosque.model import Json
from bosque.plugins import find_game, game_ids
from bosque.savefile import SUFFIX, is_save_file
from bosque.text import fresh_id
from maps import MapGame
from maps.importers import Imported, import_data, is_foreign_map
from ui.backups import backups_of
from ui.settings import home
from ui.words import _


def working_games() -> Iterator[AnyGame]:
    for game_id in game_ids():
        with suppress(FileError):
            yield find_game(game_id)


def listed_ids() -> list[str]:
    """Games with a map first, since those are what Bosque is mainly for."""
    with_maps = {game.id for game in working_games() if isinstance(game, MapGame)}
    return sorted(game_ids(), key=lambda game_id: game_id not in with_maps)


def ready_game() -> Table:
    """The first example of the first game."""
    examples = (example for game in _maps_first() for example in game.examples())
    if ready := next(examples, None):
        return Table.new(ready.scenario)
    raise BosqueError(_("No game is installed."))


def _maps_first() -> list[AnyGame]:
    return sorted(working_games(), key=lambda game: not isinstance(game, MapGame))


def scenario_on(imported: Imported) -> Json:
    game = next((game for game in working_games() if isinstance(game, MapGame)), None)
    if game is None:
        raise FileError(_("No installed game uses a map."))
    scenario = game.scenario_on(imported.map, imported.title)
    if imported.image and imported.map.background:
        encoded = base64.b64encode(imported.image).decode()
        scenario["images"] = {imported.map.background.image: encoded}
    return scenario


def load(path: Path, seed: int | None = None, merge_corridors: bool = False) -> Table:
    """A saved game is opened in place. Anything else starts a game in memory."""
    if is_save_file(path):
        return Table.open(path)
    data = read_json(path)
    if is_foreign_map(data):
        data = scenario_on(import_data(data, path, merge_corridors))
    with naming(path):
        # Anything but an object is refused as such, and never taken for a path.
        return Table.new(data if isinstance(data, dict) else [], seed)  # type: ignore[arg-type]


def kept(table: Table) -> Table:
    """The game, in a file of its own in the user's folder if it has none yet."""
    if table.path:
        return table
    folder = home() / "games"
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        taken = {path.stem for path in folder.iterdir()}
    name = f"{datetime.now():%Y-%m-%d} {table.name}"
    # A game that has vanished keeps its name, since its backups are found by it.
    while backups_of(path := folder / (fresh_id(name, taken) + SUFFIX)):
        taken.add(path.stem)
    table.save_copy(path)
    return Table.open(path)
