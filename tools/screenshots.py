"""Makes the README's picture again: `python -m tools.screenshots`. It needs no screen."""

import os
import tempfile
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bosque import Table
from bosque.plugins import find_game
from ui.app import application
from ui.display import draw_without_display
from ui.language import speak
from ui.window import Window

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "fight.png"

#: A round and a bit at the ford, each action with its dice.
OPENING: list[tuple[dict[str, Any], list[str]]] = [
    ({"type": "run", "to": "reeds"}, ["+00-"]),
    ({"type": "pass", "step": "meadow"}, []),
    ({"type": "run", "to": "old-road"}, ["0-00"]),
    (
        {
            "type": "manoeuvre",
            "skill": "misterios-del-bosque",
            "aspect": "Raíces",
            "target": "gruk",
            "defence": "atletismo",
        },
        ["++00", "0-+0"],
    ),
    ({"type": "run", "to": "trail"}, ["+0-0"]),
    ({"type": "attack", "target": "thalion", "skill": "arco", "step": "camp"}, ["+0-0"]),
    ({"type": "absorb", "consequences": {"mild": "Sin aliento"}}, []),
    ({"type": "total_defence", "step": "old-road"}, []),
    ({"type": "run", "to": "willows"}, ["00+-"]),
    ({"type": "run", "to": "willows"}, ["+000"]),
    ({"type": "wait"}, []),
]


def main() -> None:
    draw_without_display()
    application()
    speak("es")
    table = Table.new(find_game("espiritu").examples()[0].scenario)
    for action, dice in OPENING:
        table.do(action, dice)
    window = Window(table)
    window.resize(1440, 900)
    window.show()
    for key in (Qt.Key.Key_A, Qt.Key.Key_1):
        QTest.qWait(200)
        QTest.keyClick(window, key)
    QTest.qWait(200)
    window.grab().save(str(PICTURE))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOSQUE_HOME"] = home
        main()
