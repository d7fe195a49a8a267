"""W-42: each school of magic brings its ready spells to whoever has its stunt."""

from functools import cache, lru_cache

from bosque.words.text import fold
from rules.espiritu.character.sheet import Sheet, Spell
from rules.espiritu.character.stunts import without_its_words
from rules.espiritu.content.stock import untranslated
from rules.espiritu.translation import _, catalogue


@cache
def ready_spells() -> dict[str, Spell]:
    """By their English names, which actions and events hold in any language."""
    entries = untranslated("spells")
    return {each["name"]: Spell.model_validate(without_its_words(each)) for each in entries}


def spells_of_school(school: str) -> list[Spell]:
    return [spell for spell in ready_spells().values() if spell.school == school]


def spell_label(name: str) -> str:
    return _(name) if name in ready_spells() else name


def is_called(spell: Spell, name: str) -> bool:
    """A ready spell answers to its name in any language."""
    return spell.name == name or _is_another_spelling(spell.name, name)


@lru_cache(maxsize=512)
def _is_another_spelling(own: str, name: str) -> bool:
    spellings = catalogue.spellings(own) if own in ready_spells() else [own]
    return any(fold(each) == fold(name) != "" for each in spellings)


def known_spells(caster: Sheet) -> tuple[Spell, ...]:
    """Those on the sheet come first, and each takes the place of a ready one of its name."""
    unlocked = caster.effects("unlock")
    schools = dict.fromkeys(stunt.key for stunt, effect in unlocked if effect.what == "school")
    ready = (spell for school in schools for spell in spells_of_school(school))
    return (
        *caster.spells,
        *(each for each in ready if not any(is_called(each, own.name) for own in caster.spells)),
    )
