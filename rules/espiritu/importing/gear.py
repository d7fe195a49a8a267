"""The gear that a sheet lists. Its lines stay in the notes too, for they may say more."""

import re
from collections.abc import Iterator

from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found
from rules.espiritu.importing.text.phrases import is_short
from rules.espiritu.library.gear_phrases import Armoury, Piece, label_kind
from rules.espiritu.model.house_rules import HouseRules


def gear_in(found: Found, house: HouseRules) -> Iterator[Piece]:
    if not found.gear:
        return
    armoury = Armoury(house)
    for label, text in found.gear:
        for line in text.splitlines():
            before, colon, listed = line.partition(":")
            inner = label_kind(before) if colon else None
            # After a thing's name, a colon begins its description.
            for phrase in re.split(r"[,;•·\t](?![^(]*\))", listed if inner else before):
                name = re.sub(r"\(.*\)|[+]\s*\d", "", phrase)
                if is_short(name) and not vocabulary.says_nothing(name):
                    yield from armoury.read_all(phrase.strip(" -*"), inner or label_kind(label))
