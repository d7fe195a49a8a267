"""Players make their own elves, and fill in the blanks as they play."""

import json

import pytest

from bosque import RuleError, Table
from bosque.prompting.prompts import every_option
from rules.espiritu import Espiritu
from rules.espiritu.character.blanks import Choices, blanks_in_words
from rules.espiritu.character.companion import Companion
from rules.espiritu.making.asking import MakingAsking
from rules.espiritu.making.summary import sections
from rules.espiritu.model.newcomers import STEP_IDS
from rules.espiritu.writing.notebook import Notebook
from tests.campaigns import readable, send
from tests.scenes import aspect, do, elf, orc, scene, shifts, strike, told
from tests.ui.markers import MARKER, marked_campaign
from ui.web.page_data import PageData
from ui.web.phone import phone_for

SEAT = "elf-1"


@pytest.fixture
def table(tmp_path):
    with Table.new(Espiritu().new_campaign("The horn"), 1, tmp_path / "horn.bosque") as table:
        do(table, "open_seat", player="Marta")
        yield table


def asked(table, seat=SEAT):
    return MakingAsking().prompt(table.at_seat(seat), seat, None)


def option(table, id, seat=SEAT):
    return next(each for each in every_option(asked(table, seat).options) if each.id == id)


def answer(table, reply, seat=SEAT):
    (move,) = MakingAsking().respond(table.at_seat(seat), seat, None, reply).moves
    move.play(table, seat)


def pick(table, *ids, seat=SEAT):
    for id in ids:
        assert option(table, id, seat).closed == ""
        answer(table, option(table, id, seat).reply, seat)


def write(table, id, words, seat=SEAT):
    answer(table, option(table, id, seat).answered(words), seat)


def joined(table, name="Lirael", seat=SEAT):
    do(table, "draft_elf", seat=seat, choices={"name": name})
    do(table, "accept_elf", seat=seat)


def test_an_elf_is_made_a_step_at_a_time_and_keeps_the_seat_as_their_id(table):
    assert table.seats() == [{"id": SEAT, "name": "Marta's elf"}]
    write(table, "elf.name", "Lirael")
    pick(table, "emblem.moon", "next")
    write(table, "elf.aspect.2", "Raised in the high boughs")
    pick(table, "next", "skill.arco", "skill.musica", "skill.cazar", "placed.musica")
    assert (asked(table).tally, asked(table).confirm.text) == ("2 of 10", "Finish this later")
    pick(table, "skill.alerta", "next", "suggested.tirolargo", "next", "weapon.7", "armour.1")
    write(table, "elf.belongings", "A rope, a flute,")
    pick(table, "next", "finish")
    assert (table.state.fighters, table.can_undo) == ({}, False)
    do(table, "accept_elf", seat=SEAT)
    made = table.state.fighter(SEAT)
    assert (made.name, made.emblem, made.player, made.fate_points) == ("Lirael", "moon", True, 7)
    assert made.aspects == ("", "", "Raised in the high boughs")
    assert (made.skills, made.stunts) == ({"arco": 4, "cazar": 3, "alerta": 3}, ("tirolargo",))
    assert (made.weapon.is_a_bow, made.belongings) == (True, ("A rope", "a flute"))
    assert table.seats() == [{"id": SEAT, "name": "Lirael"}]


def test_an_unfinished_elf_outlasts_undo_and_a_restart_at_its_step(table):
    do(table, "narrate", text="Night falls.")
    table.undo()
    write(table, "elf.name", "Lirael")
    pick(table, "step.skills", "skill.arco")
    table.redo()
    table.undo()
    table.close()
    with Table.open(table.autosave.path) as again:
        assert (asked(again).step, option(again, "placed.arco").text) == ("skills", "Bow")
        assert again.prompt(SEAT)["question"] == "What is your elf good at?"


def test_a_ready_elf_keeps_the_players_name_and_replaces_other_choices_only_when_confirmed(table):
    write(table, "elf.name", "Lirael")
    assert option(table, "ready.branoc").can_be_taken_back
    pick(table, "ready.branoc")
    assert not option(table, "ready.ysolen").can_be_taken_back
    do(table, "accept_elf", seat=SEAT)
    made = table.state.fighter(SEAT)
    assert (made.name, made.rank("combate"), blanks_in_words(made)) == ("Lirael", 4, "2 aspects")


def test_stunts_come_in_order_up_to_five_and_a_companion_has_its_advances(table):
    pick(table, "step.skills", "skill.arco", "step.stunts")
    assert "needs" in option(table, "stunt.siempre-listo").closed
    pick(table, "stunt.anticipacion", "stunt.siempre-listo", "stunt.companero")
    assert option(table, "chosen.anticipacion").closed.startswith("Needed for")
    write(table, "elf.companion", "Ithil")
    pick(table, "companion.quality.2", "companion.skill.cazar", "companion.alone")
    assert option(table, "companion.skill.alerta").closed
    pick(table, "companion.animal", "companion.skill.alerta", "stunt.sanador", "stunt.sabio")
    assert [each.id for each in asked(table).choices if each.id == "stunts"] == []
    pick(table, "chosen.companero")
    assert table.view(SEAT)["fighters"][SEAT]["companion"] is None


def test_the_gm_gets_a_named_elf_that_stays_as_it_was_handed_in_or_sends_it_back(table):
    do(table, "open_seat")
    joined(table, "Lirael", "elf-2")
    pick(table, "step.sheet")
    assert asked(table).confirm.closed == "The elf needs a name first."
    table.do({"type": "draft_elf", "seat": SEAT, "choices": {"name": "lirael"}}, seat=SEAT)
    assert asked(table).confirm.closed.startswith("Another elf is called")
    do(table, "draft_elf", seat=SEAT, choices={"name": "Nariel"})
    pick(table, "finish")
    with pytest.raises(RuleError, match="Take it back"):
        table.do({"type": "draft_elf", "seat": SEAT, "choices": {"name": "X"}}, seat=SEAT)
    do(table, "send_back", seat=SEAT, note="Pick a weapon")
    assert asked(table).warning == "The GM says: Pick a weapon"
    pick(table, "finish", "change")
    assert asked(table).warning == ""


@pytest.mark.parametrize(
    "action",
    [
        {"type": "accept_elf", "seat": SEAT},
        {"type": "open_seat"},
        {"type": "draft_elf", "seat": "elf-2", "choices": {"name": "X"}},
        {"type": "hand_in", "seat": "elf-2"},
        {"type": "fill_blanks", "fighter": SEAT, "choices": {"aspects": ["X"]}},
        {"type": "pass"},
    ],
)
def test_a_newcomer_writes_only_their_own_elf(table, action):
    do(table, "open_seat")
    with pytest.raises(RuleError, match="not yours"):
        table.do(action, seat=SEAT)


def test_a_dropped_seat_comes_back_whole_and_its_id_is_never_given_again(table):
    write(table, "elf.name", "Lirael")
    do(table, "drop_seat", seat=SEAT)
    do(table, "open_seat")
    assert [each["id"] for each in table.seats()] == ["elf-2"]
    do(table, "drop_seat", seat=SEAT, dropped=False)
    assert table.seats()[0] == {"id": SEAT, "name": "Lirael"}


def test_undoing_an_acceptance_gives_the_elf_back_and_no_redo_makes_two(table):
    table.do({"type": "write_notes", "fighter": SEAT, "text": "Ask about Hunt"}, seat=SEAT)
    assert "Marta's elf’s own notes" in [note.title for note in Notebook(table).notes.values()]
    table.add_scene({"game": "espiritu", "title": "Mine"})
    joined(table)
    assert table.state.fighter(SEAT).own_notes == "Ask about Hunt"
    table.restart()
    assert len(table.seats()) == 1
    table.undo()
    table.undo()
    assert (table.state.fighters, option(table, "elf.name").value) == ({}, "Lirael")
    table.do_in(1, {"type": "accept_elf", "seat": SEAT})
    assert not table.can_redo
    assert table.view(SEAT)["title"] == ""  # That scene is still closed.
    assert table.campaign()["characters"][SEAT]["scene"] == 1


def test_a_late_player_joins_while_a_hit_waits_and_gets_a_turn():
    table = scene(elf(combate=4, alerta=3), orc())
    strike(table)
    do(table, "open_seat")
    joined(table)
    assert table.state.pending.target == "orc"
    assert table.state.fighter(SEAT).side == table.state.fighter("elf").side
    table.do(table.options()[0])
    while table.state.turn != SEAT:
        do(table, "pass")
    assert table.prompt(SEAT)["question"] == "Your turn"


def test_a_newcomer_is_told_nothing_of_the_scene_but_reads_the_shared_pages():
    table, markers = marked_campaign()
    do(table, "open_seat")
    outputs = [table.view(SEAT), table.log(SEAT), table.campaign(SEAT)]
    for step in STEP_IDS:
        do(table, "draft_elf", seat=SEAT, step=step)
        outputs += [table.prompt(SEAT), PageData(phone_for(table.at_seat(SEAT), SEAT).page()).data]
    text = json.dumps(outputs, default=repr)
    assert markers.leaks_in(text, "players") == []
    places = {markers.places[each] for each in MARKER.findall(text)}
    assert "fight.title" not in places and "narrate.text" not in places
    assert readable(table, SEAT) == readable(table)


def test_blanks_are_filled_in_play_in_one_step_that_the_table_is_told_of():
    table = scene(elf(combate=4, alerta=3), orc())
    do(table, "pass")
    write(table, "elf.aspect.6", "Afraid of fire", "elf")
    pick(table, "next", "skill.arco", "next", "stunt.tirolargo", "step.sheet", seat="elf")
    assert table.state.fighter("elf").rank("arco") == 0
    pick(table, "finish", seat="elf")
    filled = table.state.fighter("elf")
    assert (filled.rank("arco"), filled.aspects[6], table.state.turn) == (
        3,
        "Afraid of fire",
        "orc",
    )
    assert "Elf now has “Afraid of fire”" in [
        table.tell(each).text for each in table.log("players")
    ]
    table.undo()
    assert option(table, "finish", "elf").closed == ""


@pytest.mark.parametrize(
    "choices",
    [
        {"aspects": ["Another"]},
        {"skills": {"arco": 4}},
        {"skills": {"combate": 3}},
        {"stunts": [{"name": "Mine", "effects": [{"kind": "bonus", "skill": "arco", "n": 9}]}]},
        {"stunts": ["siempre-listo"]},
        {"weapon": {"name": "Doom", "quality": 9}},
        {"mount": {"speed": 9}},
        {"name": "Another"},
    ],
)
def test_filling_blanks_changes_nothing_else(choices):
    table = scene(elf(combate=4, sheet={"aspects": ["Brave"]}), orc())
    with pytest.raises(RuleError, match="Ask the GM"):
        table.do({"type": "fill_blanks", "fighter": "elf", "choices": choices}, seat="elf")


def test_a_raised_skill_leaves_no_blank_and_an_elf_off_stage_fills_theirs(table):
    pick(table, "ready.ysolen")
    do(table, "accept_elf", seat=SEAT)
    grown = {"kind": "skill", "new": "combate", "rank": 2}
    skills = table.state.fighter(SEAT).skills | {"combate": 2}
    do(table, "edit_fighter", fighter=SEAT, changes={"skills": skills, "growth": [grown]})
    assert blanks_in_words(table.state.fighter(SEAT)) == "2 aspects"
    send(table, None, SEAT)
    write(table, "elf.aspect.5", "Branoc saved my life")
    pick(table, "next", "finish")
    assert table.campaign()["characters"][SEAT]["aspects"][-1] == "Branoc saved my life"


def test_a_roll_can_still_be_tagged_after_a_late_elf_joins():
    table = scene(elf(combate=2, sheet={"aspects": ["Brave"], "fate_points": 2}), orc())
    strike(table)
    do(table, "open_seat")
    companion = {"name": "Ithil", "acts_alone": True}
    do(table, "draft_elf", seat=SEAT, choices={"name": "Lirael", "companion": companion})
    do(table, "accept_elf", seat=SEAT)
    do(table, "edit_fighter", fighter=SEAT, changes={"zone": "z2", "epithet": "Late"})
    before, seats = table.state, table.seats()
    attack = {"type": "attack", "target": "orc", "skill": "combate"}
    table.amend(attack | {"tags": [aspect(table, "Brave")]}, seat="elf")
    assert (shifts(table), table.seats()) == (before.pending.shifts + 2, seats)
    assert [table.state.fighter(id) for id in (SEAT, "ithil")] == [
        before.fighter(id) for id in (SEAT, "ithil")
    ]
    assert sum("Lirael enters" in line for line in told(table)) == 1
    for _step in range(3):
        table.undo()
    assert asked(table).question == "Who is your elf?"


def test_a_late_elf_joins_where_the_party_began_and_not_among_the_foes():
    table = scene(elf("spy", "z1", {"hidden": True}), elf(zone="z4"), orc(zone="z0"))
    do(table, "open_seat")
    joined(table)
    assert table.state.fighter(SEAT).zone == "z4"


def test_a_companion_that_was_left_for_later_is_a_blank(table):
    stunts = ["companero", "sanador", "sabio", "tirolargo", "anticipacion"]
    do(table, "draft_elf", seat=SEAT, choices={"name": "Lirael", "stunts": stunts})
    do(table, "accept_elf", seat=SEAT)
    assert "the companion" in blanks_in_words(table.state.fighter(SEAT))
    pick(table, "step.stunts")
    write(table, "elf.companion", "Ithil")
    write(table, "elf.kind", option(table, "elf.kind").example)
    pick(table, "step.sheet", "finish")
    made = table.state.fighter(SEAT)
    assert made.companion == Companion(name="Ithil", kind="A goshawk")
    assert made.companion.shown_emblem == "eagle" and "companion" not in blanks_in_words(made)


def test_a_name_belongs_to_the_first_who_hands_it_in(table):
    do(table, "open_seat")
    for seat in (SEAT, "elf-2"):
        pick(table, "ready.branoc", seat=seat)
    pick(table, "step.sheet", "finish")
    assert asked(table, "elf-2").warning.startswith("Another elf is called Branoc")
    pick(table, "step.sheet", seat="elf-2")
    assert asked(table, "elf-2").confirm.closed


def test_another_ready_elf_keeps_only_what_the_player_gave_the_last(table):
    pick(table, "ready.branoc")
    write(table, "elf.epithet", "My own words")
    pick(table, "emblem.moon", "ready.ysolen")
    values = [option(table, id).value for id in ("elf.name", "elf.epithet")]
    assert values == ["Ysolen", "My own words"] and option(table, "emblem.moon").is_chosen


def test_an_elfs_few_words_are_among_what_is_read_over():
    assert sections(Choices(epithet="Archer")) == [("name", [("Archer", "")])]
