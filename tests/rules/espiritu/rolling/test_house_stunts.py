"""W-42: the house versions of thirteen stunts, and each school's ready spells."""

import pytest

from bosque.words.language import set_language
from rules.espiritu.character.schools import known_spells, ready_spells, spells_of_school
from rules.espiritu.character.stunt_sentences import spell_in_words, stunt_in_words
from rules.espiritu.character.stunts import Effect, Stunt, stock_stunts
from tests.rules.espiritu.test_players_prompt import Player
from tests.scenes import do, elf, marked, orc, passes, refused, scene, shifts, strike, told


def having(*stunts, **sheet):
    return elf(sheet={"stunts": stunts, "fate_points": 3} | sheet)


@pytest.mark.parametrize(("language", "mark"), [("en", "(House rule.)"), ("es", "de la casa.)")])
def test_every_stunt_has_a_sentence_of_its_own_and_thirteen_are_marked(language, mark):
    set_language(language)
    sentences = {stunt_in_words(stunt) for stunt in stock_stunts().values()}
    assert len(sentences) == 45 and all(each.endswith((".", ".)")) for each in sentences)
    assert sum(each.endswith(mark) for each in sentences) == 13


def test_a_school_names_its_spells_and_a_spell_says_what_it_does():
    assert stunt_in_words(stock_stunts()["artista"]) == (
        "With Music you cast “Lament”, “Lullaby” and “Song of courage”. (House rule.)"
    )
    assert spell_in_words(ready_spells()["Ember"]) == (
        "A spark flies from your hand. An attack: Lore, physical. It costs you a mental hit of 1."
    )


def test_a_stunt_that_the_gm_has_changed_is_worded_from_its_effects_or_its_note():
    changed = stock_stunts()["veloz"].but(effects=(Effect(kind="bonus", skill="any", n=1),))
    assert stunt_in_words(changed) == "+1 to any roll, always"
    assert (
        stunt_in_words(Stunt(name="Hawk", effects=(Effect(kind="note"),), note="Ithil")) == "Ithil"
    )


def test_a_magic_item_gives_two_once_a_scene_and_never_unasked():
    table = scene(having("objeto-magico"), orc(combate=2))
    strike(table)
    assert shifts(table) == 0
    passes(table)
    roll = {"fighter": "elf", "skill": "cazar", "difficulty": 0, "stunts": ["objeto-magico"]}
    do(table, "skill_roll", 0, **roll)
    assert "Hunting 0 + 0 dice + 2 Magic Item = 2, against difficulty 0" in told(table)
    passes(table)
    refused(table, "has already used Magic Item", "skill_roll", **roll)


@pytest.mark.parametrize(
    "key", ["sociedad-fraternal", "susurros-del-bosque", "forja-magica", "sabio"]
)
def test_a_stunt_of_knowledge_adds_two_to_a_plain_roll_when_it_is_picked(key):
    table, skill = scene(having(key), story=True), stock_stunts()[key].effects[0].skill
    for stunts in ([], [key]):
        do(table, "skill_roll", 0, fighter="elf", skill=skill, difficulty=-1, stunts=stunts)
    assert [e["value"] for e in table.log() if e["type"] == "succeeds"] == [1, 3]


@pytest.mark.parametrize("spell", ready_spells().values(), ids=ready_spells())
def test_a_player_casts_each_ready_spell_with_nothing_but_its_school(spell):
    player = Player(table := scene(having(spell.school), orc()))
    player.tap("spell")
    player.tap(f"cast.{spells_of_school(spell.school).index(spell)}")
    player.confirm()
    assert any(line.startswith(f"Elf casts “{spell.name}”") for line in told(table))


def test_a_ready_spell_is_cast_and_told_in_either_language():
    table = scene(having("artista"), orc())
    do(table, "attack", 0, 0, target="orc", spell="lamento")
    set_language("es")
    assert "«Lamento»" in " ".join(told(table)) and marked(table, "elf", "mental") == [1]


def test_a_spell_on_the_sheet_takes_the_place_of_the_ready_one_of_its_name():
    table = scene(having("artista", spells=[{"name": "Nana", "range": 5}]))
    names = [spell.name for spell in known_spells(table.state.fighter("elf"))]
    assert names == ["Nana", "Lament", "Song of courage"]
