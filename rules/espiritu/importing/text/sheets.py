"""The sheets in a text. It may have several, one after another."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile, zip_longest

from bosque import FileError
from bosque.words.text import fold, tidied
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found
from rules.espiritu.importing.skill_lines import Ladder, skills_in
from rules.espiritu.importing.text.markup import Line, lines_of
from rules.espiritu.importing.text.phrases import is_short, labelled, unwrapped
from rules.espiritu.importing.text.reader import LONGEST_LINE, Reader
from rules.espiritu.translation import _

MOST_LINES, MOST_LETTERS = 500, 100_000


def read(text: str) -> list[Found]:
    """None at all for a text that is no sheet."""
    if len(text) > MOST_LETTERS:
        raise FileError(_("A sheet has at most {most} letters.", most=MOST_LETTERS))
    lines = list(lines_of(tidied(text)))
    if len(lines) > MOST_LINES:
        raise FileError(_("A sheet has at most {most} lines.", most=MOST_LINES))
    lines, ladder, sheets = unwrapped(lines), vocabulary.ladder_for(text), []
    for start, end in pairwise([0, *_later_starts(lines, ladder), len(lines)]):
        reader = Reader(ladder)
        for line, following in zip_longest(lines[start:end], lines[start + 1 : end]):
            reader.read(line, following)
        if reader.found.skills or reader.has_a_part:
            sheets.append(reader.finish())
    return sheets


def _later_starts(lines: Sequence[Line], ladder: Ladder) -> Iterator[int]:
    """Another name begins another sheet, if there are skills both before it and after it."""
    skills = [_skills_on(line, ladder) for line in lines]
    names = [
        place
        for place, line in enumerate(lines)
        if _is_a_name(line, lines[0]) or _begins_again(lines, skills, place)
    ]
    ranked = [place for place, own in enumerate(skills) if own]
    begun = 0
    for place, end in pairwise([*names, len(lines)]):
        if any(begun <= n < place for n in ranked) and any(place < n < end for n in ranked):
            yield (begun := place)


def _is_a_name(line: Line, first: Line) -> bool:
    kind = vocabulary.heading(labelled(line)[0])
    return kind == "name" or (not kind and line.level == first.level > 0)


def _begins_again(lines: Sequence[Line], skills: Sequence[set[str]], place: int) -> bool:
    """A bare name, under which the first sheet's opening part or one of its skills comes again."""
    if not (place + 1 < len(lines) and lines[place].stands_apart):
        return False
    if not (_is_bare(lines[0]) and _is_bare(lines[place])):
        return False
    opening, part = (vocabulary.heading(labelled(lines[n + 1])[0]) for n in (0, place))
    if part == opening and part in ("aspect", "aspects", "skills"):
        return True
    block = takewhile(lambda n: not lines[n].stands_apart, range(place + 1, len(lines)))
    earlier = set[str]().union(*skills[:place])
    return any(skills[n] & earlier for n in block)


def _is_bare(line: Line) -> bool:
    is_a_part = vocabulary.heading(line.text) or vocabulary.is_another_part(line.text)
    is_of_a_skill = vocabulary.rung(line.text) is not None or re.search(r"\d", line.text)
    return is_short(line.text) and not (line.is_bulleted or is_a_part or is_of_a_skill)


def _skills_on(line: Line, ladder: Ladder) -> set[str]:
    """Those of Fate's, folded."""
    label, rest = labelled(line)
    text = rest if vocabulary.heading(label) == "skills" else line.text
    skills = skills_in(text, ladder) if len(text) <= LONGEST_LINE and re.search(r"\d", text) else []
    return {fold(name) for name, _rank in skills or () if vocabulary.is_a_known_skill(name)}
