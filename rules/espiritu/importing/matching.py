"""Fits a sheet that was read to one of ours. Nothing is dropped: the rest goes into its notes."""

import base64
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from bosque import FileError
from bosque.formats.named_pictures import is_a_name, picture_in
from bosque.formats.pictures import squared
from bosque.formats.scenario import image_id
from bosque.formats.validation import validate
from bosque.model import Json
from bosque.words.text import fold, fresh_id, signed
from rules.espiritu.character.boxes import box_count
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.sheet import PORTRAIT_SIDE, Sheet
from rules.espiritu.character.skills import MOST_SKILLS, SKILLS, likely_skill
from rules.espiritu.character.stunts import Stunt, stock_id
from rules.espiritu.importing.contents import contents_of
from rules.espiritu.importing.found import Doubt, Found, Place
from rules.espiritu.importing.gear import gear_in
from rules.espiritu.importing.text.phrases import name_and_text
from rules.espiritu.importing.vocabulary import our_skill
from rules.espiritu.library.gear_phrases import equipped
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import Role, entry_zone, side_for
from rules.espiritu.scene.roster import joined, unused_name
from rules.espiritu.translation import _, ngettext

LONGEST_NAME, MOST_OF_A_KIND, LONGEST_QUOTE = 190, 60, 60


class Match:
    """What the GM can still change before the sheet comes in."""

    def __init__(self, found: Found, folder: Path | None) -> None:
        """`folder` is where its picture is looked for. Raises FileError."""
        if len(found.skills) > 10 * MOST_SKILLS:
            raise FileError(_("A sheet has at most {most} skills.", most=MOST_SKILLS))
        self.name, self.portrait = found.name, _portrait(found, folder)
        self.role: Role = "elf"
        self._as_read, self.doubts = found, found.doubts
        #: The sheet with each doubt in its place.
        self.found = _settled(found, self.doubts)
        #: For each of the found skills: one of ours, its own name, or "" for the notes.
        self.skills = _assignments(self.found)

    def place(self, index: int, place: Place) -> None:
        """Says what one of the doubts is."""
        self.doubts[index] = replace(self.doubts[index], place=place)
        self.found = _settled(self._as_read, self.doubts)
        self.skills = _assignments(self.found, self.skills[: len(self._as_read.skills)])

    def assign(self, index: int, skill: str) -> None:
        """Another that had this skill gives way."""
        for n, (name, _rank) in enumerate(self.found.skills):
            if skill and self.skills[n] == skill:
                self.skills[n] = "" if skill == name else own_name(name)
        self.skills[index] = skill


def own_name(name: str) -> str:
    """A sheet takes any skill, but not one that it would read as one of ours."""
    return "" if likely_skill(name) else name


def _settled(as_read: Found, doubts: Sequence[Doubt]) -> Found:
    found, placed = deepcopy(replace(as_read, notes=[])), iter(doubts)
    for note in as_read.notes:
        match next(placed) if isinstance(note, Doubt) else note:
            case Doubt(place="aspect", text=text):
                found.add_aspect(text)
            case Doubt(place="stunt", whole=whole):
                found.stunts.append(name_and_text(whole))
            case Doubt(place="skill", skills=skills):
                for name, rank in skills:
                    found.add_skill(name, str(rank))
            case other:
                found.notes.append(other)
    return found


def _assignments(found: Found, settled: Sequence[str] = ()) -> list[str]:
    """Of two that mean one skill, the higher gets it. The first ones may be settled already."""
    assigned = [*settled, *[""] * (len(found.skills) - len(settled))]
    unsettled = list(enumerate(found.skills))[len(settled) :]
    for n, (name, _rank) in sorted(unsettled, key=lambda each: -each[1][1]):
        taken = {fold(each) for each in assigned if each}
        free = (
            each for each in (our_skill(name), own_name(name)) if each and fold(each) not in taken
        )
        assigned[n] = next(free, "") if len(taken) < MOST_SKILLS else ""
    return assigned


def _portrait(found: Found, folder: Path | None) -> bytes | None:
    try:
        whole, trouble = (
            picture_in(found.picture, folder),
            found.picture if is_a_name(found.picture) else "",
        )
    except FileError as error:
        whole, trouble = None, str(error)
    found.note(_("Picture"), "" if whole else trouble)
    return squared(whole, PORTRAIT_SIDE) if whole else None


def _stunt(name: str, text: str) -> str | Stunt:
    is_cut = len(name) > LONGEST_NAME
    own = Stunt(name=name[:LONGEST_NAME]).but(note=f"{name} {text}" if is_cut else text)
    return stock_id(name) or own


def strange_skills(match: Match) -> str:
    pairs = zip(match.found.skills, match.skills, strict=True)
    return ", ".join(f"{name} {signed(rank)}" for (name, rank), ours in pairs if ours not in SKILLS)


def leftovers(match: Match) -> Iterator[str]:
    found = match.found
    yield from (note.whole if isinstance(note, Doubt) else note for note in found.notes)
    if skills := strange_skills(match):
        yield _("Not among the game's skills: {skills}", skills=skills)
    yield from (each for each in (match.name, *found.aspects) if len(each) > LONGEST_NAME)
    yield from found.aspects[MOST_OF_A_KIND:]
    for n, (name, text) in enumerate(found.stunts):
        if n >= MOST_OF_A_KIND or (text and stock_id(name)):
            yield f"{name}: {text}"


def sheet_for(state: State, match: Match) -> Sheet:
    """Raises FileError if it can't be held."""
    found, side = match.found, side_for(state, match.role)
    name = unused_name(state, " ".join(match.name.split())[:LONGEST_NAME] or _("Nameless"))
    ranks = zip(match.skills, found.skills, strict=True)
    stunts = (_stunt(*each) for each in found.stunts[:MOST_OF_A_KIND])
    fields = {
        "id": fresh_id(name, state.fighters),
        "name": name,
        "side": side,
        "zone": entry_zone(state, side),
        "player": match.role == "elf",
        "skills": {ours: rank for ours, (_name, rank) in ranks if ours},
        "aspects": [each[:LONGEST_NAME] for each in found.aspects[:MOST_OF_A_KIND]],
        "stunts": [each if isinstance(each, str) else each.model_dump() for each in stunts],
        "consequences": found.consequences,
        "stress": found.stress,
        "portrait": match.portrait and image_id(match.portrait),
        "notes": "\n\n".join(leftovers(match)),
    }
    sheet = validate(Sheet, fields | found.points, FileError)
    if "fate_points" not in found.points:
        sheet = sheet.but(fate_points=refresh_of(sheet) if sheet.player else 0)
    return _with_room_for_its_stress(equipped(sheet, gear_in(found, state.options.house)))


def _with_room_for_its_stress(sheet: Sheet) -> Sheet:
    """Another game's track may be longer than ours, and a marked box must not be out of sight."""
    last = {track: max(marked) for track, marked in sheet.stress.items()}
    return sheet.but(boxes={t: box for t, box in last.items() if box > box_count(sheet, t)})


def no_skills(match: Match) -> str:
    return "" if any(match.skills) else _("No skills were found on this sheet.")


def _remarks(match: Match) -> Iterator[str]:
    """With no preview to show them in, each guess and each doubt is told."""
    if warning := no_skills(match):
        yield warning
    if skills := strange_skills(match):
        yield _("Not among the game's skills: {skills}", skills=skills)
    if guessed := [doubt for doubt in match.doubts if doubt.place == "aspect"]:
        yield _("Taken as aspects, for standing above the skills: {lines}", lines=_quoted(guessed))
    if unplaced := [doubt for doubt in match.doubts if doubt.place == "notes"]:
        yield ngettext(
            "{n} line was not understood, and is in the notes: {lines}",
            "{n} lines were not understood, and are in the notes: {lines}",
            len(unplaced),
            lines=_quoted(unplaced),
        )


def _quoted(doubts: Sequence[Doubt]) -> str:
    lines = (shorten(doubt.whole, LONGEST_QUOTE, placeholder="…") for doubt in doubts)
    return ", ".join(_("“{line}”", line=line) for line in lines)


def scenario_from(document: object, folder: Path, remark: Callable[[str], object]) -> Json | None:
    """With every character that the document holds."""
    contents, state, images = contents_of(document), State(), {}
    if not contents.sheets and isinstance(document, str):
        raise FileError(
            _("This text is no sheet. Write a name, and lines such as “Great (+4): Bow”.")
        )
    sheets: list[Sheet] = []
    for match in (Match(found, folder) for found in contents.sheets):
        sheets.append(sheet := sheet_for(state, match))
        state = joined(state, sheet)
        for each in _remarks(match):
            remark(f"{sheet.name}: {each}" if len(contents.sheets) > 1 else each)
        if match.portrait:
            images[sheet.portrait] = base64.b64encode(match.portrait).decode()
    if not sheets:
        return None
    if contents.left_out:
        remark(contents.left_out)
    fighters = [sheet.model_dump(mode="json") for sheet in sheets]
    return {"title": sheets[0].name, "fighters": fighters, "images": images}
