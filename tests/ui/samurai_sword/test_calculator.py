"""The score calculator, and what outlasts a closed or a rebuilt window."""

from PySide6.QtWidgets import QLabel

from tests.rules.samurai_sword.tables import B, seat
from tests.ui.samurai_sword.looking import read


def labels(gm):
    return [each.text() for each in gm.screen.calculator.findChildren(QLabel) if each.isVisible()]


def test_it_scores_real_cards_and_leaves_the_game_alone(sit):
    gm = sit()
    before = gm.table.view()
    gm.click("page.calculator"), gm.click("calc.players.4")
    for n, honour in enumerate((6, 3, 0, 5)):
        gm.set_number(f"calc.honour.{n}", honour)
    gm.set_number("calc.daimyo.3", 1)
    assert read(gm, "calc.score").startswith("The Shogun’s team wins")
    assert "Ninjas | 11" in read(gm, "calc.score")
    gm.menu("calc.ending", "strike.shogun")
    assert read(gm, "calc.score").startswith("The Ninjas win")
    gm.menu("calc.role.1", "5")
    assert any("With 4 players the roles are" in text for text in labels(gm))
    assert (gm.shown("calc.score"), gm.table.view() | {"calculator": None}) == ([], before)


def test_it_reopens_with_its_figures_and_a_name_that_was_being_typed(sit, open_window):
    gm = sit()
    gm.press("Ctrl+3")
    gm.set_number("calc.honour.0", 12)
    gm.click("calc.name.0"), gm.type("ana")
    gm.window.close()
    assert "Shogun · ana | 12 | 12 Honor × 1" in read(open_window(), "calc.score")


def test_a_new_language_keeps_the_page_the_figures_and_the_bots_pace_and_pause(sit):
    gm = sit(turn=B)
    gm.press("P")
    gm.menu("pace", "0")
    gm.press("Ctrl+3")
    gm.set_number("calc.honour.0", 9)
    gm.menu("menu", "language", "es")
    assert "Shogun | 9 | 9 de Honor × 1" in read(gm, "calc.score")
    gm.press("Ctrl+1")
    assert (gm.find("pace").item.text, gm.screen.bar.hint.text()) == (
        "Inmediato",
        "Los bots están en pausa.",
    )


def test_undo_turns_to_the_page_that_it_changes(sit):
    gm = sit(seat(hand="focus"))
    gm.press("1", "Return", "Ctrl+3")
    gm.fill("calc.name.1", "ana")
    gm.set_number("calc.honour.1", 8)
    gm.click("calc.players.3")
    assert gm.find("calc.name.1").text() == "ana"
    gm.press("Ctrl+1", "Ctrl+Z")
    assert "Samurai · ana | 8 | 8 Honor" in read(gm, "calc.score")
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert gm.shown("card.focus")


def test_taking_the_bots_moves_back_keeps_figures_typed_between_them(sit):
    gm = sit()
    gm.press("T", "P", "Ctrl+3")
    gm.set_number("calc.honour.0", 9)
    gm.press("Ctrl+1", "U")
    assert gm.shown("end_phase")
    gm.press("Ctrl+3")
    assert gm.find("calc.honour.0").value == 9


def test_figures_from_a_scenario_that_fit_no_game_are_shown_with_the_fault(sit):
    players = [{"role": role, "honour": 3} for role in ("shogun", "ninja", "ninja")]
    gm = sit(calculator={"players": players, "ending": {"deadly_strike": "ronin"}})
    gm.press("Ctrl+3")
    assert any(text.startswith("Every Ninja has stars") for text in labels(gm))
