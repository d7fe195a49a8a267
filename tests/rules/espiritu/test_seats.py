"""What a player may do and know."""

import json

import pytest

from bosque import RuleError
from tests.scenes import do, elf, orc, scene, strike

LURKER = orc("lurker", sheet={"hidden": True})
BOLD = {"aspects": ["Bold"], "fate_points": 3}
ATTACK = {"type": "attack", "target": "orc", "skill": "combate"}


def refusal(table, action, seat="elf", dice=None, how="do"):
    before = table.view()
    with pytest.raises(RuleError) as refused:
        getattr(table, how)(action, dice, seat=seat)
    assert table.view() == before
    return str(refused.value)


def test_the_seats_are_the_players_fighters_and_the_whole_table_can_do_nothing():
    table = scene(elf(), orc())
    assert table.seats() == [{"id": "elf", "name": "Elf"}]
    assert (table.options("players"), table.prompt("players")) == ([], None)
    assert refusal(table, {"type": "pass"}, "players") == "That is not yours to do just now."
    assert refusal(table, {"type": "pass"}, "orc") == "There is no seat “orc”."
    do(table, "pass")
    assert table.options() and not any(o["type"] == "attack" for o in table.options("elf"))


@pytest.mark.parametrize(
    "field", [{"force": True}, {"modifier": 2}, {"defence_boost": 1}, {"defence": "atletismo"}]
)
def test_a_field_of_the_gms_is_refused_by_name(field):
    (name,) = field
    assert refusal(scene(elf(), orc()), ATTACK | field) == f"Only the GM can set “{name}”."


def test_dice_are_typed_only_if_the_gm_allows_it_and_only_ones_own():
    assert refusal(scene(elf(), orc()), ATTACK, dice=[4]) == "Only the GM can type these dice."
    table = scene(elf(sheet={"own_dice": True}), orc())
    assert refusal(table, ATTACK, dice=[4, -4]) == "Only the GM can type these dice."
    table.do(ATTACK, [4], seat="elf")
    assert table.log()[0]["roll"]["dice"]["total"] == 4


def test_a_hidden_fighter_is_refused_as_one_that_does_not_exist():
    with_him, without = scene(elf(), orc(), LURKER), scene(elf(), orc())
    for name in ("lurker", "lurkr"):
        attack = ATTACK | {"target": name}
        assert refusal(with_him, attack) == refusal(without, attack)
    assert "lurker" not in refusal(with_him, ATTACK | {"target": "lurkr"}).lower()
    assert with_him.prompt("elf") == without.prompt("elf")


def test_the_events_of_a_move_are_the_seats_own():
    table = scene(elf(), orc(), orc("lurker", sheet={"hidden": True}, alerta=2))
    events = table.do({"type": "pass"}, seat="elf")
    assert events == table.log("elf")[-len(events) :]
    assert "lurker" not in json.dumps([events, table.view("elf")]).lower()


def test_a_prompts_id_changes_with_the_question_and_at_no_other_time():
    table = scene(elf(), elf("twin", alerta=2), orc())
    first = table.prompt("elf")["id"]
    do(table, "write_notes", fighter="twin", text="Mind the orc")
    do(table, "add_fighter", fighter=orc("another", "z3"))
    assert table.prompt("elf")["id"] == first
    do(table, "pass")
    assert (table.prompt("elf") or {}).get("id") != first
    table.undo()
    assert table.prompt("elf")["id"] == first


def test_each_side_adds_to_an_open_roll_and_takes_nothing_back():
    table = scene(orc(alerta=5, combate=3), elf(sheet=BOLD), elf("twin"))
    strike(table, "elf")
    blow = ATTACK | {"target": "elf"}
    assert refusal(table, blow | {"boost": 1}, how="amend") == "Only the GM can set “boost”."
    assert "not yours" in refusal(table, blow | {"defence_boost": 1}, "twin", how="amend")
    table.amend(blow | {"defence_tags": ["sheet:elf:bold"]}, seat="elf")
    assert (table.state.pending.shifts, table.state.fighter("elf").fate_points) == (1, 2)
    assert "take back" in refusal(table, blow | {"defence_tags": []}, how="amend")


def test_a_player_offers_to_concede_and_the_attacker_answers():
    table = scene(orc(alerta=5, combate=3), elf())
    strike(table, "elf")
    assert "not yours" in refusal(table, {"type": "concede", "accepted": True})
    table.do({"type": "offer_concession"}, seat="elf")
    assert not table.state.fighter("elf").out
    do(table, "concede", accepted=True)
    assert table.state.fighter("elf").out


def test_a_compel_is_answered_only_once_it_is_offered():
    table = scene(elf(sheet=BOLD), orc())
    give_in = {"type": "compel", "aspect": "sheet:elf:bold", "accepted": True}
    assert "not yours" in refusal(table, give_in)
    do(table, "offer_compel", aspect="sheet:elf:bold")
    table.do(give_in, seat="elf")
    assert table.state.fighter("elf").fate_points == 4
    assert "not yours" in refusal(table, give_in)


def test_a_players_notes_are_not_another_players():
    table = scene(elf(), elf("twin"))
    note = {"type": "write_notes", "fighter": "elf", "text": "I distrust Twin"}
    assert "not yours" in refusal(table, note, "twin")
    table.do(note, seat="elf")
    assert "distrust" in json.dumps(table.view("elf"))
    assert "distrust" not in json.dumps([table.view("twin"), table.log("twin")])
