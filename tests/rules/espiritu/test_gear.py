"""W-40: several weapons in play, and gear in a typed line, an imported sheet and an export."""

import json

import pytest

from bosque import PLAYERS, RuleError, Table
from bosque.words.language import set_language
from rules.espiritu.character.gear import Gear
from rules.espiritu.drafts.draft import PointAt
from rules.espiritu.library.placing import giving, placing
from rules.espiritu.library.quick_line import quick_foes
from rules.espiritu.library.shelves import Entry, stock_library
from rules.espiritu.views.sheet_rows import gear_rows
from tests.rules.espiritu.test_players_prompt import Player
from tests.scenes import elf, orc, refused, scene, shifts, strike, told
from ui.files.loading import load

FINE, CLUB = {"name": "Fine sword", "quality": 1}, {"name": "Club", "quality": -1}
ARMED = {"weapon": {"name": "Yew bow"}, "other_weapons": [CLUB, FINE], "belongings": ["Rope"]}


def armed():
    return scene(elf(sheet=ARMED, combate=3), orc())


def gear(sheet):
    return "; ".join(f"{row.kind} {row.name}" for row in gear_rows(sheet))


def typed(line, **more):
    (sheet,) = quick_foes(scene().state, line, stock_library().fighters, **more)
    return sheet


@pytest.mark.parametrize(("weapon", "hit"), [(None, 4), ("Fine sword", 4), ("Club", 2)])
def test_the_best_weapon_counts_unless_another_is_picked(weapon, hit):
    strike(table := armed(), weapon=weapon)
    assert shifts(table) == hit


@pytest.mark.parametrize("weapon", ["Yew bow", "Axe"])
def test_a_blow_takes_a_melee_weapon_that_is_on_the_sheet(weapon):
    refused(armed(), f"no “{weapon}”", "attack", target="orc", skill="combate", weapon=weapon)


def test_a_player_sees_what_each_weapon_is_worth_and_picks_one():
    player = Player(table := armed())
    player.send(PointAt("orc"))
    choice = player.option("weapon")
    assert (choice.text, [(each.text, each.cost) for each in choice.options]) == (
        "Fine sword",
        [("Club", "the foe has +1 for gear"), ("Fine sword", "+1 for gear")],
    )
    player.send(choice.options[0].reply)
    player.confirm()
    assert "Elf uses “Club”" in told(table, PLAYERS)


def test_with_one_bow_there_is_nothing_to_pick():
    player = Player(armed())
    player.send(PointAt("orc"))
    player.tap("with.arco")
    assert player.ids("weapon") == []


def test_a_weapon_from_the_library_joins_the_others_and_an_export_keeps_them_all():
    table, spear = armed(), Entry("weapons", Gear(name="Spear"), is_own=False)
    table.do(placing(table.state, spear, None, "elf", None))
    assert gear(Table.new(table.export()).state.fighter("elf")) == (
        "weapon Yew bow; weapon Club; weapon Fine sword; weapon Spear; belongings Rope"
    )


@pytest.mark.parametrize(
    ("line", "has"),
    [
        ("Bow 4, longbow, long knife, stag", "weapon Longbow; weapon Long knife; mount Stag"),
        ("ARCO LARGO; capa del bosque; poni", "weapon Longbow; armour Forest cloak; mount Pony"),
        ("arco de fresno, Arco 4", "weapon Arco de fresno"),
        ("Arco 4, arco y espada", "weapon Arco; weapon Sword"),
        ("with a great axe and a mail shirt.", "weapon Great axe; armour Mail shirt"),
        ("armadura de cuero, montura Brisa", "armour Leather armour; mount Brisa"),
        ("weapons: Sting, Whip; armour: Bark", "weapon Sting; weapon Whip; armour Bark"),
        ("gear: rope, 3 torches, sword, Melee 2", "weapon Sword; belongings Rope, 3 torches"),
        ("lleva cuerda de arco, horse blanket", "belongings Cuerda de arco, Horse blanket"),
        ("gear: bow and arrows", "weapon Bow; belongings Arrows"),
        ("\x1b[32mgear: rope\x1b[0m", "belongings Rope"),
        ("horse, pony", "mount Horse; belongings Pony"),
    ],
)
def test_the_line_takes_gear_and_a_mount(line, has):
    assert gear(typed(f"Ithil: {line}")) == has


def test_gear_in_the_line_has_its_figures():
    own = Entry("weapons", Gear(name="Thorn", quality=2), is_own=True)
    sheet = typed("Ithil: ash spear +1 (old, bent), thorn, mount: Brisa 3", library=[own])
    spear, thorn = sheet.weapons
    assert (spear.quality, spear.hampers, spear.note) == (1, ("tunnel",), "old, bent")
    assert (thorn, sheet.mount.speed) == (own.thing, 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Arco", "needs one rank"),
        ("Arco buneo", "“buneo” is no skill"),
        ("Espada 3", "“Espada” is no skill"),
        ("gear: rope, Cobmate 3", "“Cobmate” is no skill"),
        ("gear: rope, Stealth", "needs one rank"),
        ("rope", "write “gear: rope”"),
    ],
)
def test_a_mistyped_skill_is_never_taken_for_gear(line, cause):
    with pytest.raises(RuleError, match=cause):
        typed(f"Ithil: {line}")


def test_the_buttons_role_holds_unless_the_line_names_another():
    lines = ("Ithil", "Ithil: ally")
    assert [typed(line, usual_role="elf").player for line in lines] == [True, False]


def fari(*blocks):
    section = {"label": "Equipment", "blocks": [{"type": "Text"} | each for each in blocks]}
    return json.dumps({"fariType": "character", "name": "Ithil", "pages": [section]})


@pytest.mark.parametrize(
    "text",
    [
        "Ithil\n+4 Arco\nEquipo: arco de tejo, lanza, cuerda",
        "Ithil\n+4 Arco\nArmas: Arco de tejo y lanza\nPertenencias: cuerda.",
        "# Ithil\n+4 Arco\n## Equipo\n- Arco de tejo: era de su hermano\n- Lanza\n- Cuerda",
        fari(
            {"label": "Arco de tejo", "value": "Old"}, {"label": "Item 2", "value": "lanza, cuerda"}
        ),
    ],
)
def test_an_imported_sheet_brings_its_gear(tmp_path, text):
    set_language("es")
    (path := tmp_path / ("sheet.json" if text[0] == "{" else "sheet.md")).write_text(text, "utf-8")
    (sheet,) = load(path).state.fighters.values()
    assert gear(sheet) == "weapon Arco de tejo; weapon Lanza; belongings Cuerda"


def test_of_foundrys_extras_only_those_that_are_plainly_gear_are_taken(tmp_path):
    extras = [{"name": "Yew bow"}, {"name": "Magic"}, {"name": "Axe", "system": {"active": False}}]
    actor = {"type": "fate-core-official", "name": "Ithil", "items": extras}
    (path := tmp_path / "actor.json").write_text(json.dumps(actor), "utf-8")
    assert gear(load(path).state.fighter("ithil")) == "weapon Yew bow"


@pytest.mark.parametrize(
    "words", ["Ash spear +1", "Espada larga", "oak staff", "Elven mail", "stag"]
)
def test_a_sheet_reads_gear_as_the_line_does(words):
    table = scene(elf())
    table.do(giving(table.state, "elf", words))
    (typed,) = quick_foes(table.state, f"Ithil: {words}")
    assert gear_rows(table.state.fighter("elf")) == gear_rows(typed) != []


def test_what_only_sounds_like_gear_is_carried_and_nothing_typed_is_dropped_unsaid():
    table = scene(elf())
    carried = ("Quiver of arrows", "Oil for the sword", "Toy horse", "💎")
    for words in ("Pony", "Horse", *carried):
        table.do(giving(table.state, "elf", words))
    sheet = table.state.fighter("elf")
    assert (sheet.weapons, sheet.mount.name, sheet.belongings) == ((), "Horse", carried)
    with pytest.raises(RuleError, match="has that already"):
        giving(table.state, "elf", "Toy horse")
