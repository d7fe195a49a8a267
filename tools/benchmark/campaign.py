"""A long campaign in a running window: `python -m tools.benchmark campaign`."""

import gc
import json
import sys
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from bosque.model import Json
from rules.espiritu.content.stock import content, texts
from tools.benchmark.long_game import play
from tools.benchmark.window import timed
from ui.app import open_window
from ui.espiritu.screen import FightScreen
from ui.start import OBJECTS_BETWEEN_COLLECTIONS

SCENES, CHARACTERS, NOTES = 200, 100, 1000
STEPS_A_SCENE, WORDS_A_NOTE = 20, 150
QUERIES = ("orco", "erudicion", "eb-18", "caudillo 7", "pagina 512", "nada de esto")


def campaign() -> Table:
    """Each scene is the ford. The party has played in all, and many have a chief who is kept."""
    ford, chance = content("ford"), Random(1)
    words = " ".join(texts(content("rules"))).split()
    elves = [sheet for sheet in ford["fighters"] if sheet.get("player")]
    chief, *band = (sheet for sheet in ford["fighters"] if not sheet.get("player"))

    def scene(n: int) -> Json:
        own = chief | {"name": f"Caudillo {n}", "kept": n < CHARACTERS - len(elves)}
        pages = {
            f"p{k}": {
                "title": f"Página {k}",
                "text": " ".join(chance.choices(words, k=WORDS_A_NOTE)),
            }
            for k in range(n, NOTES, SCENES)
        }
        fighters = [*elves, own, *band] if n == 0 else [own, *band]
        return {**ford, "title": f"Escena {n}", "fighters": fighters, "pages": pages}

    table = Table.new(scene(0) | {"later_scenes": list(map(scene, range(1, SCENES)))}, seed=1)
    for number in range(SCENES):
        if number:
            table.do({"type": "end_scene", "force": True})
            table.do({"type": "rest", "length": "weeks"})
            table.do({"type": "send", "to": number, "characters": [elf["id"] for elf in elves]})
            table.go_to(number)
            table.bring_players()
        play(table, STEPS_A_SCENE)
    return table


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    window = open_window(Table.new({"game": "espiritu"}))
    window.resize(1440, 900)
    QTest.qWait(1000)
    opening = timed(lambda: window.files.open(Path(sys.argv[1])))
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    while screen.finding.reading.is_running:
        QTest.qWait(100)
    searches, steps = [], []
    for points, query in enumerate(QUERIES):
        steps.append(
            timed(partial(window.session.do, {"type": "set_fate_points", "points": points}))
        )
        QTest.keySequence(window, "Ctrl+K")
        QApplication.processEvents()
        box = window.focusWidget()
        searches += [timed(partial(QTest.keyClicks, box, letter)) for letter in query]
        window.setFocus()
    print(json.dumps({"opening": opening, "times": {"search": searches, "step": steps}}))
    window.close()


if __name__ == "__main__":
    main()
