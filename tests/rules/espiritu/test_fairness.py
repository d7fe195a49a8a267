import re
from pathlib import Path

import pytest

from bosque import PLAYERS
from bosque.simulation.autoplay import bot_move
from rules.espiritu import bot
from rules.espiritu.bot.verdict import verdict
from rules.espiritu.fairness import TIGHT, Estimate, judging, proposing, the_fight_alone
from tests.rules.espiritu.test_bot import plan
from tests.scenes import aspect, do, elf, hit, orc, passes, refused, scene, seen, shifts, strike

MOOK = {"takes_consequences": False, "boxes": {"physical": 2}}
TOUGH = {"aspects": ["Tough"], "fate_points": 1}


def test_it_waits_for_a_blade_to_come_and_runs_once_it_has_waited():
    table = scene(elf(combate=3), orc(zone="z4", combate=3))
    assert plan(table) == {"type": "wait"}
    do(table, "wait")
    passes(table)
    assert plan(table) == {"type": "run", "to": "z4"}


def test_a_healer_with_nothing_better_to_do_gives_first_aid():
    healer = elf(erudicion=3, combate=1, sheet={"stunts": ["sanador"]})
    table = scene(healer, elf("hurt", alerta=1, combate=3), orc(zone="z6"))
    hit(table, 1, "hurt", mild="Graze")
    assert plan(table) == {"type": "first_aid", "patient": "hurt"}


def test_it_tags_in_defence_only_to_spare_a_real_wound():
    table = scene(elf(combate=3), orc(sheet=TOUGH))
    strike(table, dice=(1, 0))
    assert plan(table) == {"type": "absorb"}
    table.undo()
    strike(table, dice=(4, 0))
    table.do(bot_move(table))
    assert (shifts(table), seen(table)["fate_points"], plan(table)) == (5, 0, {"type": "absorb"})
    do(table, "set_fate_points", fighter="orc", points=1)
    refused(table, "already counted", "tag_in_defence", aspect=aspect(table, "Tough"))


def test_an_amendment_gives_a_late_tags_point_back():
    table = scene(elf(combate=3), orc(sheet=TOUGH))
    strike(table, dice=(4, 0))
    do(table, "tag_in_defence", aspect=aspect(table, "Tough"))
    table.amend({"type": "attack", "target": "orc", "skill": "combate", "modifier": -3})
    assert (shifts(table), seen(table)["fate_points"]) == (4, 1)


@pytest.mark.parametrize(
    ("aim", "move"),
    [
        ({"kind": "defeat", "fighter": "chief"}, {"type": "attack", "target": "chief"}),
        ({"kind": "reach", "zone": "z3"}, {"type": "run", "to": "z3"}),
        ({"kind": "hold"}, {"type": "total_defence"}),
        (None, {"type": "attack", "target": "orc"}),
    ],
)
def test_w_37_it_pursues_the_scenes_aim(aim, move):
    table = scene(elf(combate=4), orc(combate=2, sheet=MOOK), orc("chief", combate=2), aim=aim)
    assert plan(table).items() >= move.items()


def test_w_37_the_aim_decides_a_forecast_and_is_the_gms_secret():
    table = scene(elf(), elf("herald"), orc(), aim={"kind": "protect", "fighter": "herald"})
    do(table, "set_out", fighter="herald", out=True)
    assert verdict(table.state).winner == "orcos" and "aim" not in table.view(PLAYERS)
    do(table, "remove_fighter", fighter="herald")
    assert (table.state.aim, verdict(table.state)) == (None, None)


def judged(table):
    list(judging(table.state, estimate := Estimate()))
    return estimate


def test_w_38_an_estimate_stops_once_it_is_tight():
    easy, deadly = (judged(scene(elf(combate=a), orc(combate=b))) for a, b in ((6, 1), (1, 6)))
    assert (easy.grade, easy.fights, easy.lost_an_elf, deadly.grade) == ("easy", 40, 0, "deadly")
    even = judged(scene(elf(combate=3, sheet=MOOK), orc(combate=3, sheet=MOOK)))
    low, high = even.winning.interval
    assert even.fights > 200 and high - low <= TIGHT


@pytest.mark.parametrize(
    ("won", "lost_an_elf", "grade"),
    [(95, 25, "easy"), (100, 26, "fair"), (97, 85, "fair"), (94, 6, "fair"), (69, 100, "hard")],
)
def test_w_38_a_fight_that_often_costs_an_elf_is_not_easy(won, lost_an_elf, grade):
    assert Estimate(fights=100, won=won, lost_an_elf=lost_an_elf).grade == grade


def test_no_reason_gives_a_name_a_verb_that_would_be_wrong_for_a_group():
    """A fighter may be “Wolves”, and a zone “Ruins”."""
    sources = (path.read_text("utf-8") for path in Path(bot.__file__).parent.glob("*.py"))
    reasons = [reason for text in sources for reason in re.findall(r'N_\("(.+?)"\)', text)]
    as_subject = re.compile(r"(^|, and |\. )\{\w+\} ")
    assert len(reasons) > 40 and list(filter(as_subject.search, reasons)) == []


def settle_for_rough_estimates(monkeypatch):
    """A search for a proposal then plays a fifth of the fights."""
    monkeypatch.setattr("rules.espiritu.fairness.A_GLANCE", 8)
    monkeypatch.setattr("rules.espiritu.fairness.TIGHT", 0.35)


@pytest.mark.parametrize(
    ("foes", "wanted", "is_rough"),
    [
        (1, "hard", True),
        pytest.param(1, "hard", False, marks=pytest.mark.soak),
        pytest.param(9, "fair", False, marks=pytest.mark.soak),
    ],
)
def test_a_proposal_is_what_its_forecast_was_of_and_spares_the_cast(
    monkeypatch, foes, wanted, is_rough
):
    if is_rough:
        settle_for_rough_estimates(monkeypatch)
    band = [orc(f"orc{n}", combate=3, sheet=MOOK) for n in range(foes)]
    chief = orc("chief", combate=1, sheet=MOOK | {"kept": True})
    table, found = scene(elf(combate=4), elf("two", combate=4), chief, *band), []
    list(proposing(table.viewpoint.campaign(), Estimate(), wanted, found))
    assert {each.estimate.grade for each in found} == {wanted}
    proposal = found[0]
    table.do(proposal.change)
    assert table.view() == table.game.view(proposal.state, None).model_dump(mode="json")
    assert seen(table, "chief")["skills"] == {"combate": 1}


@pytest.mark.parametrize(
    ("won", "falls", "grade"),
    [(139, 0, "fair"), (138, 0, "hard"), (190, 50, "easy"), (190, 52, "fair")],
)
def test_the_grade_agrees_with_the_per_cents_that_are_shown(won, falls, grade):
    assert Estimate(fights=200, won=won, lost_an_elf=falls).grade == grade


def test_the_maps_looks_are_no_part_of_the_fight():
    state = scene(elf(), orc()).state
    wintry = state.but(map=state.map.but(season="winter", hour="night", flat=True, note="Cold"))
    assert the_fight_alone(wintry) == the_fight_alone(state)
    assert the_fight_alone(state.but(map=state.map.but(links=()))) != the_fight_alone(state)
