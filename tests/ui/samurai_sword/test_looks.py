"""What is shown: whole words, plain text, and both themes."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QWidget

from bosque import Table
from bosque.words.language import set_language
from rules.samurai_sword.content.cards import card_name, full_deck
from tests.rules.samurai_sword.tables import A, B, seat
from tests.ui.gm import settle
from tests.ui.samurai_sword.looking import cut, read
from ui import theme
from ui.samurai_sword.table import seat_plate

NAME = "<b>A&B</b> {0}"
PROPERTIES = ["armor", "armor", "focus", "focus", "fast-draw", "fast-draw", "bushido"]


@pytest.fixture
def shortened(monkeypatch):
    """Every text that is painted with an ellipsis."""
    texts, elided = set(), theme.elided

    def watched(text, face, width):
        if (shown := elided(text, face, width)) != text:
            texts.add(text)
        return shown

    monkeypatch.setattr(theme, "elided", watched)
    return texts


def test_the_felt_and_the_curtain_follow_the_light_theme(sit):
    gm = sit(people=(A, B))

    def lightness():
        table, picture = gm.find("round_table"), gm.window.grab().toImage()
        felt = table.mapTo(gm.window, table.rect().center())
        cloth = gm.screen.curtain.mapTo(gm.window, QPoint(12, 40))
        return [picture.pixelColor(at).lightness() for at in (felt, cloth)]

    assert max(lightness()) < 70
    gm.menu("menu", "light_theme")
    assert min(lightness()) > 190


@pytest.mark.parametrize("size", [7, 9, 12, 16])
def test_every_card_of_a_big_hand_shows_its_whole_name(sit, size):
    set_language("es")
    cards = sorted(full_deck("published"), key=lambda card: -len(card_name(card)))[:size]
    gm = sit(seat(hand=" ".join(cards)))
    gm.press("1")
    assert all(card_name(card) in read(gm, f"card.{card}") for card in cards)
    assert not cut(gm.screen)


def test_every_property_of_a_harmless_seat_stays_on_its_plate(sit):
    set_language("es")
    gm = sit(seat(hand="bo"), seat(resilience=0, in_play=PROPERTIES))
    assert read(gm, "seat.1").endswith("carta. | ×2 | ×2 | ×2")
    assert len(seat_plate.chips(gm.screen.hot_seat.view.seats[B], room=0)) == 5
    assert not cut(gm.find("seat.1"))


def test_the_players_window_cuts_no_figure_and_no_property(sit, shortened):
    set_language("es")
    gm = sit(seat(honour=12, in_play=PROPERTIES, name="Ana"), players=3)
    gm.press("F5")
    gm.window.players.grab()
    plate = gm.window.players.board.plates[A]
    assert (plate.name, plate.notes[1]) == ("Nobunaga (Ana)", "Cartas en la mano: 1")
    assert not shortened & set(plate.notes)


def test_a_name_that_looks_like_markup_stays_text(sit):
    gm = sit(seat(hand="geisha bo"), seat(honour=1, resilience=1, in_play=["focus"]), people=(A, B))
    for field in ("name.0", "name.1", "title"):
        gm.click(field)
        gm.find(field).selectAll()
        gm.find(field).insert(NAME)
        gm.press("Return")
    assert gm.screen.curtain.call.text() == f"Pass the computer to Nobunaga ({NAME})"
    gm.press("Space", "2", "B")
    assert gm.screen.bar.hint.text() == f"What does Hanzō ({NAME}) lose?"
    widgets = gm.screen.findChildren(QWidget)
    tips = [QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText() for widget in widgets]
    assert {NAME in tip for tip in tips if "{0}" in tip} == {True}
    formats = {label.textFormat() for label in gm.screen.findChildren(QLabel) if label.text()}
    assert formats == {Qt.TextFormat.PlainText}
    gm.press("Esc", "1", "B", "Space", "Return")
    assert f"Shogun · {NAME}" in read(gm, "score")
    assert gm.screen.board(gm.screen.hot_seat.view).plates[B].name == f"Hanzō ({NAME})"
    again = Table.new(gm.table.export())
    assert again.name == NAME
    assert f"1. Hanzō ({NAME}), Samurai" in "".join(again.game.describe(again.state))


def test_the_prompts_and_the_result_fit_in_spanish_with_named_players(sit):
    set_language("es")
    attacker = seat("hideyoshi", "bushido geisha battle-cry", name="Guillermo")
    victim = seat("nobunaga", "parry", name="Fernanda", honour=1, resilience=1, in_play=["focus"])
    gm = sit(attacker, victim, people=(A, B))
    for key in ("Space", "1", "2", "B", "Esc", "3", "Return", "Space", "S"):
        gm.press(key)
        assert not cut(gm.screen)
    assert "Samurái · Fernanda" in read(gm, "score")
    assert read(gm, "role").startswith("Fin del juego")


def test_the_heading_fits_beside_the_buttons_of_paused_bots(sit):
    set_language("es")
    gm = sit(seat("hideyoshi", "battle-cry"))
    gm.press("1", "Return", "P")
    assert gm.shown("take_back")
    assert not cut(gm.screen.bar)


@pytest.mark.parametrize("players", [3, 7])
@pytest.mark.parametrize(
    ("percent", "size"), [(80, (1280, 720)), (100, (1180, 720)), (200, (1920, 1080))]
)
def test_no_page_is_cut_at_any_size_of_text(sit, players, percent, size):
    set_language("es")
    theme.apply_theme(False, percent)
    victim = seat("nobunaga", honour=1, resilience=1, in_play=PROPERTIES)
    attacker = seat("hideyoshi", "daikyu geisha battle-cry")
    gm = sit(attacker, victim, seat("benkei", in_play=["armor"]), players=players, people=(A, B))
    gm.window.resize(*size)
    settle()
    for key in ("Space", "2", "B", "Esc", "1", "B", "Space", "S", "Ctrl+4", "Ctrl+3"):
        gm.press(key)
        assert not cut(gm.screen), key
        plates = [plate for n in range(players) for plate in gm.shown(f"seat.{n}")]
        assert all(p.parentWidget().rect().contains(p.geometry()) for p in plates)
        assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(plates, 2))
    assert gm.table.view()["over"]
