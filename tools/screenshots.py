"""Makes the icon and the manual's pictures, with no screen: `python -m tools.screenshots`."""

import os
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from bosque import Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from bosque.words.language import LANGUAGES
from rules.espiritu.scene.roster import copies_of
from tools.browser import PHONE, Chromium, let_qt_run
from ui import theme
from ui.app import ICON, application
from ui.cli.display import draw_without_display
from ui.espiritu.screen import FightScreen
from ui.files.loading import ready_game
from ui.shell.language import speak
from ui.shell.window import Window
from ui.web import server
from ui.web.addresses import LOOPBACK, link

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SEED = 3
GAP, ICON_SIDE = 40, 512


def press(window: Window, *keys: Qt.Key) -> None:
    for key in keys:
        QTest.qWait(300)
        QTest.keyClick(window, key)


def save(widget: QWidget, name: str, language: str) -> None:
    QTest.qWait(1500)  # This leaves time for the scenery to be painted.
    FOLDER.mkdir(exist_ok=True)
    assert widget.grab().save(str(FOLDER / f"{name}.{language}.png"))


def ford() -> Table:
    return Table.new(find_game("espiritu").examples()[0].scenario, SEED)


def opened(table: Table) -> Window:
    window = Window(table)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1440, 900)
    window.show()
    return window


def fight(language: str) -> None:
    table = ford()
    while (table.state.round, table.state.turn, table.state.pending) != (2, "lirael", None):
        table.do(bot_move(table))
    window = opened(table)
    press(window, Qt.Key.Key_A)
    save(window, "fight", language)
    press(window, Qt.Key.Key_F5)
    window.players.resize(1280, 720)
    save(window.players, "players", language)
    window.close()


def story(language: str) -> None:
    window = opened(ready_game())
    save(window, "story", language)
    window.close()


def forecast(language: str) -> None:
    window = opened(ford())
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    runner, state = screen.modes.forecast.page.runner, window.table.state
    for more in (None, copies_of(state, state.fighter("orc-1"), 2)):
        if more:
            window.session.do({"type": "add_fighters", "fighters": more})
        runner.run(window.table, 1000, SEED)
        screen.set_mode(screen.modes.forecast)
        while runner.is_running:
            QTest.qWait(200)
    save(window, "forecast", language)
    window.close()


def phones(language: str) -> None:
    """One for each game, side by side."""
    server.EVERYWHERE, browser = LOOPBACK, Chromium()
    fight, cards = ford(), Table.new({"game": "samurai-sword", "players": 5, "people": 5}, SEED)
    fight.do({"type": "pass"})
    clan, rivals = Table.new(find_game("blood-honor").examples()[0].scenario), ["isamu", "tomoe"]
    clan.do({"type": "declare", "kind": "contested", "who": rivals, "virtue": "courage"})
    plays = (
        (fight, "lirael", ["attack"]),
        (cards, 0, ["card*"]),
        (clan, "isamu", ["giri.isamu", "wager.isamu.more", "wager.isamu.more"]),
    )
    width, height = (2 * side for side in PHONE)
    row = Image.new("RGB", (len(plays) * (width + GAP) + GAP, height + 2 * GAP), "#0b0f0d")
    for n, (table, seat, taps) in enumerate(plays):
        window, player = opened(table), browser.player(language, sharpness=2)
        host = window.phones.start()
        assert host
        key = next(hosted.key.secret for hosted in host.seats.values() if hosted.seat == seat)
        player.open(link(LOOPBACK, host.keys.company.port or 0, key))
        player.tap(*taps)
        let_qt_run(1500)
        row.paste(Image.open(BytesIO(player.page.screenshot())), (GAP + n * (width + GAP), GAP))
        window.close()
    browser.close()
    row.reduce(2).save(FOLDER / f"phones.{language}.png")


def program_icon() -> None:
    side, picture = ICON_SIDE, QImage(ICON_SIDE, ICON_SIDE, QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.qcolor(theme.CARD))
        painter.drawRoundedRect(picture.rect() - QMargins(*[side // 20] * 4), side / 5, side / 5)
        theme.icon("leaf", theme.GOOD).paint(painter, picture.rect() - QMargins(*[side // 6] * 4))
    assert picture.save(str(ICON))


def main() -> None:
    draw_without_display()
    application()
    program_icon()
    for language in LANGUAGES:
        speak(language)
        fight(language)
        story(language)
        forecast(language)
        phones(language)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOSQUE_HOME"] = home
        main()
