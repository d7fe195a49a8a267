"""V-5 to V-7."""

import pytest

from bosque import FileError, Table
from bosque.simulation.autoplay import bot_move
from bosque.words.language import set_language
from rules.samurai_sword.content.variants import OPTIONAL_RULES
from rules.samurai_sword.views.primer import primer
from rules.samurai_sword.views.reference import reference
from tests.rules.samurai_sword.tables import A, B, C, play, refused, seat, sizes, strike, table

DOWN = seat(resilience=0)


def leaving_out(rules, *seats, **more):
    return table(*seats, variant="summary", left_out=rules, **more)


@pytest.mark.parametrize(("variant", "drawn"), [("published", 1), ("summary", 3)])
def test_v_5_ushiwaka_draws_for_wounds_beyond_0(variant, drawn):
    game = table(seat(hand="nodachi"), seat("ushiwaka", resilience=1), variant=variant)
    strike(game, "nodachi", B)
    assert sizes(game)[B] == 1 + drawn


@pytest.mark.parametrize(
    ("variant", "language", "names"),
    [
        ("published", "en", ("Daikyū", "Tanegashima")),
        ("summary", "en", ("Long bow", "Short bow")),
        ("summary", "es", ("Arco largo", "Arco corto")),
    ],
)
def test_v_6_the_longest_weapons_go_by_the_variants_names(variant, language, names):
    set_language(language)
    game = table(seat(hand="daikyu tanegashima"), variant=variant)
    assert {move["text"] for move in game.prompt(A)["moves"]} >= set(names)
    with refused(names[1]):
        play(game, "tanegashima", A)
    attacked = play(game, names[0], B)[0]
    assert (attacked["card"], game.tell(attacked).text.endswith(names[0])) == ("daikyu", True)
    assert names[0] in game.prompt(B)["question"]


@pytest.mark.parametrize(("rules", "winner"), [([], "shogun"), (["sword-master"], None)])
def test_v_7_with_no_sword_master_the_last_one_standing_plays_on(rules, winner):
    game = leaving_out(rules, seat(hand="bo"), DOWN, seat(resilience=1), DOWN, DOWN)
    strike(game, "bo", C)
    assert game.view()["winner"] == winner


@pytest.mark.parametrize(
    ("rules", "points"), [([], 4), (["daimyo"], 3), (["deadly-strike"], 7), ([*OPTIONAL_RULES], 6)]
)
def test_v_7_daimyo_and_the_deadly_strike_count_only_where_they_are_kept(rules, points):
    game = leaving_out(rules, seat(hand="bo daimyo"), seat(honour=1, resilience=1))
    told = {event["type"] for event in strike(game, "bo", B)}
    assert game.view()["score"]["totals"]["shogun"] == points
    assert ("deadly-strike" in told) == ("deadly-strike" not in rules)


def test_v_7_a_teammates_fall_makes_no_sword_master_even_with_no_deadly_strike():
    game = leaving_out(["deadly-strike"], seat(hand="bo"), seat(resilience=1), DOWN, DOWN, DOWN)
    strike(game, "bo", B)
    ending = {"cause": "last-standing", "sword_master": None, "deadly_strike": None}
    assert game.view()["ending"] == ending


@pytest.mark.parametrize(("rules", "move"), [([], "end_phase"), (["daimyo"], "play")])
def test_the_bot_keeps_a_daimyo_only_where_it_scores(rules, move):
    assert bot_move(leaving_out(rules, seat("tomoe", "daimyo"), seat(honour=2))).type == move


def test_what_is_left_out_outlasts_a_deal_and_an_export_and_is_not_taught():
    game = leaving_out([*OPTIONAL_RULES])
    game.restart()
    state = Table.new(game.export()).state
    assert state.left_out == tuple(OPTIONAL_RULES)
    taught = [entry.text for chapter in reference(state) for entry in chapter.entries]
    assert not [text for text in taught if "point" in text]
    assert "last with any" not in primer(state)[-1].text


def test_a_script_gets_the_published_rules_whole():
    view = Table.new({"game": "samurai-sword"}).view()
    assert (view["variant"], view["left_out"], view["reading"]) == ("published", [], [])
    with pytest.raises(FileError, match="left_out: Only the variant"):
        Table.new({"game": "samurai-sword", "left_out": ["daimyo"]})
