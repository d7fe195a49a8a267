"""Saves a played game of each kind, and a library, as fixtures: `python -m tools.fixtures NAME`.

Run it once for each new format. Older folders are never made again: they stand for users' files.
"""

import base64
import json
import random
import sys
from pathlib import Path

from bosque import Table
from bosque.plugins import find_game, game_ids
from bosque.simulation.autoplay import bot_move
from rules.espiritu.library.shelves import (
    FORMAT,
    Library,
    NamedMap,
    stock_library,
    with_thing,
    write_library,
)

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
#: One grey pixel.
PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGM4AQAAygDJmcBXpAAAAABJRU5ErkJggg=="
)


def play_espiritu(table: Table) -> None:
    """With a picture, a map edit, a second scene, and a roll with real dice that is amended."""
    changes = {"portrait": table.images.add(PICTURE), "notes": "Ñandú <b>&</b>"}
    table.do({"type": "edit_fighter", "fighter": "lirael", "changes": changes})
    table.do({"type": "edit_zones", "zones": ["reeds"], "hidden": True})
    table.add_scene(table.game.examples()[2].scenario)
    for _move in range(50):
        table.do(bot_move(table))
    while table.state.pending:
        table.do(bot_move(table))
    roll = {"type": "skill_roll", "skill": "alerta", "difficulty": 2}
    table.do(roll, ["++0-"])
    table.amend(roll | {"modifier": 1})


def play_any(table: Table) -> None:
    chance = random.Random(1)
    for _move in range(40):
        table.do(chance.choice(table.options()))


def save_games(folder: Path) -> None:
    for game in map(find_game, game_ids()):
        with Table.new(game.examples()[0].scenario, 1, folder / f"{game.id}.bosque") as table:
            (play_espiritu if game.id == "espiritu" else play_any)(table)
            table.do(table.options()[0])
            table.undo()
            held = {"view": table.view(), "log": table.log(), "scenes": table.scenes()}
        (folder / f"{game.id}.expected.json").write_text(json.dumps(held), encoding="utf-8")


def save_library(folder: Path) -> None:
    stock, own = stock_library(), Library(library=FORMAT)
    tunnel = Table.new(find_game("espiritu").examples()[2].scenario).state.map
    own = with_thing(own, "fighters", stock.fighters[2].but(portrait="grey"), PICTURE)
    own = with_thing(own, "stunts", stock.stunts[0].but(id="", name="Ojo de búho"))
    own = with_thing(own, "maps", NamedMap(name="Mina", map=tunnel))
    for shelf in ("weapons", "armours", "mounts"):
        own = with_thing(own, shelf, getattr(stock, shelf)[0])
    write_library(folder / "library.json", own)
    (folder / "library.expected.json").write_text(own.model_dump_json(), encoding="utf-8")


if __name__ == "__main__":
    new = FIXTURES / sys.argv[1]
    new.mkdir(parents=True)
    save_games(new)
    save_library(new)
