"""What tells one token from another: its emblem, and a number or two letters."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from bosque.caching import per_object
from maps.emblems import ARMS, SIGNS, emblems_for
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.state import State


class Face(NamedTuple):
    emblem: str
    #: Such as "Li", or "O2" for "Orco 2".
    letters: str
    #: What is written beside the emblem: a group's count, a number, or nothing if it is unique.
    mark: str


def _number_in(name: str) -> str:
    number = re.search(r"\D(\d{1,3})$", name)
    return number[1] if number else ""


def _possible_letters(name: str) -> list[str]:
    letters = "".join(filter(str.isalnum, name)) or name
    first, rest = letters[0].upper(), letters[1:].lower()
    if number := _number_in(name):
        return [f"{first}{second}{number}" for second in ("", *filter(str.isalpha, rest))]
    return [first + second for second in rest or [""]]


def _letters(fighters: Sequence[Sheet]) -> list[str]:
    """Namesakes are told apart."""
    found, used = [], Counter[str]()
    for fighter in fighters:
        if fighter.minions:
            found.append(f"×{fighter.minions_standing}")
            continue
        letters = min(_possible_letters(fighter.name), key=used.__getitem__)
        used[letters] += 1
        found.append(letters if used[letters] == 1 else f"{letters}{used[letters]}")
    return found


def _fitting_emblems(fighter: Sheet) -> list[str]:
    """The best first. Only public fields are read, so an emblem tells no secret."""
    fitting = list(emblems_for(fighter.name))
    if fighter.minions:
        fitting.append("group")
    if fighter.mount:
        fitting += emblems_for(fighter.mount.name) if fighter.player else ["rider"]
    for weapon in fighter.weapons:
        fitting += (key for key in emblems_for(weapon.name) if key in ARMS)
    if not fighter.player:
        return [*fitting, "person"]
    signs, start = list(SIGNS), crc32(fighter.name.encode()) % len(SIGNS)
    # An elf who was given a flame unasked would seem to be on fire.
    return [*fitting, *(sign for sign in (*signs[start:], *signs[:start]) if sign != "flame")]


def _emblems(fighters: Sequence[Sheet]) -> list[str]:
    """No two players' characters are given the same one, while there are others to give."""
    found, taken = [], Counter(fighter.emblem for fighter in fighters if fighter.player)
    for fighter in fighters:
        if fighter.emblem or not fighter.player:
            found.append(fighter.emblem or _fitting_emblems(fighter)[0])
            continue
        found.append(min(_fitting_emblems(fighter), key=taken.__getitem__))
        taken[found[-1]] += 1
    return found


def token_faces(fighters: Sequence[Sheet]) -> dict[str, Face]:
    """By the fighters' ids."""
    emblems = _emblems(fighters)
    looks = [
        (f.side, f.portrait or emblem, _number_in(f.name), bool(f.minions))
        for f, emblem in zip(fighters, emblems, strict=True)
    ]
    alike, faces = Counter(looks), {}
    for fighter, emblem, letters, look in zip(
        fighters, emblems, _letters(fighters), looks, strict=True
    ):
        needs_letters = fighter.minions or alike[look] > 1
        mark = letters if needs_letters else _number_in(fighter.name)
        faces[fighter.id] = Face(emblem, letters, mark)
    return faces


@per_object
def faces_in(state: State) -> Mapping[str, Face]:
    return token_faces(list(state.fighters.values()))
