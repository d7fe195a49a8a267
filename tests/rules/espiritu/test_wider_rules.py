import pytest

from rules.espiritu.model.groups import group_bonus
from tests.rules.espiritu.test_wider_examples import having, minions
from tests.scenes import (
    aspect,
    aspects,
    do,
    elf,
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

HEALER = having("sanador")
WOUNDED = {
    "stress": {"physical": [1, 2]},
    "consequences": {"mild": "Corte", "moderate": "Cojo", "severe": "Roto"},
}


def house(**rules):
    return {"options": {"house": rules}}


def turns(table, count):
    """Whose turn it is after each of so many passes."""
    order = []
    for _ in range(count):
        passes(table)
        order.append(turn(table))
    return order


def test_w_2_anyone_rolls_at_any_time_and_a_tie_succeeds():
    table = scene(elf(), orc(musica=2))
    do(table, "skill_roll", 0, fighter="orc", skill="musica", difficulty=2)
    assert (told(table)[-1], turn(table), table.state.begun) == ("Success. Shifts: 0", "elf", False)


@pytest.mark.parametrize(
    ("second", "stress"),
    [
        ({"limited_by": "fuerza"}, 1),
        ({"limited_by": "alerta"}, 2),
        ({"complemented_by": "alerta"}, 3),
        ({"complemented_by": "fuerza"}, 2),
    ],
)
def test_w_3_limiting_and_complementing(second, stress):
    table = scene(elf(arco=2), orc())
    shoot(table, **second)
    assert shifts(table) == stress


def test_w_10_refresh_tops_up_and_keeps_a_surplus():
    table = scene(
        elf(), elf("rich", sheet={"fate_points": 9}), elf("poor", sheet={"refresh": 3}), orc()
    )
    do(table, "refresh")
    assert [each["fate_points"] for each in table.view()["fighters"].values()] == [7, 9, 3, 0]


@pytest.mark.parametrize(("adds_up", "stress"), [(True, 2), (False, 4)])
def test_w_12_the_gm_can_say_the_cover_and_the_light(adds_up, stress):
    table = scene(elf(arco=6, alerta=6), orc(), **house(bow_penalties_add_up=adds_up))
    shoot(table, cover="heavy", light="dark")
    assert shifts(table) == stress


def test_w_16_a_flat_point_for_either_side_and_rerolls_that_keep_their_dice():
    rich = {"fate_points": 2, "aspects": ["A"]}
    table = scene(elf(sheet=rich), orc(sheet=rich | {"aspects": ["B"]}))
    attack = {"type": "attack", "target": "orc", "skill": "combate", "boost": 1}
    theirs, own = {"aspect": aspect(table, "B"), "defence": True}, {"aspect": aspect(table, "A")}
    table.do(attack, [0, 0])
    table.amend(attack | {"rerolls": [theirs]}, [None, None, -3])
    table.amend(attack | {"rerolls": [theirs, own], "defence_boost": 1}, [None, None, None, 2])
    assert (shifts(table), seen(table, "elf")["fate_points"], seen(table)["fate_points"]) == (
        5,
        0,
        0,
    )


def test_w_20_the_group_bonus():
    assert [group_bonus(n) for n in range(1, 13)] == [0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]


@pytest.mark.parametrize(("rules", "first"), [({}, "elf"), ({"minion_initiative": 2}, "orc")])
def test_w_20_a_group_is_one_turn_by_its_bare_quality(rules, first):
    table = scene(elf(), orc(sheet=minions(2, 9)), **house(**rules))
    assert (turn(table), len(table.game.picture(table.state).tokens)) == (first, 2)


def test_w_22_attached_minions_move_with_their_leader_and_have_no_turn():
    table = scene(elf(), orc(), orc("mob", sheet=minions(1, 3)))
    do(table, "attach", fighter="mob", leader="orc")
    assert turns(table, 3) == ["orc", "elf", "orc"]
    do(table, "pass", step="z1")
    assert seen(table, "mob")["zone"] == "z1"
    do(table, "set_out", fighter="orc", out=True)
    assert turns(table, 2) == ["mob", "elf"]


def test_w_23_mounting_is_a_supplemental_action():
    table = scene(elf(arco=3, sheet={"mount": {"speed": 3}}), orc())
    refused(table, "place of a step", "pass", mounting=True, step="z1")
    shoot(table, mounting=True)
    assert (shifts(table), seen(table, "elf")["mounted"]) == (2, False)
    do(table, "absorb")
    passes(table)
    refused(table, "covers one zone", "pass", step="z2")


def test_w_23_a_mount_with_a_sheet_is_carried_and_can_be_felled():
    table = scene(
        elf(sheet={"mount": {"speed": 2, "sheet": "horse"}}),
        elf("horse", sheet={"takes_consequences": False}),
        orc(arco=9),
    )
    do(table, "pass", step="z2")
    assert (seen(table, "horse")["zone"], turn(table)) == ("z2", "orc")
    shoot(table, "horse")
    assert not seen(table, "elf")["mounted"]


@pytest.mark.parametrize(
    ("alerta", "after"), [(2, ["orc", "elf", "hurt"]), (9, ["orc", "elf", "orc"])]
)
def test_w_24_the_patient_gives_up_their_next_action(alerta, after):
    table = scene(elf(sheet=HEALER), elf("hurt", alerta=alerta, sheet=WOUNDED), orc())
    passes(table, alerta > 3)
    do(table, "first_aid", 1, patient="hurt")
    assert [turn(table), *turns(table, 2)] == after


def test_w_24_first_aid_takes_a_healer_at_hand_once_a_round():
    table = scene(
        elf("lay"), elf(sheet=HEALER), elf("second", sheet=HEALER), elf("hurt", sheet=WOUNDED)
    )
    refused(table, "lacks the stunt Healer", "first_aid", patient="hurt")
    passes(table)
    refused(table, "same zone", "first_aid", patient="hurt", step="z1")
    do(table, "first_aid", 0, patient="hurt")
    assert marked(table, "hurt") == [1, 2]
    refused(table, "already had first aid", "first_aid", patient="hurt")


@pytest.mark.parametrize("allowed", [True, False])
def test_w_26_first_aid_may_remove_a_mild_consequence(allowed):
    table = scene(
        elf(sheet=HEALER), elf("hurt", sheet=WOUNDED), **house(first_aid_removes_mild=allowed)
    )
    do(table, "first_aid", 3, patient="hurt", mild=True)
    assert ("Corte" not in aspects(table), marked(table, "hurt") == [1, 2]) == (allowed, allowed)


def test_w_25_treatment_is_outside_the_fight_and_cuts_the_rest():
    table = scene(
        elf(sheet=HEALER),
        elf("hurt", sheet=WOUNDED),
        elf("other", sheet={"consequences": {"severe": "Grave"}}),
    )
    passes(table)
    refused(table, "End the scene", "treat", fighter="elf", patient="hurt", slot="severe")
    do(table, "end_scene")
    do(table, "treat", 4, fighter="elf", patient="hurt", slot="severe")
    do(table, "rest", length="days")
    assert aspects(table) == ["Grave"]


def test_w_28_the_house_says_which_skills_attack_the_mind():
    refused(
        scene(elf(), orc()),
        "one of: Melee, Bow, Intimidation",
        "attack",
        target="orc",
        skill="musica",
    )
    table = scene(
        elf(musica=2), orc(intriga=1), **house(mental_attacks=["Música"], mental_defence="intriga")
    )
    strike(table, skill="musica")
    assert (shifts(table), table.view()["pending"]["track"]) == (1, "mental")


@pytest.mark.parametrize(
    ("spell", "zone", "cause"),
    [
        ({}, "z3", "reaches 2 zones"),
        ({"fate_cost": 1}, "z0", "no fate point"),
        ({"mental_cost": 6}, "z0", "would take Elf out"),
        ({"school": "artista"}, "z0", "lacks the stunt"),
        ({"kind": "block"}, "z0", "another kind"),
    ],
)
def test_w_31_a_spell_that_cannot_be_cast(spell, zone, cause):
    refused(
        scene(elf(sheet={"spells": [{"name": "S"} | spell]}), orc(zone=zone)),
        cause,
        "attack",
        target="orc",
        spell="S",
    )


def test_w_31_spells_block_and_manoeuvre_at_range():
    spells = [
        {"name": "Muro", "kind": "block"},
        {"name": "Raíces", "kind": "manoeuvre", "difficulty": 2},
    ]
    table = scene(
        elf(erudicion=3, sheet={"spells": spells}),
        elf("ally", zone="z2", alerta=0),
        orc(zone="z2", alerta=1),
    )
    do(table, "block", 0, protect="ally", spell="Muro")
    strike(table, "ally", (3, 0))
    assert shifts(table) == 0
    passes(table)
    do(table, "manoeuvre", 0, target="orc", aspect="Atado", spell="raices")
    assert aspects(table) == ["Atado"]


def test_reinforcements_wait_outside_the_scene_and_enter_together():
    waiting = {"reserve": "Ola"}
    table = scene(elf(), orc("a", alerta=9, sheet=waiting), orc("b", sheet=waiting))
    assert (
        table.view()["order"],
        table.view()["winner"],
        list(table.view("players")["fighters"]),
    ) == (["elf"], None, ["elf"])
    refused(table, "in reserve", "attack", target="a", skill="arco")
    passes(table)
    do(table, "bring_in", reserve="Ola", zone="z3")
    assert (turns(table, 3), seen(table, "a")["zone"]) == (["b", "a", "elf"], "z3")


def test_a_reroll_takes_nobody_elses_dice():
    table = scene(elf(sheet={"fate_points": 1, "aspects": ["A"]}), orc("a"), orc("b"))
    do(table, "ambush", -2, 4, -4, fighter="elf")
    events = table.amend(
        {"type": "ambush", "fighter": "elf", "rerolls": [{"aspect": aspect(table, "A")}]}, [None, 1]
    )
    assert [event["roll"]["dice"]["total"] for event in events] == [1, 4, -4]


def test_minions_whose_leader_leaves_keep_their_turn():
    table = scene(elf(), orc(), orc("mob", sheet=minions(1, 3, leader="orc")))
    do(table, "remove_fighter", fighter="orc")
    assert turns(table, 3) == ["mob", "elf", "mob"]
    refused(
        table,
        "no fighter “orc”",
        "add_fighter",
        fighter=orc("more", sheet=minions(1, 3, leader="orc")),
    )


def test_a_roll_stays_open_over_a_stunt_whose_cost_stays_paid():
    table = scene(
        elf(), orc(sheet=having("vencer-el-dolor", fate_points=1, stress={"physical": [2]}))
    )
    shoot(table, dice=2)
    do(table, "use_stunt", fighter="orc", stunt="vencer-el-dolor")
    table.amend({"type": "attack", "target": "orc", "skill": "arco", "modifier": 1})
    assert (shifts(table), marked(table), seen(table)["fate_points"]) == (3, [], 0)


def round_ended_by_a_hit():
    table = scene(elf(alerta=1), orc(alerta=2))
    passes(table)
    shoot(table, dice=1)
    do(table, "absorb")
    return table


def amend_the_shot(table, modifiers):
    for modifier in modifiers:
        table.amend({"type": "attack", "target": "orc", "skill": "arco", "modifier": modifier})
    if table.state.pending:
        do(table, "absorb")


AMENDMENTS = [[1], [1, 2], [-5], [1, -5], [-5, 1]]


@pytest.mark.parametrize("modifiers", AMENDMENTS)
def test_an_amendment_gives_next_rounds_newcomer_no_extra_turn(modifiers):
    table = round_ended_by_a_hit()
    do(table, "add_fighter", fighter=orc("late"))
    amend_the_shot(table, modifiers)
    assert (table.view()["round"], turn(table)) == (2, "orc")
    assert table.state.fighter("late").status == "ready"


@pytest.mark.parametrize("modifiers", AMENDMENTS)
def test_an_amendment_keeps_a_surprise_ruled_for_the_next_round(modifiers):
    table = round_ended_by_a_hit()
    do(table, "set_surprised", fighter="elf", surprised=True)
    amend_the_shot(table, modifiers)
    assert (table.state.round, table.state.fighter("elf").surprised) == (2, True)
    passes(table)
    passes(table)
    assert (table.state.round, table.state.fighter("elf").surprised) == (3, False)


def test_a_manoeuvre_does_not_make_the_setting_pass():
    table = scene(elf(), aspects=[{"name": "Niebla"}])
    do(table, "manoeuvre", 2, skill="cazar", aspect="niebla", difficulty=0)
    do(table, "end_scene")
    assert aspects(table) == ["Niebla"]


@pytest.mark.parametrize(
    ("hidden", "players_see"),
    [("", ["newcomers", "enters", "enters"]), ("a", ["newcomers", "enters"]), ("ab", [])],
)
def test_those_who_join_together_are_told_under_one_heading(hidden, players_see):
    table = scene(elf(), orc())
    passes(table)
    known = len(table.log("players"))
    sheets = [orc(key) | {"hidden": key in hidden} for key in "ab"]
    events = table.do({"type": "add_fighters", "fighters": sheets})
    assert [table.tell(event).tone == "heading" for event in events] == [True, False, False]
    assert [event["type"] for event in table.log("players")[known:]] == players_see
