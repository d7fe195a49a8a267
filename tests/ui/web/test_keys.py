"""A key opens one person's time in a seat, and nobody else's."""

import json

import pytest

from bosque import Table
from tests.rules.blood_honor.story import Story, samurai
from ui.web.host import Host
from ui.web.refusal import Refusal


def host_of(table):
    return Host(table, lambda work: work())


def key_to(host, seat):
    """As a phone takes it."""
    host.follow()
    key = next(hosted.key.secret for hosted in host.seats.values() if hosted.seat == seat)
    host.state(key)
    return key


def seat_of(host, key):
    try:
        host.state(key)
    except Refusal:
        return None
    return host.seat_of(key).seat


def hand_over(table, seat, *to):
    for who in to:
        table.do({"type": "set_player", "seat": seat, "bot": who == "bot"})


@pytest.fixture
def cards(tmp_path):
    seats = [{"name": name, "bot": False} for name in ("Ana", "Bea", "Cai", "Dan")]
    Table.new({"game": "samurai-sword", "seats": seats}, 1).save_copy(tmp_path / "cards.bosque")
    with Table.open(tmp_path / "cards.bosque") as table:
        yield table


def test_a_seat_that_comes_back_from_a_bot_is_free_and_has_a_new_key(cards):
    host = host_of(cards)
    first, neighbour = key_to(host, 1), key_to(host, 2)
    hand_over(cards, 1, "bot", "person")
    with pytest.raises(Refusal, match="no longer works"):
        host.state(first)
    assert not host.has_phone(1) and seat_of(host, neighbour) == 2
    assert json.loads(host.state(key_to(host, 1)))["view"]["seats"][1]["role"]


def test_undoing_a_slip_gives_the_phone_its_seat_back(cards):
    host = host_of(cards)
    key = key_to(host, 1)
    hand_over(cards, 1, "bot")
    assert seat_of(host, key) is None
    cards.undo()
    hand_over(cards, 1, "person")
    cards.do({"type": "set_player", "seat": 1, "name": "Beatriz"})
    assert seat_of(host, key) == 1


@pytest.mark.parametrize("then", ["hand it over again", "undo again"])
def test_a_handing_over_that_is_undone_takes_its_key_with_it(cards, then):
    host = host_of(cards)
    hand_over(cards, 1, "bot", "person")
    second = key_to(host, 1)
    cards.undo()
    if then == "undo again":
        cards.undo()
    else:
        hand_over(cards, 1, "person")
    assert seat_of(host, second) is None and seat_of(host, key_to(host, 1)) == 1


def test_a_key_follows_its_person_through_new_deals_and_no_further(cards):
    def bea():
        return next(n for n, player in enumerate(cards.state.seats) if player.name == "Bea")

    host, seats = host_of(cards), set()
    hand_over(cards, 1, "bot", "person")
    key = key_to(host, 1)
    for _deal in range(6):
        cards.restart()
        assert seat_of(host, key) == bea()
        seats.add(bea())
    hand_over(cards, bea(), "bot")
    cards.restart()
    hand_over(cards, bea(), "person")
    assert len(seats) > 1 and seat_of(host, key) is None


def test_a_seat_may_change_hands_while_nobody_serves_the_file(cards):
    host, path = host_of(cards), cards.autosave.path
    hand_over(cards, 2, "bot", "person")
    old, kept = key_to(host, 1), key_to(host, 2)
    hand_over(cards, 1, "bot", "person")
    cards.close()
    with Table.open(path) as reopened:
        host = host_of(reopened)
        assert (seat_of(host, old), seat_of(host, kept)) == (None, 2)


def test_the_key_that_replaces_a_withdrawn_one_lasts(cards):
    host = host_of(cards)
    hand_over(cards, 1, "bot", "person")
    old = key_to(host, 1)
    host.withdraw("1")
    new = key_to(host, 1)
    assert (seat_of(host, old), seat_of(host_of(cards), new)) == (None, 1)


def test_a_samurai_who_goes_to_the_gm_and_then_to_a_player_has_a_new_key():
    def of_the_clan(is_player):
        story.do("edit_character", character=story["a"].model_dump() | {"player": is_player})

    story = Story(samurai("a"), samurai("b"))
    host = host_of(story.table)
    first, neighbour = key_to(host, "a"), key_to(host, "b")
    of_the_clan(False)
    story.table.undo()
    assert seat_of(host, first) == "a"
    of_the_clan(False)
    of_the_clan(True)
    second = key_to(host, "a")
    story.table.restart()
    assert [seat_of(host, key) for key in (first, second, neighbour)] == [None, "a", "b"]


def test_a_seat_for_a_new_samurai_that_is_made_again_has_a_new_key():
    story = Story(samurai("a"))
    host = host_of(story.table)
    story.do("draft_recruit", seat="new", samurai={})
    first = key_to(host, "new")
    story.do("draft_recruit", seat="new", samurai=None)
    story.do("draft_recruit", seat="new", samurai={})
    assert (seat_of(host, first), seat_of(host, key_to(host, "new"))) == (None, "new")
