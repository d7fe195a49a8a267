"""The values of scenarios and actions, read as people type them, and their limits."""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from bosque.model import AS_TYPED, Label
from bosque.words.text import fold, suggestion
from rules.samurai_sword.content.cards import CARDS, NAMES_IN_SUMMARY, full_deck
from rules.samurai_sword.content.characters import CHARACTERS
from rules.samurai_sword.content.roles import FEWEST_PLAYERS, MOST_PLAYERS, STARS
from rules.samurai_sword.content.variants import OPTIONAL_RULES, OptionalRule
from rules.samurai_sword.translation import N_, _, catalogue

#: A game starts with 29 Honor at most, and makes no more.
LARGEST_COUNT = 999


def _known(ids: Collection[str], unknown: str, text: str) -> str:
    if fold(text) not in ids:
        raise ValueError(_(unknown, id=text[:80]) + suggestion(text, ids))
    return fold(text)


def _card(text: str) -> str:
    """A card's id, from that id or from its name in any language."""
    if text in CARDS:
        return text
    named = [*((key, card.name) for key, card in CARDS.items()), *NAMES_IN_SUMMARY.items()]
    names = {fold(word): key for key, name in named for word in catalogue.spellings(name)}
    return names[_known(names, N_("There is no card “{id}”."), text)]


#: Goes last in an `Annotated[Literal[...], ...]`: ignores capitals, accents and stray spaces.
ANY_CASE = BeforeValidator(lambda word: fold(word) if isinstance(word, str) else word)

CardId = Annotated[Label, AfterValidator(_card)]
CharacterId = Annotated[
    Label, AfterValidator(partial(_known, CHARACTERS, N_("There is no character “{id}”.")))
]
Pile = Annotated[tuple[CardId, ...], Field(max_length=full_deck("published").total())]
LeftOut = Annotated[
    tuple[Annotated[OptionalRule, ANY_CASE], ...], Field(max_length=len(OPTIONAL_RULES))
]
SeatNumber = Annotated[int, Field(ge=0, le=MOST_PLAYERS - 1), AS_TYPED]
TableSize = Annotated[int, Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS), AS_TYPED]
Stars = Annotated[int, Field(ge=min(STARS), le=max(STARS)), AS_TYPED]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT), AS_TYPED]
