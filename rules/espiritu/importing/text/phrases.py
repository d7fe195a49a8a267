"""Where a line parts: into labelled fields, into aspects, and into stunts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.text.markup import GAP, Line

#: A stunt's name has at most this many words, and so has a label.
MOST_WORDS = 6
_QUOTES = '"“”«»'
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_AFTER_A_NAME = re.compile(
    r"\s*(?::|\t|\n|(?<!\b[A-Z][a-z])\.\s|\s[-–—]\s|—)\s*" + _OUTSIDE_BRACKETS
)


def unwrapped(lines: Iterable[Line]) -> list[Line]:
    """A list that was too long for its line is one line again."""
    whole: list[Line] = []
    for line in lines:
        if whole and _goes_on_with_a_list(whole[-1], line):
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
        else:
            whole.append(line)
    return whole


def _goes_on_with_a_list(before: Line, line: Line) -> bool:
    if line.stands_apart or line.level or line.is_bulleted or ":" in line.text:
        return False
    label, listed = labelled(before)
    is_of_aspects = vocabulary.heading(label) in ("aspect", "aspects") and vocabulary.is_plural(
        label
    )
    is_open = before.text.endswith((",", ";")) or (is_of_aspects and ";" in line.text)
    return bool(listed) and is_open and not vocabulary.heading(line.text)


def labelled(line: Line) -> tuple[str, str]:
    """The line's label and what follows it. With none, all of it is the label."""
    for end in (":", GAP, " - ", " – ", " — ", line.lead):
        before, found, rest = line.text.partition(end) if end else ("", "", "")
        label = line.lead if end == line.lead else before
        if found and vocabulary.heading(label):
            return label.strip(), rest.strip(" \t:")
    label, _colon, rest = line.text.partition(":")
    return label.strip(), rest.strip()


def fields_in(text: str) -> list[str]:
    """There are two in "Health: 5 Fate points: 9". Running text is never parted."""
    colons = [colon.start() for colon in re.finditer(":", text)]
    if len(colons) < 2 or vocabulary.heading(text[: colons[0]]) in ("stunts", "notes"):
        return [text]
    starts = [0]
    for before, colon in pairwise(colons):
        start = _start_of_label(text, before + 1, colon)
        if start is not None and (vocabulary.heading(text[: colons[0]]) or text[start - 1] == GAP):
            starts.append(start)
    ends = [*starts[1:], len(text)]
    return [text[a:b].strip(" \t,;•·/") for a, b in zip(starts, ends, strict=True)]


def _start_of_label(text: str, after: int, colon: int) -> int | None:
    first = max(after, text.rfind(GAP, after, colon))
    words = [first + word.start() for word in re.finditer(r"\b[^\W\d]", text[first:colon])]
    starts = (start for start in words[-MOST_WORDS:] if text[start].isupper() == text[0].isupper())
    return next((start for start in starts if vocabulary.heading(text[start:colon])), None)


def aspects_in(text: str, is_a_list: bool) -> list[str]:
    """A comma parts a list only where a new phrase seems to begin."""
    marks = rf"[;\t•·]|\s/\s|(?<=[{_QUOTES}]),?\s+(?=[{_QUOTES}])"
    parts = re.split(marks, text)
    if is_a_list and len(parts) == 1:
        parts = []
        for part in re.split(r",\s*" + _OUTSIDE_BRACKETS, text):
            if parts and part[:1].islower() and not text[:1].islower():
                parts[-1] += f", {part}"
            else:
                parts.append(part)
    phrases = (_unquoted(part.strip().removesuffix(",")) for part in parts)
    return [phrase for phrase in phrases if not vocabulary.says_nothing(phrase)]


def _unquoted(phrase: str) -> str:
    phrase = phrase if phrase.endswith("..") else phrase.removesuffix(".")
    is_quoted = len(phrase) > 1 and phrase[0] in _QUOTES and phrase[-1] in _QUOTES
    return phrase[1:-1] if is_quoted else phrase


def stunts_in(text: str) -> Iterator[str]:
    """Those on their heading's own line. The commas of one stunt's text part nothing."""
    for mark in (r"[;•·]", ","):
        parts = [part.strip() for part in re.split(mark + _OUTSIDE_BRACKETS, text) if part.strip()]
        names = [name_and_text(part) for part in parts]
        are_described = all(is_short(name) and (rest or mark != ",") for name, rest in names)
        are_bare = all(is_short(re.sub(r"\(.*\)", "", part)) for part in parts)
        if len(parts) > 1 and (are_described or are_bare):
            yield from parts
            return
    yield text


def name_and_text(stunt: str, lead: str = "") -> tuple[str, str]:
    """One with no name of its own, as in Fate Accelerated, is all name."""
    if lead and stunt.startswith(lead):
        return lead.strip(" :."), stunt.removeprefix(lead).lstrip(" \t:.,–—-")
    name, *rest = _AFTER_A_NAME.split(stunt, maxsplit=1)
    if not rest and (aside := re.fullmatch(r"([^(]+)\((.+)\)\.?", stunt)):
        return aside[1].strip(), aside[2]
    return (name.removesuffix("."), "".join(rest)) if name else (stunt, "")


def is_short(phrase: str) -> bool:
    """It could be a name, and is no sentence."""
    return len(phrase.split()) <= MOST_WORDS and not re.search(r"[:+]|\.\s", phrase)
