"""Makes a Table of any file that a user may hand over: a saved game, a scenario or a map."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import chain
from pathlib import Path

from bosque import BosqueError, FileError, Table
from bosque.formats import pictures
from bosque.formats.json_files import parse_json, read_json, read_json_lines
from bosque.formats.paths import naming
from bosque.formats.reading import decode, open_to_read, read_bytes
from bosque.game import AnyGame
from bosque.model import Json
from bosque.plugins import find_game, game_ids
from bosque.storage.savefile import SUFFIX, is_save_file
from bosque.words.text import fresh_id
from maps import MapGame
from maps.importers import Imported, import_data, is_foreign_map, picked
from ui.files.backups import backups_of
from ui.settings import home
from ui.translation import _, ngettext

TEXT_SUFFIXES = (".txt", ".md", ".markdown", ".text", ".bbcode")


def working_games() -> list[AnyGame]:
    """Games with a map first, since those are what Bosque is mainly for."""
    games = []
    for game_id in game_ids():
        with suppress(FileError):
            games.append(find_game(game_id))
    return sorted(games, key=lambda game: not isinstance(game, MapGame))


def listed_ids() -> list[str]:
    """Games with a map first. Those that don't load are listed too."""
    with_maps = {game.id for game in working_games() if isinstance(game, MapGame)}
    return sorted(game_ids(), key=lambda game_id: game_id not in with_maps)


def ready_game() -> Table:
    """The featured example, or else the first of the first game."""
    examples = [example for game in working_games() for example in game.examples()]
    if examples:
        return Table.new(max(examples, key=lambda example: example.featured).scenario)
    raise BosqueError(_("No game is installed."))


def scenario_on(imported: Imported) -> Json:
    game = next((game for game in working_games() if isinstance(game, MapGame)), None)
    if game is None:
        raise FileError(_("No installed game uses a map."))
    scenario = game.scenario_on(imported.map, imported.title)
    if imported.image and imported.map.background:
        encoded = base64.b64encode(imported.image).decode()
        scenario["images"] = {imported.map.background.image: encoded}
    return scenario


def read_document(path: Path) -> object:
    """A file's JSON, a text file's text, or a .db file's records.

    Anything else is refused as what it is.
    """
    with naming(path):
        if path.is_file():  # A pipe can be read only once.
            with open_to_read(path) as file:
                _refuse_other_kinds(file.read(8192))
        if path.suffix.lower() in TEXT_SUFFIXES:
            return as_document(decode(read_bytes(path, is_json=True)))
    return _records(path) if path.suffix.lower() == ".db" else read_json(path)


def is_an_adventure(path: Path) -> bool:
    data = None if is_save_file(path) else read_document(path)
    return isinstance(data, dict) and data.get("adventure") is True


def _records(path: Path) -> list[object]:
    """Foundry only adds lines to its .db files: a later one replaces or deletes an earlier one."""
    records: dict[str, object] = {}
    values = (
        value if isinstance(value, list) else [value] for _line, value in read_json_lines(path)
    )
    for number, record in enumerate(chain.from_iterable(values)):
        fields = record if isinstance(record, dict) else {}
        key = str(fields.get("_id") or f"#{number}")
        records[key] = record
        if fields.get("$$deleted") or "$$indexCreated" in fields:
            del records[key]
    return list(records.values())


def as_document(text: str) -> object:
    return parse_json(text) if re.match(r"\s*(\{|\[\s*\{|```json|$)", text) else text


def _refuse_other_kinds(beginning: bytes) -> None:
    kind = pictures.kind_of(beginning)
    if kind in pictures.TO_CONVERT:
        raise pictures.must_be_converted(kind)
    if kind in pictures.CHECKED or re.match(rb"[^{[]*<svg", beginning):
        raise FileError(_("This is a picture. To draw a map over it, drop it on a scene."))
    if kind:
        raise _unknown_format(kind.upper())


def _unknown_format(kind: str) -> FileError:
    return FileError(
        _(
            "This {kind} file is not in a format that Bosque reads. It reads its own games and "
            "scenarios, One Page Dungeon, Universal VTT and Foundry maps, pictures, and sheets "
            "from Fari, from Foundry or as text.",
            kind=kind,
        )
    )


def _as_scenario(data: object) -> Json:
    """A scenario that only lacks its "game" is let through, so that the refusal can say so."""
    keys = set(data) if isinstance(data, dict) else set()
    if "game" not in keys and "library" in keys:
        raise FileError(_("This is a library. Import it from the Library tab."))
    fields = ({"images", "$schema", *game.scenario_model.model_fields} for game in working_games())
    if isinstance(data, dict) and ("game" in keys or any(keys <= each for each in fields)):
        return data
    raise _unknown_format("JSON")


def load(
    path: Path,
    seed: int | None = None,
    merge_corridors: bool = False,
    remark: Callable[[str], object] | None = None,
    *,
    pick: str | None = None,
    with_tokens: bool = False,
) -> Table:
    """A saved game is opened in place. Anything else starts a game in memory.

    `remark` is told each thing that the user should know of how an import went. `pick` is one
    of the file's maps, by name or number.
    """
    if is_save_file(path) and not (pick or with_tokens):
        return Table.open(path)
    data = None if is_save_file(path) else read_document(path)
    if is_foreign_map(data):
        imported = import_data(picked(data, path, pick) if pick else data, path, merge_corridors)
        return _table_on(imported, path, seed, with_tokens, remark or (lambda _text: None))
    with naming(path):
        if pick or with_tokens:
            raise FileError(_("--pick and --tokens are for another program's map."))
        return Table.new(_from_another_program(data, path, remark) or _as_scenario(data), seed)


def _table_on(
    imported: Imported,
    path: Path,
    seed: int | None,
    with_tokens: bool,
    remark: Callable[[str], object],
) -> Table:
    with naming(path):
        table = Table.new(scenario_on(imported), seed)
    for each in imported.remarks:
        remark(each)
    if imported.figures and with_tokens and isinstance(table.game, MapGame):
        for action in table.game.adding_figures(table.state, imported.figures):
            table.do(action)
    elif imported.figures:
        remark(
            ngettext(
                "{n} token was left out. To make a foe of it, drop the file on a scene in the "
                "window, or convert it with --tokens.",
                "{n} tokens were left out. To make foes of them, drop the file on a scene in the "
                "window, or convert it with --tokens.",
                len(imported.figures),
            )
        )
    return table


def _from_another_program(
    data: object, path: Path, remark: Callable[[str], object] | None
) -> Json | None:
    is_own = isinstance(data, dict) and "game" in data
    for game in () if is_own else working_games():
        if scenario := game.scenario_from(data, path.parent, remark or (lambda _text: None)):
            return scenario
    return None


def games_folder() -> Path:
    return home() / "games"


def path_for(table: Table) -> Path:
    """A new file's, in the user's folder of games. Raises FileError."""
    folder = games_folder()
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        taken = {path.stem for path in folder.iterdir()}
    name = f"{datetime.now():%Y-%m-%d} {table.title}"
    # A game that has vanished keeps its name, since its backups are found by it.
    while backups_of(path := folder / (fresh_id(name, taken) + SUFFIX)):
        taken.add(path.stem)
    return path


def kept(table: Table) -> Table:
    """The game, in a file of its own in the user's folder if it has none yet."""
    if table.autosave.path:
        return table
    table.save_copy(path := path_for(table))
    return Table.open(path)
