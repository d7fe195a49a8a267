"""A script gets the rules that the window does, and what is shown of them is true."""

import pytest

from bosque import PLAYERS, Table
from rules.espiritu.bot.player import Tactician
from rules.espiritu.drafts.draft import Draft, Situation
from rules.espiritu.fairness import Estimate, judging, winning_in_words
from rules.espiritu.library.quick_line import quick_foes
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.pass_turn import Pass
from rules.espiritu.moves.gm.joining import AddFighters
from rules.espiritu.moves.harm.first_aid import FirstAid
from rules.espiritu.prompts.out_of_turn import fighter_options
from rules.espiritu.prompts.situations import situation_at
from rules.espiritu.prompts.story import growth_choices
from rules.espiritu.prompts.turn import gms_prompt
from tests.scenes import (
    aspects,
    do,
    elf,
    fighter,
    hit,
    marked,
    orc,
    passes,
    refused,
    scene,
    seen,
    shifts,
    shoot,
    strike,
    told,
    turn,
)

HEALER = {"stunts": ["sanador"]}


def hint_for(table, action):
    return gms_prompt(Situation(table.state, Draft(action))).hint.replace("\xa0", " ")


@pytest.mark.parametrize(("zone", "expected"), [("z2", 4), ("z3", 3)])
def test_w_11_a_shot_at_three_zones_is_one_less(zone, expected):
    table = scene(elf(arco=4), orc(zone=zone))
    shoot(table)
    assert shifts(table) == expected


@pytest.mark.parametrize(
    ("given", "at_first", "with_a_third"),
    [
        ({}, 2, 3),
        ({"gm_fate_points": 7}, 7, 7),
        ({"gm_fate_points": 0}, 0, 0),
        ({"options": {"gm_pool_by_players": False}}, 0, 0),
    ],
)
def test_the_pool_follows_the_players_unless_it_is_given(given, at_first, with_a_third):
    table = scene(elf(), elf("two"), orc(), **given)
    for each in (table, Table.new(table.export())):
        assert each.view()["gm_fate_points"] == at_first
        do(each, "add_fighter", fighter=elf("three"))
        assert each.view()["gm_fate_points"] == with_a_third


def ambushed(*dice, orcs_sheet=None, **more):
    table = scene(
        elf(sigilo=4, arco=2, alerta=0), orc(sheet=orcs_sheet, alerta=3, combate=1), **more
    )
    do(table, "ambush", *dice, fighter="elf")
    return table


def test_w_7_the_surprised_act_last_and_cannot_take_cover_first():
    table = ambushed(0, 0)
    assert (table.view()["order"], turn(table)) == (["elf", "orc"], "elf")
    refused(table, "is surprised", "total_defence", fighter="orc")
    assert {"type": "total_defence", "fighter": "orc"} not in table.options()
    passes(table, 2)
    assert (table.view()["round"], turn(table)) == (2, "orc")


def test_w_7_the_surprised_come_after_those_who_wait():
    table = ambushed(0, 0)
    do(table, "wait")
    assert turn(table) == "elf"


def test_w_7_an_ambush_in_mid_fight_sets_back_whoever_was_about_to_act():
    table = scene(elf("first", alerta=5), orc(alerta=3), elf(sigilo=4, alerta=0))
    passes(table)
    do(table, "ambush", 0, 0, fighter="elf")
    assert turn(table) == "elf"


def test_w_7_is_a_house_rule_that_saw_it_coming_escapes():
    assert turn(ambushed(0, 0, options={"house": {"surprised_act_last": False}})) == "orc"
    assert turn(ambushed(0, 0, orcs_sheet={"stunts": ["verlo-venir"]})) == "orc"


@pytest.mark.parametrize(("alertness", "defence"), [(0, 2), (4, 3)])
def test_danger_sense_helps_whoever_wins_the_ambush_roll(alertness, defence):
    table = ambushed(0, alertness, orcs_sheet={"stunts": ["sentir-el-peligro"]})
    do(table, "give_turn", fighter="elf")
    assert f"= {defence}" in str(table.tell(strike(table)[0]).rolls[1]).replace("\xa0", " ")
    passes(table)
    do(table, "give_turn", fighter="elf")
    assert "= 1" in str(table.tell(strike(table)[0]).rolls[1]).replace("\xa0", " ")


def test_w_22_the_weakest_of_mixed_minions_fall_first():
    def band(id, quality):
        return orc(id, sheet={"minions": {"quality": quality, "count": 2}, "leader": "orc"})

    table = scene(elf(), orc(), band("guards", 3), band("goblins", 1))
    do(table, "deal_hit", target="orc", shifts=2)
    assert [seen(table, id)["minions_standing"] for id in ("guards", "goblins")] == [2, 0]


@pytest.mark.parametrize(("dice", "heals"), [(2, False), (3, True)])
def test_w_26_first_aid_takes_three_shifts_for_a_mild_consequence(dice, heals):
    hurt = {"consequences": {"mild": "Cut"}, "stress": {"physical": [1]}}
    table = scene(elf(sheet=HEALER), elf("hurt", sheet=hurt))
    assert "it costs Hurt an action" in hint_for(table, FirstAid(patient="hurt"))
    do(table, "first_aid", dice, patient="hurt", mild=True)
    assert ("Cut" not in aspects(table), marked(table, "hurt") == [1]) == (heals, heals)


def test_swapping_a_stunt_away_warns_if_another_needs_it():
    stunts = ["sentir-el-peligro", "verlo-venir"]
    state = scene(elf(sheet={"stunts": stunts, "granted": ["change"]})).state
    swaps = next(
        x for x in growth_choices(state, state.fighter("elf")) if x.id == "grow.other_stunt"
    )
    assert [each.cost for each in swaps.options] == ["Needed for Saw It Coming", ""]


def test_a_block_is_in_the_sum_before_the_roll():
    table = scene(orc("guard", combate=4, alerta=5), elf(arco=3), orc())
    do(table, "block", 0, protect="orc")
    shot = Attack(target="orc", skill="arco")
    assert hint_for(table, shot).endswith("it must also beat Guard's block of 4")


def test_a_players_foe_does_not_turn_the_verdict_round():
    ogres = [fighter(f"ogre{n}", "Ogres", combate=6) for n in range(3)]
    heroes = [fighter(id, "Heroes", sheet={"player": True}) for id in ("ana", "bel")]
    table = scene(*ogres, *heroes)
    do(table, "edit_fighter", fighter="ogre0", changes={"player": True})
    list(judging(table.state, estimate := Estimate(), most=10))
    assert (estimate.grade, winning_in_words(table.state)) == ("deadly", "Victory: Heroes")


def test_one_who_conceded_is_shown_so_with_their_terms_and_is_not_sentenced():
    table = scene(elf(combate=4), orc())
    strike(table)
    do(table, "concede", accepted=True, terms="He drops the horn")
    asked = gms_prompt(situation_at(table))
    assert not any(each.id.startswith("fate.") for each in asked.choices) and asked.hint == ""
    offered = [each.id for each in fighter_options(table.state, table.state.fighter("orc"))]
    assert "fate.fled" in offered and "fate.dead" not in offered
    for _moment in ("in the fight", "after it"):
        assert "Conceded · He drops the horn" in " ".join(table.game.summary(table.state, PLAYERS))
        do(table, "end_scene")
    do(table, "set_out", fighter="orc", out=False)
    assert (seen(table)["has_conceded"], seen(table)["terms"]) == (False, "")


def bystanders(**more):
    return scene(elf(combate=3), orc(), fighter("herald", "Neutral", alerta=1), **more)


def test_w_39_a_neutral_is_nobodys_foe_and_need_not_be_beaten():
    table = bystanders()
    assert seen(table, "herald")["side_number"] == -1
    assert {each["target"] for each in table.options() if each["type"] == "attack"} == {"orc"}
    passes(table)
    assert Tactician().plan(table.state).move == Pass()
    hit(table, 20)
    assert (table.view()["winner"], table.game.verdict(table.state).winner) == ("elfos", "elfos")


def test_w_39_foes_go_for_a_neutral_only_if_the_party_is_there_to_protect_them():
    def orcs_target(**more):
        table = bystanders(**more)
        do(table, "edit_fighter", fighter="orc", changes={"skills": {"combate": 2}})
        passes(table, 2)
        return Tactician().plan(table.state).move.target

    assert (orcs_target(), orcs_target(aim={"kind": "protect", "fighter": "herald"})) == (
        "elf",
        "herald",
    )


@pytest.mark.parametrize("line", ["Spy: neutral, hidden", "Espía (neutral, oculta): Arco 2"])
def test_the_quick_line_takes_neutral_and_hidden(line):
    (spy,) = quick_foes(scene(elf(), orc()).state, line)
    assert (spy.side, spy.hidden, spy.is_entering) == ("Neutral", True, False)


def test_those_typed_in_mid_fight_are_hidden_until_revealed_and_lurkers_stay_so():
    table = scene(elf(), orc())
    passes(table)
    for line in ("Wolf x2: Melee 2", "Lurker: hidden", "Ithil: elf"):
        table.do(AddFighters(fighters=tuple(quick_foes(table.state, line))))
    assert list(table.view(PLAYERS)["fighters"]) == ["elf", "orc", "ithil"]
    assert "Wolf" not in " ".join(told(table, PLAYERS))
    do(table, "reveal_newcomers")
    assert list(table.view(PLAYERS)["fighters"]) == ["elf", "orc", "wolf-1", "wolf-2", "ithil"]
    assert "Wolf 2 enters the scene" in told(table, PLAYERS)
    refused(table, "No newcomer", "reveal_newcomers")
