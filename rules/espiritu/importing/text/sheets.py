"""The sheets in a text. It may have several, one after another."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from bosque import FileError
from bosque.words.text import tidied
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found
from rules.espiritu.importing.skill_lines import Ladder, skills_in
from rules.espiritu.importing.text.markup import Line, lines_of
from rules.espiritu.importing.text.phrases import labelled, unwrapped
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
    names = [place for place, line in enumerate(lines) if _is_a_name(line, lines[0])]
    ranked = [place for place, line in enumerate(lines) if _has_skills(line, ladder)]
    begun = 0
    for place, end in pairwise([*names, len(lines)]):
        if any(begun <= n < place for n in ranked) and any(place < n < end for n in ranked):
            yield (begun := place)


def _is_a_name(line: Line, first: Line) -> bool:
    kind = vocabulary.heading(labelled(line)[0])
    return kind == "name" or (not kind and line.level == first.level > 0)


def _has_skills(line: Line, ladder: Ladder) -> bool:
    label, rest = labelled(line)
    text = rest if vocabulary.heading(label) == "skills" else line.text
    skills = skills_in(text, ladder) if len(text) <= LONGEST_LINE and re.search(r"\d", text) else []
    return any(vocabulary.is_a_known_skill(name) for name, _rank in skills or ())
