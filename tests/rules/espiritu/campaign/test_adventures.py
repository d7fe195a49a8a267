"""Handing a campaign on, and another GM's starting it or adding it to their own."""

import base64
import json
import shutil
from pathlib import Path

import pytest

from bosque import FileError, RuleError, Table
from bosque.plugins import find_game
from bosque.words.language import speaking
from rules.espiritu.content import stock
from rules.espiritu.writing.long_texts import write_on
from rules.espiritu.writing.notebook import notebook_of
from rules.espiritu.writing.recap import last_recap, write_recap
from tests.campaigns import kill, move_party, readable, send, standing, wound
from tests.ravine import chief, on_the_ravine, tarion
from tests.scenes import do, elf, fighter, hit, orc, passes, road, scenario

FIXTURES = Path(__file__).parents[3] / "fixtures"
OLD_GAMES = sorted(
    path
    for pattern in ("campaign*.bosque", "espiritu.bosque", "travel/*.bosque")
    for path in FIXTURES.glob(f"format-*/{pattern}")
)
KEPT = {"kept": True, "fate_points": 3}


def encoded(data):
    return base64.b64encode(data).decode()


def prepared():
    """A talk, a fight behind a door, and a den where the chief turns up again."""
    walled = road(0, 0, 0)
    walled["links"][0]["door"] = "shut"
    walled["zones"][3] |= {"hidden": True, "note": "The loot is here."}
    fight = scenario(
        orc("chief", "z1", KEPT | {"notes": "He runs for [[Den]]."}, combate=1),
        orc("guard", "z1"),
        orc("lurker", "z2", {"hidden": True}),
        map=walled | {"note": "[[Chief]] has [[The horn]]."},
        title="Fight",
        options={"fog": 1},
        props=[{"id": "horn", "name": "Horn", "carrier": "chief"}],
        hazards=[{"id": "fire", "name": "Fire", "zone": "z2", "strength": 3, "defence": "alerta"}],
        clocks=[{"id": "dawn", "name": "Dawn", "then": [{"type": "narrate", "text": "Light"}]}],
    )
    return scenario(
        elf("zinnia", "z2"),
        elf("yarrow", "z2"),
        fighter("guide", "elfos"),
        title="Talk",
        campaign="The horn",
        story=True,
        picture="view",
        images={"view": encoded(b"a view")},
        options={"house": {"fire_strength": 4}},
        pages={
            "horn": {"title": "The horn", "text": "Stolen. ![](picture:view)", "shared": True},
            "truth": {"title": "The truth", "text": "It was sold in [[Talk]]."},
        },
        pictures=["view"],
        later_scenes=[fight, scenario(orc("chief", "z3", KEPT, combate=1), title="Den")],
    )


def scenes_in(adventure):
    return [adventure, *adventure.get("later_scenes", ())]


def with_a_party(table, *ids):
    zone = next(iter(table.state.map.starts), None) or table.state.map.zones[0].id
    do(table, "add_fighters", fighters=[elf(id, zone) for id in ids])
    return table


@pytest.fixture
def played():
    """All that a party does to it has "played" in its words."""
    table = Table.new(prepared(), seed=1)
    send(table, 1, others=["guide"])
    table.go_to(1)
    do(table, "skill_roll", 0, fighter="zinnia", skill="alerta", about="played roll")
    do(table, "set_links", links=[["z0", "z1"]], door="open")
    do(table, "edit_zones", zones=["z3"], hidden=False)
    passes(table)
    hit(table, 4, "chief", moderate="played wound")
    kill(table, "guard")
    do(table, "remove_fighter", fighter="guard")
    do(table, "edit_fighter", fighter="lurker", changes={"hidden": False, "name": "played name"})
    do(table, "add_fighter", fighter=orc("played-newcomer"))
    do(table, "mark_clock", clock="dawn", segments=2)
    do(table, "narrate", text="played line")
    do(table, "write_notes", fighter="zinnia", text="played notes")
    do(table, "write_about", fighter="zinnia", text="played note on her", shared=True)
    do(table, "tell_gm", fighter="yarrow", text="played word")
    page = {"title": "The truth", "text": "It was sold in [[Talk]].", "shared": True}
    do(table, "write_page", id="truth", page=page)
    write_recap(table, None)
    do(table, "end_scene")
    do(table, "rest", length="days")
    send(table, 2, others=["guide"])
    table.go_to(2)
    passes(table)
    kill(table, "chief")
    return table


def test_a_played_campaign_hands_on_just_what_it_would_have_before_play(played):
    remarks = []
    adventure = played.adventure(remarks.append)
    unplayed = Table.new(prepared()).adventure()
    assert Table.new(adventure).export(every_scene=True) == Table.new(unplayed).export(True)
    text = json.dumps(adventure).lower()
    assert [word for word in ("played", "zinnia", "yarrow", "explored") if word in text] == []
    assert remarks == ["These recaps were left out: The story so far."]


def test_another_party_plays_it_through(played):
    table = Table.new(played.adventure(), seed=2)
    assert (table.title, table.seats(), table.campaign()["minutes"]) == ("The horn", [], 0)
    assert [standing(table, n) for n in range(3)] == [["guide"], ["chief", "guard", "lurker"], []]
    assert list(readable(table)) == ["The horn"] and table.images.read("view") == b"a view"
    assert table.state.options.house.fire_strength == 4
    fight = table.state_in(1)
    assert (fight.map.links[0].door, fight.map.zone("z3").hidden) == ("shut", True)
    assert (fight.clock("dawn").filled, fight.prop("horn").carrier) == (0, "chief")
    assert table.state.map.starts == ("z2",)
    move_party(with_a_party(table, "ash"), 1)
    wound(table, "chief", "Cut")
    move_party(table, 2)
    chief = table.state.fighter("chief")
    assert (chief.zone, chief.consequences["severe"].name) == ("z3", "Cut")


def test_an_adventure_hands_on_as_itself(played):
    adventure = played.adventure()
    assert Table.new(adventure).adventure() == adventure


def test_a_restarted_scene_is_being_prepared_again():
    table = Table.new(scenario(elf(), orc(combate=1)), seed=1)
    passes(table)
    do(table, "edit_fighter", fighter="orc", changes={"skills": {"combate": 4}})
    assert table.adventure()["fighters"][0]["skills"] == {"combate": 1}
    table.restart()
    assert table.adventure()["fighters"][0]["skills"] == {"combate": 4}


def test_what_fell_or_burned_is_whole_again():
    table = on_the_ravine(tarion(), chief())
    before = table.adventure()
    do(table, "collapse", zone="bridge")
    assert not table.state.map.has("bridge") and table.adventure() == before


def test_nothing_is_left_that_names_an_elf():
    rider = {"mount": {"speed": 2, "sheet": "steed"}}
    then = [
        {"type": "narrate", "text": "Psst", "seen_by": ["zinnia"]},
        {"type": "set_out", "fighter": "zinnia", "out": True},
        {"type": "narrate", "text": "Dawn"},
    ]
    whisper = {"title": "Omen", "text": "[[Orc]] hates [[Zinnia]].", "seen_by": ["zinnia"]}
    given = scenario(
        elf("zinnia", "z1", rider | {"side": "Zinnia's band"}),
        fighter("steed", "Zinnia's band"),
        fighter("scouts", "Zinnia's band", "z1", {"minions": {"count": 2}, "leader": "zinnia"}),
        orc(),
        aspects=[
            {"name": "Tired", "fighter": "zinnia"},
            {"name": "X", "free_for": "Zinnia's band"},
        ],
        props=[{"name": "Letter", "carrier": "zinnia"}],
        clocks=[{"name": "Night", "then": then}],
        aim={"kind": "protect", "fighter": "zinnia"},
        pages={"omen": whisper},
    )
    table = Table.new(given)
    do(table, "start_chase", fighter="orc", rival="zinnia")
    adventure = table.adventure()
    assert "zinnia" not in json.dumps(adventure).lower()
    new = Table.new(adventure).state
    assert {id: each.side for id, each in new.fighters.items()} == {
        "scouts": "Elves",
        "orc": "orcos",
    }
    assert [(each.zone, each.carrier) for each in new.props] == [("z1", None)]
    assert [each.then for each in new.clocks] == [(then[2],)]
    assert adventure["pages"] == {
        "omen": {"title": "Omen", "text": "[[Orc]] hates one of the elves."}
    }


def test_the_gm_is_told_where_their_own_words_name_an_elf():
    table = Table.new(scenario(elf("ana"), orc(sheet={"aspects": ["Hates Ana"]}), title="Inn"))
    do(table, "write_page", id="a", page={"title": "Plans", "text": "Tempt\nAna."})
    do(table, "write_page", id="b", page={"title": "Food", "text": "Anana"})
    remarks = []
    table.adventure(remarks.append)
    assert remarks == ["Ana is still named in: Inn; Plans."]


def test_a_recap_stays_behind_whatever_its_title_and_a_page_that_is_titled_like_one_goes():
    table = Table.new(scenario(elf()))
    do(table, "note_evening", evening={"number": 1, "date": "2026-05-01"})
    do(table, "narrate", text="We met")
    with speaking("es"):
        (key,) = write_recap(table, table.viewpoint.campaign().state.evenings[0])
    do(table, "write_page", id=key.removeprefix("page:"), page={"title": "Ours", "text": "We met"})
    do(table, "write_page", id="own", page={"title": "The story so far", "text": "Long ago"})
    write_on(table, notebook_of(table).note(key), ["We met", "and parted"])
    assert (list(table.adventure()["pages"]), last_recap(table.viewpoint.campaign())) == (
        ["own"],
        key,
    )
    exported = Table.new(table.export(every_scene=True))
    assert list(exported.adventure()["pages"]) == ["own"]


def test_links_follow_a_name_that_changed_in_play():
    table = Table.new(scenario(elf(), orc(), title="Old", map=road(0) | {"note": "[[Old]]"}))
    passes(table)
    do(table, "set_up_table", title="New")
    do(table, "edit_fighter", fighter="orc", changes={"name": "Spared one"})
    do(table, "write_page", id="p", page={"title": "Page", "text": "Ask [[spared one]]."})
    adventure = table.adventure()
    assert (adventure["map"]["note"], adventure["pages"]["p"]["text"]) == (
        "[[New]]",
        "Ask [[Orc]].",
    )


def test_the_cast_is_where_it_was_prepared_to_be():
    """One is sent off stage, one ahead, and one goes along with the party."""
    people = [fighter(id, "x", sheet=KEPT) for id in ("later", "ahead", "along")]
    table = Table.new(scenario(elf(), *people, later_scenes=[scenario()]))
    send(table, None, "later")
    send(table, 1, "ahead")
    send(table, 1, "elf", "along")
    new = Table.new(table.adventure())
    homes = {id: each["scene"] for id, each in new.campaign()["characters"].items()}
    assert homes == {"along": 0, "later": None, "ahead": 1}
    assert [new.state_in(n).places for n in (0, 1)] == [{}, {}]


def test_scenes_go_in_the_gms_order_and_none_is_put_away():
    table = Table.new(prepared())
    do(table, "move_scene", scene=2, position=1)
    table.put_away(1)
    new = Table.new(table.adventure())
    assert [(each.name, each.put_away) for each in new.scenes()] == [
        ("Talk", False),
        ("Den", False),
        ("Fight", False),
    ]
    assert (standing(new, 1), list(new.state_in(2).places)) == (["chief"], ["chief"])
    assert (new.state_in(1).prop("horn").carrier, new.state_in(2).props) == ("chief", ())


def test_adding_it_replaces_nothing_of_a_campaign_that_clashes_in_everything(played):
    own = scenario(
        fighter("chief", "La banda", sheet={"player": True, "notes": "Mine"}),
        title="Talk",
        campaign="Ours",
        picture="view",
        images={"view": encoded(b"our view")},
        options={"house": {"fire_strength": 1}, "long_shots": False},
        pages={"horn": {"title": "The horn", "text": "Ours", "shared": True}},
    )
    table = Table.new(own, seed=1)
    before, known = table.export(), readable(table)
    assert table.add_scene(played.adventure()) == 1
    after = table.export()
    assert {id: after["pages"].pop(id)["title"] for id in ("horn-2", "truth")} == {
        "horn-2": "The horn 2",
        "truth": "The truth",
    }
    assert {**after, "images": 0, "pictures": 0} == {**before, "images": 0, "pictures": 0}
    assert (table.title, readable(table), table.images.read("view")) == ("Ours", known, b"our view")
    talk, fight = table.state_in(1), table.state_in(2)
    assert (talk.title, table.images.read(talk.picture)) == ("Talk (The horn)", b"a view")
    assert notebook_of(table).named("The horn 2").text == f"Stolen. ![](picture:{talk.picture})"
    assert notebook_of(table).named("The truth").text == "It was sold in [[Talk (The horn)]]."
    assert fight.map.note == "[[Chief]] has [[The horn 2]]."
    assert (fight.options.house.fire_strength, fight.options.long_shots) == (1, False)
    assert (talk.fighter("guide").side, fight.prop("horn").carrier) == ("La banda", "chief-2")
    for scene in (1, 2, 3):
        move_party(table, scene)
    assert {id: f.side for id, f in table.state.fighters.items()} == {
        "chief": "La banda",
        "chief-2": "orcos",
    }


def test_a_clock_strikes_its_own_foe_and_not_an_elf_with_the_same_id():
    fall = {"type": "set_out", "fighter": "chief", "out": True}
    doomed = scenario(orc("chief", sheet=KEPT), clocks=[{"name": "Doom", "then": [fall]}])
    table = Table.new(scenario(elf("chief")))
    table.add_scene(Table.new(doomed).adventure())
    assert table.state_in(1).clocks[0].then == (fall | {"fighter": "chief-2"},)


def test_a_place_for_nobody_is_refused_and_adds_nothing(played):
    adventure, table = played.adventure(), Table.new(scenario(elf()))
    adventure["later_scenes"][1]["places"]["chief"]["name"] = "Cheif"
    with pytest.raises(FileError, match=r"called “Cheif”\. Did you mean “Chief”"):
        table.add_scene(adventure)
    assert (len(table.scenes()), table.campaign()["pages"]) == (1, {})


@pytest.mark.parametrize("path", OLD_GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_game_of_an_earlier_format_hands_on(path, tmp_path):
    with Table.open(shutil.copy(path, tmp_path)) as old:
        adventure, cast = old.adventure(), old.campaign()["characters"].values()
        titles = [each.name for each in old.scenes()]
    new = Table.new(adventure, seed=1)
    assert ([each.name for each in new.scenes()], new.seats()) == (titles, [])
    kept = {each["name"] for each in new.campaign()["characters"].values()}
    assert {each["name"] for each in cast if not each["player"]} <= kept
    for sheet in (each for scene in scenes_in(adventure) for each in scene.get("fighters", ())):
        assert not sheet.keys() & {"player", "out", "stress", "consequences", "own_notes"}


def test_a_game_with_no_campaign_says_that_it_has_no_adventure():
    table = Table.new(find_game("samurai-sword").examples()[0].scenario)
    with pytest.raises(RuleError, match="no adventures"):
        table.adventure()


def test_what_the_party_did_with_no_die_rolled_stays_behind():
    """The shipped evening by its own notes, with a party that talks its way through."""
    table = Table.new(stock.campaign().scenario, seed=1)
    unplayed = table.adventure()
    do(table, "move_prop", prop="whistle", carrier="lirael")
    do(table, "move_prop", prop="whistle", carrier="aerin")
    move_party(table, 1)
    do(table, "edit_fighter", fighter="sentry", changes={"hidden": False})
    do(table, "move_prop", prop="ring", carrier="aerin")
    move_party(table, 2)
    side = table.state.fighter("aerin").side
    do(table, "edit_fighter", fighter="gruk", changes={"side": side, "zone": "mine-yard"})
    do(table, "move_prop", prop="horn", carrier="thalion")
    drain = next(link for link in table.state.map.links if link.secret)
    do(table, "set_links", links=[list(drain.pair)], secret=False)
    send(table, 3, others=["gruk"])
    table.go_to(3)
    do(table, "mark_clock", clock="ropes", segments=1)
    do(table, "edit_fighter", fighter="wardens", changes={"reserve": ""})
    do(table, "remove_fighter", fighter="orc-1")
    passes(table)
    move_party(table, 4)
    assert table.adventure() == unplayed


def test_what_the_gm_prepares_with_the_party_there_or_gone_is_handed_on():
    table = Table.new(prepared(), seed=1)
    move_party(table, 1)
    do(table, "add_fighter", fighter=orc("extra"))
    do(table, "edit_fighter", fighter="guard", changes={"skills": {"arco": 4}, "hidden": True})
    move_party(table, 0)
    table.do_in(1, {"type": "edit_fighter", "fighter": "lurker", "changes": {"zone": "z3"}})
    fight = Table.new(table.adventure()).state_in(1)
    guard = fight.fighter("guard")
    assert (guard.skills, guard.hidden, fight.fighter("lurker").zone) == ({"arco": 4}, True, "z3")
    assert "extra" in fight.fighters


def test_a_prop_that_went_ahead_with_its_carrier_is_there_once():
    table = Table.new(prepared())
    table.go_to(1)
    send(table, 2, "chief")
    new = Table.new(table.adventure())
    props = [[(prop.id, prop.carrier) for prop in new.state_in(n).props] for n in (1, 2)]
    assert props == [[("horn", "chief")], []]


def test_what_the_party_finds_or_breaks_with_no_die_rolled_is_secret_and_whole_again():
    secret = {"zone": "z1", "hidden": True}
    cave = scenario(
        props=[{"id": "key", "name": "Key"} | secret, {"id": "jar", "name": "Jar", "zone": "z1"}],
        clocks=[{"id": "dawn", "name": "Dawn", "hidden": True}],
    )
    table = Table.new(scenario(elf(), later_scenes=[cave]))
    unplayed = table.adventure()["later_scenes"]
    move_party(table, 1)
    do(table, "edit_prop", prop="key", hidden=False)
    do(table, "remove_prop", prop="jar")
    do(table, "edit_clock", clock={"id": "dawn", "name": "Dawn", "hidden": False})
    assert table.adventure()["later_scenes"] == unplayed
