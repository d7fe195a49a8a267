import pytest

from tests.scenes import (
    aspects,
    do,
    elf,
    hit,
    marked,
    orc,
    passes,
    refused,
    scene,
    seen,
    shifts,
    shoot,
    turn,
)


@pytest.fixture
def duel():
    return scene(elf(sheet={"fate_points": 1}), orc())


@pytest.mark.parametrize(
    ("rank", "count"), [(-1, 5), (0, 5), (1, 6), (2, 6), (3, 7), (4, 7), (5, 8), (9, 8)]
)
def test_eb_30_boxes_by_rank(rank, count):
    table = scene(elf(resistencia=rank), orc(voluntad=rank))
    assert [len(track) for track in seen(table, "elf")["stress"].values()] == [count, 5]
    assert [len(track) for track in seen(table)["stress"].values()] == [5, count]


def test_a_lesser_foe_takes_a_hit_at_once():
    table = scene(elf(), orc(sheet={"takes_consequences": False, "boxes": {"physical": 2}}))
    shoot(table, dice=2)
    assert (table.view()["pending"], seen(table)["stress"]["physical"], turn(table)) == (
        None,
        [False, True],
        "orc",
    )


def test_eb_34_the_tracks_are_apart_and_share_their_slots(duel):
    hit(duel, 3, track="mental", mild="Confuso")
    hit(duel, 2, track="mental")
    assert (marked(duel), marked(duel, track="mental")) == ([], [2, 3])
    do(duel, "deal_hit", target="orc", shifts=2)
    refused(duel, "already has", "absorb", consequences={"mild": "Otra"})


def test_a_hit_holds_up_turns_but_not_the_gms_edits(duel):
    shoot(duel, dice=2)
    refused(duel, "must first absorb", "pass")
    do(duel, "set_box", fighter="orc", box=2, marked=True)
    do(duel, "absorb")
    assert (marked(duel), turn(duel)) == ([2, 3], "orc")


def test_eb_32_an_accepted_concession_marks_no_box(duel):
    shoot(duel, dice=2)
    do(duel, "concede", accepted=True, fate="captured")
    assert (seen(duel)["out"], seen(duel)["fate"], marked(duel)) == (True, "captured", [])
    assert duel.view()["winner"] == "elfos"


def test_eb_32_refusing_costs_a_point_and_the_hit_stands(duel):
    shoot(duel, dice=2)
    do(duel, "concede", accepted=False)
    assert (seen(duel, "elf")["fate_points"], seen(duel)["fate_points"], shifts(duel)) == (0, 1, 2)
    do(duel, "absorb")
    passes(duel)
    shoot(duel, dice=1)
    refused(duel, "there is none", "concede", accepted=False)


@pytest.mark.parametrize(
    ("fate", "stays_out"),
    [
        ("dead", True),
        ("captured", True),
        ("fled", True),
        ("unconscious", False),
        ("surrendered", False),
        (None, False),
    ],
)
def test_eb_37_who_comes_back(duel, fate, stays_out):
    hit(duel, 9)
    if fate:
        do(duel, "decide_fate", fighter="orc", fate=fate)
    by_default = duel.fork()
    do(by_default, "end_scene")
    do(duel, "end_scene", beaten_stay_out=False)
    assert (seen(by_default)["out"], seen(duel)["out"]) == (True, stays_out)


def test_eb_37_the_end_of_a_scene_clears_all_but_lasting_harm():
    table = scene(elf(), elf("second"), orc(), aspects=[{"name": "Noche"}])
    shoot(table, dice=4)
    do(table, "absorb", consequences={"mild": "Confuso", "moderate": "Fatigado"})
    do(table, "manoeuvre", 1, skill="cazar", aspect="Trampa", difficulty=0)
    do(table, "total_defence")
    do(table, "end_scene")
    assert (marked(table), aspects(table), table.view()["round"]) == ([], ["Noche", "Fatigado"], 1)
    assert (seen(table)["total_defence"], seen(table, "elf")["critical"]) == (None, False)


def test_eb_38_rest(duel):
    hit(duel, 7, mild="A", moderate="B", severe="C")
    refused(duel, "same scene", "rest", length="hours")
    do(duel, "rest", length="minutes")
    assert aspects(duel) == ["B", "C"]
    do(duel, "end_scene")
    do(duel, "rest", length="hours")
    assert aspects(duel) == ["C"]
    do(duel, "rest", length="weeks")
    assert aspects(duel) == []


def test_restarting_keeps_the_map_and_sheets_and_has_fresh_dice(duel):
    rolled = []
    for _ in range(5):
        rolled.append(do(duel, "run", to="z6")[0]["roll"]["dice"]["faces"])
        hit(duel, 3, mild="Confuso")
        do(duel, "edit_zones", zones=["z0"], name="Vado")
        duel.restart()
    assert len({tuple(faces) for faces in rolled}) > 1
    assert (seen(duel, "elf")["zone"], marked(duel), aspects(duel)) == ("z0", [], [])
    assert duel.view()["map"]["zones"][0]["name"] == "Vado"
