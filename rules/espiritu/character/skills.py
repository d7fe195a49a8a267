"""The skills, under any spelling, and the FATE dice that they are rolled with."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from bosque import Die
from bosque.model import AS_TYPED, Name
from bosque.words.text import closest, fold
from rules.espiritu.translation import N_, _, catalogue

FATE_DICE = Die(faces=(-1, 0, 1), count=4, symbols={"+": 1, "0": 0, "-": -1, "o": 0})

#: Those that matter in every fight come first.
SKILLS = {
    "alerta": N_("Alertness"),
    "combate": N_("Melee"),
    "arco": N_("Bow"),
    "atletismo": N_("Athletics"),
    "resistencia": N_("Endurance"),
    "voluntad": N_("Resolve"),
    "cabalgar": N_("Riding"),
    "fuerza": N_("Might"),
    "cazar": N_("Hunting"),
    "contactos": N_("Contacts"),
    "encantamientos": N_("Enchanting"),
    "erudicion": N_("Lore"),
    "intimidacion": N_("Intimidation"),
    "intriga": N_("Intrigue"),
    "liderazgo": N_("Leadership"),
    "misterios-del-bosque": N_("Forest Mysteries"),
    "musica": N_("Music"),
    "sigilo": N_("Stealth"),
    "socializar": N_("Rapport"),
}
#: W-1.
LADDER = {
    -2: N_("Terrible"),
    -1: N_("Poor"),
    0: N_("Mediocre"),
    1: N_("Average"),
    2: N_("Fair"),
    3: N_("Good"),
    4: N_("Great"),
    5: N_("Superb"),
    6: N_("Fantastic"),
    7: N_("Epic"),
    8: N_("Legendary"),
}
OTHER_NAMES = {"agilidad": "atletismo", "combat": "combate", "archery": "arco"}
#: A name this like a known one is a slip of the fingers, not a skill of the GM's own.
TYPO_LIKENESS = 0.82
MOST_SKILLS = 100


@cache
def _spellings() -> dict[str, str]:
    named = {fold(word): key for key, name in SKILLS.items() for word in catalogue.spellings(name)}
    return OTHER_NAMES | named


def skill_id(typed: str) -> str:
    """A known skill's id. Any other name is the GM's own skill, and stays as typed."""
    return typed if typed in SKILLS else _spellings().get(fold(typed), typed)


def skill_name(skill: str) -> str:
    return _(SKILLS[skill]) if skill in SKILLS else skill


def ladder_name(rank: int) -> str:
    return _(LADDER[min(max(rank, min(LADDER)), max(LADDER))])


def ladder_words() -> dict[str, int]:
    """Spanish adjectives in either gender."""
    words = {
        fold(word): rank for rank, name in LADDER.items() for word in catalogue.spellings(name)
    }
    return words | {word[:-1] + "a": rank for word, rank in words.items() if word.endswith("o")}


def likely_skill(typed: str) -> str | None:
    """The known skill that this names, or nearly names."""
    meant = closest(typed, _spellings(), TYPO_LIKENESS)
    return _spellings()[meant] if meant else None


def _by_id(skills: object) -> object:
    if (
        not isinstance(skills, Mapping)
        or len(skills) > MOST_SKILLS
        or all(key in SKILLS for key in skills)
    ):
        return skills
    found: dict[str, object] = {}
    for typed, rank in skills.items():
        skill = skill_id(str(typed).strip())
        if skill not in SKILLS and (meant := likely_skill(skill)):
            raise ValueError(
                _(
                    "“{typed}” looks like a misspelling of {name}.",
                    typed=typed,
                    name=skill_name(meant),
                )
            )
        if any(skill.casefold() == other.casefold() for other in found):
            raise ValueError(_("{skill} is given twice.", skill=skill_name(skill)))
        found[skill] = rank
    return found


LOWEST_RANK, HIGHEST_RANK = -20, 20

Skill = Annotated[Name, AfterValidator(skill_id)]
Rank = Annotated[int, Field(ge=LOWEST_RANK, le=HIGHEST_RANK), AS_TYPED]
Skills = Annotated[dict[Name, Rank], Field(max_length=MOST_SKILLS), BeforeValidator(_by_id)]
