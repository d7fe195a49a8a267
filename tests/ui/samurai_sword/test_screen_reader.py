"""The card table through Qt's accessibility interface."""

from collections import Counter

from PySide6.QtGui import QAccessible

from tests.rules.samurai_sword.tables import A, B, of, seat
from tests.ui.samurai_sword.looking import DESCRIPTION, NAME, heard, parts, read, said

Role = QAccessible.Role


def test_a_card_is_a_button_with_its_text_that_is_checked_while_picked_up(sit):
    gm = sit(seat(hand="bo bo parry"))
    card = heard(gm.find("card.bo"))
    assert card.text(NAME) == "Bō ×2 · Weapon\nReach 2, wounds 1."
    assert card.role() in (Role.Button, Role.CheckBox)
    assert (card.state().checkable, card.state().checked) == (True, False)
    gm.press("1")
    assert card.state().checked
    assert said(gm, "card.parry") == "A Parry is only played in answer to an attack."


def test_a_seat_is_a_button_with_its_figures_that_says_why_it_is_closed(sit):
    gm = sit(seat(hand="diversion", name="Ana"), seat(hand="", in_play=["armor"]))
    own = heard(gm.find("seat.0"))
    assert (own.role(), own.state().checkable) == (Role.Button, False)
    assert own.text(NAME) == "Nobunaga (Ana). Shogun. Resilience 5, Honor 5, cards 1"
    assert "Armor: You are 1 harder to attack. Harmless" in said(gm, "seat.1")
    gm.press("1")
    assert said(gm, "seat.1").startswith("Hanzō has no cards in hand.")


def test_a_screen_reader_can_play_a_card_on_a_seat(sit, qtbot):
    gm = sit(seat(hand="geisha"), seat(hand="bo bo"))
    for name, done in (
        ("card.geisha", lambda: gm.find("card.geisha").isChecked()),
        ("seat.1", lambda: of(gm.table, "hand")[B] == ["bo"]),
    ):
        actions = heard(gm.find(name)).actionInterface()
        actions.doAction(actions.pressAction())
        qtbot.waitUntil(done)
    assert of(gm.table, "hand")[A] == []


def test_the_piles_the_role_the_deck_and_the_calculator_can_be_read(sit):
    gm = sit(deck=20)
    assert "Deck 20" in read(gm, "round_table")
    assert read(gm, "role").startswith("You are Nobunaga | Shogun | Everyone knows you.")
    gm.press("Ctrl+4", "Ctrl+3")
    assert "Katana | 1 / 1 | Reach 2, wounds 3." in read(gm, "reference")
    chosen = [heard(gm.find(f"calc.players.{n}")).state().checked for n in (4, 5)]
    assert (chosen, said(gm, "calc.role.1")) == ([False, True], "Role of player 2")


def test_no_hand_or_role_can_be_read_behind_the_curtain(sit):
    def after_a_look(hand, roles):
        others = seat(hand=hand, role=roles[0]), seat(stars=1), seat(stars=2), seat(role=roles[1])
        gm = sit(seat(), *others, people=(A, B), turn=B)
        everything = []
        for keys in (("Space", "1"), ("Esc", "Esc")):
            gm.press(*keys)
            found = parts(heard(gm.screen))
            everything.append(Counter((p.role(), p.text(NAME), p.text(DESCRIPTION)) for p in found))
        return everything

    one = after_a_look("katana bo", ("samurai", "ronin"))
    other = after_a_look("parry parry", ("ronin", "samurai"))
    assert one[0] != other[0]
    assert one[1] == other[1]
