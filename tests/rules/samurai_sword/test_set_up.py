import re
from collections import Counter

import pytest

from bosque import FileError, Table
from tests.rules.samurai_sword.tables import (
    A,
    B,
    C,
    D,
    E,
    of,
    position,
    seat,
    sizes,
)

GAME = {"game": "samurai-sword"}


@pytest.mark.parametrize(
    ("players", "samurai", "ninjas", "ronin", "honours", "deck"),
    [
        (3, 0, 2, 0, (6, 3), 76),
        (4, 1, 2, 0, (5, 3), 70),
        (5, 1, 2, 1, (5, 3), 64),
        (6, 1, 3, 1, (5, 4), 57),
        (7, 2, 3, 1, (5, 4), 50),
    ],
)
def test_ss_6_to_ss_9_the_deal(players, samurai, ninjas, ronin, honours, deck):
    game = Table.new(GAME | {"players": players}, seed=players)
    assert Counter(of(game, "role")) == Counter(
        shogun=1, samurai=samurai, ninja=ninjas, ronin=ronin
    )
    assert of(game, "honour") == [honours[0]] + [honours[1]] * (players - 1)
    assert sizes(game)[B:] == [5, 5, 6, 6, 7, 7][: players - 1]
    drawn = 2 + (players == 3) + (of(game, "character")[A] == "hideyoshi")
    assert (sizes(game)[A], len(game.view()["deck"])) == (4 + drawn, deck - drawn)
    assert (of(game, "role")[A], len(set(of(game, "character")))) == ("shogun", players)


def test_a_person_may_be_dealt_any_seat():
    deals = [of(Table.new(GAME | {"people": 1}, seed), "bot") for seed in range(30)]
    assert {bots.index(False) for bots in deals} == {A, B, C, D, E}
    assert {bots.count(False) for bots in deals} == {1}


def test_a_view_can_be_given_back_as_a_position():
    view = Table.new(GAME, seed=3).view()
    again = Table.new(GAME | {key: view[key] for key in ("seats", "deck", "discard")}).view()
    assert again["seats"][B:] == view["seats"][B:]
    assert again["deck"][-40:] == view["deck"][-40:]


def test_names_may_be_typed_with_capitals_and_accents():
    typed = {"role": "Shōgun", "character": "Hanzō", "hand": ["Battle Cry"]}
    game = Table.new(GAME | {"variant": " SUMMARY ", "seats": [typed, {}, {}]})
    assert (of(game, "character")[A], of(game, "hand")[A][0]) == ("hanzo", "battle-cry")
    assert game.view()["variant"] == "summary"


def test_cards_may_be_named_in_spanish_and_numbers_typed_as_text():
    typed = {
        "honour": " +3",
        "hand": [" Ceremonia del TÉ ", "distraccion"],
        "in_play": ["Armadura"],
    }
    plain = {"honour": 3, "hand": ["tea-ceremony", "diversion"], "in_play": ["armor"]}
    games = [
        Table.new(GAME | {"players": "+3", "phase": "Play ", "seats": [typed, {}, {}]}, seed=1),
        Table.new(GAME | {"players": 3, "phase": "play", "seats": [plain, {}, {}]}, seed=1),
    ]
    games[0].do({"type": "play", "card": "Distracción ", "target": "+1"})
    games[1].do({"type": "play", "card": "diversion", "target": 1})
    assert games[0].view() == games[1].view()


def test_the_words_of_a_draw_and_of_an_ending_may_have_capitals():
    game = Table.new(position(seat("ieyasu"), phase="draw", discard=["katana"]) | {"deck": None})
    game.do({"type": "draw", "source": " Discard"})
    assert "katana" in of(game, "hand")[A]
    ending = {"cause": "Last standing", "sword_master": "Rōnin"}
    assert Table.new(position(phase="over", ending=ending)).view()["winner"] == "ronin"


def test_dealing_again_keeps_the_company_and_the_variant():
    game = Table.new(GAME | {"players": 4, "variant": "summary"}, seed=1)
    game.do({"type": "set_player", "seat": B, "name": "Ana", "bot": False})
    before = game.view()
    game.restart()
    assert (game.view()["variant"], sorted(of(game, "name"))) == ("summary", ["", "", "", "Ana"])
    assert game.view()["deck"] != before["deck"]


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        (GAME | {"players": 2}, "players: This must be at least 3"),
        (GAME | {"players": 8}, "players: This must be at most 7"),
        (GAME | {"variant": "house"}, "variant: “house” is not one of"),
        (GAME | {"seats": []}, "seats: The game is for 3 to 7"),
        (
            GAME | {"deck": ["katanna"]},
            "deck[0]: There is no card “katanna”. Did you mean “katana”",
        ),
        (GAME | {"deck": ["Armadurra"]}, "Did you mean “armadura”"),
        (GAME | {"deck": ["bo"] * 91}, "deck: This can have at most 90 items"),
        (GAME | {"deck": ["o" * 201]}, "deck[0]: This is longer than 200"),
        (GAME | {"seats": [{}] * 8}, "seats: This can have at most 7 items"),
        (position(seat(honor=3)), "seats[0].honor: Unknown key. Did you mean “honour”"),
        (position(seat(honour=10**400)), "seats[0].honour: This must be at most 999"),
        (position(seat(honour=999)), "seats: The table can have at most 999 Honor"),
        (GAME | {"deck": ["katana"] * 2}, "“katana”: the scenario has 2, and the game has 1"),
        (position(discard=[]), "“bokken”: the scenario has 0, and the game has 6"),
        (position() | {"players": 4}, "players: There are 5 seats"),
        (position(seat(role="ronin")), "seats: With 5 players the roles are"),
        (position(seat(role="samurai"), seat(role="shogun")), "The Shogun sits in seat 0"),
        (position(seat("tomoe"), seat("tomoe")), "seats[1].character: Another seat"),
        (
            position(seat("hanzo", resilience=5)),
            "seats[0].resilience: This character has at most 4",
        ),
        (position(seat(in_play=["bo"])), "seats[0].in_play: Only Properties"),
        (position(seat(in_play=["bushido"] * 2)), "Only one Bushido"),
        (position(turn=6), "turn: There are 5 seats"),
        (position(phase="answer"), "phase: This position can't"),
        (position(phase="over"), "phase: This position can't"),
    ],
)
def test_a_bad_scenario_names_the_place_and_the_cause(scenario, cause):
    with pytest.raises(FileError, match=re.escape(cause)):
        Table.new(scenario)
