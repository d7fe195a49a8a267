"""Hazards, strikes and spells with an area: G-5 to G-7."""

import json

import pytest

from bosque import FileError, RuleError
from tests.ravine import FIRE, chief, on_the_ravine, push, tarion, waiting, where
from tests.scenes import (
    aspect,
    aspects,
    do,
    marked,
    orc,
    passes,
    refused,
    seen,
    shifts,
    shoot,
    told,
    turn,
)

CURRENT = FIRE | {
    "id": "current",
    "name": "Current",
    "zone": "river",
    "strength": 2,
    "carries_to": "pool",
}
PROUD = {"aspects": ["Proud"], "fate_points": 2}


def burning(*fighters, **hazard):
    """Round 2 has just begun, with a fire on the bridge."""
    table = on_the_ravine(*fighters, hazards=[FIRE | hazard])
    while table.state.round == 1:
        assert waiting(table) is None
        passes(table)
    return table


@pytest.mark.parametrize(("dice", "hit"), [(-2, 3), (+1, 0)])
def test_example_3_a_fire_of_3_as_round_2_begins(dice, hit):
    table = burning(tarion(), chief("east"))
    assert waiting(table) == ("tarion", 3)
    refused(table, "Tarion must first resist", "pass")
    do(table, "resist", dice)
    assert (table.state.pending.shifts if table.state.pending else 0) == hit


def test_g_5_all_resist_in_turn_order_and_it_gives_no_critical():
    table = burning()
    do(table, "resist", +4)
    assert waiting(table) == ("chief", 3)
    do(table, "resist", +4)
    assert (waiting(table), turn(table), seen(table, "tarion")["critical"]) == (
        None,
        "tarion",
        False,
    )


def test_g_5_last_rounds_total_defence_counts_even_for_whoever_acts_first():
    table = on_the_ravine(tarion(), chief("east"), hazards=[FIRE])
    do(table, "total_defence")
    passes(table)
    do(table, "resist", -2)
    assert shifts(table) == 1
    do(table, "absorb")
    assert (turn(table), seen(table, "tarion")["total_defence"]) == ("tarion", None)


def test_g_5_whoever_crosses_resists_once_they_stop_and_only_once_a_round():
    table = on_the_ravine(tarion("west"), chief("east", fuerza=4), hazards=[FIRE])
    do(table, "run", 0, to="east")
    assert (where(table, "tarion"), waiting(table)) == ("east", ("tarion", 3))
    do(table, "resist", +4)
    do(table, "give_turn", fighter="chief")
    do(table, "add_fighter", fighter=orc("slow", "west", alerta=-1))
    push(table, "bridge", 0, 0, target="tarion")
    assert (where(table, "tarion"), waiting(table)) == ("bridge", None)


def test_g_5_a_riders_step_crosses_it():
    table = on_the_ravine(tarion("west", {"mount": {"speed": 2}}), chief("east"), hazards=[FIRE])
    do(table, "pass", step="east")
    assert waiting(table) == ("tarion", 3)


def test_g_5_whoever_pushes_someone_in_is_the_attacker():
    table = on_the_ravine(tarion("west"), chief("west"), hazards=[FIRE])
    push(table, "bridge", 0, 0)
    do(table, "resist", 0)
    assert table.view()["pending"]["attacker"] == "tarion"


def test_g_5_a_current_carries_off_and_deals_no_hit():
    table = on_the_ravine(hazards=[CURRENT])
    push(table, "river", +1, 0)
    do(table, "resist", +4)
    do(table, "resist", -1)
    assert (where(table), table.view()["pending"], marked(table, "chief")) == ("pool", None, [])


def test_g_5_smoke_makes_the_light_poor():
    table = on_the_ravine(tarion("west", arco=4), chief(), hazards=[FIRE | {"kind": "smoke"}])
    shoot(table, "chief")
    assert shifts(table) == 3


def test_g_5_the_gms_fighters_all_resist_at_once_and_each_hit_is_answered():
    goblins = orc("goblins", "bridge", {"minions": {"count": 3}})
    table = burning(tarion(), chief(), orc("ogre", "bridge"), goblins)
    do(table, "resist_all", -1, -1, 0)
    assert seen(table, "goblins")["minions_standing"] == 1
    hits = []
    while table.state.pending:
        hits.append((table.state.pending.target, shifts(table)))
        do(table, "absorb")
    assert (hits, waiting(table)) == ([("chief", 2), ("ogre", 3)], ("tarion", 3))


def test_the_gm_can_spare_someone_or_force_play_on():
    table = burning()
    do(table, "spare")
    assert waiting(table) == ("chief", 3)
    do(table, "pass", force=True)
    assert (waiting(table), turn(table)) == (None, "chief")


def test_a_player_resists_from_their_seat_and_tags_after_the_dice():
    table = burning(tarion(sheet=PROUD | {"own_dice": True}), chief("east"))
    assert table.prompt("tarion")["question"] == "Resist Fire 3"
    table.do({"type": "resist"}, [-1], seat="tarion")
    assert shifts(table) == 2
    table.amend({"type": "resist", "tags": ["sheet:tarion:proud"]}, seat="tarion")
    assert (table.view()["pending"], seen(table, "tarion")["fate_points"]) == (None, 1)


def test_a_player_may_tag_a_roll_that_the_gm_made_for_them_but_not_roll_for_another():
    table = burning(chief(alerta=5), tarion(sheet=PROUD))
    with pytest.raises(RuleError):
        table.do({"type": "resist", "fighter": "tarion"}, seat="tarion")
    do(table, "resist", +4)
    do(table, "resist", -1)
    table.amend({"type": "resist", "tags": ["sheet:tarion:proud"]}, seat="tarion")
    assert table.view()["pending"] is None


def test_a_hidden_foe_in_a_fire_holds_up_no_player():
    table = burning(tarion("west"), chief(sheet={"hidden": True}))
    assert (waiting(table), waiting(table, "tarion")) == (("chief", 3), None)
    table.do({"type": "pass"}, seat="tarion")
    assert marked(table, "chief") == [1] and "Chief" not in str(told(table, "tarion"))


def test_a_hidden_hazard_is_resisted_and_never_named_to_the_players():
    table = burning(tarion(), chief("east"), name="Gas", id="gas", hidden=True)
    assert waiting(table, "tarion") == ("tarion", 3)
    shown = [table.view("tarion"), table.prompt("tarion")]
    table.do({"type": "resist"}, seat="tarion")
    assert "gas" not in json.dumps([*shown, table.log("tarion"), table.view("tarion")]).lower()
    assert "Tarion faces something unseen — Gas" in told(table)


def test_the_fog_hides_hazards_and_where_a_current_goes():
    hazards = [FIRE | {"zone": "east"}, CURRENT]
    table = on_the_ravine(tarion("west"), chief(), hazards=hazards, options={"fog": 1})
    (current,) = table.view("tarion")["hazards"]
    assert (current["name"], current["carries_to"]) == ("Current", None)


def test_g_6_it_is_an_aspect_and_a_manoeuvre_must_beat_its_strength():
    for dice, left in ((0, ["Fire"]), (1, [])):
        table = on_the_ravine(hazards=[FIRE])
        do(table, "manoeuvre", dice, skill="fuerza", remove=aspect(table, "Fire"), difficulty=0)
        assert aspects(table) == left == [each["name"] for each in table.view()["hazards"]]


def test_g_6_an_aspect_that_is_made_a_hazard_keeps_its_free_tag():
    table = on_the_ravine()
    do(table, "manoeuvre", 0, skill="fuerza", zone="bridge", aspect="Fire", difficulty=0)
    do(table, "add_hazard", hazard=FIRE)
    (fire,) = table.view()["aspects"]
    assert (fire["kind"], fire["free_for"]) == ("hazard", ["elfos"])


def test_g_6_it_spreads_only_when_asked_and_only_where_it_could_burn():
    table = burning(tarion("west"), chief("east"), spreads=True)
    assert (len(table.state.hazards), table.state.may_spread) == (1, ("fire",))
    refused(table, "can't spread to River", "spread_hazard", hazard="fire", zone="river")
    do(table, "spread_hazard", hazard="fire", zone="west")
    assert [each.zone for each in table.state.hazards] == ["bridge", "west"]


def test_g_7_a_strike_leaves_no_hazard():
    table = on_the_ravine()
    do(table, "strike_zone", zone="bridge", name="Rockfall", strength=4)
    do(table, "resist", +2)
    assert (waiting(table), table.view()["hazards"]) == (("chief", 4), [])


def caster(**spell):
    spells = [{"name": "Storm", "area": True} | spell]
    return tarion("west", {"spells": spells}, erudicion=4)


def test_g_7_everyone_defends_against_the_one_roll_friends_too():
    friend = tarion() | {"id": "ilwen", "name": "Ilwen"}
    table = on_the_ravine(caster(), friend, chief())
    do(table, "attack", +1, target="chief", spell="Storm")
    assert waiting(table) == ("ilwen", 5)
    do(table, "resist", +3)
    do(table, "resist", 0)
    assert (shifts(table), table.view()["pending"]["attacker"]) == (3, "tarion")


def test_g_7_a_spell_with_a_difficulty_hits_each_in_turn():
    table = on_the_ravine(caster(difficulty=2), chief(), orc("ogre", "bridge"))
    do(table, "area_spell", 0, zone="bridge", spell="Storm")
    do(table, "absorb")
    do(table, "absorb")
    assert marked(table, "chief") == marked(table, "ogre") == [2]


def test_a_zones_aspect_can_be_compelled():
    table = on_the_ravine(hazards=[FIRE])
    fire = aspect(table, "Fire")
    refused(table, "Say who is compelled", "compel", aspect=fire, accepted=True)
    do(table, "offer_compel", aspect=fire, fighter="tarion")
    table.do(table.options("tarion")[0], seat="tarion")
    assert (seen(table, "tarion")["fate_points"], table.view()["compels"]) == (1, [])


@pytest.mark.parametrize(
    ("hazards", "cause"),
    [
        ([FIRE | {"zone": "brige"}], r"hazards\[0\].*Did you mean “bridge”"),
        ([FIRE, FIRE | {"id": ""}], "already has “Fire”"),
        ([FIRE, FIRE | {"zone": "west"}], "“fire” is taken"),
        ([FIRE | {"carries_to": "bridge"}], "another zone"),
    ],
)
def test_a_scenarios_hazards_are_checked(hazards, cause):
    with pytest.raises(FileError, match=cause):
        on_the_ravine(hazards=hazards)
