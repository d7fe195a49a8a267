"""Each character exists once, under one id."""

import pytest

from bosque import FileError, RuleError, Table
from rules.espiritu.campaign.exporting import for_this_party, without_its_elves
from rules.espiritu.content.stock import content
from rules.espiritu.scene.roster import blank_sheet
from rules.espiritu.writing.recap import recap
from tests.campaigns import move_party, removed, scenes_of, send, standing, wound, wounds
from tests.scenes import aspects, do, elf, hit, orc, passes, refused, scenario, scene, seen, shoot

KEPT = {"kept": True}


def add_an_elf(table):
    do(table, "add_fighter", fighter=blank_sheet(table.state, is_elf=True))
    return list(table.state.fighters)[-1]


def test_a_seat_follows_one_person_for_good():
    table = scene()
    table.add_scene(scenario())
    first = add_an_elf(table)
    table.go_to(1)
    second = add_an_elf(table)
    table.do({"type": "write_notes", "fighter": second, "text": "Hers alone"}, seat=second)
    table.go_to(0)
    move_party(table, 1)
    assert [seat["id"] for seat in table.seats()] == [first, second] == ["elf", "elf-2"]
    assert "Hers alone" not in str([table.view(first), table.campaign(first)])
    assert table.view(second)["fighters"][second]["own_notes"] == "Hers alone"


@pytest.mark.parametrize("how", ["undo", "remove"])
def test_a_characters_id_is_never_given_again(how):
    table = scene()
    first = add_an_elf(table)
    do(table, "write_notes", fighter=first, text="Mine")
    table.undo() if how == "undo" else do(table, "remove_fighter", fighter=first)
    second = add_an_elf(table)
    assert (second != first, seen(table, second)["own_notes"]) == (True, "")
    with pytest.raises(RuleError, match="no seat"):
        table.view(first)


def test_a_seat_outlasts_a_new_name_and_a_slip_with_the_players_box(campaign):
    for changes in ({"name": "Anariel"}, {"player": False}, {"player": True}):
        do(campaign, "edit_fighter", fighter="ana", changes=changes)
    assert campaign.seats()[0] == {"id": "ana", "name": "Anariel"}


def test_a_foe_who_is_kept_under_a_taken_id_gets_another_everywhere(campaign):
    lair = campaign.add_scene(scenario(elf("cub"), orc("chief", sheet={"name": "Heir"})))
    campaign.go_to(lair)
    do(campaign, "add_aspect", aspect={"name": "Proud", "fighter": "chief"})
    shoot(campaign, "chief", 3)
    do(campaign, "edit_fighter", fighter="chief", changes=KEPT)
    assert (scenes_of(campaign)["chief"], scenes_of(campaign)["chief-2"]) == (0, lair)
    assert (campaign.state.pending.target, aspects(campaign)) == ("chief-2", ["Proud"])
    do(campaign, "absorb")
    campaign.restart()


def test_an_arriving_character_keeps_their_id_and_the_local_gives_way(campaign):
    lair = campaign.add_scene(scenario(orc("ana", "z5", {"name": "Troll", "notes": "Slow"})))
    move_party(campaign, lair)
    assert (seen(campaign, "ana")["name"], seen(campaign, "ana-2")["zone"]) == ("Ana", "z5")
    assert [f.notes for f in campaign.state.fighters.values()] == ["Slow", "", ""]


def test_a_wounded_foe_who_is_awaited_comes_once_with_his_wound(campaign):
    lair = campaign.add_scene(scenario(orc("boss", "z3", KEPT | {"name": "chief"}), title="Lair"))
    hit(campaign, 3, "chief", moderate="Arrow")
    do(campaign, "set_out", fighter="chief", out=True)
    do(campaign, "decide_fate", fighter="chief", fate="fled")
    send(campaign, 2, "chief")
    move_party(campaign, lair)
    chief = campaign.state.fighter("chief")
    assert (chief.zone, chief.out, chief.stress) == ("z3", False, {})
    assert wounds(campaign, "chief") == ["Arrow"]
    assert [standing(campaign, n) for n in range(4)] == [[], [], [], ["ana", "bel", "chief"]]


def test_a_place_keeps_what_the_scene_says_of_its_character(campaign):
    guards = orc("guards", "z3", {"minions": {"count": 3}, "leader": "boss"})
    more = {
        "aim": {"kind": "defeat", "fighter": "boss"},
        "aspects": [{"name": "Cornered", "fighter": "boss"}],
    }
    boss = orc("boss", "z3", KEPT | {"name": "Chief", "hidden": True})
    move_party(campaign, campaign.add_scene(scenario(boss, guards, **more)))
    state = campaign.state
    assert (state.aim.fighter, state.fighter("guards").leader) == ("chief", "chief")
    assert (aspects(campaign), state.fighter("chief").hidden) == (["Cornered"], True)


@pytest.mark.parametrize("at_once", [False, True])
def test_a_blank_stand_in_that_came_first_gives_way_to_the_full_sheet(at_once):
    finale = scenario(orc("gruk", "z4", KEPT), title="Finale")
    lair = scenario(orc("gruk", "z2", KEPT | {"notes": "Vain", "fate_points": 3}, combate=5))
    table = scene(elf(), later_scenes=[finale, lair] if at_once else [])
    for later in [] if at_once else [finale, lair]:
        table.add_scene(later)
    for number, zone in ((2, "z2"), (1, "z4")):
        move_party(table, number)
        gruk = table.state.fighter("gruk")
        assert (gruk.skills, gruk.notes, gruk.fate_points) == ({"combate": 5}, "Vain", 3)
        assert gruk.zone == zone


def test_of_two_sheets_the_casts_stands_until_the_gm_chooses_and_neither_is_lost(campaign):
    wound(campaign, "chief", "Arrow")
    lair = campaign.add_scene(scenario(orc("chief", sheet=KEPT, combate=6)))

    def ranks():
        sheet = campaign.campaign()["characters"]["chief"]
        return sheet["skills"]["combate"], [
            who.sheet.skills["combate"] for who in removed(campaign)
        ]

    assert ranks() == (3, [6])
    campaign.do_in(lair, {"type": "choose_sheet", "character": "chief", "use": "scene"})
    assert (ranks(), wounds(campaign, "chief")) == ((6, [3]), ["Arrow"])
    campaign.undo()
    assert ranks() == (3, [6])


def test_a_scene_added_with_the_same_elves_awaits_them(campaign):
    wound(campaign, "ana", "Cut")
    again = campaign.add_scene(scenario(elf("ana", "z4", combate=2), elf("bel", "z5"), orc()))
    assert (standing(campaign, again), removed(campaign)) == (["orc"], [])
    campaign.go_to(again)
    send(campaign, again)
    assert [seen(campaign, id)["zone"] for id in ("ana", "bel")] == ["z4", "z5"]
    assert wounds(campaign, "ana") == ["Cut"]


def test_the_gm_makes_moves_and_removes_a_place(campaign):
    campaign.go_to(1)
    do(campaign, "add_fighter", fighter=orc("double", "z2"))
    do(campaign, "stand_in", fighter="double", character="chief")
    do(campaign, "set_place", character="bel", zone="z1")
    do(campaign, "set_place", character="ana")
    do(campaign, "remove_place", character="ana")
    do(campaign, "merge_zones", zones=["z3", "z2"])
    send(campaign, 1)
    assert {id: f.zone for id, f in campaign.state.fighters.items()} == {"chief": "z3", "bel": "z1"}
    refused(campaign, "already here", "set_place", character="bel")


def test_a_ready_scene_brings_only_its_foes_and_its_map(campaign):
    campaign.go_to(1)
    before = scenes_of(campaign)
    ready = campaign.add_scene(without_its_elves(content("ford")))
    campaign.do_in(ready, {"type": "narrate", "text": "Yet to be seen"})
    assert (scenes_of(campaign), removed(campaign)) == (before, [])
    assert "gruk" in standing(campaign, ready) and campaign.state_in(ready).map.zones
    assert "Yet to be seen" not in recap(campaign, None)


def test_another_games_scenes_all_come_and_its_strangers_go_to_the_removed(campaign):
    other = scene(elf("ana", "z3"), elf("pregen"), later_scenes=[scenario(title="Sequel")])
    added, strangers = for_this_party(campaign, other)
    first = campaign.add_scene(added)
    assert [who.name for who in strangers] == ["Pregen"]
    assert {"Pregen"} <= {who.name for who in removed(campaign)}
    assert (len(campaign.seats()), campaign.scenes()[first + 1].name) == (2, "Sequel")


def test_someone_removed_last_week_is_sent_back_alone(campaign, tmp_path):
    hit(campaign, 3, "bel", moderate="Cut")
    do(campaign, "remove_fighter", fighter="bel")
    do(campaign, "set_fate_points", fighter="ana", points=4)
    move_party(campaign, 1)
    campaign.save_copy(tmp_path / "game.bosque")
    with Table.open(tmp_path / "game.bosque") as table:
        assert "bel" not in scenes_of(table)
        send(table, 1, "bel")
        assert (wounds(table, "bel"), scenes_of(table)["bel"], removed(table)) == (["Cut"], 1, [])
        assert table.state.fighter("ana").fate_points == 4


def test_removed_foes_who_had_one_id_each_come_back_as_they_were():
    table = scene(elf())
    for name, zone in (("First", "z2"), ("Second", "z3")):
        do(table, "add_fighter", fighter=orc(zone=zone, sheet={"name": name, "notes": name}))
        do(table, "remove_fighter", fighter="orc")
    do(table, "add_fighter", fighter=orc())
    do(table, "send", to=0, characters=[], others=[who.id for who in removed(table)])
    foes = list(table.state.fighters.values())[1:]
    assert [(f.notes, f.zone) for f in foes] == [("", "z0"), ("First", "z2"), ("Second", "z3")]


def test_a_newcomer_with_a_removed_characters_id_is_someone_else(campaign):
    do(campaign, "remove_fighter", fighter="chief")
    do(campaign, "add_fighter", fighter=orc("chief") | {"name": "Heir"})
    send(campaign, 0, "chief")
    assert (seen(campaign, "chief")["name"], seen(campaign, "chief-2")["name"]) == ("Chief", "Heir")


def test_an_amended_roll_keeps_who_has_joined_and_what_was_written_since(campaign):
    shoot(campaign, "chief", 2)
    do(campaign, "add_fighter", fighter=elf("late", sheet={"notes": "At first"}))
    do(campaign, "write_about", fighter="late", text="Since then")
    campaign.amend({"type": "attack", "target": "chief", "skill": "arco", "modifier": 1})
    assert (campaign.state.fighter("late").notes, scenes_of(campaign)["late"]) == ("Since then", 0)


def test_a_whole_campaign_is_exported_with_everyone_where_they_are(campaign):
    passes(campaign)
    campaign.do_in(2, {"type": "set_place", "character": "chief", "zone": "z4"})
    send(campaign, 1, "ana")
    send(campaign, None, "bel")
    do(campaign, "pass_time", minutes=90)
    do(campaign, "write_page", id="clues", page={"title": "Clues"})
    again = Table.new(campaign.export(every_scene=True))
    assert again.export(every_scene=True) == campaign.export(every_scene=True)
    assert scenes_of(again) == {"ana": 1, "bel": None, "chief": 0}
    assert (again.campaign()["minutes"], list(again.state_in(2).places)) == (90, ["chief"])
    assert [(s["id"], s["zone"]) for s in campaign.at_scene(2).export()["fighters"]] == [
        ("chief", "z4")
    ]


def test_limits_are_refused_before_any_work_is_done(campaign, monkeypatch):
    monkeypatch.setattr("rules.espiritu.scene.roster.joined", pytest.fail)
    refused(campaign, "1000", "add_fighters", fighters=[orc(f"o{n}") for n in range(20_000)])
    refused(campaign, "1000 fighters", "add_fighters", fighters=[orc(f"o{n}") for n in range(999)])
    with pytest.raises(FileError, match="at most 1000 scenes"):
        Table.new(scenario(later_scenes=[{"nonsense": 1}] * 100_000))
    monkeypatch.setattr("bosque.formats.scenario.MOST_SCENES", 3)
    with pytest.raises(FileError, match="at most 3 scenes"):
        campaign.add_scene(scenario())
    assert len(campaign.scenes()) == 3
