"""A sheet as it was read, in its own words."""

import re
from dataclasses import dataclass, field
from typing import Literal

from bosque.model import Json
from bosque.words.text import ascii_signs, tidied
from rules.espiritu.character.sheet import MOST_BOXES, MOST_FATE_POINTS
from rules.espiritu.character.skills import HIGHEST_RANK
from rules.espiritu.character.tracks import Severity, Track
from rules.espiritu.importing import vocabulary

_LINE_BREAKING_TAGS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4")


def without_html(value: object) -> str:
    # It is slow to import, and the window starts without it.
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    try:
        # The tag stops a warning that "elf.txt" is a file's name, and the line end keeps "R&D".
        soup = BeautifulSoup(f"<div>{value}\n", "html.parser")
    except ParserRejectedMarkup:
        return " ".join(str(value).split())
    for tag in soup.find_all(_LINE_BREAKING_TAGS):
        tag.insert(0, "\n")
        tag.append("\n")
    lines = tidied(soup.get_text()).replace("\u2024", ".").splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def objects_in(value: object) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def number_in(text: str) -> int | None:
    """Of "+3", "3" or "Good (+3)"."""
    numbers = re.findall(r"[+-]?\s*\d{1,4}", ascii_signs(text))
    return int("".join(numbers[0].split())) if len(numbers) == 1 else vocabulary.rung(text)


Place = Literal["aspect", "stunt", "skill", "notes"]


@dataclass(frozen=True)
class Doubt:
    """A line that the reader wasn't sure of."""

    text: str
    #: What it would give as a line of skills.
    skills: tuple[tuple[str, int], ...] = ()
    #: What the sheet calls it. An aspect does without that.
    label: str = ""
    #: It stands between the name and the skills, where a sheet with no headings has its aspects.
    is_placed_as_an_aspect: bool = False
    place: Place = "notes"

    @property
    def whole(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


@dataclass
class Found:
    """Whatever doesn't fit where it is put goes among the notes."""

    name: str = ""
    #: In base64, or the name of its file.
    picture: str = ""
    aspects: list[str] = field(default_factory=list)
    skills: list[tuple[str, int]] = field(default_factory=list)
    #: Each one's name and its text.
    stunts: list[tuple[str, str]] = field(default_factory=list)
    #: Each list of gear, under its label. With no label, only a weapon, armour or mount counts.
    gear: list[tuple[str, str]] = field(default_factory=list)
    consequences: dict[Severity, str] = field(default_factory=dict)
    stress: dict[Track, tuple[int, ...]] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    notes: list[str | Doubt] = field(default_factory=list)

    @property
    def doubts(self) -> list[Doubt]:
        return [note for note in self.notes if isinstance(note, Doubt)]

    def doubt(self, text: str, skills: list[tuple[str, int]] | None = None) -> None:
        self.notes.append(Doubt(text, tuple(skills or ())))

    def note(self, label: str, text: str) -> None:
        if text:
            self.notes.append(f"{label}: {text}" if label else text)

    def add_aspect(self, text: str) -> None:
        self.aspects += filter(None, [" ".join(text.split())])

    def add_skill(self, name: str, rank: str) -> None:
        """One that is unrated, or Mediocre, is as good as absent."""
        number = number_in(rank)
        if number is None or abs(number) > HIGHEST_RANK or not 0 < len(name) <= 100:
            self.note(name, "" if number == 0 else rank)
        elif number:
            self.skills.append((name, number))

    def add_stunt(self, label: str, text: str) -> None:
        """Under a label such as "Stunt #1", the text begins with the name."""
        if not vocabulary.is_placeholder(label):
            self.stunts.append((label, text))
        elif text:
            name, *rest = re.split(r"\s*(?::|\n|\. | [-–—] )\s*", text, maxsplit=1)
            self.stunts.append((name, "".join(rest)) if name else (text, ""))

    def add_consequence(self, label: str, text: str, severity: Severity | None = None) -> None:
        severity = severity or vocabulary.severity(label)
        if text and severity and severity not in self.consequences and len(text) <= 200:
            self.consequences[severity] = " ".join(text.split())
        else:
            self.note(label, text)

    def add_track(self, label: str, marks: list[bool]) -> None:
        marked = tuple(n for n, is_marked in enumerate(marks, start=1) if is_marked)
        track = vocabulary.track(label)
        if marked and track and track not in self.stress and marked[-1] <= MOST_BOXES:
            self.stress[track] = marked
        elif marked:
            self.note(label, f"{len(marked)}/{len(marks)}")

    def add_points(self, kind: str, label: str, text: str) -> None:
        """`kind` is "fate_points" or "refresh"."""
        number = number_in(text)
        is_free = self.points.get(kind, number) == number
        if number is not None and 0 <= number <= MOST_FATE_POINTS and is_free:
            self.points[kind] = number
        else:
            self.note(label, text)
