"""A game's set-up, as people write and share it."""

from collections.abc import Iterable

from pydantic import Field

from bosque import Dice, FileError, RuleError
from bosque.words.text import fresh_id
from rules.blood_honor import spelling
from rules.blood_honor.clan import creation
from rules.blood_honor.clan.creation import Mistake
from rules.blood_honor.model.sheet import MOST_CHARACTERS, Character, Count, Listed, Recruit
from rules.blood_honor.model.state import Campaign, LedgerEntry, State
from rules.blood_honor.translation import _


class Scenario(Campaign):
    #: New samurai, who are checked and given their bonuses.
    samurai: Listed[Recruit] = ()
    #: Finished sheets, taken as they are.
    characters: tuple[Character, ...] = Field(default=(), max_length=MOST_CHARACTERS)
    #: Left out, it is the sum of the players' Honour ranks.
    honour: Count | None = None


def _refuse(place: str, mistakes: Iterable[Mistake]) -> None:
    if lines := [f"{place}.{part}: {why}" for part, why in mistakes]:
        raise FileError("\n".join(lines))


def _shared(campaign: Campaign) -> dict[str, object]:
    return {name: value for name, value in campaign if name in Campaign.model_fields}


def set_up(scenario: Scenario, dice: Dice) -> State:
    clan, sheets = scenario.clan, list[Character]()
    if clan:
        _refuse("clan", creation.clan_mistakes(clan))
        clan = creation.founded(clan, dice)
    for n, recruit in enumerate(scenario.samurai):
        if clan is None:
            raise FileError("clan: " + _("Make the clan before its samurai."))
        _refuse(f"samurai[{n}]", creation.samurai_mistakes(recruit, clan))
        sheets.append(creation.sworn(recruit, clan, dice))
    characters = _by_id([*sheets, *scenario.characters])
    characters = {who: _linked(each, characters, scenario) for who, each in characters.items()}
    ranks = sum(sheet.honour_rank for sheet in characters.values() if sheet.player)  # BH-15
    honour = ranks if scenario.honour is None else scenario.honour
    ledger = (LedgerEntry(change=honour, reason="start"),) if honour else ()
    state = State(characters=characters, honour=honour, ledger=ledger)
    return state.but(**_shared(scenario) | {"clan": clan})


def _by_id(sheets: list[Character]) -> dict[str, Character]:
    if len(sheets) > MOST_CHARACTERS:
        too_many = _("A game holds at most {n} characters.", n=MOST_CHARACTERS)
        raise FileError(f"characters: {too_many}")
    characters: dict[str, Character] = {}
    given = {sheet.id for sheet in sheets}
    for sheet in sheets:
        if sheet.id in characters:
            raise FileError("characters: " + _("The id “{id}” is used twice.", id=sheet.id))
        key = sheet.id or fresh_id(sheet.name, {*given, *characters})
        characters[key] = sheet.but(id=key)
    return characters


def _linked(sheet: Character, characters: dict[str, Character], scenario: Scenario) -> Character:
    """With the clan and the ward that it names spelt as the scenario has them."""
    try:
        return spelling.housed(spelling.with_ward(sheet, characters), scenario.houses)
    except RuleError as error:
        raise FileError(f"characters.{sheet.id}: {error}") from None


def _loadable(sheet: Character, state: State) -> Character:
    """A saved game may name a ward who is nobody, or a clan by a name that it no longer has."""
    ward = spelling.fighter_id(state.characters, sheet.guarding)
    return sheet.but(
        guarding=ward if ward in state.characters else "",
        house=spelling.house_meant(sheet.house, state.houses) or sheet.house,
    )


def export(state: State) -> Scenario:
    """A risk under way is left out, and its secrets with it."""
    sheets = tuple(_loadable(sheet, state) for sheet in state.characters.values())
    return Scenario(characters=sheets, honour=state.honour).but(**_shared(state))
