"""What holds on every page, and on the players' window."""

import html
import re
from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLabel, QSpinBox, QWidget

from bosque import PLAYERS, Table
from bosque.formats import markdown
from bosque.words.language import set_language
from tests.rules.blood_honor.story import CLAN, Story, samurai
from tests.ui.blood_honor.hands import click, reveal, start
from ui.blood_honor.board import board
from ui.widgets import Field, TextBox
from ui.widgets.item import flattened

ODD = "<b>A&B</b> {0}"


def check_page(gm):
    for widget in filter(QWidget.isVisible, gm.screen.findChildren(QWidget)):
        if isinstance(widget, QAbstractButton | QSpinBox | Field | TextBox):
            reader = QAccessible.queryAccessibleInterface(widget)
            assert reader.text(QAccessible.Text.Name).strip(), widget.objectName()
        if isinstance(widget, QLabel) and widget.text():
            assert widget.textFormat() == Qt.TextFormat.PlainText
            assert widget.text().count("A&") == widget.text().count(ODD)
        assert widget.toolTip().count("{0}") == widget.toolTip().count(html.escape(ODD))
    items = gm.screen.key_items()
    assert all(item.text for item in flattened([*items, *gm.screen.menu_items()]))
    keys = Counter(key for item in items for key in item.keys if key != "Esc")
    assert max(keys.values()) == 1, keys


def test_on_every_page_controls_and_commands_have_names_and_names_stay_text(open_window):
    set_language("es")
    odd = {"name": ODD, "meaning": ODD, "tags": [ODD], "aspects": [ODD]}
    odd |= {"reputations": [{"name": ODD}], "injuries": [{"rank": 1}]}
    story = Story(
        samurai("a", giri="onmyoji", **odd),
        samurai("b", player=False, house=ODD, **odd),
        samurai("c", giri="yojimbo", **odd),
        clan=CLAN | {"name": ODD, "truths": [ODD]},
        counters={ODD: 1},
    )
    gm = open_window(Table.new(story.table.export(), seed=1))

    def visit(names):
        for name in names.split():
            gm.click(name)
            check_page(gm)

    visit("who.b who.a tab.honour mode.clan edit_clan step.1 step.2 step.3 step.4 add_samurai")
    visit("roll_one step.1 step.2 step.3 step.4 mode.play time.season cancel time.chapter cancel")
    visit("start.duel pick.b begin")
    gm.fill("wager.a", "1")
    reveal(gm, a=(None, "66"), b=(None, "55"))
    visit("offer_draw refuse_draw struck.b answer.honour name_duel first.a end_risk")
    assert ODD in gm.chronicle[0].text
    assert not re.search(r"(?<!\\)[<&]", markdown.chronicle(gm.table))
    assert Table.new(gm.table.export()).state.characters["a"].name == ODD
    gm.press("F5")
    assert ODD in [plate.name for plate in gm.window.players.board.plates]


def plates(table):
    return {plate.name: plate for plate in board(table.game.view(table.state, PLAYERS)).plates}


def test_the_players_see_who_is_ready_and_then_the_wagers_and_the_wound(gm):
    assert plates(gm.table)["Isamu"].figure == "Glory 1"
    start(gm, "strike", "genzo", "isamu")
    gm.fill("wager.genzo", "1")
    shown = plates(gm.table)
    assert (shown["Genzo"].figure, shown["Genzo"].notes[0]) == ("6 dice", "Wager sealed")
    assert shown["Isamu"].notes[0] == "Still to wager"
    reveal(gm, genzo=(3, "666"), isamu=(0, "111"))
    gm.click("struck.isamu")
    shown = plates(gm.table)
    assert shown["Genzo"].notes == ("Privilege", "Wagered 3 · Holds 3")
    assert "Isamu is about to die" in shown["The scene"].notes
    click(gm, "answer.honour", "answer.take")
    assert plates(gm.table)["Isamu"].harms == ("Devastating 5",)
    assert "Honour: 7" in plates(gm.table)


def test_the_players_window_is_the_same_whatever_the_secret_wager_target_and_roll():
    def shown(wagers, target):
        story = Story(samurai("a"), samurai("b"), samurai("c", player=False, giri="hatamoto"))
        story.declare("mass_murder", ["a", "b", "c+troops"])
        story.do("wager", who="a", wagers=wagers)
        story.do("aim", who="a", target=target)
        story.do("roll", who="a")
        return plates(story.table)

    assert shown(0, "b") == shown(2, "c+troops")
    assert "Troops of C" in shown(0, "b")
