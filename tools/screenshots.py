"""Makes the manual's pictures and the icon, with no screen.

`python -m tools.screenshots` makes them all. Names after it, such as `editor`, make only those.
"""

import argparse
import os
import tempfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from bosque import Seat, Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from bosque.words.language import LANGUAGES
from rules.espiritu import Espiritu
from rules.espiritu.campaign.whole_party import ending, starting
from rules.espiritu.character.blanks import Choices
from rules.espiritu.character.boxes import usual_name
from rules.espiritu.character.sheet import fields_of
from rules.espiritu.content.stock import content
from rules.espiritu.library.shelves import stock_library
from rules.espiritu.scene.roster import copies_of
from rules.espiritu.writing.recap import write_recap
from tools.browser import PHONE, Chromium, let_qt_run
from ui import theme
from ui.app import ICON, application
from ui.cli.display import draw_without_display
from ui.espiritu.screen import FightScreen
from ui.files.loading import ready_game
from ui.map.view import MapView
from ui.shell.language import speak
from ui.shell.window import Window
from ui.translation import _
from ui.web import server
from ui.web.addresses import LOOPBACK, link

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SEED = 3
GAP, ICON_SIDE = 40, 512
FIRST_EVENING = {
    "en": "The council gave its leave, and the elves caught up with the orcs at the river.",
    "es": "El concilio dio su permiso, y los elfos alcanzaron a los orcos en el río.",
}


def press(window: Window, *keys: Qt.Key) -> None:
    for key in keys:
        QTest.qWait(300)
        QTest.keyClick(window, key)


def write(picture: Image.Image, name: str, language: str) -> None:
    """The manual is installed with the program, and 256 colours make a picture much smaller."""
    colours = picture.convert("RGB")
    palette = colours.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    palette.save(FOLDER / f"{name}.{language}.png", optimize=True)


def save(widget: QWidget, name: str, language: str) -> None:
    QTest.qWait(1500)
    # Scenery is painted a little at a time, and a busy computer would leave it unfinished.
    for view in widget.findChildren(MapView):
        while view.isVisible() and view.backdrop.owes(view.in_view):
            view.viewport().repaint()
            view.backdrop.scenery_task.finish()
    write(ImageQt.fromqpixmap(widget.grab()), name, language)


def ford() -> Table:
    return Table.new(find_game("espiritu").examples()[0].scenario, SEED)


def opened(table: Table) -> Window:
    window = Window(table)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1440, 810)
    window.show()
    return window


def making(language: str) -> None:
    """Three ready elves, each of them at a different step."""
    table = Table.new(Espiritu().new_campaign(content("campaign")["campaign"]), SEED)
    left_out = {"stunts": ["weapon", "armour"], "skills": ["weapon", "armour", "stunts"]}
    for number, step in enumerate(("sheet", "stunts", "skills"), start=1):
        seat, ready = f"elf-{number}", fields_of(Choices, stock_library().fighters[number - 1])
        choices = {name: ready[name] for name in ready.keys() - left_out.get(step, ())}
        table.do({"type": "open_seat"})
        table.do({"type": "draft_elf", "seat": seat, "choices": choices, "step": step})
    table.do({"type": "hand_in", "seat": "elf-1"})
    window = opened(table)
    window.resize(1280, 560)
    window.session.gathering.emit(False)
    save(window, "making", language)
    window.close()


def ford_in_round_two() -> Table:
    table = ford()
    play_until(table, 2, "lirael")
    return table


def play_until(table: Table, round: int, turn: str) -> None:
    while (table.state.round, table.state.turn, table.state.waiting_for) != (round, turn, None):
        table.do(bot_move(table))


def ravine_in_mid_fight() -> Table:
    """It is Skarn's turn in round 2, and he faces Thalion on the burning bridge."""
    table = Table.new(content("ravine"), SEED)
    play_until(table, 2, "nariel")
    for fighter, zone in {"thalion": "bridge", "skarn": "bridge", "lirael": "lookout"}.items():
        table.do({"type": "move_token", "fighter": fighter, "to": zone})
    play_until(table, 2, "thalion")
    table.do({"type": "attack", "target": "skarn", "skill": "combate"}, [2, -1])
    play_until(table, 2, "skarn")
    return table


def pick_from_more(window: Window, move: str) -> None:
    QTest.qWait(300)
    (more,) = (b for b in window.findChildren(QAbstractButton, "more_moves") if b.isVisible())
    more.click()
    menu = QApplication.activePopupWidget()
    assert menu
    next(action for action in menu.actions() if action.objectName() == move).trigger()
    menu.close()


def fight(language: str) -> None:
    window = opened(ravine_in_mid_fight())
    pick_from_more(window, "push")
    save(window, "fight", language)
    window.close()


def players(language: str) -> None:
    window = opened(ford_in_round_two())
    press(window, Qt.Key.Key_F5)
    window.players.resize(1280, 720)
    save(window.players, "players", language)
    window.close()


def story(language: str) -> None:
    window = opened(ready_game())
    save(window, "story", language)
    window.close()


def sheet(language: str) -> None:
    table = ready_game()
    hawk = {"name": "Ithil", "emblem": "eagle", "animal": True, "quality": 2, "skills": ["alerta"]}
    changes = {
        "stunts": ["tirolargo", "sanador", "acrobata", "companero"],
        "companion": hawk,
        "stress": {"physical": [1, 3]},
        "consequences": {"moderate": {"name": usual_name("moderate", "physical"), "rested": 80}},
    }
    table.do({"type": "edit_fighter", "fighter": "lirael", "changes": changes})
    window = opened(table)
    window.resize(1280, 720)
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    screen.fighters.open_sheet("lirael")
    save(window, "sheet", language)
    window.close()


def home_page(language: str) -> None:
    """The ready campaign after its first evening, which ended in mid-fight."""
    table = ready_game()
    table.do(starting(table.viewpoint.campaign(), "2026-03-12"))
    table.do({"type": "narrate", "text": FIRST_EVENING[language]})
    table.do({"type": "send", "to": 1})
    table.go_to(1)
    table.bring_players()
    while table.state.round < 3 and not table.game.verdict(table.state):
        table.do(bot_move(table))
    while table.state.waiting_for:
        table.do(bot_move(table))
    table.do(ending(table.viewpoint.campaign()))
    write_recap(table, table.viewpoint.campaign().state.evenings[-1])
    window = opened(table)
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    screen.set_mode(screen.modes.home)
    QTest.qWait(500)
    screen.modes.home.page.scenes.thumbnails.work.finish()
    screen.modes.home.page.scenes.judging.work.finish()
    save(window, "home", language)
    window.close()


def editor(language: str) -> None:
    table = Table.new({"game": "espiritu", "title": _("Ravine")}, SEED)
    table.do({"type": "generate_map", "style": "ravine", "columns": 5, "rows": 4, "seed": SEED})
    window = opened(table)
    screen = window.game_screen
    assert isinstance(screen, FightScreen)
    screen.set_mode(screen.modes.draw)
    save(window, "editor", language)
    window.close()


def samurai_sword(language: str) -> None:
    seats = [{"bot": False, "hand": ["katana", "parry", "geisha", "armor"]}, *[{"bot": True}] * 4]
    window = opened(Table.new({"game": "samurai-sword", "phase": "play", "seats": seats}, SEED))
    press(window, Qt.Key.Key_1)
    save(window, "samurai-sword", language)
    window.close()


def contested_risk() -> Table:
    table = Table.new(find_game("blood-honor").examples()[0].scenario, SEED)
    rivals = ["isamu", "tomoe"]
    table.do({"type": "declare", "kind": "contested", "who": rivals, "virtue": "courage"})
    return table


def blood_honor(language: str) -> None:
    window = opened(contested_risk())
    save(window, "blood-honor", language)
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


def phones_side_by_side(
    name: str, language: str, plays: Sequence[tuple[Table, Seat, Sequence[str]]]
) -> None:
    """Each phone holds a seat at its own table, and is pictured after some taps."""
    server.EVERYWHERE, browser = LOOPBACK, Chromium()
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
    write(row.reduce(2), name, language)


def phones(language: str) -> None:
    fight, cards = ford(), Table.new({"game": "samurai-sword", "players": 5, "people": 5}, SEED)
    fight.do({"type": "pass"})
    plays = (
        (fight, "lirael", ["attack"]),
        (cards, 0, ["card*"]),
        (contested_risk(), "isamu", ["giri.isamu", "wager.isamu.more", "wager.isamu.more"]),
    )
    phones_side_by_side("phones", language, plays)


def unfinished_elf(step: str) -> Table:
    table = Table.new(Espiritu().new_campaign(content("campaign")["campaign"]), SEED)
    choices = fields_of(Choices, stock_library().fighters[0])
    table.do({"type": "open_seat"})
    table.do({"type": "draft_elf", "seat": "elf-1", "choices": choices, "step": step})
    return table


def making_on_a_phone(language: str) -> None:
    plays = [(unfinished_elf(step), "elf-1", ()) for step in ("aspects", "skills", "stunts")]
    phones_side_by_side("making-on-a-phone", language, plays)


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


PICTURES = {
    "fight": fight,
    "players": players,
    "story": story,
    "sheet": sheet,
    "making": making,
    "making-on-a-phone": making_on_a_phone,
    "home": home_page,
    "editor": editor,
    "forecast": forecast,
    "phones": phones,
    "samurai-sword": samurai_sword,
    "blood-honor": blood_honor,
}


def main() -> None:
    known = ["icon", *PICTURES]
    parser = argparse.ArgumentParser(description="Makes the manual's pictures and the icon.")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)}; all if none is given")
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"No picture is called {name}. Choose from {', '.join(known)}.")
    draw_without_display()
    application()
    if "icon" in names:
        program_icon()
    for language in LANGUAGES:
        speak(language)
        for name, make in PICTURES.items():
            if name in names:
                make(language)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOSQUE_HOME"] = home
        main()
