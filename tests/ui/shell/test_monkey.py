"""Random clicks, drags and keys. pytest-qt fails a test on any exception in the window."""

import os
import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from bosque import Table
from bosque.plugins import find_game
from rules.espiritu.library.shelves import stock_library
from tests.ui.gm import LEFT, PLAIN, RIGHT, settle
from ui.files import dialogs
from ui.widgets import Button, Stepper

KEYS = [
    *"ARBMDEPTHZWXFCSKNLVGI1230",
    *["Return"] * 9,
    "Esc",
    "Esc",
    "Right",
    "Del",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+2",
    "Ctrl+3",
]
#: These close the window, or wait for an answer.
AVOIDED = ("quit", "about", "hit.other")


def pick_from(menu, chance):
    actions = [
        a for a in menu.actions() if a.isEnabled() and a.text() and a.objectName() not in AVOIDED
    ]
    action = chance.choice(actions) if actions else None
    if action and action.menu():
        return pick_from(action.menu(), chance)
    return action


def fiddle(gm, chance):
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        action = pick_from(menu, chance)
        menu.close()
        gm.window.activateWindow()
        if action:
            action.trigger()
        return
    size, roll = gm.canvas.viewport().size(), chance.random()
    spots = [
        QPoint(chance.randrange(size.width()), chance.randrange(size.height())) for _ in range(3)
    ]
    tokens = [
        at
        for at in map(gm.token, gm.canvas.drawn.tokens)
        if gm.canvas.viewport().rect().contains(at)
    ]
    if roll < 0.35:
        gm.press(chance.choice(KEYS))
    elif roll < 0.7 or not gm.canvas.isVisible():
        controls = [
            w for kind in (Button, Stepper) for w in gm.window.findChildren(kind) if w.isVisible()
        ]
        QTest.mouseClick(chance.choice(controls), LEFT, PLAIN, QPoint(6, 8))
    elif roll < 0.92:
        gm.click_at(chance.choice([*tokens, *spots]), button=chance.choice([LEFT, LEFT, RIGHT]))
    else:
        gm.drag(chance.choice([*tokens[:2], *spots]), *spots[1:])


SOAKS = [
    pytest.param(seed, 300, marks=[pytest.mark.soak, pytest.mark.painting])
    for seed in range(int(os.environ.get("BOSQUE_MONKEYS", "2")))
]


@pytest.mark.parametrize(("seed", "inputs"), [(2, 60), *SOAKS])
def test_nothing_that_can_be_clicked_breaks_the_window_or_the_file(
    open_window, monkeypatch, seed, inputs
):
    monkeypatch.setattr(dialogs, "_ask", lambda *_: None)
    monkeypatch.setattr("ui.shell.menus.Menus._show_new_game_page", lambda _self: None)
    chance, table = (
        random.Random(seed),
        Table.new(find_game("espiritu").examples()[seed % 3].scenario, seed),
    )
    zone = table.state.map.starts[0]
    for sheet in chance.sample(stock_library().fighters, 8):
        table.do({"type": "add_fighter", "fighter": sheet.but(id=f"new-{sheet.id}", zone=zone)})
    gm = open_window(table)
    for _ in range(inputs):
        fiddle(gm, chance)
        settle()
    if popup := QApplication.activePopupWidget():
        popup.close()
    with Table.open(gm.table.autosave.path) as saved:
        assert saved.view() == gm.table.view()
