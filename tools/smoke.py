"""Plays each game in the window of an installed Bosque. `tools.check_install` runs this file."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import ui
from bosque import Table
from bosque.plugins import find_game, game_ids
from bosque.words.language import set_language
from ui import theme
from ui.app import open_window
from ui.generic.screen import GenericScreen
from ui.settings import home
from ui.shell.manual import ManualPage

Key = Qt.Key


def main() -> None:
    assert Path(ui.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
    set_language("es")
    window = open_window(None)
    QTest.qWait(800)
    for key in (Key.Key_C, Key.Key_D):
        QTest.keyClick(window, key)
    told = [window.table.tell(event).text for event in window.table.log()]
    assert window.table.name == "El concilio del roble", window.table.name
    assert told[0] == "Empieza un combate" and "Defensa Total" in told[-1], told
    QTest.keyClick(window, Key.Key_F1, Qt.KeyboardModifier.ShiftModifier)
    assert isinstance(window.page, ManualPage) and window.page.path.parent.name == "es"
    assert not window.unsaved
    assert theme.icon("leaf", theme.GOOD).pixmap(32).toImage().pixelColor(18, 14).alpha() == 255
    assert game_ids() == ("blood-honor", "espiritu", "samurai-sword")
    for game in map(find_game, game_ids()):
        window.files.start(partial(Table.new, game.examples()[0].scenario))
        assert window.table.game is game and not isinstance(window.game_screen, GenericScreen)
        assert not window.grab().isNull()
    window.close()
    assert not (home() / "errors.log").exists()


if __name__ == "__main__":
    main()
