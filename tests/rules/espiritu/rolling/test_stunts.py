"""Each stunt of W-15 that the worked examples leave out."""

import pytest

from bosque import FileError, RuleError
from bosque.words.language import set_language
from bosque.words.text import fold
from rules.espiritu.character.creation import skill_warnings, stunt_warnings
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import stock_stunts
from tests.rules.espiritu.test_wider_examples import HORN, having, minions
from tests.scenes import (
    aspect,
    do,
    elf,
    hit,
    marked,
    orc,
    passes,
    refused,
    road,
    scene,
    seen,
    shifts,
    shoot,
    strike,
    told,
    turn,
)


def sums(table):
    return " | ".join(told(table))


def test_an_id_is_the_spanish_name_and_every_stunt_can_be_put_in_words():
    set_language("es")
    assert all(
        fold(stunt.label) == key and stunt_in_words(stunt) for key, stunt in stock_stunts().items()
    )


def test_anticipacion_goes_next_for_a_point():
    table = scene(elf(), orc(sheet=having("anticipacion", fate_points=2)))
    do(table, "use_stunt", fighter="orc", stunt="anticipacion")
    passes(table)
    assert (turn(table), seen(table)["fate_points"]) == ("elf", 1)
    refused(table, "not waiting for a turn", "use_stunt", fighter="orc", stunt="anticipacion")


def test_siempre_listo_can_be_taken_twice():
    assert (
        turn(scene(elf(), orc(alerta=1, sheet=having("siempre-listo", "Siempre Listo")))) == "orc"
    )


def test_cortar_el_paso_denies_the_defenders_critical():
    table = scene(elf(sheet=having("cortar-el-paso")), orc(combate=4))
    strike(table)
    assert (seen(table)["critical"], told(table)[-1]) == (False, "Cut Off denies Orc the critical")


def test_a_tag_in_defence_is_no_help_once_a_late_block_is_the_total_to_beat():
    guard = orc("guard", alerta=9, sheet=having("interferir", fate_points=1))
    table = scene(guard, elf(combate=4), orc(sheet={"aspects": ["Tough"], "fate_points": 1}))
    do(table, "wait")
    strike(table)
    do(table, "interfere", 3, fighter="guard")
    with pytest.raises(RuleError):
        do(table, "tag_in_defence", aspect="sheet:orc:tough")
    assert shifts(table) == 1


@pytest.mark.parametrize(
    ("block", "left", "critical"), [(-1, 4, True), (3, 1, False), (4, 0, False)]
)
def test_interferir_blocks_a_hit_that_is_already_rolled(block, left, critical):
    table = scene(
        orc("guard", alerta=9, sheet=having("interferir", fate_points=1)), elf(combate=4), orc()
    )
    do(table, "wait")
    strike(table)
    do(table, "interfere", block, fighter="guard")
    assert (shifts(table), seen(table, "elf")["critical"], seen(table, "guard")["fate_points"]) == (
        left,
        critical,
        0,
    )


@pytest.mark.parametrize(
    ("stunts", "stress"), [([], 4), (["sentir-el-peligro"], 2), (["verlo-venir"], 1)]
)
def test_w_7_the_surprised_defend_at_nothing_for_a_round(stunts, stress):
    table = scene(elf(sigilo=2, combate=4), orc(combate=3, sheet=having(*stunts)), orc("keen"))
    do(table, "ambush", 0, 1, 2, fighter="elf")
    assert (seen(table)["surprised"], seen(table, "keen")["surprised"]) == (True, False)
    strike(table)
    assert shifts(table) == stress
    do(table, "absorb")
    passes(table, 2)
    assert not seen(table)["surprised"]


@pytest.mark.parametrize(
    ("stunt", "action", "offered"),
    [
        ("acrobata", {"type": "skill_roll", "skill": "atletismo"}, True),
        ("acrobata", {"type": "skill_roll", "skill": "arco"}, False),
        ("apuntar", {"type": "manoeuvre", "skill": "arco", "aspect": "X", "difficulty": 0}, True),
        ("apuntar", {"type": "attack", "skill": "arco", "target": "orc"}, False),
        ("tiro-de-fantasia", {"type": "skill_roll", "skill": "arco"}, True),
        ("tiro-de-fantasia", {"type": "attack", "skill": "arco", "target": "orc"}, False),
        (HORN, {"type": "attack", "skill": "intimidacion", "target": "orc"}, True),
    ],
)
def test_a_condition_for_the_gm_is_offered_where_it_could_fit_and_counts_only_if_chosen(
    stunt, action, offered
):
    table, key = (
        scene(elf(sheet=having(stunt)), orc()),
        stunt if isinstance(stunt, str) else "cuerno",
    )
    plain, chosen = (
        table.preview(action | {"stunts": keys}, (0, 0)).events[0].roll for keys in ([], [key])
    )
    assert (plain.total, plain.offered, chosen.total > 0) == (0, (key,) * offered, offered)


@pytest.mark.parametrize(
    ("sheet", "skills", "words"),
    [
        (having("veloz"), {}, "Athletics 0 + 0 dice + 2 Fast as a Leopard = 2"),
        (having("galope-tendido", mount={"speed": 1}), {}, "+ 2 Hell Bent for Leather = 3"),
        (
            having("jinete-agil", mount={"speed": 1}),
            {"atletismo": 3, "cabalgar": 1},
            "Riding 1 + 0 dice + 2 Equestrian + 1 Speed = 4",
        ),
    ],
)
def test_running_stunts(sheet, skills, words):
    table = scene(elf(sheet=sheet, **skills))
    do(table, "run", 0, to="z6")
    assert words in sums(table)


def test_gran_salto_takes_three_off_one_barrier():
    table = scene(elf(sheet=having("gran-salto")), map=road(4, 2))
    do(table, "run", 4, to="z2", stunts=["gran-salto"])
    assert (seen(table, "elf")["zone"], "8 − 3 Mighty Leap = 5" in sums(table)) == ("z1", True)


def test_escurridizo_resists_a_push():
    table = scene(elf(), orc(sheet=having("escurridizo")))
    do(table, "manoeuvre", 2, 0, skill="fuerza", target="orc", defence="fuerza", push="z1")
    assert seen(table)["zone"] == "z0"


def test_vuelco_deals_the_defences_shifts_once_a_foe():
    table = scene(elf(), orc(combate=4, sheet=having("vuelco", fate_points=2)))
    strike(table)
    do(table, "use_stunt", fighter="orc", stunt="vuelco")
    assert (shifts(table), seen(table)["fate_points"]) == (4, 1)
    do(table, "absorb")
    passes(table)
    strike(table)
    refused(table, "already used", "use_stunt", fighter="orc", stunt="vuelco")


def test_a_counter_takes_a_defence_with_combate():
    table = scene(elf(), orc(atletismo=4, sheet=having("replica")))
    strike(table)
    refused(table, "takes a critical", "use_stunt", fighter="orc", stunt="replica")


def test_pendenciero_and_ejercito_de_uno_against_a_group():
    table = scene(
        elf(combate=4, sheet=having("pendenciero", "ejercito-de-uno")), orc(sheet=minions(1, 6))
    )
    strike(table)
    strike(table, "elf")
    assert seen(table)["minions_standing"] == 4
    assert "+ 2 group − 2 Army of One = 1 | Elf: Melee 4 + 0 dice + 1 Brawler = 5" in sums(table)


@pytest.mark.parametrize(("name", "stress"), [("Suyo", 3), ("Mío", 2)])
def test_juego_sucio_adds_to_a_foes_aspect(name, stress):
    table = scene(
        elf(sheet=having("juego-sucio", aspects=["Mío"], fate_points=1)),
        orc(sheet={"aspects": ["Suyo"]}),
    )
    strike(table, tags=[aspect(table, name)])
    assert shifts(table) == stress


@pytest.mark.parametrize(
    ("stunt", "track", "other"),
    [("aguante", "physical", "mental"), ("entereza", "mental", "physical")],
)
def test_an_extra_consequence_is_for_its_own_track(stunt, track, other):
    table = scene(elf(), orc(sheet=having(stunt, consequences={"moderate": "A"})))
    hit(table, 3, track=track, moderate="B")
    assert seen(table)["consequences"][f"moderate_{track}"] == "B"
    table.undo(), table.undo()
    do(table, "deal_hit", target="orc", shifts=3, track=other)
    refused(table, "already has", "absorb", consequences={"moderate": "B"})


def test_vencer_el_dolor_clears_a_box_once_a_scene():
    table = scene(
        elf(), orc(sheet=having("vencer-el-dolor", fate_points=2, stress={"physical": [2, 4]}))
    )
    shoot(table, dice=4)
    do(table, "use_stunt", fighter="orc", stunt="vencer-el-dolor", box=4)
    assert (marked(table), shifts(table)) == ([2], 4)
    refused(table, "already used", "use_stunt", fighter="orc", stunt="vencer-el-dolor")


def test_piel_dura_adds_a_box():
    assert len(seen(scene(orc(sheet=having("piel-dura"))))["stress"]["physical"]) == 6


@pytest.mark.parametrize(("stunt", "track"), [("de-hierro", "physical"), ("aplomo", "mental")])
def test_rolling_down_goes_up_only_when_it_must(stunt, track):
    table, order = scene(elf(), orc(sheet=having(stunt))), []
    for _ in range(4):
        hit(table, 3, track=track)
        order += [box for box in marked(table, track=track) if box not in order]
    assert order == [3, 2, 1, 4]


def test_creation_warns_and_never_refuses():
    item = HORN | {"maker_rank": 1}
    sheet = scene(elf(arco=5, sheet=having("replica", "magia-elemental", item))).state.fighter(
        "elf"
    )
    assert "starts with no skill at +5" in skill_warnings(sheet)[0]
    assert [warning[:28] for warning in stunt_warnings(sheet)] == [
        "Riposte needs Flawless Parry",
        "Elemental Magic needs Sage f",
        "Cuerno has more improvements",
    ]


@pytest.mark.parametrize(
    ("stunt", "cause"),
    [
        ("sanadro", "misspelling of Healer"),
        ({"name": "X", "effects": [{"kind": "bonus"}]}, "needs “skill”"),
        ({"name": "X", "effects": [{"kind": "fly"}]}, "not one of"),
    ],
)
def test_a_bad_stunt_is_named(stunt, cause):
    with pytest.raises(FileError, match=cause):
        scene(elf(sheet=having(stunt)))
