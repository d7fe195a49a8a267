"""Skills and their ranks in a line of text, whichever comes first."""

import re
from collections.abc import Mapping
from functools import cache

from bosque.words.text import ascii_signs, fold
from rules.espiritu.importing import vocabulary

Ladder = Mapping[str, int]
Ranked = list[tuple[str, int]]

#: Of a skill's name, and in one line.
MOST_WORDS, MOST_RANKS = 4, 40
_ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))
_NUMBER = r"[(\[]\s*[+-]?\s*\d\d?\s*[)\]]|(?<!\w)[+-]\d\d?\b|\+\s*\d\d?\b|(?<![\w#])\d\d?\b"
_EDGES = " \t,;:.=/()•·–-"
_JOINED = re.compile(r"\s(?:y|e|and|&)\s")
_DASH = re.compile(r"\s[-–—]\s")
#: A stunt's "+2 to Stealth" is no skill.
_OF_A_SENTENCE = re.compile(r"^(?:to|on|when|with|for|if|al?|cuando|con|para|si)\s|[.:!?+]", re.I)


@cache
def _rank_pattern(words: frozenset[str]) -> re.Pattern[str]:
    """A number, a word of the ladder, or both in either order."""
    spelled = (re.sub("[aeiou]", lambda v: f"[{v[0]}{_ACCENTED[v[0]]}]", word) for word in words)
    word = rf"\b(?:{'|'.join(sorted(spelled))})\b"
    return re.compile(
        rf"({word}\s*[/,]?\s*(?:{_NUMBER})|(?:{_NUMBER})(?:\s*\(?{word}(?!\s*[(+]\s*[+\d]))?|{word})",
        re.I,
    )


def names_in(text: str) -> list[str]:
    """There are two in "Bow and Stealth", and one in "Claws and Fangs"."""
    names = []
    for part in re.split(r"[,;/\t•·](?![^(]*\))", text):
        joined = _JOINED.split(f" {part} ")
        are_several = len(joined) > 1 and any(
            vocabulary.is_a_known_skill(each) or not each.strip() for each in joined
        )
        for name in joined if are_several else [part]:
            names += _between_dashes(name)
    tidy = (_trimmed(name) for name in names)
    return [name for name in tidy if not vocabulary.says_nothing(name)]


def _between_dashes(text: str) -> list[str]:
    """There are two in "Ride - Might", and one in "Lore - herbs"."""
    parts = [_trimmed(part) for part in _DASH.split(text)]
    return parts if sum(map(vocabulary.is_a_known_skill, parts)) > 1 else [text]


def _trimmed(name: str) -> str:
    name = re.sub(r"^(?:at|in|en)\b:?", "", name.strip(_EDGES)).strip(_EDGES)
    return f"{name})" if name.count("(") > name.count(")") else name


def rank_in(text: str, ladder: Ladder) -> int | None:
    """Of a text that is one rank and nothing else."""
    found = _rank_pattern(frozenset(ladder)).fullmatch(ascii_signs(text).strip(" \t:."))
    return _value(found[0], ladder) if found else None


def _value(rank: str, ladder: Ladder) -> int:
    number = re.search(r"[+-]?\s*\d+", rank)
    return int("".join(number[0].split())) if number else ladder.get(fold(rank), 0)


def skills_in(line: str, ladder: Ladder) -> Ranked | None:
    """None, unless the whole line is of skills. A rank with none beside it gives an empty list."""
    parts = _rank_pattern(frozenset(ladder)).split(ascii_signs(line))
    ranks, lists = parts[1::2], [names_in(part) for part in parts[::2]]
    if not 0 < len(ranks) <= MOST_RANKS:
        return None
    if _begins_with_a_strange_rung(lists, parts):
        lists[0] = []
    if lists[0] and lists[-1]:
        return None
    beside = zip(ranks, lists[:-1] if lists[0] else lists[1:], strict=True)
    skills = [(name, _value(rank, ladder)) for rank, names in beside for name in names]
    return skills if all(_is_a_name(name) for name, _rank in skills) else None


def _begins_with_a_strange_rung(lists: list[list[str]], parts: list[str]) -> bool:
    """As in "Amazing (+4): Bow", where the ladder is the author's own."""
    is_one_word = len(parts) == 3 and len(parts[0].split()) == 1
    if not is_one_word or any(map(vocabulary.our_skill, lists[0])):
        return False
    return any(map(vocabulary.our_skill, lists[1]))


def _is_a_name(text: str) -> bool:
    bare = re.sub(r"\(.*\)", "", text)
    return len(bare.split()) <= MOST_WORDS and not _OF_A_SENTENCE.search(bare)


def has_a_full_rank(line: str, ladder: Ladder) -> bool:
    """A word of the ladder with its number is nothing but a rank."""
    ranks = _rank_pattern(frozenset(ladder)).findall(ascii_signs(line))
    return any(re.search(r"\d", rank) and re.search(r"[^\W\d]", rank) for rank in ranks)
