"""Each player sees what their elf would, and no more."""

import json

import pytest

from bosque import PLAYERS
from rules.espiritu.library import shelves
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.seats.own_rolls import own_roll, own_side
from rules.espiritu.views.known import known_to
from rules.espiritu.writing.pages import new_page
from tests.campaigns import move_party
from tests.rules.espiritu.test_secrets import all_that_reaches
from tests.scenes import do, elf, orc, passes, road, scenario, scene, shoot, strike, told

HIDDEN = {"hidden": True}


def test_a_players_notes_go_to_no_copy_and_no_library(tmp_path):
    table = scene(elf(sheet={"own_notes": "I distrust Bel", "notes": "Cursed"}))
    sheet, empty = table.state.fighter("elf"), shelves.Library(library=shelves.FORMAT)
    copy = duplicating(table.state, sheet).fighter
    (kept,) = shelves.with_thing(empty, "fighters", sheet).fighters
    shelves.write_library(tmp_path / "old.json", empty.but(fighters=(kept.but(own_notes="I"),)))
    (read,) = shelves.read_library(tmp_path / "old.json").fighters
    assert sheet.own_notes == "I distrust Bel"
    assert {(each.own_notes, each.notes) for each in (copy, kept, read)} == {("", "Cursed")}


def with_a_hidden_zone(id="z1"):
    zone_map = road(0, 0, 0)
    for zone in zone_map["zones"]:
        if zone["id"] == id:
            zone |= {"hidden": True, "name": "Crypt"}
    return zone_map


@pytest.fixture(params=[0, 4], ids=["clear", "fog"])
def crypt(request):
    people = elf(zone="z1", combate=2), elf("bea", alerta=2), orc(zone="z1")
    return scene(*people, map=with_a_hidden_zone(), options={"fog": request.param})


def test_an_elf_in_a_hidden_zone_sees_and_strikes_whoever_is_there(crypt):
    blow = {"type": "attack", "target": "orc", "skill": "combate"}
    assert blow in crypt.options("elf")
    crypt.do(blow, seat="elf")
    crypt.amend(blow, [0, 0])
    do(crypt, "absorb")
    passes(crypt)
    assert crypt.view("elf")["turn"] == "orc"
    strike(crypt, "elf")
    headings = [line for line in told(crypt, "elf") if "attacks" in line or "hit" in line]
    assert headings == ["Elf attacks Orc", "A hit of 2", "Orc attacks Elf", "No hit"]
    assert {"Elf attacks someone unseen", "Someone unseen attacks Elf"} < {*told(crypt, "bea")}
    for seat in ("bea", PLAYERS):
        assert "Orc" not in all_that_reaches(crypt, seat)
        assert "Crypt" not in all_that_reaches(crypt, seat)


def test_the_table_keeps_the_row_and_the_turn_of_an_elf_in_a_hidden_zone(crypt):
    view = crypt.view(PLAYERS)
    assert (view["turn"], view["order"]) == ("elf", ["elf", "bea"])
    assert view["fighters"]["elf"]["zone"] is None


def test_a_manoeuvre_on_a_hidden_zone_is_told_to_those_in_it(crypt):
    do(crypt, "manoeuvre", 4, skill="combate", zone="z1", aspect="Dust", difficulty=0)
    assert {"Elf manoeuvres: Dust", "“Dust” in Crypt"} < {*told(crypt, "elf")}
    assert "Dust" not in all_that_reaches(crypt, "bea")


@pytest.mark.parametrize(("dice", "outcome"), [(2, "A hit of 2"), (-2, "No hit")])
def test_a_shot_from_a_hidden_zone_comes_from_someone_unseen(dice, outcome):
    table = scene(elf(), orc(zone="z1", alerta=9), map=with_a_hidden_zone())
    shoot(table, "elf", dice)
    assert told(table, "elf") == ["Someone unseen shoots at Elf", outcome]


def test_the_party_arrives_in_a_zone_that_is_not_hidden():
    table = scene(elf(), later_scenes=[scenario(map=with_a_hidden_zone("z0"))])
    move_party(table, 1)
    assert table.view("elf")["fighters"]["elf"]["zone"] == "z1"


@pytest.mark.parametrize("aim", [{"push": "z1"}, {"aspect": "Off balance"}])
def test_a_hidden_foe_who_manoeuvres_on_an_elf_is_revealed_and_she_may_tag(aim):
    keen = {"aspects": ["Keen"], "fate_points": 1}
    table = scene(elf(sheet=keen), orc(sheet=HIDDEN, alerta=9))
    move = {"type": "manoeuvre", "skill": "fuerza", "target": "elf"} | aim
    table.do(move | {"defence": "atletismo"}, [1, 0])
    assert told(table, "elf")[0].startswith("Orc ") and "orc" in table.view("elf")["fighters"]
    assert own_side(own_roll(table, "elf"), "elf").fighter.id == "elf"
    table.amend(move | {"defence_tags": ["sheet:elf:keen"]}, seat="elf")
    assert "It fails" in told(table, "elf")


def test_an_attack_on_the_minions_of_a_hidden_leader_is_told_as_one_on_them():
    goblins = {"minions": {"quality": 1, "count": 4}, "leader": "boss"}
    table = scene(elf(combate=4), orc("boss", sheet=HIDDEN), orc("goblins", sheet=goblins))
    strike(table, "goblins")
    assert told(table, "elf")[:4] == [
        "Elf attacks Goblins",
        "Elf: Melee 4 + 0 dice = 4",
        "Goblins: Melee, 2 in all",
        "A hit of 2",
    ]
    assert "boss" not in all_that_reaches(table, "elf").lower()


def test_an_elf_sees_her_roll_at_a_hidden_foe():
    table = scene(elf(arco=2), orc(sheet=HIDDEN))
    shoot(table)
    assert told(table, "elf")[:2] == ["Elf shoots at someone unseen", "Bow, 2 in all"]


def test_a_hidden_guards_block_is_told_as_something_unseen():
    table = scene(elf(arco=3), orc(), orc("guard", sheet=HIDDEN, alerta=9, combate=5))
    do(table, "block", 0, protect="orc", skill="combate")
    shoot(table)
    assert told(table, "elf")[2:4] == ["Something unseen blocks it, with 5 to beat", "No hit"]
    assert "Guard" not in all_that_reaches(table, "elf")


@pytest.mark.parametrize("spy", [{"hidden": True}, {"reserve": "Later"}, {"zone": "z1"}])
def test_the_last_side_standing_is_told_alike_with_and_without_a_spy(spy):
    alone, watched = tables = [
        scene(elf(), elf("bea"), orc(), *more, map=with_a_hidden_zone())
        for more in ([], [orc("spy", sheet=spy)])
    ]
    for table in tables:
        passes(table)
        do(table, "set_out", fighter="orc", out=True)
    assert alone.log("elf") == watched.log("elf")
    assert told(watched, "elf")[-1].startswith("Last side standing")
    assert told(watched)[-1].startswith("For the players, the last side standing")


def test_the_round_never_goes_back_for_the_players():
    table = scene(elf(), orc(zone="z2", arco=2), options={"fog": 1})
    rounds = []
    for step in (lambda: passes(table), lambda: shoot(table, "elf"), lambda: do(table, "absorb")):
        step()
        rounds.append((table.view()["round"], table.view("elf")["round"]))
    assert rounds == [(1, 2), (1, 2), (2, 2)]
    do(table, "end_scene")
    assert table.view("elf")["round"] == 1


@pytest.mark.parametrize(("stated", "is_seen"), [({}, False), ({"hidden": False}, True)])
def test_a_foe_whom_a_script_adds_in_mid_fight_starts_hidden(stated, is_seen):
    table = scene(elf(), orc())
    shoot(table, dice=-2)
    do(table, "add_fighters", fighters=[orc("late", sheet=stated), elf("bea")])
    seen = {"elf", "orc", "bea", "late"} if is_seen else {"elf", "orc", "bea"}
    assert set(table.view("elf")["fighters"]) == seen
    table.amend({"type": "attack", "target": "orc", "skill": "arco", "modifier": 1})
    assert set(table.view("elf")["fighters"]) == seen
    assert ("Late enters the scene" in told(table, "elf")) == is_seen


def test_an_unnamed_zone_is_not_labelled_with_its_id():
    zones = {"zones": [{"id": "z0"}, {"id": "traitors-lair"}]}
    table = scene(elf(), map=zones | {"links": [{"a": "z0", "b": "traitors-lair"}]})
    assert known_to(table.state, PLAYERS).map.zone("traitors-lair").label == "Clearing"
    do(table, "run", 4, to="traitors-lair")
    assert "traitor" not in json.dumps(table.log("elf"))


def test_a_pages_id_keeps_nothing_of_its_first_title():
    table = scene(elf())
    table.do(made := new_page(table.viewpoint.campaign(), "Aldric is the traitor"))
    do(table, "write_page", id=made.id, page={"title": "Rumours", "shared": True})
    assert [page["title"] for page in table.campaign("elf")["pages"].values()] == ["Rumours"]
    assert "aldric" not in all_that_reaches(table, "elf").lower()


def test_a_players_character_is_listed_only_once_it_has_been_shown():
    table = scene(elf(), elf("mole", sheet=HIDDEN), later_scenes=[scenario(elf("heir"))])

    def listed():
        return [each.id for each in table.seating.sitters() if each.is_listed]

    assert listed() == list(table.campaign("elf")["characters"]) == ["elf"]
    assert [seat["id"] for seat in table.seats()] == ["elf", "mole", "heir"]
    do(table, "edit_fighter", fighter="mole", changes={"hidden": False})
    move_party(table, 1)
    assert sorted(listed()) == ["elf", "heir", "mole"]


def test_a_disguised_foe_who_is_given_to_a_player_keeps_his_alias_for_the_others():
    table = scene(
        elf(), orc("prince-aldric", sheet={"name": "Stranger"}), later_scenes=[scenario()]
    )
    do(table, "edit_fighter", fighter="prince-aldric", changes={"player": True})
    assert list(table.view("elf")["fighters"]) == ["elf", "stranger"]
    table.do({"type": "attack", "target": "stranger", "skill": "combate"}, seat="elf")
    assert "prince-aldric" in table.view("prince-aldric")["fighters"]
    assert table.prompt("prince-aldric")
    assert "aldric" not in all_that_reaches(table, "elf") + all_that_reaches(table, PLAYERS)
    do(table, "send", characters=["prince-aldric"], to=1, force=True)
    assert list(table.campaign("elf")["characters"]) == ["elf", "stranger"]


@pytest.mark.parametrize(
    ("action", "line"),
    [
        ({"type": "skill_roll", "fighter": "orc", "skill": "intriga"}, "Orc makes a roll"),
        ({"type": "party_roll", "skill": "alerta"}, "The party rolls"),
        ({"type": "narrate", "text": "Dusk"}, "Dusk"),
    ],
)
def test_the_gms_chronicle_marks_what_was_secret(action, line):
    table = scene(elf(), orc(), story=True)
    heads = [table.tell(table.do(action | {"secret": x})[0]).text for x in (False, True)]
    assert heads == [line, f"{line} (in secret)"]


@pytest.mark.parametrize(("acts_again", "rounds"), [(False, 1), (True, 2)])
def test_a_concession_has_its_own_sign_and_ends_the_fight_in_its_round(acts_again, rounds):
    table = scene(elf(arco=2), elf("bea"), orc(alerta=9))
    passes(table)
    passes(table)
    shoot(table, dice=2)
    do(table, "concede", accepted=True)
    assert table.view("elf")["fighters"]["orc"]["signs"] == ["conceded"]
    passes(table, int(acts_again))
    do(table, "end_scene")
    assert table.view("elf")["aftermath"]["rounds"] == rounds


def test_the_chronicle_speaks_of_an_unnamed_zone_as_a_common_noun():
    zones = {"zones": [{"id": "1"}, {"id": "2"}], "links": [{"a": "1", "b": "2"}]}
    table = scene(elf(zone="1"), map=zones)
    do(table, "run", 4, to="2")
    assert "Reaches a clearing" in told(table, "elf") and "Reaches Zone 2" in told(table)


def test_a_sums_total_stays_on_the_line_of_its_last_term():
    table = scene(elf(arco=4), orc())
    (roll,) = table.tell(shoot(table, dice=3)[0]).rolls
    assert "+ 3 dice = 7".replace(" ", "\N{NO-BREAK SPACE}") in roll.words
