"""What the chronicle says, and what it leaves out."""

import re

import pytest

from bosque.words.language import set_language
from rules.espiritu.translation import catalogue
from rules.espiritu.views.sentences import sentences
from tests.scenes import do, elf, orc, scene, told

#: A fighter's name at the start of a clause, and then a word, which can only be its verb.
SUBJECT = re.compile(r"(^|[:;,.] |and )\{(who|whom)\} \w")
GOBLINS = {"name": "Goblins", "minions": {"count": 4}}


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_sentence_about_a_fighter_has_a_plural(language):
    def blanks(text):
        return set(re.findall(r"\{\w+\}", text))

    for kind, sentence in sentences().items():
        if SUBJECT.search(sentence.text):
            assert sentence.plural, f"give the sentence of “{kind}” a `plural`"
        if sentence.plural:
            one, many = (
                catalogue.in_language(x, language) for x in (sentence.text, sentence.plural)
            )
            assert one != many and blanks(one) == blanks(many), kind


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Goblins attack Elf", "Elf attacks Goblins", "Goblins are taken out"]),
        ("es", ["Goblins atacan a Elf", "Elf ataca a Goblins", "Goblins quedan Fuera de Combate"]),
    ],
)
def test_a_group_takes_a_plural_verb(language, lines):
    table = scene(elf(), orc(sheet=GOBLINS))
    do(table, "give_turn", fighter="orc")
    do(table, "attack", -4, 0, target="elf", skill="combate")
    do(table, "attack", 4, -4, target="orc", skill="combate")
    set_language(language)
    assert [line for line in told(table) if line in lines] == lines


def test_an_attack_from_a_hidden_zone_does_not_say_that_it_is_a_groups():
    table = scene(elf(), orc(zone="z1", sheet=GOBLINS))
    do(table, "edit_zones", zones=["z1"], hidden=True)
    do(table, "give_turn", fighter="orc")
    do(table, "attack", -4, target="elf", skill="arco")
    (shot,) = (event for event in table.log("elf") if event["type"] == "shoots")
    assert (table.tell(shot).text, shot.get("groups")) == ("Someone unseen shoots at Elf", None)
