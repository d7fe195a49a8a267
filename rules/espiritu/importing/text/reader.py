"""Reads a written sheet line by line. What it can't be sure of, it leaves for the GM to place."""

import re
from dataclasses import replace

from bosque.words.text import fold
from rules.espiritu.character.stunts import stock_id
from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Doubt, Found
from rules.espiritu.importing.skill_lines import (
    Ladder,
    Ranked,
    has_a_full_rank,
    names_in,
    rank_in,
    skills_in,
)
from rules.espiritu.importing.text import phrases
from rules.espiritu.importing.text.markup import GAP, Line
from rules.espiritu.importing.text.vitals import Vitals
from rules.espiritu.importing.vocabulary import BOX
from rules.espiritu.library.gear_phrases import label_kind

#: A longer line is no name and no aspect.
LONGEST_PHRASE = 120
#: A longer line is running text, and is not looked into. Under Stunts it may still be one.
LONGEST_LINE, LONGEST_STUNT = 600, 3000
#: As in "Ficha de Tarion" and "Mira's character sheet".
_AROUND_A_NAME = re.compile(
    r"^(?:ficha|hoja)(?: de personaje)? de (?=\S)|(?<=\S)['’]s (?:character )?sheet$", re.I
)


class Reader:
    def __init__(self, ladder: Ladder) -> None:
        self.found, self._ladder = Found(), ladder
        self._vitals = Vitals(self.found)
        self.has_a_part = False
        #: The part that is being read, its heading, and the last of its entries.
        self._part, self._heading = "", Line("")
        self._entry: Line | None = None
        #: The rank that stood alone on a line, for the skills under it.
        self._rank: int | None = None
        self._follows_skills = False

    def read(self, line: Line, following: Line | None) -> None:
        if len(line.text) > LONGEST_LINE:
            may_be_a_stunt = self._part == "stunts" and len(line.text) <= LONGEST_STUNT
            if not (may_be_a_stunt and self._read_stunt(line, following)):
                self.found.note("", line.text)
            return
        first, *others = phrases.fields_in(line.text)
        for each in (replace(line, text=first), *map(Line, others)):
            count = len(self.found.skills)
            if not self._read_field(each, following):
                self.found.doubt(each.text.replace(GAP, "  "), skills_in(each.text, self._ladder))
            self._follows_skills = len(self.found.skills) > count

    def finish(self) -> Found:
        self._vitals.finish()
        if not self.found.aspects:
            self.found.notes = [_guessed(note) for note in self.found.notes]
        return self.found

    def _read_field(self, line: Line, following: Line | None) -> bool:
        """Says whether the line was understood."""
        label, rest = phrases.labelled(line)
        kind = self._kind_of(line, label, rest)
        if self._part not in ("aspects", "stunts") or kind or vocabulary.is_a_track(_start(line)):
            points = self._part if self._part in ("fate_points", "refresh") else ""
            if self._vitals.read_boxes(line.text) or self._vitals.read_points(line.text, points):
                if self._part in ("aspects", "stunts"):
                    self._part = ""
                return True
        if kind:
            return self._read_labelled(kind, line, label, rest)
        if self._part == "aspects" and self._vitals.read_points(line.text):
            return True
        return (
            self._read_skills(line)
            or self._read_name(line)
            or self._read_strange_heading(line, following)
            or self._read_in_its_part(line, following)
        )

    def _kind_of(self, line: Line, label: str, rest: str) -> str:
        """A known word is no heading where it is plainly a skill, or one of a list."""
        kind, is_bare = vocabulary.heading(label), not (rest or line.text.endswith(":"))
        is_ranked = bool(skills_in(line.text, self._ladder))
        is_a_skill = vocabulary.our_skill(re.sub(r"[\W\d]+$", "", label)) and self._part != "stress"
        if is_a_skill and (is_ranked or (self._rank is not None and is_bare)):
            return ""
        is_listed = line.is_bulleted and not self._heading.is_bulleted
        is_an_entry = is_listed and self._part in ("aspects", "stunts")
        if is_an_entry and (is_bare or (self._part == "stunts" and kind in ("notes", "stress"))):
            return kind if kind == "aspect" else ""
        return kind

    def _begin(self, part: str, heading: Line) -> None:
        self._part, self._heading, self._entry, self._rank = part, heading, None, None
        self._vitals.track = ""
        self.has_a_part |= part in vocabulary.RULED_PARTS

    def _read_labelled(self, kind: str, line: Line, label: str, rest: str) -> bool:
        if kind == "name":
            return self._read_labelled_name(line, rest)
        if kind == "consequence":
            self._begin("consequences", line)
            return self._vitals.read_consequences(line.text.replace(GAP, ": ", 1))
        if kind == "aspect" and rest:
            self.has_a_part = True
            self.found.aspects += phrases.aspects_in(rest, is_a_list=False)
            return True
        if kind == "notes" and rest:
            if label_kind(label):
                if not any(map(str.isalpha, rest)):
                    return False  # Fate's "Weapon: 2" is a rating, and names no weapon.
                self.found.gear.append((label, rest))
            self.found.note("", line.text.replace(GAP, ": ", 1))
            return True
        if kind == "aspect" and self._part == "aspects" and not line.level:
            return True
        self._begin("aspects" if kind == "aspect" else kind, line)
        if kind == "notes":
            self.found.note("", line.text)
        if kind == "stress":
            self._vitals.track = label
        return vocabulary.says_nothing(rest) or self._read_beside_a_heading(label, rest)

    def _read_labelled_name(self, line: Line, name: str) -> bool:
        if not name:
            self._begin("", line)
        elif self.found.name and fold(self.found.name) != fold(name):
            self.found.doubt(self.found.name)
        first, *others = name.split(GAP)
        self.found.name = first.strip("\"'") or self.found.name
        for each in others:
            self.found.doubt(each)
        return True

    def _read_beside_a_heading(self, label: str, text: str) -> bool:
        """A list on its heading's own line ends there."""
        part, is_a_list = self._part, vocabulary.is_plural(label)
        if part == "skills":
            return self._read_skills(Line(text))
        self._begin("" if part in ("aspects", "stunts") else part, self._heading)
        if part == "aspects":
            self.found.aspects += phrases.aspects_in(text, is_a_list)
        elif part == "stunts":
            stunts = phrases.stunts_in(text) if is_a_list else [text]
            self.found.stunts += map(phrases.name_and_text, stunts)
        elif part == "stress":
            self.found.note(label, text)
        elif part == "consequences":
            return self._vitals.read_consequences(text)
        return part not in ("fate_points", "refresh")

    def _read_skills(self, line: Line) -> bool:
        skills = skills_in(line.text, self._ladder)
        if skills is None:
            return self._read_under_a_rank(line)
        if not self._are_surely_skills(line, skills):
            return False
        if self._part in ("aspects", "stunts"):
            self._begin("", line)
        self._rank = None if skills else rank_in(line.text, self._ladder)
        for name, rank in skills:
            self.found.add_skill(name, str(rank))
        return True

    def _are_surely_skills(self, line: Line, skills: Ranked) -> bool:
        if has_a_full_rank(line.text, self._ladder):
            return self._part != "notes" or _are_known(skills)
        has_a_number = re.search(r"\d", line.text)
        if self._part == "skills" or (self._follows_skills and re.search(r"\+\d", line.text)):
            return bool(has_a_number or ":" in line.text or not skills or _are_known(skills))
        if self._part in ("aspects", "stunts", "notes"):
            entry = self._entry
            is_new = entry is None or line.stands_apart or not _look_alike(line, entry)
            is_in_a_list = not is_new and (line.is_bulleted or self._part == "stunts")
            return bool(has_a_number and not is_in_a_list and _are_known(skills))
        if not skills:
            return not line.text.isdecimal()
        return _are_known(skills)

    def _read_under_a_rank(self, line: Line) -> bool:
        names = names_in(line.text)
        are_known = any(map(vocabulary.our_skill, names))
        is_a_heading = line.level or line.stands_apart or ":" in line.text
        if self._rank is None or not all(map(phrases.is_short, names)):
            return False
        if not are_known and (is_a_heading or any(map(stock_id, names))):
            return False
        for name in names:
            self.found.add_skill(name, str(self._rank))
        return True

    def _read_name(self, line: Line) -> bool:
        """The first line, or a heading that says it again."""
        found, text = self.found, line.text
        if found.name:
            return bool(line.level) and fold(text) == fold(found.name)
        is_first = not (self._part or found.skills or found.aspects)
        if not (is_first or line.level == 1) or ":" in text or len(text) > LONGEST_PHRASE:
            return False
        found.name, *others = _AROUND_A_NAME.sub("", text).split(GAP)
        for each in others:
            found.doubt(each)
        self._begin("", line)
        return True

    def _read_strange_heading(self, line: Line, following: Line | None) -> bool:
        """It ends the part before it, unless it is the name of one of that part's entries."""
        text = line.text.removesuffix(":")
        is_marked = (
            line.level or line.text.endswith(":") or line.lead == line.text or text.isupper()
        )
        if line.is_bulleted or not phrases.is_short(text):
            return False
        is_a_heading = is_marked and not self._is_an_entry(line, following)
        if not (is_a_heading or self._heads_another_list(line, following)):
            return False
        self._begin("strange", line)
        self.found.note("", line.text)
        return True

    def _heads_another_list(self, line: Line, following: Line | None) -> bool:
        """Nothing marks it, but it is a word such as "Spells", or one between two bullets."""
        if self._part not in ("aspects", "stunts") or stock_id(line.text):
            return False
        entry = self._entry
        is_between_bullets = bool(
            entry and entry.is_bulleted and following and following.is_bulleted
        )
        is_a_title = bool(re.fullmatch(r"\w+(?: \w+)?", line.text)) and line.text[0].isupper()
        is_indented = entry is not None and line.indent > entry.indent
        return vocabulary.is_another_part(line.text) or (
            is_between_bullets and is_a_title and not is_indented
        )

    def _is_an_entry(self, line: Line, following: Line | None) -> bool:
        """Of a line that looks like a heading."""
        if self._part not in ("aspects", "stunts", "notes"):
            return False
        if line.level:
            return line.level > self._heading.level > 0
        if self._part == "stunts" and _describes(following):
            return True
        return not line.text.endswith(":") and (not self._entry or _look_alike(line, self._entry))

    def _read_in_its_part(self, line: Line, following: Line | None) -> bool:
        if vocabulary.says_nothing(line.text):
            return True
        if self._part in ("aspects", "stunts"):
            is_of_aspects = self._part == "aspects"
            is_read = (
                self._read_aspect(line) if is_of_aspects else self._read_stunt(line, following)
            )
            if not is_read and line.stands_apart:  # It may be a heading that we don't know.
                self._begin("strange", line)
            return is_read
        if self._part in ("consequences", "stress") and self._vitals.read_consequences(line.text):
            return True
        heading = phrases.labelled(self._heading)[0]
        if self._part == "notes" and label_kind(heading):
            self.found.gear.append((heading, line.text))
        if self._part == "notes" or (len(line.text) > LONGEST_PHRASE and ":" not in line.text):
            self.found.note("", line.text)
            return True
        stunts = [phrases.name_and_text(each) for each in phrases.stunts_in(line.text)]
        if all(stock_id(name) for name, _text in stunts):
            self.found.stunts += stunts
            return True
        if not (self._part or self.found.skills) and _could_be_an_aspect(line.text):
            self.found.notes.append(Doubt(line.text, is_placed_as_an_aspect=True))
            return True
        return False

    def _breaks_the_list(self, line: Line) -> bool:
        entry = self._entry
        if entry is None:
            return False
        return not _look_alike(line, entry) or (line.stands_apart and not entry.stands_apart)

    def _read_aspect(self, line: Line) -> bool:
        text = BOX.sub("", line.text).strip()
        is_next = line.is_bulleted and self._entry and line.indent <= self._entry.indent
        if (
            len(text) > LONGEST_PHRASE
            or ":" in text
            or (self._breaks_the_list(line) and not is_next)
        ):
            return False
        self.found.aspects += phrases.aspects_in(text, is_a_list=False)
        self._entry = line
        return True

    def _read_stunt(self, line: Line, following: Line | None) -> bool:
        text = BOX.sub("", line.text, count=1).strip() if BOX.match(line.text) else line.text
        name, about = phrases.name_and_text(text, line.lead)
        if vocabulary.is_another_part(name) and not (line.is_bulleted or stock_id(name)):
            return False
        if self._entry and self._goes_on(line, self._entry):
            name, about = self.found.stunts[-1]
            is_all_name = not (about or phrases.is_short(name))
            longer = (f"{name} {text}", "") if is_all_name else (name, f"{about} {text}".strip())
            self.found.stunts[-1] = longer
            return True
        is_described = len(about.split()) > 1 or (not about and _describes(following))
        is_plain = (not about or text.endswith(")")) and not self._breaks_the_list(line)
        if not (stock_id(name) or is_described or is_plain):
            return False
        self.found.stunts.append((name, about))
        self._entry = line
        return True

    def _goes_on(self, line: Line, entry: Line) -> bool:
        """Whether the line is more of the stunt before it."""
        if line.level or entry.level:
            return not line.level
        if line.lead or (line.is_bulleted and line.indent <= entry.indent):
            return False
        if line.indent > entry.indent or (line.text[0].islower() and not entry.text[0].islower()):
            return True
        name, about = self.found.stunts[-1]
        if phrases.is_short(name) and not about:
            return _describes(line)
        is_finished = (about or entry.text).endswith((".", ")", "!")) or name.endswith(".")
        begins_alike = line.text.split()[0] == entry.text.split()[0]
        return _describes(line) and not (is_finished or begins_alike or line.stands_apart)


def _start(line: Line) -> str:
    return BOX.split(line.text)[0]


def _are_known(skills: Ranked) -> bool:
    return any(vocabulary.is_a_known_skill(name) for name, _rank in skills)


def _look_alike(line: Line, other: Line) -> bool:
    def looks(each: Line) -> object:
        return each.is_bulleted, each.level, bool(each.lead), each.text.isupper(), each.indent

    return looks(line) == looks(other)


def _describes(line: Line | None) -> bool:
    """It reads as a stunt's text, and not as the name of the next."""
    if line is None or line.level or line.lead or vocabulary.heading(phrases.labelled(line)[0]):
        return False
    name, about = phrases.name_and_text(line.text)
    return not phrases.is_short(name) or (not about and line.text.endswith("."))


def _could_be_an_aspect(text: str) -> bool:
    return len(text) <= LONGEST_PHRASE and not re.search(r"[:\t\d]|\.$", text)


def _guessed(note: str | Doubt) -> str | Doubt:
    """Where a sheet names no aspects, they are the phrases between its name and its skills."""
    if isinstance(note, Doubt) and note.is_placed_as_an_aspect:
        return replace(note, place="aspect")
    return note
