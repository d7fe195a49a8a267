import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bosque import RuleError
from rules.espiritu.library.quick_line import quick_foes
from rules.espiritu.library.shelves import stock_library
from rules.espiritu.scene.roster import copies_of
from tests.scenes import elf, orc, scene


def read(line, *fighters):
    return quick_foes(scene(elf(), *fighters).state, line, stock_library().fighters)


@pytest.mark.parametrize(
    "line",
    [
        "Orco x3: Combate 3, Alerta 1",
        "  Orco X 3 : COMBATE +3; alerta: +1 ",
        "Orco ×3: Melee Good, Alertness Average",
        "3 Orco: Bueno Combate y Alerta normal",
        "Orco x3: combate3 alerta1",
        "Orco x3: Combate buena, Alerta 1.",
    ],
)
def test_three_numbered_orcs(line):
    sheets = read(line)
    assert [(sheet.name, sheet.skills) for sheet in sheets] == [
        (f"Orco {n}", {"combate": 3, "alerta": 1}) for n in (1, 2, 3)
    ]
    assert {(sheet.side, sheet.zone) for sheet in sheets} == {("Foes", "z6")}


def test_accents_long_names_stunts_and_negative_ranks():
    (witch,) = read("Bruja: erudicion epico, misterios del bosque 2, atletismo −1, piel dura")
    assert (witch.skills, witch.stunts) == (
        {"erudicion": 7, "misterios-del-bosque": 2, "atletismo": -1},
        ("piel-dura",),
    )


def test_numbers_go_on_from_those_there_and_join_their_side():
    sheets = read("Orco x2", orc("first", zone="z2", sheet={"name": "Orco 1"}))
    assert [(sheet.name, sheet.side, sheet.zone) for sheet in sheets] == [
        ("Orco 2", "orcos", "z2"),
        ("Orco 3", "orcos", "z2"),
    ]


def test_a_group_and_a_name_from_the_library():
    groups = [read(line)[0].minions for line in ("Trasgos x5: esbirros 2", "wolves x7")]
    assert [(group.quality, group.count) for group in groups] == [(2, 5), (2, 7)]
    assert read("orc chief: alerta 5")[0].skills.items() >= {"combate": 4, "alerta": 5}.items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Orco: Mele 3", "“Mele” is no skill.*Did you mean “Melee”"),
        ("Orco: Combate", "“Combate” needs one rank"),
        ("Orco: Combate 3, melee 2", "twice"),
        ("Orco x3 Combate 3", "a colon"),
        ("Orco Combate 3", "a colon"),
        (": Combate 3", "a name"),
        ("Orco x0", "from 1 to 99"),
        ("Orco: Combate 99", "at most 20"),
    ],
)
def test_it_says_what_it_did_not_understand(line, cause):
    with pytest.raises(RuleError, match=cause):
        read(line)


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(
            ["Orco", "x", "3", "0", ":", ",", " ", "+", "-", "arco", "bueno", "esbirros", "\n", "²"]
        )
        | st.text(max_size=2),
        max_size=9,
    )
)
def test_any_line_gives_foes_or_a_clear_error(parts):
    table = scene(elf())
    try:
        sheets = quick_foes(table.state, "".join(parts))
    except RuleError as error:
        assert str(error)
    else:
        table.do({"type": "add_fighters", "fighters": sheets})
        assert len(table.state.fighters) == 1 + len(sheets)


def test_copies_of_a_numbered_foe_go_on_from_its_number():
    state = scene(elf(), orc(sheet={"name": "Orco 1"})).state
    assert [s.name for s in copies_of(state, state.fighter("orc"), 2)] == ["Orco 2", "Orco 3"]
