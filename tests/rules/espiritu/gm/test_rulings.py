"""EB-40, and what the players are not shown."""

import json

import pytest

from tests.scenes import (
    aspect,
    do,
    elf,
    orc,
    passes,
    refused,
    road,
    scene,
    seen,
    shifts,
    shoot,
    strike,
    told,
    turn,
)

RULINGS = [
    {"type": "attack", "target": "orc", "skill": "combate", "modifier": 2},
    {"type": "attack", "target": "far", "skill": "arco", "force": True},
    {"type": "attack", "target": "orc", "skill": "combate", "gear_edge": "actor"},
    {"type": "run", "to": "z3", "critical": True},
    {"type": "skill_roll", "skill": "Música", "difficulty": 2},
    {"type": "move_token", "fighter": "orc", "to": "z2"},
    {"type": "set_box", "fighter": "orc", "track": "mental", "box": 2, "marked": True},
    {"type": "set_consequence", "fighter": "orc", "severity": "severe", "name": "Cojo"},
    {"type": "set_fate_points", "fighter": "elf", "points": 4},
    {"type": "set_critical", "fighter": "elf", "critical": True},
    {"type": "set_out", "fighter": "orc", "out": True},
    {"type": "give_turn", "fighter": "far"},
    {"type": "add_aspect", "aspect": {"name": "Fuego", "zone": "z1"}},
    {"type": "remove_aspect", "aspect": "sheet:orc:duro"},
    {"type": "deal_hit", "target": "orc", "shifts": 12},
]


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling["type"])
def test_a_ruling_changes_the_game_is_marked_and_can_be_undone(ruling):
    table = scene(elf(), orc(sheet={"aspects": ["Duro"]}), orc("far", zone="z6"))
    passes(table, 3)
    before = table.view()
    events = table.do(ruling)
    assert table.tell(events[0]).ruling
    assert table.view() != before
    table.undo()
    assert table.view() == before


@pytest.mark.parametrize(
    ("given", "expected"),
    [({"gear_edge": "opponent"}, 1), ({"critical": True}, 3), ({"defence_modifier": -2}, 4)],
)
def test_the_gms_say_counts_in_the_sum(given, expected):
    table = scene(elf(combate=2), orc())
    strike(table, **given)
    assert shifts(table) == expected


def test_after_a_given_turn_play_goes_back():
    table = scene(elf(), orc())
    do(table, "give_turn", fighter="orc")
    passes(table)
    assert (table.view()["round"], turn(table)) == (1, "elf")


def test_the_players_see_nothing_hidden():
    zone_map = road(0, 0, 0)
    zone_map["zones"][3] |= {"hidden": True, "name": "SECRET cave"}
    zone_map["zones"][0] |= {"note": "SECRET note"}
    zone_map["links"].append({"a": "z0", "b": "z2", "secret": True, "name": "SECRET rope"})
    lurker = orc("secret", alerta=9, sheet={"hidden": True, "aspects": ["SECRET trait"]})
    table = scene(
        elf(),
        lurker,
        orc("secret-2", zone="z3"),
        map=zone_map,
        aspects=[{"name": "SECRET trap", "hidden": True}],
    )
    assert table.view("players")["turn"] == "elf"
    assert table.options("players") == []
    do(table, "run", to="z1")
    do(table, "run", to="z1", tags=[aspect(table, "SECRET trap")], force=True)
    shown = json.dumps([table.view("players"), table.log("players"), table.options("players")])
    assert "secret" not in shown.lower().replace('"secret": false', "")
    assert "z3" not in shown


def test_a_hidden_fighter_who_attacks_is_revealed():
    table = scene(elf(), orc(alerta=9, sheet={"hidden": True}))
    shoot(table, "elf")
    assert "orc" in table.view("players")["fighters"]
    assert "Orc shoots at Elf" in told(table, "players")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "atack"}, "Did you mean “attack”"),
        ({"type": "attack", "targte": "orc", "skill": "arco"}, "Did you mean “target”"),
        ({"type": "attack", "target": "ork", "skill": "arco"}, "no fighter “ork”"),
        ({"type": "attack", "target": "elf", "skill": "arco"}, "themselves"),
        ({"type": "run", "to": "nowhere"}, "no zone “nowhere”"),
        ({"type": "run", "to": "z1", "tags": ["a9"]}, "no aspect “a9”"),
        ({"type": "run", "to": "z1", "modifier": True}, "whole number"),
        ({"type": "manoeuvre", "skill": "cazar", "aspect": "X"}, "defence or a difficulty"),
        (
            {"type": "manoeuvre", "skill": "casar", "aspect": "X", "difficulty": 0},
            "Nobody has a skill",
        ),
        ({"type": "absorb"}, "No hit"),
        ({"type": "add_fighter", "fighter": orc()}, "already a fighter"),
        ({"type": "edit_fighter", "fighter": "orc", "changes": {"name": " "}}, "can't be empty"),
        ({"type": "set_box", "fighter": "orc", "box": 6, "marked": True}, "no box 6"),
    ],
)
def test_a_bad_action_names_its_cause(action, cause):
    refused(scene(elf(), orc()), cause, **action)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "run", "to": "z1", "tags": ["sheet:lurker:secret"]},
        {"type": "manoeuvre", "skill": "cazar", "aspect": "SECRET", "zone": "z3", "difficulty": -9},
        {"type": "block", "link": "z2"},
        {"type": "block", "protect": "lurker"},
        {"type": "bring_in", "reserve": "SECRET", "zone": "z3"},
    ],
)
def test_the_players_log_tells_of_nothing_hidden(action):
    zone_map = road(0, 0, 0)
    zone_map["zones"][3]["hidden"] = True
    zone_map["links"].append({"a": "z0", "b": "z2", "secret": True})
    others = (
        orc("lurker", sheet={"hidden": True, "aspects": ["SECRET"]}),
        orc("late", sheet={"reserve": "SECRET"}),
    )
    table = scene(orc(alerta=9, sheet={"fate_points": 1}), elf(), *others, map=zone_map)
    table.do(action)
    assert [
        line
        for line in told(table, "players")
        if any(word in line for word in ("SECRET", "Block", "guards"))
    ] == []


def test_on_a_new_map_the_sides_start_apart_and_not_in_a_cut_off_zone():
    table, zones = scene(elf(), orc()), road(0, 0)
    zones["zones"].insert(0, {"id": "island"})
    do(table, "replace_map", map=zones)
    assert (seen(table, "elf")["zone"], seen(table)["zone"]) == ("z0", "z2")


def test_numbered_fighters_with_one_initial_keep_their_numbers_on_their_tokens():
    names = {"a": "Corvane 3", "b": "Cave troll 3", "c": "Corvane 4"}
    table = scene(*(orc(key, sheet={"name": name}) for key, name in names.items()))
    assert [seen(table, key)["mark"] for key in names] == ["C3", "Ca3", "C4"]
