"""Gear in people's words, such as "a yew bow", "Espada +1" or "mount: Brisa"."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bosque.words.text import ascii_signs, fold
from rules.espiritu.character.gear import MOST_BELONGINGS, MOST_WEAPONS, Gear, carrying
from rules.espiritu.character.sheet import Mount, Sheet
from rules.espiritu.content.stock import untranslated
from rules.espiritu.library.shelves import Entry, at_house_speeds, stock_library
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.translation import catalogue

Kind = Literal["weapons", "armours", "mounts", "belongings"]

LONGEST_NAME = 100
#: The words that say what follows, as in "Weapon: Sting". All words here are folded.
LABELS: dict[Kind, str] = {
    "weapons": "weapon weapons arma armas",
    "armours": "armour armor armadura",
    "mounts": "mount rides montura monta",
    "belongings": "gear equipment inventory belongings carries "
    "equipo inventario pertenencias lleva",
}
#: What a thing of each kind is called. An English name ends in it, and a Spanish one begins so.
ENGLISH_NOUNS: dict[Kind, str] = {
    "weapons": "bow longbow shortbow crossbow sword longsword blade sabre scimitar axe spear lance "
    "pike dagger knife knives club mace hammer staff",
    "armours": "armour armor mail chainmail breastplate cuirass",
    "mounts": "horse steed mare stallion pony stag elk",
}
SPANISH_NOUNS: dict[Kind, str] = {
    "weapons": "arco ballesta espada sable cimitarra hacha lanza pica daga cuchillo punal garrote "
    "maza martillo baston",
    "armours": "armadura cota coraza",
    "mounts": "caballo corcel yegua poni ciervo alce",
}
_ARTICLE = re.compile(r"(?:(?:with|con|and|y)\s+)?(?:(?:an?|the|una?|el|la)\s+)?", re.I)
#: A name, then maybe a weapon's quality or a mount's speed, and then maybe a note in brackets.
_PARTS = re.compile(
    r"(?P<name>.+?)(?:\s*\(?(?P<n>[+-]\s*[0-9]|(?<=\s)[0-9])\)?)?(?:\s*\((?P<note>.*)\))?", re.S
)


class Piece(NamedTuple):
    kind: Kind
    thing: Gear | Mount | str

    @property
    def name(self) -> str:
        return self.thing if isinstance(self.thing, str) else self.thing.name


def piece_of(entry: Entry) -> Piece | None:
    """None for an entry of the library that is neither gear nor a mount."""
    kind = next((kind for kind in LABELS if kind == entry.shelf), None)
    return Piece(kind, entry.thing) if kind and isinstance(entry.thing, Gear | Mount) else None


def label_kind(label: str) -> Kind | None:
    """Of "Gear and treasure", the first word counts."""
    first, *rest = fold(label).split("-")
    if rest and rest[0] not in ("and", "y", "e"):
        return None
    return next((kind for kind, words in LABELS.items() if first in words.split()), None)


def _kind_by_its_noun(name: str) -> Kind | None:
    words = re.split("-(?:of|de|del|for|para)-", fold(name))[0].removeprefix("gran-").split("-")
    for nouns, word in ((ENGLISH_NOUNS, words[-1]), (SPANISH_NOUNS, words[0])):
        singulars = {word.removesuffix(ending) for ending in ("", "s", "es")}
        for kind, listed in nouns.items():
            if singulars.intersection(listed.split()):
                return kind
    return None


class Armoury:
    """The stock gear under its name in each language, and the GM's own."""

    def __init__(self, house: HouseRules, library: Iterable[Entry] = ()) -> None:
        stock, gear = at_house_speeds(stock_library(), house), untranslated("gear")
        self._usual_speed, self._known = house.horse_speed, dict[str, Piece]()
        shelves: dict[Kind, list[dict[str, str]]] = {
            "weapons": gear["weapon"],
            "armours": gear["armour"],
            "mounts": untranslated("library")["mounts"],
        }
        for kind, in_english in shelves.items():
            for thing, english in zip(getattr(stock, kind), in_english, strict=True):
                names = map(fold, catalogue.spellings(english["name"]))
                self._known |= dict.fromkeys(names, Piece(kind, thing))
        for entry in library:
            if entry.is_own and (piece := piece_of(entry)):
                self._known[fold(entry.name) or entry.name] = piece

    def knows(self, name: str) -> bool:
        return (fold(name) or name) in self._known

    def read(self, phrase: str, label: Kind | None = None) -> Piece | None:
        """Under a label, what is nothing else is of the label's kind. With none, it is None."""
        phrase = " ".join(ascii_signs(phrase).split()).strip(" .")
        phrase = _ARTICLE.sub("", phrase, count=1)
        parts = _PARTS.fullmatch(phrase)
        if parts is None or len(phrase) > LONGEST_NAME or not any(map(str.isalpha, phrase)):
            return None
        if self.knows(phrase):
            return self._known[fold(phrase) or phrase]
        name = _capitalised(parts["name"])
        known = self._known.get(fold(name))
        kind = known.kind if known else _kind_by_its_noun(name) or label
        if kind is None:
            return None
        if kind == "belongings":
            return Piece(kind, _capitalised(phrase))
        like = known.thing if known else self._most_like(name, kind)
        number = int(parts["n"].replace(" ", "")) if parts["n"] else None
        if kind == "mounts":
            mount = like if isinstance(like, Mount) else Mount(speed=self._usual_speed)
            speed = mount.speed if number is None else max(number, 0)
            return Piece(kind, mount.but(name=mount.name if known else name, speed=speed))
        gear = like if isinstance(like, Gear) else Gear(name=name)
        gear = gear.but(name=gear.name if known else name, note=parts["note"] or gear.note)
        if number is None:
            return Piece(kind, gear)
        if kind == "weapons" and parts["n"][0] in "+-":
            return Piece(kind, gear.but(quality=number))
        # "Sword 3" may be meant as a skill, and an armour has no quality.
        return Piece(kind, gear.but(name=_capitalised(phrase), note="")) if label else None

    def _most_like(self, name: str, kind: Kind) -> Gear | Mount | str | None:
        """An ash spear suits the same ground as any spear."""
        within = (
            key
            for key, piece in self._known.items()
            if piece.kind == kind and f"-{key}-" in f"-{fold(name)}-"
        )
        best = max(within, key=len, default=None)
        return self._known[best].thing if best else None

    def read_all(self, text: str, label: Kind | None = None) -> list[Piece]:
        """There are two things in "sword and bow" and, under a label, in "bow and arrows"."""
        halves = re.split(r"\s(?:and|y)\s(?![^(]*\))", text, flags=re.I)
        unlabelled = [self.read(half) for half in halves]
        if all(unlabelled) or (label and any(unlabelled)):
            read = [self.read(half, "belongings" if label else None) for half in halves]
        else:
            read = [self.read(text, label)] if label or len(halves) == 1 else []
        return [piece for piece in read if piece]


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def equipped(sheet: Sheet, pieces: Iterable[Piece]) -> Sheet:
    """The first armour and mount replace the sheet's. Any that there is no room for is carried."""
    weapons, belongings = list(sheet.weapons), list(sheet.belongings)
    worn: dict[str, Gear | Mount] = {}
    for kind, thing in pieces:
        field = kind.removesuffix("s")
        if isinstance(thing, str):
            belongings.append(thing)
        elif isinstance(thing, Gear) and kind == "weapons" and len(weapons) < MOST_WEAPONS:
            if thing not in weapons:
                weapons.append(thing)
        elif kind != "weapons" and field not in worn:
            worn[field] = thing
        else:
            belongings.append(thing.name)
    carried = tuple(dict.fromkeys(belongings))[:MOST_BELONGINGS]
    return sheet.but(**carrying(weapons), **worn, belongings=carried)
