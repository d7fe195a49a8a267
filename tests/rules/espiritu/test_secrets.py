"""What a seat is told, where an id, a number or a word could give something away."""

import json
from itertools import pairwise

import pytest

from bosque import PLAYERS, RuleError, Table
from bosque.formats.posts import post
from rules.espiritu.writing.recap import recap
from rules.espiritu.writing.words import words_to_the_gm
from tests.campaigns import move_party, readable
from tests.scenes import (
    aspect,
    do,
    elf,
    fighter,
    orc,
    passes,
    refused,
    scenario,
    scene,
    shoot,
    told,
)


def all_that_reaches(table, seat):
    parts = table.view, table.log, table.prompt, table.options, table.campaign
    return json.dumps([part(seat) for part in parts], ensure_ascii=False) + post(
        table, "text", seat
    )


def refusal(table, action, seat="elf"):
    with pytest.raises(RuleError) as error:
        table.do(action, seat=seat)
    return str(error.value)


@pytest.fixture
def disguised():
    hurt = {"name": "Prince Aldric", "kept": True, "consequences": {"moderate": "Limp"}}
    table = scene(elf(combate=3, sheet={"fate_points": 3}), orc("prince-aldric", sheet=hurt))
    do(table, "edit_fighter", fighter="prince-aldric", changes={"name": "Hooded stranger"})
    return table


def test_a_renamed_foe_is_known_struck_and_tagged_by_its_new_name(disguised):
    assert list(disguised.view("elf")["fighters"]) == ["elf", "hooded-stranger"]
    blow = {"type": "attack", "target": "hooded-stranger", "skill": "combate"}
    assert blow in disguised.options("elf")
    disguised.do(blow, seat="elf")
    disguised.amend(blow | {"tags": ["consequence:hooded-stranger:moderate"]}, seat="elf")
    assert disguised.history.open_roll().action.tags == ("consequence:prince-aldric:moderate",)
    assert "aldric" not in all_that_reaches(disguised, "elf").lower()


def test_guessing_a_true_id_is_answered_as_any_wrong_guess_is(disguised):
    right, wrong = (
        refusal(disguised, {"type": "attack", "target": id, "skill": "combate"}).replace(id, "")
        for id in ("prince-aldric", "prince-osbert")
    )
    assert right == wrong


def test_namesakes_keep_their_aliases_when_another_is_revealed():
    guards = [
        orc(id, sheet={"name": "Guard", "hidden": id == "mole"}) for id in ("mole", "spy", "rat")
    ]
    table = scene(elf(), *guards)
    before = list(table.view(PLAYERS)["fighters"])[1:]
    do(table, "edit_fighter", fighter="mole", changes={"hidden": False})
    after = list(table.view(PLAYERS)["fighters"])[1:]
    assert after[1:] == before and len(set(after)) == 3


def row_of_zones(ids, hidden=(), **more):
    """The hidden ones lie apart, so the rest look the same with or without them."""

    def square(x, y):
        return [[x, y], [x + 150, y], [x + 150, y + 110], [x, y + 110]]

    zones = [{"id": id, "shape": square(150 * n, 0)} for n, id in enumerate(ids)]
    zones += ({"id": id, "hidden": True, "shape": square(0, 500)} for id in hidden)
    links = [{"a": a, "b": b} for a, b in pairwise(ids)]
    people = elf(zone=ids[0]), orc(zone=ids[-1])
    return scene(*people, map={"zones": zones, "links": links}, **more)


@pytest.mark.parametrize("fog", [0, 4])
def test_no_gap_in_the_numbers_tells_of_a_hidden_zone(fog):
    plain, with_a_secret = tables = (
        row_of_zones(["1", "2", "3"], options={"fog": fog}),
        row_of_zones(["1", "3", "4"], hidden=["2"], options={"fog": fog}),
    )
    assert all_that_reaches(plain, "elf") == all_that_reaches(with_a_secret, "elf")
    assert "Clearing, to the east" in all_that_reaches(plain, "elf")
    for table in tables:
        table.do({"type": "run", "to": "2"}, seat="elf")
    assert [table.state.fighter("elf").zone for table in tables] == ["2", "3"]
    assert all_that_reaches(plain, "elf") == all_that_reaches(with_a_secret, "elf")
    assert "Zone" not in all_that_reaches(plain, "elf")


def archer_in_the_fog(*others):
    archer = fighter("archer", "Traitor elves", "z3", arco=4)
    return scene(elf(), archer, *others, options={"fog": 1, "long_shots": False})


def test_a_wound_from_the_fog_does_not_name_the_side_that_dealt_it():
    table = archer_in_the_fog(orc(zone="z1", alerta=-1))
    passes(table)
    shoot(table, "elf")
    do(table, "absorb", consequences={"moderate": "Arrow"})
    assert "Traitor" not in all_that_reaches(table, "elf")
    assert table.view("elf")["aspects"][0]["free_for"] == []


@pytest.mark.parametrize("dice", [0, -4])
@pytest.mark.parametrize("others", [[], [orc(zone="z5", alerta=-1)]])
def test_the_players_chronicle_has_a_round_once_and_after_the_last_ones_shots(dice, others):
    table = archer_in_the_fog(*others)
    passes(table)
    assert told(table, PLAYERS)[-1] == "Round 2"
    shoot(table, "elf", dice)
    if table.state.pending:
        do(table, "absorb", consequences={"moderate": "Arrow"})
    passes(table, len(others))
    story = told(table, PLAYERS)
    assert (story.count("Round 2"), story[-1]) == (1, "Round 2")
    assert "Someone unseen shoots at Elf" in story and post(table, "text").count("- Round 2\n") == 1


def test_a_private_roll_shows_its_dice_its_total_and_the_aspects_in_sight():
    hurt = {"consequences": {"moderate": "Cut arm"}}
    table = scene(
        orc(sheet={"aspects": ["Coward"], "fate_points": 1}, arco=4, alerta=9), elf(sheet=hurt)
    )
    shoot(table, "elf", "++0-", tags=[aspect(table, "Cut arm"), aspect(table, "Coward")])
    assert told(table, "elf")[1] == "Bow, 9 in all (“Cut arm” +2), against difficulty 0"
    roll = table.log("elf")[0]["roll"]
    assert "rank" not in roll and roll["dice"]["faces"] == [1, 1, 0, -1]
    assert "Coward" not in all_that_reaches(table, "elf")


def test_nothing_else_names_what_is_on_a_private_sheet():
    table = scene(elf(arco=5), orc(sheet={"aspects": ["Coward"], "fate_points": 3}))
    coward = aspect(table, "Coward")
    shoot(table, defence_tags=[coward])
    do(table, "compel", aspect=coward, accepted=True)
    do(table, "remove_aspect", aspect=coward)
    assert "Coward" not in all_that_reaches(table, "elf")


@pytest.fixture
def council():
    return scene(elf(), elf("bel"), orc("elder", intriga=4), story=True)


@pytest.mark.parametrize(
    "roll",
    [
        {"type": "skill_roll", "fighter": "elder", "target": "elf"},
        {"type": "skill_roll", "fighter": "elf"},
        {"type": "party_roll"},
    ],
)
def test_a_secret_roll_is_the_gms_alone(council, roll):
    roll |= {"skill": "intriga", "about": "lie about the letter", "secret": True}
    before = [all_that_reaches(council, seat) for seat in (PLAYERS, "elf")]
    council.do(roll)
    assert [all_that_reaches(council, seat) for seat in (PLAYERS, "elf")] == before
    assert "lie about the letter" in " ".join(told(council)) and recap(council, None) == ""
    with pytest.raises(RuleError, match="not yours"):
        council.amend(
            {"type": roll["type"], "skill": "intriga", "boost": 1}
            if "fighter" in roll
            else {"type": "party_roll", "skill": "intriga", "extras": {"elf": {}}},
            seat="elf",
        )


@pytest.mark.parametrize("is_shared", [False, True])
def test_the_label_of_a_gms_characters_roll_is_theirs_unless_they_share_it(council, is_shared):
    do(
        council,
        "skill_roll",
        0,
        fighter="elder",
        skill="intriga",
        about="lie",
        about_shared=is_shared,
    )
    assert "Elder makes a roll" in all_that_reaches(council, "elf")
    assert ('"lie"' in all_that_reaches(council, "elf"), "lie" in recap(council, None)) == (
        is_shared,
        is_shared,
    )


def test_a_line_and_a_page_can_be_for_some_players_only(council):
    do(council, "narrate", text="You smell smoke", seen_by=["elf"])
    do(council, "write_page", id="p", page={"title": "Omen", "text": "Ash", "seen_by": ["elf"]})
    assert told(council, "elf") == told(council) == ["For Elf alone: You smell smoke"]
    assert (readable(council, "elf"), list(council.campaign("elf")["pages"])) == (
        {"Omen": "Ash"},
        ["p"],
    )
    for seat in (PLAYERS, "bel"):
        assert (told(council, seat), readable(council, seat), council.campaign(seat)["pages"]) == (
            [],
            {},
            {},
        )
    refused(council, "No player has", "narrate", text="Psst", seen_by=["elder"])
    refused(council, "Did you mean", "write_page", id="p", page={"title": "A", "seen_by": ["elff"]})


def test_what_another_file_had_for_one_player_is_for_nobody_here(council):
    page = {"title": "Omen", "text": "Ash", "shared": True, "seen_by": ["elf"]}
    council.add_scene(scenario(pages={"omen": page}))
    assert readable(council, "elf") == readable(council) == {}


def test_a_players_word_reaches_the_gm_alone_and_outlasts_undo(council):
    do(council, "narrate", text="Dusk")
    council.do({"type": "tell_gm", "fighter": "elf", "text": "I pocket it"}, seat="elf")
    council.undo()
    (word,) = words_to_the_gm(council.viewpoint.campaign())
    assert (word.name, word.text, council.can_redo) == ("Elf", "I pocket it", True)
    assert "pocket" not in all_that_reaches(council, "bel") + json.dumps(council.export(True))
    assert "not yours" in refusal(council, {"type": "tell_gm", "fighter": "bel", "text": "Me"})


def test_a_things_note_and_its_text_for_players_are_two_things(council):
    do(council, "write_about", text="The elder lies")
    do(council, "write_about", text="A hall of oak", for_players=True)
    assert readable(council) == {}
    do(council, "write_about", text="A hall of oak", for_players=True, shared=True)
    do(council, "write_about", text="The elder lies, and knows it")
    for table in (council, Table.new(council.export())):
        assert readable(table) == {"Scene 1": "A hall of oak"}
        assert table.state.map.note == "The elder lies, and knows it"


def test_a_shared_text_waits_until_its_subject_has_been_seen():
    boss = orc("boss", sheet={"kept": True, "notes": "Tall", "notes_shared": True})
    zones = [{"id": "z0"}, {"id": "crypt", "name": "Crypt", "hidden": True, "note": "Cold"}]
    lair = scenario(boss, title="Lair", map={"zones": zones, "note": "Dark"})
    table = scene(elf(), later_scenes=[lair | {"shared_notes": ["scene", "zone:crypt"]}])
    assert readable(table, "elf") == {}
    move_party(table, 1)
    assert readable(table, "elf") == {"Lair": "Dark", "Boss": "Tall"}
    do(table, "edit_zones", zones=["crypt"], hidden=False)
    assert readable(table, "elf")["Crypt"] == "Cold"


def test_what_the_gm_did_in_preparing_a_scene_is_not_told_once_it_opens():
    table = scene(elf(), later_scenes=[scenario(orc("dragon"), title="Lair")])
    table.go_to(1)
    do(table, "remove_fighter", fighter="dragon")
    assert "Lair" not in all_that_reaches(table, PLAYERS)
    table.go_to(0)
    move_party(table, 1)
    assert "Dragon" not in all_that_reaches(table, "elf")


def test_an_export_keeps_what_was_explored_and_no_players_notes():
    table = scene(elf(atletismo=9), orc(zone="z6"), options={"fog": 1})
    table.do({"type": "write_notes", "fighter": "elf", "text": "I distrust Bel"}, seat="elf")
    do(table, "run", 0, to="z4")
    assert Table.new(table.export()).view(PLAYERS)["map"] == table.view(PLAYERS)["map"]
    do(table, "remove_fighter", fighter="elf")
    assert "distrust" not in json.dumps([table.export(), table.export(every_scene=True)])


@pytest.mark.parametrize(("link", "doors"), [({}, 1), ({"secret": True}, 0)])
def test_under_fog_a_shut_door_is_seen_from_the_room_that_has_it(link, doors):
    table = row_of_zones(["1", "2"], options={"fog": 4})
    do(table, "set_links", links=[["1", "2"]], door="shut", **link)
    do(table, "forget_map")
    (room,) = table.view(PLAYERS)["map"]["zones"]
    assert [(each["kind"], each["at"]) for each in room["fixtures"]] == [
        ("door", [150, 55])
    ] * doors
