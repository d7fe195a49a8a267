"""The chronicle follows the game, and its text can be searched, selected and copied."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from tests.scenes import elf, orc, turn
from tests.ui.gm import LEFT, PLAIN
from ui.chronicle import model


def test_the_chronicle_follows_undos_and_amendments_past_its_first_page(fight, monkeypatch):
    monkeypatch.setattr(model, "PAGE", 6)
    gm = fight(elf(), orc())

    def shown_and_whole():
        return gm.chronicle, [gm.table.tell(event) for event in gm.table.log()]

    gm.press(*["P"] * 14)
    gm.menu("menu", "language", "en")  # A new screen, which tells the last page alone.
    shown, whole = shown_and_whole()
    assert 0 < len(shown) < len(whole) and gm.shown("earlier")
    for keys in (["T", "Return"], ["Ctrl+Z"] * 8, ["Ctrl+Y"] * 3, ["T", "Return"]):
        gm.press(*keys)
        shown, whole = shown_and_whole()
        assert shown and shown == whole[-len(shown) :]
    gm.roll("++++")
    while gm.shown("earlier"):
        gm.click("earlier")
    shown, whole = shown_and_whole()
    assert shown == whole and whole[-2].rolls[0].roll.total == 4


def test_a_long_sitting_keeps_only_the_chronicles_last_pages(fight, monkeypatch):
    monkeypatch.setattr(model, "PAGE", 4)
    gm = fight(elf(), orc())
    gm.press(*["P"] * 30)
    shown, whole = (
        gm.chronicle,
        [gm.table.tell(event) for event in gm.table.log()],
    )
    assert 0 < len(shown) < len(whole) and shown == whole[-len(shown) :] and gm.shown("earlier")


def test_a_search_finds_cards_of_the_whole_scene_with_or_without_accents(fight, monkeypatch):
    monkeypatch.setattr(model, "PAGE", 4)
    gm = fight(elf(sheet={"name": "Lúthien"}), orc())
    gm.press("D", *["P"] * 10)
    gm.click("chronicle.search")
    gm.type("luthien defence")
    assert [x.text for x in gm.chronicle] == ["Lúthien takes total defence (+2)"]
    gm.press("Esc")
    assert len(gm.chronicle) > 3


def test_cards_are_selected_and_copied_and_the_games_keys_go_on(fight):
    gm = fight(elf(), orc())
    gm.press("T")
    gm.roll("++0-")
    gm.click("chronicle", QPoint(40, 14))
    gm.press("P")
    gm.click("chronicle", QPoint(40, 14))
    gm.press("Ctrl+A", "Ctrl+C")
    copied = QApplication.clipboard().text()
    assert copied.startswith("Elf makes a roll") and "[+ + 0 -]" in copied
    assert ("Orc passes" in copied, turn(gm.table)) == (True, "elf")


def test_a_double_click_lets_part_of_a_card_be_selected(fight):
    gm = fight(elf(), orc())
    gm.press("D")
    gm.click("chronicle", QPoint(40, 14))
    QTest.mouseDClick(gm.find("chronicle").viewport(), LEFT, PLAIN, QPoint(40, 14))
    text = gm.find("chronicle").findChild(QTextEdit)
    assert text.find("total defence")
    gm.press("Ctrl+C")
    assert QApplication.clipboard().text() == "total defence"
