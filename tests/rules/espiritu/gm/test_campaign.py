import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bosque import FileError, RuleError, Table
from bosque.formats.markdown import chronicle
from rules.espiritu.character.creation import skill_warnings, stunt_warnings
from rules.espiritu.library.shelves import Library, merged, read_library, stock_library, with_thing
from tests.campaigns import move_party
from tests.scenes import (
    do,
    elf,
    fighter,
    hit,
    marked,
    orc,
    passes,
    road,
    scenario,
    scene,
    seen,
    shifts,
    shoot,
)


@pytest.fixture
def campaign(tmp_path):
    first = scenario(elf(sheet={"fate_points": 2}), elf("doomed"), orc(), title="Uno")
    with Table.new(first, path=tmp_path / "c.bosque") as table:
        table.add_scene(scenario(orc("troll", zone="z4"), title="Dos"))
        yield table


def test_each_scene_has_its_own_history_which_survives_reopening(campaign):
    shoot(campaign, dice=2)
    campaign.go_to(1)
    do(campaign, "edit_zones", zones=["z0"], name="Cueva")
    with Table.open(campaign.autosave.path) as again:
        assert (again.name, [s.name for s in again.scenes()]) == ("Dos", ["Uno", "Dos"])
        again.go_to(0)
        assert shifts(again) == 2
        again.undo()
        assert not again.can_undo
        again.go_to(1)
        assert again.view()["map"]["zones"][0]["name"] == "Cueva"


def test_the_party_moves_on_with_its_points_and_its_lasting_harm(campaign):
    hit(campaign, 9, "elf", mild="A", moderate="B", severe="C")
    hit(campaign, 9, "doomed")
    do(campaign, "decide_fate", fighter="doomed", fate="dead")
    move_party(campaign, 1)
    arrived = seen(campaign, "elf")
    assert list(campaign.view()["fighters"]) == ["troll", "elf"]
    assert (arrived["fate_points"], marked(campaign, "elf"), arrived["zone"]) == (2, [], "z0")
    assert arrived["consequences"] == {"mild": None, "moderate": "B", "severe": "C"}
    assert campaign.state.fighter("elf").consequences["severe"].where == "Uno"


def test_a_party_that_is_sent_again_is_not_doubled(campaign):
    move_party(campaign, 1)
    do(campaign, "move_token", fighter="elf", to="z2")
    move_party(campaign, 1)
    assert (len(campaign.view()["fighters"]), seen(campaign, "elf")["zone"]) == (3, "z2")


def test_a_scene_is_put_away_and_never_lost(campaign):
    with pytest.raises(RuleError, match="another scene"):
        campaign.put_away(0)
    campaign.put_away(1)
    with Table.open(campaign.autosave.path) as again:
        assert [s.put_away for s in again.scenes()] == [False, True]
        assert "# Dos" in chronicle(again)
        again.go_to(1)
        assert [s.put_away for s in again.scenes()] == [False, False]


def test_the_chronicle_is_markdown_and_names_stay_text():
    table = scene(elf(sheet={"name": "<b>*A*</b>"}), title="# Uno")
    passes(table)
    assert chronicle(table) == "# \\# Uno\n\n- **\\<b\\>\\*A\\*\\</b\\> passes**\n\n## Round 2\n"


def test_the_stock_library():
    stock = stock_library()
    elves = [sheet for sheet in stock.fighters if sheet.player]
    assert (len(elves), len(stock.fighters) - len(elves)) == (5, 12)
    assert [
        warning
        for sheet in stock.fighters
        for warning in (*skill_warnings(sheet), *stunt_warnings(sheet))
    ] == []


def test_importing_a_library_replaces_nothing():
    stock = stock_library()
    own = with_thing(Library(library=1), "mounts", stock.mounts[0].but(speed=9))
    both, came = merged(own, Library(library=1, mounts=stock.mounts[:2]))
    assert ([(mount.name, mount.speed) for mount in both.mounts], came) == (
        [("Pony", 9), ("Pony (2)", 1), ("Horse", 2)],
        2,
    )
    assert merged(both, Library(library=1, mounts=stock.mounts[:2])) == (both, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"game": "espiritu"}, "not a library"),
        ({"library": 2}, "newer version"),
        ({"library": 1, "fighters": [orc(sheet={"portrait": "x"})]}, "picture of “Orc”"),
    ],
)
def test_a_bad_library_names_its_cause(tmp_path, data, cause):
    (tmp_path / "a.json").write_text(json.dumps(data))
    with pytest.raises(FileError, match=cause):
        read_library(tmp_path / "a.json")


@pytest.mark.soak
@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_random_play_with_the_whole_library_and_the_gm_meddling(chance):
    sheets = [
        sheet.but(zone=f"z{chance.randrange(2)}").model_dump() for sheet in stock_library().fighters
    ]
    table = Table.new(scenario(*sheets, map=road(0, 1), gm_fate_points=5), seed=1)
    for _ in range(80):
        options = table.options()
        for option in chance.sample(options, min(len(options), 8)):
            table.preview(option)
        a, b = chance.sample(list(table.state.fighters), 2)
        spells = [spell.name for spell in table.state.actor.spells] if table.state.actor else []
        meddling = [
            {"type": "attach", "fighter": a, "leader": b, "force": True},
            {
                "type": "edit_fighter",
                "fighter": a,
                "changes": {"reserve": chance.choice(["", "R"])},
            },
            {"type": "edit_fighter", "fighter": a, "changes": {"mount": {"speed": 1, "sheet": b}}},
            {"type": "bring_in", "reserve": "R"},
            {"type": "give_turn", "fighter": a},
            {"type": "ambush", "fighter": a},
            {"type": "attack", "target": a, "spell": chance.choice([*spells, "?"])},
        ]
        try:
            table.do(chance.choice(meddling))
        except RuleError:
            table.do(chance.choice(options or [{"type": "end_scene"}]))
        assert table.state.turn is None or table.state.pending or table.state.actor.in_play
        assert table.view("players")["round"] == table.state.round
        assert all(table.preview(option) for option in table.options("players")[:3])
    assert all(table.tell(event).text for event in table.log())


def test_ids_that_clash_in_the_next_scene_mix_nobody_up():
    rider = elf("x", sheet={"mount": {"speed": 2, "sheet": "horse"}})
    table = scene(rider, fighter("horse", "elfos"), orc())
    table.add_scene(scenario(orc("x", zone="z5"), orc("horse", zone="z5")))
    move_party(table, 1)
    assert (seen(table, "x")["mount"]["sheet"], seen(table, "horse")["zone"]) == ("horse-2", "z5")
    assert seen(table, "x-2")["side"] == "orcos"
