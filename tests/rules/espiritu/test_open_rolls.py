"""Rolls that stay open side by side (EB-29)."""

import pytest

from bosque import RuleError, Table
from bosque.prompting.answering import Answering
from bosque.prompting.prompts import every_option
from rules.espiritu.drafts.draft import Change
from rules.espiritu.seats.own_rolls import own_roll
from tests.scenes import aspect, do, elf, orc, scene, shifts, strike

BOLD = {"aspects": ["Bold"], "fate_points": 3}
ELVES = ("ana", "bea", "cai")
BLOW = {"type": "attack", "target": "ana", "skill": "combate"}


def roll(who, **fields):
    return {"type": "skill_roll", "fighter": who, "skill": "alerta"} | fields


def bold(who):
    return [f"sheet:{who}:bold"]


def party():
    return scene(*(elf(who, sheet=BOLD) for who in ELVES), orc(sheet=BOLD))


def called():
    table = party()
    do(table, "call_for_rolls", calls=[{"fighter": who, "skill": "alerta"} for who in ELVES])
    for who in ELVES:
        table.do(roll(who, boost=1), seat=who)
    return table


def sums(table, seat=None):
    return [event["roll"] for event in table.log(seat) if "roll" in event]


def points(table):
    return [table.state.fighter(who).fate_points for who in ELVES]


def totals(table):
    return [own_roll(table, who).event.roll.total for who in ELVES]


def late_tag(table, seat):
    answering = Answering(table, seat)
    replies = (option.reply for option in every_option(answering.prompt.options))
    return next(r for r in replies if isinstance(r, Change) and "sheet:" in str(r.fields))


def tap(table, seat, reply):
    (move,) = Answering(table, seat).response_to(reply).moves
    move.play(table, seat)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2), (0, 2, 1)])
def test_each_called_roll_stays_open_on_its_rollers_phone(order):
    table = called()
    replies, expected, left = [late_tag(table, who) for who in ELVES], totals(table), [2, 2, 2]
    for n in order:
        before = sums(table)
        tap(table, ELVES[n], replies[n])
        expected[n], left[n] = expected[n] + 2, 1
        after = sums(table)
        assert (totals(table), points(table)) == (expected, left)
        assert after[n]["dice"] == before[n]["dice"]
        assert after[:n] + after[n + 1 :] == before[:n] + before[n + 1 :]
        assert ELVES[n].title() in table.step_in_words()
    assert not table.state.calls


def test_an_amendment_is_one_step_and_is_saved(tmp_path):
    table = called()
    do(table, "narrate", text="A twig snaps")
    table.amend(roll("ana", boost=2), seat="ana")
    before = table.view(), table.log()
    table.amend(roll("bea", boost=3), seat="bea")
    table.checkpoint().save(tmp_path / "game.bosque")
    with Table.open(tmp_path / "game.bosque") as again:
        assert (again.view(), again.log()) == (table.view(), table.log())
        again.undo()
        assert (again.view(), again.log()) == before
        again.redo()
        again.amend(roll("cai", boost=2), seat="cai")
        assert (points(again), len(sums(again))) == ([1, 0, 1], 3)
        assert [event["type"] for event in again.log()].count("narrated") == 1


def test_the_gm_reaches_each_by_its_fighter_and_a_seat_only_its_own():
    table = called()
    table.amend(roll("ana"), [4])
    assert (points(table), totals(table)[0]) == ([3, 2, 2], 7)
    table.amend(roll("bea", boost=2), seat="bea")
    assert (points(table), totals(table)[0]) == ([3, 1, 2], 7)
    with pytest.raises(RuleError):
        table.amend(roll("ana", boost=1), seat="bea")
    with pytest.raises(RuleError, match="no fate point"):
        table.amend(roll("bea", boost=4), seat="bea")


def test_a_roll_is_closed_by_its_rollers_next_and_by_any_turn():
    table = party()
    for who in ("ana", "bea", "ana"):
        table.do(roll(who, boost=1))
    table.amend(roll("bea", boost=2), seat="bea")
    table.amend(roll("ana", boost=2), seat="ana")
    assert points(table) == [0, 1, 3]
    assert [each["terms"][0]["value"] for each in sums(table)] == [1, 2, 2]
    do(table, "pass")
    assert not any(own_roll(table, who) for who in ELVES)


def test_a_free_tag_that_a_later_roll_has_used_is_not_taken_from_it():
    table = party()
    table.do(roll("ana"))
    do(table, "add_aspect", aspect={"name": "Mist", "zone": "z0", "free_for": "elfos"})
    mist = [aspect(table, "Mist")]
    table.do(roll("bea", tags=mist))
    with pytest.raises(RuleError, match="later roll"):
        table.amend(roll("ana", tags=mist), seat="ana")
    table.amend(roll("ana", boost=1), seat="ana")
    assert points(table) == [2, 3, 3]


def struck():
    table = scene(orc(alerta=5, combate=3, sheet=BOLD), elf("ana", sheet=BOLD))
    strike(table, "ana", boost=1)
    do(table, "absorb")
    return table


def on_her_phone(table):
    asked = Answering(table, "ana").prompt
    return table.view("ana"), table.log("ana"), table.prompt("ana"), asked, own_roll(table, "ana")


@pytest.mark.parametrize(
    "secret",
    [
        roll("ana", secret=True),
        roll("orc", secret=True, boost=1, target="ana"),
        {"type": "party_roll", "skill": "alerta", "secret": True},
    ],
)
def test_a_secret_roll_changes_nothing_for_her_and_its_result_stands(secret):
    table = struck()
    before = on_her_phone(table)
    table.do(secret)
    table.amend(secret, [3])
    assert on_her_phone(table) == before
    result, orcs_points = sums(table)[1:], table.state.fighter("orc").fate_points
    for boost in (0, 1):
        table.amend(BLOW | {"defence_tags": bold("ana"), "defence_boost": boost}, seat="ana")
        assert (shifts(table), table.state.fighter("ana").fate_points) == (2 - boost, 2 - boost)
        assert (sums(table)[1:], table.state.fighter("orc").fate_points) == (result, orcs_points)
        assert len(sums(table, "ana")) == 1


def test_her_amendment_passes_by_a_secret_roll_of_her_own_skill():
    table = called()
    table.do(roll("ana", secret=True))
    secret = sums(table)[-1]
    table.amend(roll("ana", boost=2), seat="ana")
    assert (sums(table)[-1], points(table), len(sums(table, "ana"))) == (secret, [1, 2, 2], 3)


def test_a_roll_in_plain_sight_still_closes_an_attack():
    table = struck()
    table.do(roll("orc"))
    assert own_roll(table, "ana") is None
    with pytest.raises(RuleError):
        table.amend(BLOW)
    table.amend(roll("orc", boost=1))
    assert table.state.fighter("orc").fate_points == 1


def test_a_scripts_prompt_names_its_roll_and_no_hidden_step():
    table, twin = party(), party()
    twin.do(roll("orc", secret=True))
    for each in (table, twin):
        each.do(roll("bea"), [0])
    first = table.prompt("bea")
    assert first == twin.prompt("bea") and not first["awaited"]
    table.do(roll("cai"))
    table.amend(roll("bea", boost=1), seat="bea")
    assert table.prompt("bea")["id"] == first["id"]
    table.do(roll("bea"), [0])
    assert table.prompt("bea")["id"] != first["id"]
    do(table, "set_story", story=True)
    assert table.prompt("bea") is None


@pytest.mark.parametrize("margin", range(1, 6))
def test_a_bots_tag_in_defence_comes_to_the_same_as_an_amendment(margin):
    table = scene(orc(alerta=5, combate=1), elf("ana", sheet=BOLD))
    strike(table, "ana", dice=(margin - 1, 0))
    twin = table.fork()
    do(table, "tag_in_defence", aspect=bold("ana")[0])
    twin.amend(BLOW | {"defence_tags": bold("ana")})
    assert table.state == twin.state
