"""Sheets as people write them. Each test is one kind, in English and in Spanish."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bosque import FileError
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import in_full
from rules.espiritu.importing.matching import scenario_from

RANKS = {"arco": 4, "combate": 3, "voluntad": 3}


def read_all(text):
    remarks = []
    fighters = scenario_from(text, Path(), remarks.append)["fighters"]
    return [Sheet.model_validate(each) for each in fighters], remarks


def read(text):
    """A sheet that is read with no remark."""
    (sheet,), remarks = read_all(text)
    assert remarks == []
    return sheet


def stunts(sheet):
    return [(in_full(each).label, in_full(each).note) for each in sheet.stunts]


@pytest.mark.parametrize(
    "skills",
    [
        "Skills: Great (+4) Shoot, Good (+3) Fight, and Good (+3) Will",
        "Skills: Great (+4) Shoot; Good (+3) Fight, Will",
        "Habilidades: Enorme (+4) Disparar, Grande (+3) Pelear y Voluntad.",
        "Skills:\nGreat +4\nShoot\nGood +3\nFight\nWill",
        "Habilidades\nGrande\nArco\n\nBueno (+3):\n- Combate\n- Voluntad",
        "Enorme: Disparar\nGrande: Pelear, Voluntad",
        "E\u0301pico (+4) Arco\n\x1b[1mBueno: Combate, Voluntad\x1b[0m",
        "Amazing (+4): Shoot\nGood (+3): Fight,\nWill",
        "Shoot +4    Fight +3    Will +3",
        "+4: Arco\n+3: Combate - Voluntad",
        "Arco = 4\nCombate.......3\nVoluntad (Bueno)",
        "## Skills\n- **Superb / +5 :** None\n- +4 **Great:** Shoot\n- 3 - Fight, Will",
        "| Rank | Skills |\n|---|---|\n| Great (+4) | Shoot |\n| +3 | Fight, Will |",
        "| Arco | Combate | Voluntad |\n|:-:|:-:|:-:|\n| +4 | +3 | 3 |",
        "<h3>Skills</h3><ul><li>+4 Shoot</li><li>+3 Fight &amp; Will</li></ul>",
        "=== Skills ===\n* '''Great''' Shoot\n* Fight, Will +3",
    ],
)
def test_ranks_before_after_and_above_their_skills(skills):
    sheet = read(f"Ithil\n{skills}")
    assert (sheet.name, sheet.skills, sheet.aspects, sheet.stunts) == ("Ithil", RANKS, (), ())
    assert sheet.notes == ""


def test_fisico_is_a_skill_with_a_rank_and_a_track_with_boxes():
    sheet = read("Ithil\nFísico: +2\nFísico: [ ][x]")
    assert (sheet.skills, sheet.stress) == ({"resistencia": 2}, {"physical": (2,)})


@pytest.mark.parametrize(
    "aspects",
    [
        "Aspects: Old oak, Slow, but sure, Good Contacts",
        "High Concept: *Old oak*\nOther Aspects: Slow, but sure; Good Contacts",
        "Concepto: «Old oak»\nOtros aspectos: _Slow, but sure_, _Good Contacts_",
        "Aspect: Old oak      Aspect: Slow, but sure Trouble: Good Contacts",
        "## Aspects\n- **High Concept** - Old oak\n- Slow, but sure\n- Good Contacts",
        "## High Concept\nOld oak\n## Trouble\nSlow, but sure\n## Free aspect\nGood Contacts",
        "Aspectos: Old oak; Slow,\nbut sure; Good Contacts",
        '[b]ASPECTOS[/b]\n[list][*]"Old oak"[*]Slow, but sure[*]Good Contacts[/list]',
    ],
)
def test_aspects_in_a_line_or_a_list(aspects):
    sheet = read(f"# Ithil\n{aspects}\n\n+2 Arco")
    assert (sheet.aspects, sheet.notes) == (("Old oak", "Slow, but sure", "Good Contacts"), "")


def test_an_aspect_that_is_also_a_heading_stays_in_its_list():
    assert read("Ithil\n+2 Arco\nAspectos\n- Destino\n- Historia").aspects == (
        "Destino",
        "Historia",
    )


@pytest.mark.parametrize(
    "written",
    [
        "Stunts: Sure Foot. +2 on wet, steep rock.\nStunt: Acrobat",
        "Proezas: Sure Foot (+2 on wet, steep rock.), Acróbata",
        "Stunts\nSure Foot: +2 on wet,\nsteep rock.\nAcrobat\nStress\nPhysical: [ ][ ]",
        "Ventajas:\nSure Foot\n+2 on wet, steep rock.\n\nAcróbata\nEstrés: OOO",
        "## Stunts & Extras\n### 1. Sure Foot\n+2 on wet, steep rock.\n### 2. Acrobat",
        "Stunts\n- **Sure Foot** +2 on wet, steep rock.\n- Acrobat\nConsequences\nMild (2):",
        "Stunts\n* Sure Foot\n  * +2 on wet, steep rock.\n* Acrobat",
    ],
)
def test_a_stunt_keeps_its_whole_text(written):
    sheet = read(f"Ithil\n+2 Arco\n{written}")
    assert stunts(sheet) == [("Sure Foot", "+2 on wet, steep rock."), ("Acrobat", "")]
    assert (sheet.skills, sheet.notes) == ({"arco": 2}, "")


def test_stunts_with_no_names_are_told_apart():
    sheet = read(
        "Ithil\n+2 Arco\nStunts\nBecause I am small, once a session\nI can hide.\n"
        "Because I sing, I get +2 to charm."
    )
    assert [name for name, _text in stunts(sheet)] == [
        "Because I am small, once a session I can hide.",
        "Because I sing, I get +2 to charm",
    ]


@pytest.mark.parametrize(
    "vitals",
    [
        "Stress\nPhysical: [ ][x]\nMental: [X][ ]\nMild (2): Cut, deep\nFate points: 2/4",
        "Estrés físico: ☐☒   Estrés mental: ■□\nConsecuencia leve: Cut, deep\n"
        "PD: 2 / Recuperación: 4",
        "Health: OXO Composure: XOO Fate points: 2\nRefresh 4\n"
        "Consequences: Mild [Cut, deep]  Severe [____]",
        "> [!note] Stress\n> **Physical**\n> - [ ] 1\n> - [x] 2\n> **Mental**\n> - [x] 1\n"
        "- Mild: Cut, deep • Moderate: ___\nRefresh: 4 (current: 2)",
    ],
)
def test_stress_consequences_and_points(vitals):
    sheet = read(f"Ithil\n+2 Arco\nStunts\nAcrobat\n{vitals}")
    assert (sheet.stunts, sheet.stress) == (("acrobata",), {"physical": (2,), "mental": (1,)})
    assert {slot: each.name for slot, each in sheet.consequences.items()} == {"mild": "Cut, deep"}
    assert (sheet.fate_points, sheet.refresh, sheet.notes) == (2, 4, "")


def test_a_ticked_list_of_gear_is_no_stress():
    sheet = read("Ithil\n+2 Arco\nStress: [ ][ ]\nGear\n- [x] Rope")
    assert (sheet.stress, sheet.notes) == ({}, "Gear\n\n[x] Rope")


def test_a_marked_box_beyond_our_track_lengthens_it():
    sheet = read("Ithil\n+2 Arco\nStress: OOOOOOX")
    assert (sheet.stress, sheet.boxes) == ({"physical": (7,)}, {"physical": 7})


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("+2 Arco\nLikes cheese\nWeapon: 2", ["Likes cheese", "Weapon: 2"]),
        ("+2 Arco\nStunts\nAcrobat\n\nAllies\nThe miller", ["Allies", "The miller"]),
        ("Aspectos\n- Terca\nVino del norte\n+2 Arco", ["Vino del norte"]),
        ("Concept: Terca\nSize: small\n+2 Arco\n## Bonds\n- A debt", ["Size: small", "A debt"]),
        ("+2 Arco\nStunts\nAcrobat\nPhysical: [ ][ ]\nLikes cheese", ["Likes cheese"]),
        ("Tall and thin\nConcept: Terca\n+2 Arco", ["Tall and thin"]),
    ],
)
def test_a_line_in_doubt_goes_to_the_notes_with_a_remark(text, lines):
    (sheet,), (remark,) = read_all(f"Ithil\n{text}")
    assert set(sheet.aspects) <= {"Terca"} and set(sheet.stunts) <= {"acrobata"}
    assert remark.startswith(f"{len(lines)} line")
    assert all(line in sheet.notes and f"“{line}”" in remark for line in lines)


def test_aspects_that_are_told_only_by_their_place_are_said_to_be_a_guess():
    (sheet,), remarks = read_all("Ithil\nQuiet as moss\n+2 Arco")
    assert sheet.aspects == ("Quiet as moss",)
    assert remarks == ["Taken as aspects, for standing above the skills: “Quiet as moss”"]


def test_a_sheet_with_no_skills_says_so():
    assert read_all("Ithil\nAspects: Quiet")[1] == ["No skills were found on this sheet."]


@pytest.mark.parametrize("name", ["# {}", "Nombre: {}"])
def test_a_text_may_hold_several_sheets(name):
    text = f"{name.format('Ithil')}\n## Skills\nBow +3\n{name.format('Daeron')}\nArco 2, Sigilo 1"
    assert [(sheet.name, sheet.skills) for sheet in read_all(text)[0]] == [
        ("Ithil", {"arco": 3}),
        ("Daeron", {"arco": 2, "sigilo": 1}),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Wolf\nFight +2, Notice +3\n\nBear\nMight +4\nFight +3",
        "Wolf\nAspecto: Feo\n+2 Combate\n+3 Alerta\n\nBear\nAspecto: Rudo\n+4 Fuerza\n+3 Combate",
        "Wolf's sheet\nSkills: Fight 2, Notice 3\n\nFicha de Bear\nSkills: Might 4, Melee 3",
    ],
)
def test_a_bare_name_begins_another_sheet_where_the_first_comes_again(text):
    sheets, remarks = read_all(text)
    assert remarks == []
    assert [(sheet.name, sheet.skills) for sheet in sheets] == [
        ("Wolf", {"combate": 2, "alerta": 3}),
        ("Bear", {"fuerza": 4, "combate": 3}),
    ]


def test_a_title_over_more_skills_begins_no_sheet():
    (sheet,), _remarks = read_all("Ithil\nShoot +4\n\nOf the mind\nWill +3")
    assert sheet.skills == {"arco": 4, "voluntad": 3}


@pytest.mark.parametrize(
    ("more", "doubted"),
    [
        ("Conjuros\n- Luz de luna: ilumina una zona", "Luz de luna: ilumina una zona"),
        ("Favourite things\n- Honey", "Honey"),
        ("Spells\nMoonlight", "Moonlight"),
        ("Objetivos: Volver a casa", "Objetivos: Volver a casa"),
    ],
)
@pytest.mark.parametrize("part", ["Aspects", "Stunts"])
def test_what_follows_a_list_under_another_title_is_no_part_of_it(part, more, doubted):
    (sheet,), (remark,) = read_all(f"Ithil\n+2 Arco\n{part}\n- Light feet\n{more}")
    assert [*sheet.aspects, *(name for name, _text in stunts(sheet))] == ["Light feet"]
    assert f"“{doubted}”" in remark


def test_a_stunt_that_speaks_of_a_consequence_is_a_stunt():
    sheet = read("Ithil\n+2 Arco\nStunts\nStubborn – Once a day, ignore a mild consequence.")
    assert stunts(sheet) == [("Stubborn", "Once a day, ignore a mild consequence.")]


def test_a_long_run_of_signs_is_a_note():
    assert read("Ithil\n+2 Arco\n" + "oak/" * 2000).notes == "oak/" * 2000


PIECES = [
    *("Aspects", "Stunts", "Skills", "Stress", "Mild", "Name", "Refresh", "Good", "Físico", "Arco"),
    *("+3", "(+2)", "[x]", "[ ]", "99", ":", ": ", ", ", ". ", ";", "\n", "\n\n", "\n- ", "\n# "),
    *("**", "|", "\t", " ", "(", ")", "oak", "y", '"', "\n|-|-|\n"),
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_or_called_no_sheet(text):
    try:
        sheets, _remarks = read_all(text)
    except FileError as error:
        assert "no sheet" in str(error)
    else:
        assert all(sheet.name for sheet in sheets)
