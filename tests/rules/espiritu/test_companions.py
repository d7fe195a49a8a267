"""W-41: a companion, attached to its elf or acting alone."""

import pytest

from bosque import PLAYERS, FileError, RuleError, Table
from rules.espiritu.bot.player import Tactician, is_gms_move
from rules.espiritu.drafts.draft import PointAt
from rules.espiritu.fairness import fight_to_judge
from rules.espiritu.model.companions import companion_boxes
from rules.espiritu.views.sheet_rows import stunt_rows
from tests.rules.espiritu.test_players_prompt import Player
from tests.scenes import (
    aspect,
    do,
    elf,
    marked,
    orc,
    passes,
    refused,
    road,
    scenario,
    scene,
    seen,
    shifts,
    strike,
    told,
    turn,
)

HOUND = {"name": "Bran", "animal": True, "quality": 2, "skills": ["cazar"], "aspect": "Loyal"}
HAWK = HOUND | {"name": "Ithil", "skills": ["combate", "alerta"], "acts_alone": True}


def keeper(companion, **sheet):
    return elf(sheet={"companion": companion, "fate_points": 3} | sheet, combate=3)


def boxes(table):
    return companion_boxes(table.state, table.state.fighter("elf"))


def hawks_turn(*others, **more):
    table = scene(keeper(HAWK), orc(), *others, **more)
    passes(table)
    return table


def test_an_attached_companion_has_no_turn_and_gives_its_elf_one_in_a_fight():
    strike(table := scene(keeper(HOUND), orc()))
    assert (list(table.state.fighters), shifts(table)) == (["elf", "orc"], 4)


def test_outside_a_fight_it_only_lends_its_skills():
    table = scene(keeper(HOUND), story=True)
    for skill in ("cazar", "combate"):
        do(table, "skill_roll", 0, fighter="elf", skill=skill, difficulty=0)
    assert [line for line in told(table) if "=" in line] == [
        "Hunting 0 + 0 dice + 2 the companion's skill = 2, against difficulty 0",
        "Melee 3 + 0 dice = 3, against difficulty 0",
    ]


def test_it_takes_hits_first_and_is_no_help_once_its_boxes_are_full():
    table = scene(keeper(HOUND), orc())
    do(table, "deal_hit", target="elf", shifts=2)
    assert (boxes(table), shifts(table)) == ((True, True, False), 0)
    do(table, "deal_hit", target="elf", shifts=3)
    do(table, "absorb")
    assert marked(table, "elf") == [2] and "Bran is out of the fight" in told(table, PLAYERS)
    strike(table)
    assert shifts(table) == 3


@pytest.mark.parametrize("companion", [HOUND, HAWK])
@pytest.mark.parametrize("clear", [Table.restart, Table.undo, lambda t: do(t, "end_scene")])
def test_a_restart_an_undo_and_the_scenes_end_each_clear_its_stress(companion, clear):
    passes(table := scene(keeper(companion), orc()))
    do(table, "set_companion_box", fighter="elf", box=2, marked=True)
    assert boxes(table) == (False, True, False)
    clear(table)
    assert boxes(table) == (False, False, False)


def test_a_foes_companion_stays_attached_and_is_never_named_to_the_players():
    table = scene(elf(), orc(sheet={"companion": HAWK}))
    do(table, "deal_hit", target="orc", shifts=3)
    assert list(table.state.fighters) == ["elf", "orc"]
    assert "Ithil" in str(told(table))
    assert "Ithil" not in str([told(table, "elf"), table.view("elf")])


def test_one_that_acts_alone_is_played_from_its_elfs_phone_with_the_elfs_points():
    player = Player(table := hawks_turn(elf("twin", alerta=-1)))
    assert (player.prompt.question, is_gms_move(table.state)) == ("Your turn, as Ithil", False)
    assert [seat["id"] for seat in table.seats()] == ["elf", "twin"]
    with pytest.raises(RuleError):
        table.do({"type": "pass"}, seat="twin")
    player.send(PointAt("orc"))
    player.tap(f"tags.{aspect(table, 'Loyal')}")
    player.confirm()
    assert "Ithil attacks Orc" in " ".join(told(table, "twin"))
    assert (seen(table, "elf")["fate_points"], table.state.gm_fate_points) == (2, 2)


def test_its_elfs_player_answers_a_hit_on_it_and_may_tag_after_the_dice():
    table = scene(keeper(HAWK), orc(combate=5, alerta=9))
    strike(table, "ithil")
    player = Player(table)
    assert player.prompt.question == "Ithil is hit for 3"
    player.tap(player.ids("defence_tags")[0])
    player.confirm()
    player.confirm()
    assert (boxes(table), seen(table, "elf")["fate_points"]) == ((True, False, False), 2)


def test_its_elfs_player_has_it_defend_out_of_turn():
    table = scene(keeper(HAWK), orc(alerta=9))
    player = Player(table)
    player.tap("companion.defend")
    player.confirm()
    assert seen(table, "ithil")["total_defence"] and not seen(table, "elf")["total_defence"]


def test_a_compel_of_its_aspect_goes_to_its_elfs_phone_and_purse():
    table = scene(keeper(HAWK), orc())
    do(table, "offer_compel", aspect=(loyal := aspect(table, "Loyal")))
    table.do({"type": "compel", "aspect": loyal, "accepted": True}, seat="elf")
    assert seen(table, "elf")["fate_points"] == 4
    do(table, "set_fate_points", fighter="ithil", points=6)
    assert (seen(table, "elf")["fate_points"], seen(table, "ithil")["fate_points"]) == (6, 0)


def test_it_scouts_through_the_fog():
    table = scene(keeper(HAWK), orc(zone="z5"), options={"fog": 1})
    assert "orc" not in table.view("elf")["fighters"]
    do(table, "move_token", fighter="ithil", to="z4")
    assert "orc" in table.view("elf")["fighters"]


def test_a_hidden_one_is_known_to_its_own_player_alone():
    table = hawks_turn(elf("twin", alerta=-1))
    do(table, "edit_fighter", fighter="ithil", changes={"hidden": True})
    assert "ithil" not in table.view("twin")["fighters"]
    assert Player(table).prompt.question == "Your turn, as Ithil"


def test_its_sheet_is_edited_on_its_elfs_and_its_stress_is_kept():
    table = hawks_turn()
    do(table, "set_companion_box", fighter="elf", box=1, marked=True)
    do(table, "edit_fighter", fighter="elf", changes={"companion": HAWK | {"quality": 3}})
    assert seen(table, "ithil")["skills"] == {"combate": 3, "alerta": 2}
    refused(table, "is Elf's companion", "edit_fighter", fighter="ithil", changes={"name": "X"})
    refused(table, "is Elf's companion", "remove_fighter", fighter="ithil")
    do(table, "edit_fighter", fighter="elf", changes={"companion": HOUND})
    assert (turn(table), boxes(table), table.state.away) == ("orc", (True, False, False), ())


def test_it_travels_with_its_elf_even_after_it_fell_and_is_exported_once():
    later = {"title": "Later", "map": road(0)}
    table = Table.new(scenario(keeper(HAWK), orc(), later_scenes=[later]), seed=1)
    do(table, "set_out", fighter="ithil", out=True)
    refused(table, "is Elf's companion", "send", to=1, characters=["ithil"])
    do(table, "send", to=1)
    for game in (table, Table.new(table.export(every_scene=True))):
        stored = game.viewpoint.campaign().stored
        assert [[f.id for f in stored(n).standing] for n in (0, 1)] == [["orc"], ["elf", "ithil"]]


def test_a_scenario_cant_give_a_companion_to_an_elf_who_has_none():
    with pytest.raises(FileError, match="must name an elf whose companion acts alone"):
        scene(elf(), orc(sheet={"companion_of": "elf"}))


@pytest.mark.parametrize("companion", [HOUND, HAWK])
def test_a_bot_plays_a_fight_with_one_to_its_end(companion):
    table, bot = scene(keeper(companion), orc(combate=3)), Tactician()
    while not table.view()["winner"]:
        table.do(bot.plan(table.state).move)
    assert companion["name"] in " ".join(told(table))


@pytest.mark.parametrize(
    "stunt", ["companero", {"name": "Companion", "effects": [{"kind": "note"}], "note": "A hawk"}]
)
def test_one_that_was_only_a_note_changes_no_roll_and_asks_for_its_sheet(stunt):
    strike(table := scene(elf(sheet={"stunts": [stunt]}, combate=3), orc()))
    (row,) = stunt_rows(table.state.fighter("elf"))
    assert shifts(table) == 3 and "Its sheet is yet to be made" in row.sentence


def test_it_may_begin_to_act_alone_in_mid_fight_and_leaves_and_returns_with_its_elf():
    passes(table := scene(keeper(HOUND), orc()))
    do(table, "edit_fighter", fighter="elf", changes={"companion": HAWK})
    assert list(table.state.fighters) == ["elf", "orc", "ithil"]
    do(table, "remove_fighter", fighter="elf")
    assert list(table.state.fighters) == ["orc"]
    do(table, "send", characters=["elf"], to=0)
    assert list(table.state.fighters) == ["orc", "elf", "ithil"]


def test_it_counts_in_a_prepared_scenes_verdict_and_is_left_out_of_an_adventure():
    later = {"title": "Later", "map": road(0), "fighters": [orc("two")]}
    table = Table.new(scenario(keeper(HAWK), orc(), later_scenes=[later]), seed=1)
    assert "ithil" in fight_to_judge(table.viewpoint.campaign(), 1).fighters
    passes(table)
    do(table, "send", to=1)
    assert "Ithil" not in str(table.adventure())
