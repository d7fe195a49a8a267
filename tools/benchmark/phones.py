"""Serves phones from a real window, on loopback, and prints the times as JSON."""

import gc
import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QTimer

from bosque.model import Json
from bosque.simulation.autoplay import bot_move
from tools.benchmark import inputs
from tools.benchmark.window import peak_megabytes, timed
from tools.browser import let_qt_run
from ui.app import open_window
from ui.map.canvas import Canvas
from ui.shell.window import Window
from ui.start import OBJECTS_BETWEEN_COLLECTIONS
from ui.web import server
from ui.web.addresses import LOOPBACK, link

INPUTS = 150
#: Between the GM's inputs, and between the foes' moves. The phones' pages are made meanwhile.
PAUSE_MS = 150


@contextmanager
def crowd(window: Window, job: str, phones: int) -> Iterator["subprocess.Popen[str]"]:
    host = window.phones.start()
    assert host and host.keys.company.port
    keys = islice(cycle(hosted.key.secret for hosted in host.seats.values()), phones)
    address = link(LOOPBACK, host.keys.company.port)
    command = [sys.executable, "-m", "tools.benchmark.phone_crowd", job, address, *keys]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
            window.phones.stop()


def play_the_foes(window: Window) -> None:
    table = window.table
    if table.game.verdict(table.state):
        window.session.attempt(table.restart)
    elif table.game.is_bots_move(table.state):
        window.session.do(bot_move(table))


def tap_times(window: Window) -> Json:
    foes = QTimer(interval=4 * PAUSE_MS)
    foes.timeout.connect(lambda: play_the_foes(window))
    foes.start()
    with crowd(window, "tap", 8) as phones:
        assert phones.stdout
        line = ThreadPoolExecutor(1).submit(phones.stdout.readline)
        while not line.done():
            let_qt_run(500)
    return {"tap": json.loads(line.result())}


def input_times(window: Window, job: str) -> Json:
    def played() -> Iterator[float]:
        let_qt_run(2500)
        for each in islice(inputs.fight(window, window.findChildren(Canvas)[0]), INPUTS):
            yield timed(each)
            let_qt_run(PAUSE_MS)

    if job == "none":
        return {"play": list(played())}
    with crowd(window, job, 30):
        return {"play": list(played())}


def main(path: str, job: str) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As the program does.
    server.EVERYWHERE = LOOPBACK
    window = open_window(Path(path))
    window.resize(1440, 900)
    let_qt_run(1500)
    times = tap_times(window) if job == "tap" else input_times(window, job)
    print(json.dumps({"times": times, "megabytes": peak_megabytes()}))
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
