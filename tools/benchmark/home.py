"""Goes to a campaign's home page, and prints the milliseconds until every scene has a picture."""

import gc
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from bosque.model import Json
from maps.editing.generator import generate
from tools.benchmark.scenes import SIZES, battle
from tools.benchmark.window import timed
from ui.app import open_window
from ui.espiritu.screen import FightScreen
from ui.map.canvas import Canvas
from ui.start import OBJECTS_BETWEEN_COLLECTIONS

SCENES = 30


def campaign() -> Table:
    """Each scene has a map of its own, and a band of foes. The party is in the first."""
    side, fighters = SIZES["usual"]
    first = battle(side, fighters).export()
    foes = [sheet for sheet in first["fighters"] if not sheet.get("player")]

    def scene(n: int) -> Json:
        zone_map = generate("river", side, side, n).model_dump(mode="json")
        return first | {"title": f"Escena {n}", "map": zone_map, "fighters": foes}

    return Table.new(first | {"later_scenes": list(map(scene, range(1, SCENES)))}, seed=1)


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    window = open_window(campaign())
    window.resize(1440, 900)
    QTest.qWait(1000)
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    canvas = screen.findChildren(Canvas)[0]
    while canvas.backdrop.owes(canvas.in_view):
        QTest.qWait(100)
    start = time.perf_counter()
    timed(lambda: screen.set_mode(screen.modes.home))
    thumbnails = screen.modes.home.page.scenes.thumbnails
    for scene in range(SCENES):
        while thumbnails.image(scene) is None:
            QApplication.processEvents()
    QApplication.processEvents()
    print((time.perf_counter() - start) * 1000)
    thumbnails.work.finish()  # The next visit finds them all on disk.
    window.close()


if __name__ == "__main__":
    main()
