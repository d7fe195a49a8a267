"""Characters, clans and tags as people type them in an action or a scenario."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from bosque import Model, RuleError
from bosque.words.text import closest
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character, House
from rules.blood_honor.model.state import TROOPS, Risk, Sources, State
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _

ModelT = TypeVar("ModelT", bound=Model)

#: The fields that hold a fighter's id, a list of them, or a table by them.
FIGHTER_FIELDS = (
    "who",
    "target",
    "by",
    "protect",
    "struck",
    "joining",
    "claims",
    "fast_healing",
    "predictions",
    "injuries",
    "daimyo_tag",
)
#: A clan's name that is this like a listed one is taken for a slip.
SLIP_LIKENESS = 0.85


def _among(text: str, known: Iterable[str]) -> str | None:
    alike = [each for each in known if lore.bare(each) == lore.bare(text)]
    return text if text in alike else next(iter(alike), None)


def fighter_id(characters: Mapping[str, Character], text: str) -> str:
    """By id or by name. What fits nobody, or several, is left for the rule to refuse."""
    who = text.removesuffix(TROOPS)
    if who in characters:
        return text
    fits = [
        each.id
        for each in characters.values()
        if lore.bare(who) in (lore.bare(each.id), lore.bare(each.name))
    ]
    return fits[0] + text[len(who) :] if len(fits) == 1 else text


def with_ids(state: State, model: ModelT) -> ModelT:
    def read(value: Any) -> Any:
        if isinstance(value, dict):
            table = {read(who): each for who, each in value.items()}
            if len(table) < len(value):
                raise RuleError(_("The same character is named twice."))
            return table
        if isinstance(value, tuple):
            return tuple(map(read, value))
        return fighter_id(state.characters, value)

    return model.but(**{k: read(value) for k, value in model if value and k in FIGHTER_FIELDS})


def as_known(state: State, risk: Risk, who: str, sources: Sources) -> Sources:
    """With the Aspect and the tags spelt as their bearers have them."""
    character = state.leader(who)
    known = (*pools.known_tags(state, risk, who), *character.tags, *character.aspects)
    tags = (
        _among(tag, known) or _among(lore.id_in(lore.ASPECTS, tag), known) or tag
        for tag in sources.tags
    )
    aspect = sources.aspect and (_among(sources.aspect, character.aspects) or sources.aspect)
    return with_ids(state, sources).but(aspect=aspect, tags=tuple(tags))


def house_meant(house: str, houses: Mapping[str, House]) -> str | None:
    """The listed clan that this name is, or would be taken for a slip of."""
    return (_among(house, houses) or closest(house, houses, SLIP_LIKENESS)) if house else None


def with_ward(character: Character, characters: Mapping[str, Character]) -> Character:
    """With the id of the one whom its guards cover, who must be in the game."""
    if not character.guarding:
        return character
    ward = fighter_id(characters, character.guarding)
    return character.but(guarding=State().but(characters=characters).character(ward).id)


def housed(character: Character, houses: Mapping[str, House]) -> Character:
    """A clan needn't be listed (G-7), but a slip would cut a character off from its pool."""
    if not character.house:
        return character
    if listed := _among(character.house, houses):
        return character.but(house=listed)
    if near := closest(character.house, houses, SLIP_LIKENESS):
        raise RuleError(
            _(
                "There is no clan “{house}”. Did you mean “{near}”?",
                house=character.house,
                near=near,
            )
        )
    return character
