import base64
import json
from io import BytesIO

import pytest
from PIL import Image

from bosque import FileError, RuleError
from rules.espiritu.character.stunts import in_full, stock_stunts
from rules.espiritu.importing.found import without_html
from rules.espiritu.library.quick_line import quick_foes
from rules.espiritu.library.stunts_by_skill import by_skill
from tests.scenes import elf, orc, scene
from ui.files.loading import load


@pytest.fixture
def read(tmp_path):
    def sheet_of(content, name="sheet.json"):
        text = content if isinstance(content, str) else json.dumps(content)
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        (sheet,) = load(path).state.fighters.values()
        return sheet

    return sheet_of


def png():
    Image.new("RGB", (40, 90), "green").save(data := BytesIO(), "png")
    return data.getvalue()


def block(type, label, value, **meta):
    return {"type": type, "label": label, "value": value, "meta": meta}


SECTIONS = [
    {
        "label": "ASPECTOS",
        "blocks": [
            block("Text", "Concepto", "<b>Arquera</b> &amp; guía"),
            block("Text", "Libre", ""),
        ],
    },
    {
        "label": "Proezas &amp; Extras",
        "blocks": [
            block("Text", "Proeza #1", "Tirolargo"),
            block("Text", "Proeza #2", "Lengua de plata: +2 al regatear"),
            block("Text", "Proeza #3", ""),
        ],
    },
    {
        "label": "Consecuencias",
        "blocks": [block("Text", "Grave", "Brazo roto"), block("Text", "Leve", "")],
    },
    {
        "label": "Lo demás",
        "blocks": [
            *(
                block("Skill", *each)
                for each in (("Disparar", "4"), ("Notice", "+3"), ("Robar", "2"))
            ),
            *(block("Skill", *each) for each in (("Pelear", ""), ("Arco", "1"))),
            block("SlotTracker", "Físico", [{"checked": False}, {"checked": True}]),
            block("PointCounter", "Puntos", "2", isMainPointCounter=True, max="3"),
            block("Text", "Mascota", "Un cuervo<br>tuerto"),
            block("Image", "", "https://example.test/a.png"),
        ],
    },
]


@pytest.mark.parametrize(
    "page",
    [
        {"sections": SECTIONS},
        {"sections": {"left": SECTIONS[:2], "right": SECTIONS[2:]}},
        {"rows": [{"columns": [{"sections": [each]} for each in SECTIONS]}]},
    ],
)
def test_a_fari_sheet_in_each_layout(read, page):
    sheet = read({"fariType": "character", "name": "Ithil", "pages": [page]})
    assert (sheet.name, sheet.aspects, sheet.player) == ("Ithil", ("Arquera & guía",), True)
    assert sheet.skills == {"arco": 4, "alerta": 3, "Robar": 2}
    assert [(in_full(s).label, in_full(s).note) for s in sheet.stunts] == [
        ("Long Shot", ""),
        ("Lengua de plata", "+2 al regatear"),
    ]
    assert (sheet.fate_points, sheet.refresh, sheet.stress) == (2, 3, {"physical": (2,)})
    assert sheet.consequences["severe"].name == "Brazo roto"
    assert all(rest in sheet.notes for rest in ("Un cuervo\ntuerto", "Arco +1", "example.test"))


def test_a_flat_fari_sheet_with_no_name(read):
    entries = {
        "aspects": [{"name": "Trouble", "value": "Rash"}],
        "skills": [{"name": "Will", "value": "2"}],
    }
    sheet = read({"name": "", "stressTracks": [], "refresh": 4, "notes": "Tall", **entries})
    assert (sheet.name, sheet.aspects, sheet.skills) == ("Nameless", ("Rash",), {"voluntad": 2})
    assert (sheet.refresh, sheet.notes) == (4, "Tall")


@pytest.mark.parametrize("body", ["system", "data"])
def test_a_foundry_actor_with_an_extra_and_its_picture(read, tmp_path, body):
    (tmp_path / "a b.png").write_bytes(png())
    cloak = {
        "name": "Shadow",
        "description": "<p>Unseen</p>",
        "linked_skill": "Stealth",
        "bonus": 2,
    }
    own = {
        "aspects": {"SGln": {"name": "High Concept", "value": "Ranger"}},
        "skills": {"Rmln": {"name": "Fight", "rank": 3}, "Q3Jh": {"name": "Crafts", "rank": 0}},
        "stunts": {"U2hh": cloak | {"extra_id": "x"}},
        "tracks": {
            "a": {"name": "Mental Stress", "enabled": True, "box_values": [True, False]},
            "b": {"name": "Second", "aspect": {"name": "Cut"}, "harm_can_absorb": 4},
        },
        "details": {
            "fatePoints": {"current": "1", "refresh": ""},
            "biography": {"value": "<p>Old</p>"},
        },
    }
    extra = {"type": "Extra", "name": "Cloak", body: {"stunts": {"U2hh": cloak}}}
    actor = {"type": "fate-core-official", "name": "Dr\u2024 Oak", "img": "worlds/a%20b.png"}
    sheet = read(actor | {body: own, "items": [extra]})
    assert (sheet.name, sheet.skills, sheet.aspects) == ("Dr. Oak", {"combate": 3}, ("Ranger",))
    assert [(s.name, s.note) for s in sheet.stunts] == [("Shadow", "Unseen (Stealth +2)")]
    assert (sheet.consequences["moderate"].name, sheet.stress) == ("Cut", {"mental": (1,)})
    assert (sheet.fate_points, sheet.notes) == (1, "Old\n\nCloak") and sheet.portrait


def test_a_picture_inside_a_fari_sheet_becomes_its_portrait(read):
    image = block("Image", "", "data:image/png;base64," + base64.b64encode(png()).decode())
    assert read({"fariType": "character", "pages": [{"sections": [{"blocks": [image]}]}]}).portrait


@pytest.mark.parametrize(
    "text",
    [
        "Ithil\nCallada, como el musgo\nGrande (+4): Arco, Alerta\nBueno (+3): Sigilo\nTirolargo",
        "[b]Nombre:[/b] Ithil\r\n\r\n[b]Aspectos[/b]\r\n[*]Callada, como el musgo\r\n"
        "[b]Habilidades[/b]\r\n+4 Arco y Alerta\r\n+3: Sigilo\r\n[b]Ventajas[/b]\r\n- Tirolargo",
        "# Ithil\n**High concept:** Callada, como el musgo\n"
        "Skills: Shoot +4, Notice +4, Stealth (3)\nStunts: Long Shot",
        "Ithil\nAspecto: Callada, como el musgo\nGreat: Bow, Alertness\n"
        "Sigilo: Bueno\nProeza: Tirolargo",
        "Ithil\n1. Callada, como el musgo\nEnorme (+4) Arco / Alerta\n"
        "Sigilo: Grande (+3)\nTirolargo",
    ],
)
def test_a_sheet_as_people_write_it(read, text):
    sheet = read(text, "ithil.txt")
    assert (sheet.name, sheet.aspects) == ("Ithil", ("Callada, como el musgo",))
    assert (sheet.skills, sheet.stunts) == ({"arco": 4, "alerta": 4, "sigilo": 3}, ("tirolargo",))


def fari(*blocks, title="", **more):
    return {
        "fariType": "character",
        "pages": [{"sections": [{"label": title, "blocks": blocks}]}],
        **more,
    }


@pytest.mark.parametrize("label", ["FATE POINTS", "Puntos de destino"])
def test_faris_points_in_a_plain_counter(read, label):
    sheet = read(fari(block("PointCounter", label, "0", max="4", isMainPointCounter=False)))
    assert (sheet.fate_points, sheet.refresh) == (0, 4)


@pytest.mark.parametrize(
    "skills",
    [
        block("Skill", "+2 Skills: Shoot, Will", "2"),
        block("Skill", "Disparar y Voluntad", "+2"),
        block("Text", "Bueno (+2)", "Disparar, Voluntad"),
    ],
)
def test_one_of_faris_blocks_may_hold_a_whole_rank(read, skills):
    assert read(fari(skills, title="Habilidades")).skills == {"arco": 2, "voluntad": 2}


@pytest.mark.parametrize(("title", "label"), [("", "Stress"), ("", "estrés"), ("Estrés", "")])
def test_a_lone_stress_track_is_the_physical_one(read, title, label):
    boxes = block("SlotTracker", label, [{"checked": False}, {"checked": True}])
    assert read(fari(boxes, title=title)).stress == {"physical": (2,)}


def actor(name="Daeron", items=(), **body):
    return {"type": "fate-core-official", "name": name, "system": body, "items": items}


def test_an_extra_that_is_switched_off_gives_nothing_and_is_in_the_notes(read):
    claws = {"name": "Fight", "rank": 4}
    form = {"active": False, "skills": {"a": claws}, "aspects": {"a": {"value": "Furry"}}}
    own = {"a": claws | {"extra_id": "x"}, "b": {"name": "Will", "rank": 1}}
    sheet = read(actor(items=[{"_id": "x", "name": "Bear", "system": form}], skills=own))
    assert (sheet.skills, sheet.aspects) == ({"voluntad": 1}, ())
    assert sheet.notes == "Bear (switched off): Furry; Fight +4"


def test_conditions_and_a_stunts_note_are_kept(read):
    ticked = {"box_values": [True, False], "aspect": {"name": ""}}
    tracks = {
        "a": ticked | {"name": "Afraid", "harm_can_absorb": 2},
        "b": ticked | {"name": "In debt"},
        "c": ticked | {"name": "Doomed", "harm_can_absorb": 6, "box_values": [False]},
    }
    sheet = read(actor(tracks=tracks, stunts={"a": {"name": "Lucky", "notes": "Spent"}}))
    assert {slot: each.name for slot, each in sheet.consequences.items()} == {"mild": "Afraid"}
    assert sheet.notes == "Lucky: Spent\n\nIn debt: 1/2"


def several(kind):
    """A file's name and text. It holds Ithil, Daeron, and one thing that is no character."""
    actors = [actor("Ithil"), actor("Daeron"), {"type": "vehicle", "name": "Cart"}]
    characters = [fari(name="Ithil"), fari(name="Daeron")]
    records = [
        actor("Old name") | {"_id": "0"},
        actor("Gone") | {"_id": "9"},
        *(each | {"_id": str(n)} for n, each in enumerate(actors)),
        {"_id": "9", "$$deleted": True},
    ]
    return {
        "backup": (
            "a.json",
            json.dumps({"fariType": "full", "characters": characters, "scenes": [{}]}),
        ),
        "list": ("a.json", json.dumps(actors)),
        "listed world": ("actors.db", json.dumps(records)),
        "world": ("actors.db", "\n".join(map(json.dumps, records))),
    }[kind]


@pytest.mark.parametrize("kind", ["backup", "list", "world", "listed world"])
def test_a_file_of_several_gives_them_all_and_counts_the_rest(tmp_path, kind):
    name, text = several(kind)
    (tmp_path / name).write_text(text)
    table = load(tmp_path / name, remark=(remarks := []).append)
    assert [each.name for each in table.state.fighters.values()] == ["Ithil", "Daeron"]
    assert remarks == [
        "Ithil: No skills were found on this sheet.",
        "Daeron: No skills were found on this sheet.",
        "1 thing in the file is no character of Fate, and was left out.",
    ]


def test_a_markdown_file_is_text(read):
    assert read("# Ithil\n## Skills\n- **Fair (+2):** Shoot", "ithil.MD").skills == {"arco": 2}


def test_a_list_on_its_headings_line_ends_there(read):
    sheet = read("Ithil\nVentajas: Tirolargo, Sanador\nEdad: 120", "ithil.txt")
    assert (sheet.stunts, sheet.notes) == (("tirolargo", "sanador"), "Edad: 120")


def test_the_rest_of_a_written_sheet_is_kept(read):
    text = "Ithil\nEdad: 120\n+2 Arco\nPD: 4, Recuperación: 5\nLeve: Rasguño\nEquipo: cuerda, arpa"
    sheet = read(text, "ithil.txt")
    assert (sheet.fate_points, sheet.refresh, sheet.consequences["mild"].name) == (4, 5, "Rasguño")
    assert sheet.notes == "Edad: 120\n\nEquipo: cuerda, arpa"


def test_a_text_that_is_no_sheet_says_what_one_looks_like(read):
    with pytest.raises(FileError, match="no sheet"):
        read("Milk\nEggs", "list.txt")


@pytest.mark.parametrize(
    ("line", "side", "is_a_players"),
    [
        ("Ithil: elf, Bow 4", "elfos", True),
        ("Ithil (elfa): Arco 4", "elfos", True),
        ("Ithil: aliada, Arco 4", "elfos", False),
        ("Elf hunter: Bow 4", "orcos", False),
    ],
)
def test_the_quick_line_makes_elves_and_allies(line, side, is_a_players):
    (sheet,) = quick_foes(scene(elf(), orc()).state, line)
    assert (sheet.side, sheet.player, sheet.skills) == (side, is_a_players, {"arco": 4})
    assert "(" not in sheet.name


def test_the_quick_line_refuses_two_roles():
    with pytest.raises(RuleError, match="only one"):
        quick_foes(scene().state, "Ithil: elf, foe")


def test_all_but_two_stunts_belong_to_a_skill():
    groups = by_skill(stock_stunts().values())
    assert [s.label for s in groups["Others"]] == ["Magic Item", "Companion"]
    assert "Turnabout" in [s.label for s in groups["Melee"]]


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("<p>Ojo de <b>hal</b>cón</p>Arco<br>Daga &amp; red", "Ojo de halcón\nArco\nDaga & red"),
        ("R&D", "R&D"),
        (2.0, "2"),
        ("\x1b[32mLi\u0301a\x1b[0m\x00", "Lía"),
        ("elf.txt", "elf.txt"),
    ],
)
def test_html_becomes_its_words(html, words):
    assert without_html(html) == words
