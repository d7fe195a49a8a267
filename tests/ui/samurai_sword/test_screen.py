"""The card table, played with real mouse and key events."""

from collections import Counter
from random import Random

import pytest
from PySide6.QtTest import QTest

from bosque import Table
from bosque.in_play.history import History
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    of,
    seat,
    table,
)
from tests.ui.gm import LEFT, settle
from tests.ui.samurai_sword.looking import all_words, cards_shown, read, said
from ui.chronicle.model import PAGE


def test_the_new_game_page_sets_seats_people_and_variant(open_window):
    gm = open_window()
    gm.press("Ctrl+N")
    start = gm.find("new.samurai-sword.0.start")
    assert start.visibleRegion().boundingRect() == start.rect(), "it takes scrolling to find"
    for name in ("players.7", "people.2", "variant.published", "start"):
        gm.click(f"new.samurai-sword.0.{name}")
    bots = of(gm.table, "bot")
    assert (len(bots), bots.count(False), gm.table.view()["variant"]) == (7, 2, "published")


def test_a_weapon_shows_every_seats_difficulty_and_hits_one_in_reach(sit):
    gm = sit(seat(hand="bo"), seat(resilience=0), {}, seat("benkei", in_play=["armor"]))
    gm.click("card.bo")
    assert said(gm, "seat.1").startswith("Can’t be attacked")
    assert said(gm, "seat.2") == "Difficulty 1 · 1 wound. 1 distance"
    assert said(gm, "seat.3") == "Difficulty 4 · out of reach. 2 distance + 1 Armor + 1 Benkei"
    gm.click("seat.3")
    assert gm.screen.bar.hint.text() == "Benkei is at Difficulty 4, and Bō reaches 2."
    gm.press("C")
    assert (gm.table.view()["turn"], gm.table.view()["played"]) == (C, ["bo"])


def test_the_hint_says_when_no_attack_is_left(sit):
    gm = sit(seat(hand="bo focus"), people=(A, B))
    gm.press("Space", "1", "B", "Space", "S", "Space")
    assert gm.screen.bar.hint.text() == "Pick a card, or end the turn. No attacks left."
    gm.press("1", "Return")
    assert gm.screen.bar.hint.text() == "Pick a card. 1 attack left."


def test_a_card_that_cannot_be_played_says_why(sit):
    gm = sit(seat(hand="parry focus"))
    gm.click("card.parry")
    assert gm.screen.bar.hint.text() == "A Parry is only played in answer to an attack."
    assert "only played in answer" in gm.find("card.parry").toolTip()
    gm.press("1", "Return")
    assert of(gm.table, "in_play")[A] == ["focus"]


@pytest.mark.parametrize("others", [["focus"], ["focus", "fast-draw", "bushido"]])
def test_a_geisha_asks_what_to_take(sit, others):
    gm = sit(seat(hand="geisha"), seat(in_play=["armor", *others]))
    gm.click("card.geisha"), gm.click("seat.1")
    assert gm.shown("remove.hand")
    gm.click("remove.armor")
    assert of(gm.table, "in_play")[B] == others


def test_the_curtain_falls_whenever_the_deciding_seat_changes(sit):
    seats = seat(hand="bo daimyo"), seat(hand="nodachi")
    gm = sit(*seats, people=(A, B), top="katana kanabo")
    assert (cards_shown(gm), "daimyo ·" in all_words(gm)) == (set(), False)
    gm.press("Space")
    gm.click("card.daimyo"), gm.click("card.daimyo")
    assert "draws katana, kanabō" in all_words(gm)
    gm.click("card.bo"), gm.click("seat.1")
    assert (cards_shown(gm), "katana" in all_words(gm)) == (set(), False)
    assert "nodachi" not in all_words(gm)

    # B holds no Parry and is asked all the same. Stray keys and clicks lift nothing.
    gm.press("Return", "T", "1")
    QTest.mouseDClick(gm.find("lift"), LEFT)
    assert gm.screen.curtain.call.text() == "Pass the computer to Hanzō"
    assert cards_shown(gm) == set()
    gm.click("lift")
    assert (cards_shown(gm), "katana" in all_words(gm)) == ({"nodachi"}, False)
    gm.press("Ctrl+Z")
    assert cards_shown(gm) == set()
    gm.press("Ctrl+Y")
    assert cards_shown(gm) == set()
    gm.press("Space", "Esc")
    assert cards_shown(gm) == set()


def test_another_seats_secrets_change_no_pixel(sit):
    pictures = []
    for hand, roles in (("katana", ("samurai", "ronin")), ("parry", ("ronin", "samurai"))):
        others = seat(hand=hand, role=roles[0]), seat(stars=1), seat(stars=2), seat(role=roles[1])
        gm = sit(seat(hand="tea-ceremony"), *others, top=f"bo bo bo {hand.replace('katana', 'bo')}")
        gm.press("1", "Return")
        pictures.append(gm.screen.grab().toImage())
    assert pictures[0] == pictures[1]


def test_bots_wait_after_an_undo_and_can_be_undone_to_the_persons_move(sit, qtbot):
    gm = sit(seat("tomoe", "parry"))
    gm.menu("pace", "0")
    before = gm.table.view()
    gm.press("T")
    qtbot.waitUntil(lambda: gm.screen.hot_seat.deciding)
    gm.press("Ctrl+Z")
    undone = gm.table.view()
    QTest.qWait(30)
    assert (gm.table.view(), gm.screen.bar.hint.text()) == (undone, "The bots are paused.")
    gm.click("take_back")
    assert gm.table.view() == before
    gm.press("Ctrl+Y")
    gm.click("resume")
    qtbot.waitUntil(lambda: gm.screen.hot_seat.deciding)
    assert not gm.table.can_redo


def test_seats_are_named_and_handed_over(sit):
    gm = sit(seat(hand="bo"))
    gm.fill("name.0", "<b>ana</b>")
    gm.menu("player.1", "person")
    assert gm.screen.curtain.call.text() == "Pass the computer to Nobunaga (<b>ana</b>)"
    assert (of(gm.table, "bot")[:3], cards_shown(gm)) == ([False, False, True], set())


def make_by_hand(gm, move):
    if "card" in move:
        gm.click(f"card.{move['card']}")
    if move["type"] == "play":
        gm.click(f"seat.{move['target']}" if "target" in move else "play")
        if gm.screen.hot_seat.prompt.asks_what_to_take:
            gm.click(f"remove.{move.get('removes', 'hand')}")
    elif "card" not in move:
        gm.click(f"draw.{move['source']}" if "source" in move else move["type"])


@pytest.mark.parametrize(("people", "variant"), [(1, "published"), (4, "summary")])
def test_a_whole_game_by_mouse_and_back_after_closing(open_window, qtbot, people, variant):
    seats = [{"character": name, "honour": 2} for name in ("nobunaga", "ieyasu", "hanzo", "tomoe")]
    scenario = {"game": "samurai-sword", "seats": seats, "people": people, "variant": variant}
    gm, chance = open_window(Table.new(scenario, seed=5)), Random(1)
    gm.menu("pace", "0")
    hot_seat = gm.screen.hot_seat
    while True:
        qtbot.waitUntil(lambda: not hot_seat.bot_decides, timeout=60_000)
        settle()
        if hot_seat.view.over:
            break
        if hot_seat.curtained:
            gm.click("lift")
        move, twin = chance.choice(gm.table.options()), gm.table.fork()
        make_by_hand(gm, move)
        twin.do(move)
        assert gm.table.log()[: len(twin.log())] == twin.log()
    result = read(gm, "score")
    gm.window.close()
    gm = open_window()
    assert read(gm, "score") == result
    gm.click("again")
    assert not gm.table.view()["over"] and gm.shown("seat.0")


def test_the_end_shows_roles_multipliers_daimyo_deadly_strike_and_the_tie_break(sit):
    others = [seat(honour=n) for n in (4, 4, 3, 2, 3)]
    victim = seat(honour=1, resilience=1)
    gm = sit(seat(hand="bo daimyo", honour=4), victim, *others, people=(A, B))
    gm.press("Space", "1", "B", "Space", "Return")
    score = read(gm, "score")
    assert score.startswith(
        "The Ninjas win | Tie-break: the Ninjas win any tie. | Shogun’s team | 7 |"
    )
    assert "Shogun · Nobunaga | 6 | 5 Honor × 1 + 1 Daimyo" in score
    assert "Deadly Strike | −3 | It ended between teammates" in score
    assert score.endswith("9 | 3 Honor × 3")
    gm.press("Ctrl+Z")
    assert not gm.shown("score") and gm.shown("lift")


def test_the_last_person_left_must_lift_the_curtain(sit):
    gm = sit(seat(hand="bo"), seat(hand="nodachi"), people=(A, B))
    gm.press("Space")
    gm.screen.session.do({"type": "set_player", "seat": A, "bot": True})
    assert (cards_shown(gm), "nodachi" in all_words(gm)) == (set(), False)


def test_a_new_deal_lowers_the_curtain_though_the_shogun_is_the_same_character(open_window):
    def keeps_its_shogun(table):
        again = table.fork()
        again.restart()
        return of(again, "character")[0] == of(table, "character")[0]

    scenario = {"game": "samurai-sword", "players": 5, "people": 5}
    gm = open_window(next(filter(keeps_its_shogun, (Table.new(scenario, n) for n in range(200)))))
    gm.press("Space")
    assert cards_shown(gm)
    gm.press("Ctrl+R")
    assert gm.table.can_undo
    assert cards_shown(gm) == set()


def test_a_move_reads_no_more_steps_when_the_history_is_twice_as_long(open_window, monkeypatch):
    steps, read = History.steps, Counter()

    def counted(history, *scene):
        for step in steps(history, *scene):
            read[history] += 1
            yield step

    def steps_read(length):
        game = table(seat(hand="focus", bot=False))
        for n in range(length):
            game.do({"type": "rename", "title": str(n)})
        gm = open_window(game)
        read.clear()
        gm.press("1", "Return")
        assert of(gm.table, "in_play")[A] == ["focus"]
        return read[gm.table.history]

    monkeypatch.setattr(History, "steps", counted)
    assert steps_read(PAGE + 1) == steps_read(2 * PAGE)


def test_an_undo_past_a_stolen_card_is_in_the_chronicle(sit):
    gm = sit(seat(hand="diversion focus"))
    gm.window.session.do({"type": "play", "card": "diversion", "target": B})
    gm.press("Ctrl+Z")
    for _before_and_after_playing_on in range(2):
        told = [line.text for line in gm.chronicle]
        assert told.count("Undone, after it had been seen") == 1
        gm.window.session.do({"type": "rename", "title": "A"})


def test_names_are_typed_one_after_another(sit):
    gm = sit(seat())
    gm.click("name.3")
    for name in ("Pat", "Tut", "Utt"):
        gm.type(name)
        gm.press("Return")
    assert [player.name for player in gm.table.state.seats][3:] == ["Pat", "TutUtt"]
    assert gm.table.state.phase == "play"
