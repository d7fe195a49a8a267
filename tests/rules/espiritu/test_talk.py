import pytest

from bosque import PLAYERS, RuleError, Table
from tests.scenes import aspect, do, elf, hit, orc, passes, refused, scene, seen, told

PROUD = {"aspects": ["Proud"], "fate_points": 2}


@pytest.fixture
def council():
    people = (
        elf("ana", sheet=PROUD, socializar=3),
        elf("bel", sheet=PROUD),
        orc("elder", voluntad=2),
    )
    fighters = [each | {"zone": None} for each in people]
    return Table.new({"game": "espiritu", "story": True, "fighters": fighters}, seed=1)


def roll(table, *dice, **fields):
    do(table, "skill_roll", *dice, fighter="ana", skill="socializar", **fields)
    return table.log()[-1]["type"]


@pytest.mark.parametrize(("dice", "outcome"), [(0, "succeeds"), (-1, "ties"), (-2, "fails")])
def test_w_32_a_roll_against_a_character_must_beat_them(council, dice, outcome):
    assert roll(council, dice, 0, target="elder", defence="voluntad", about="For leave") == outcome
    assert "Ana rolls against Elder — For leave" in told(council)
    assert council.state.is_talk and not council.state.begun


def test_w_32_a_tag_counts_against_a_character(council):
    tags = [next(a["id"] for a in council.view()["aspects"] if a["fighter"] == "ana")]
    assert roll(council, -2, 0, target="elder", defence="voluntad", tags=tags) == "succeeds"
    assert seen(council, "ana")["fate_points"] == 1


def test_w_33_each_of_the_party_rolls_and_may_add_only_to_their_own(council):
    do(council, "party_roll", 0, 2, skill="socializar", difficulty=3)
    assert [e["type"] for e in council.log()[-2:]] == ["makes_it", "does_not_make_it"]
    boost = {"type": "party_roll", "skill": "socializar", "extras": {"bel": {"boost": 1}}}
    with pytest.raises(RuleError):
        council.amend(boost, seat="ana")
    council.amend(boost, seat="bel")
    assert (council.log()[-1]["type"], seen(council, "bel")["fate_points"]) == ("makes_it", 1)


def test_a_called_roll_is_against_what_the_gm_said(council):
    call = {"fighter": "ana", "skill": "socializar", "difficulty": 8, "about": "The oath"}
    do(council, "call_for_rolls", calls=[call])
    assert council.prompt("ana")["awaited"] and council.prompt("bel") is None
    (option,) = council.options("ana")
    with pytest.raises(RuleError):
        council.do(option | {"difficulty": -5}, seat="ana")
    council.do(option, seat="ana")
    assert (council.log()[-1]["type"], council.state.calls) == ("fails", ())


def test_a_fight_with_no_map_has_one_zone(council):
    do(council, "set_story", story=False)
    (zone,) = council.state.map.zones
    assert {f.zone for f in council.state.fighters.values()} == {zone.id}
    passes(council)
    refused(council, "End the scene", "set_story", story=True)


def test_compels_and_concessions_record_their_terms():
    table = scene(elf(sheet=PROUD), orc())
    do(table, "offer_compel", aspect=aspect(table, "Proud"), terms="Insult the elder")
    table.do({"type": "compel", "aspect": aspect(table, "Proud"), "accepted": True}, seat="elf")
    do(table, "deal_hit", target="elf", shifts=3)
    table.do({"type": "offer_concession", "terms": "I keep my bow"}, seat="elf")
    do(table, "concede", accepted=True)
    lines = " ".join(told(table, PLAYERS))
    assert "— Insult the elder" in lines and "— I keep my bow" in lines


def test_a_fight_ends_with_its_toll_and_the_beaten_can_stay_out():
    table = scene(elf(sheet=PROUD), orc(), orc("lurker", sheet={"hidden": True}))
    passes(table)
    hit(table, 3, "elf", moderate="Cut")
    do(table, "set_fate_points", fighter="elf", points=0)
    do(table, "deal_hit", target="orc", shifts=3)
    do(table, "concede", accepted=True)
    do(table, "end_scene", beaten_stay_out=True)
    view = table.view(PLAYERS)
    own, foe = view["aftermath"]["tolls"]
    assert (own["consequences"], own["boxes"], own["spent"]) == (["Cut"], 1, 2)
    assert foe["has_conceded"] and view["story"] and seen(table)["out"]
