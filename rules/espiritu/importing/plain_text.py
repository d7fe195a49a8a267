"""A sheet as people write one on a forum. Headings help, and without them the order tells."""

import re

from bosque import FileError
from bosque.words.text import ascii_signs, fold
from rules.espiritu.character.stunts import stock_id
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found
from rules.espiritu.translation import _

MOST_LINES, LONGEST_LINE = 500, 600
#: A longer line with no heading over it is a note.
LONGEST_PHRASE = 90
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|list|size|color|quote|center|url|font)(?:=[^\]]*)?\]|\*\*|__", re.I
)
_BULLET = re.compile(r"^(?:[#>*•·–—-]+\s+|[•·*]|\d+[.)]\s+)+")
_NUMBER = r"[(\[]?\s*[+-]?\d{1,2}\s*[)\]]?"
_WORD = r"[^\W\d]+"
#: "Great (+4): Bow, Alertness", or "+4 Bow".
_RANK_FIRST = re.compile(rf"((?:{_WORD}\s*)?{_NUMBER}(?:\s*{_WORD}(?=\s*:))?)\s*[:–-]?\s+(\D+)")
#: "Bow +4", or "Bow: Great (+4)".
_RANK_LAST = re.compile(rf"([^\d:(]+?)\s*(?::\s*(?:{_WORD}\s*)?)?({_NUMBER})\.?")


def _listed(text: str, words_too: bool = False) -> list[str]:
    marks = r"[,;|/]|\s(?:y|e|and)\s" if words_too else r"[;|]" if re.search("[;|]", text) else ","
    return [each for part in re.split(marks, text) if (each := part.strip(" .\t"))]


def _skills_in(line: str) -> list[tuple[str, str]]:
    """Each name with its rank. None, unless the whole line is of skills."""
    line, (label, _colon, rest) = ascii_signs(line), line.partition(":")
    if vocabulary.rung(label) is not None:
        return [(name, label) for name in _listed(rest, words_too=True)]
    if vocabulary.rung(rest) is not None:
        return [(label, rest)]
    each = [_RANK_LAST.fullmatch(part) for part in _listed(line, words_too=True)]
    if each and all(each):
        return [(found[1], found[2]) for found in each if found]
    if first := _RANK_FIRST.fullmatch(line):
        return [(name, first[1]) for name in _listed(first[2], words_too=True)]
    return []


def _are_known(skills: list[tuple[str, str]]) -> bool:
    return any(vocabulary.our_skill(name) or "(" in rank for name, rank in skills)


class _Reader:
    def __init__(self) -> None:
        self.found, self.part, self.has_headings = Found(), "", False

    def read(self, line: str) -> None:
        label, colon, rest = (each.strip() for each in line.partition(":"))
        is_short = len(label.split()) <= 3 and (
            bool(colon) or len(label.split()) == 1 or " y " in label
        )
        heading = vocabulary.part(label) if is_short else None
        if colon and fold(label) in ("name", "nombre"):
            self.found.note("", self.found.name)
            self.found.name = rest
        elif colon and heading == "consequences" and vocabulary.severity(label):
            self.found.add_consequence(label, rest)
        elif heading and not (heading == "notes" and rest):
            self.part, self.has_headings = heading, True
            self._read_after_a_heading(label, rest)
        elif not (self.found.name or self.part or _are_known(_skills_in(line))):
            self.found.name = line
        else:
            self._read_in_its_part(line)

    def _read_after_a_heading(self, label: str, rest: str) -> None:
        is_a_list = self.part in ("aspects", "stunts") and fold(label).split("-")[0].endswith("s")
        for each in _listed(rest) if is_a_list else filter(None, [rest]):
            self._read_in_its_part(each)
        if is_a_list and len(_listed(rest)) > 1:
            self.part = ""

    def _read_points(self, line: str) -> bool:
        each = [_RANK_LAST.fullmatch(part) for part in _listed(line.replace(". ", ","))]
        given = [(vocabulary.points(found[1]), found) for found in each if found]
        if len(given) < len(each) or not all(kind for kind, _found in given):
            return False
        for kind, found in given:
            self.found.add_points(str(kind), found[1], found[2])
        return bool(given)

    def _read_in_its_part(self, line: str) -> None:
        found, skills = self.found, _skills_in(line)
        label, colon, rest = (each.strip() for each in line.partition(":"))
        if self._read_points(line):
            return
        if skills and (self.part == "skills" or (self.part != "stunts" and _are_known(skills))):
            self.part = "skills" if self.part == "skills" else ""
            for name, rank in skills:
                found.add_skill(name.strip(), rank)
        elif colon and (self.part == "consequences" or vocabulary.severity(label)):
            found.add_consequence(label, rest)
        elif self.part == "aspects" or (colon and vocabulary.is_an_aspect_slot(label)):
            found.add_aspect(rest if rest and len(label.split()) <= 4 else line)
        elif self.part == "stunts" or all(map(stock_id, _listed(label) or [""])):
            for each in _listed(line) if all(map(stock_id, _listed(line))) else [line]:
                found.add_stunt("", each)
        elif self.part not in ("", "skills") or colon or len(line) > LONGEST_PHRASE:
            found.note("", line)
        elif found.skills:
            found.add_stunt("", line)
        else:
            found.add_aspect(line)


def read(text: str) -> Found | None:
    """None for a text that is no sheet."""
    lines = (_BULLET.sub("", " ".join(_MARKUP.sub("", line).split())) for line in text.splitlines())
    written = [line for line in lines if fold(line)]
    if len(written) > MOST_LINES:
        raise FileError(_("A sheet has at most {most} lines.", most=MOST_LINES))
    reader = _Reader()
    for line in written:
        if len(line) > LONGEST_LINE:
            reader.found.note("", line)
        else:
            reader.read(line)
    return reader.found if reader.found.skills or reader.has_headings else None
