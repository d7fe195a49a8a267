"""Fits a sheet that was read to one of ours. Nothing is dropped: the rest goes into its notes."""

import base64
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bosque import FileError
from bosque.formats.named_pictures import is_a_name, picture_in
from bosque.formats.pictures import squared
from bosque.formats.scenario import image_id
from bosque.formats.validation import validate
from bosque.model import Json
from bosque.words.text import fold, fresh_id, signed
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.sheet import PORTRAIT_SIDE, Sheet
from rules.espiritu.character.skills import MOST_SKILLS, SKILLS, likely_skill
from rules.espiritu.character.stunts import Stunt, stock_id
from rules.espiritu.importing import fari, foundry, plain_text
from rules.espiritu.importing.found import Found
from rules.espiritu.importing.vocabulary import our_skill
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import Role, entry_zone, side_for
from rules.espiritu.scene.roster import unused_name
from rules.espiritu.translation import _

LONGEST_NAME, MOST_OF_A_KIND = 190, 60


@dataclass
class Match:
    """What the GM can still change before the sheet comes in."""

    found: Found
    portrait: bytes | None
    role: Role = "elf"
    #: For each of the found skills: one of ours, its own name, or "" for the notes.
    skills: list[str] = field(default_factory=list)

    def assign(self, index: int, skill: str) -> None:
        """Another that had this skill gives way."""
        for n, (name, _rank) in enumerate(self.found.skills):
            if skill and self.skills[n] == skill:
                self.skills[n] = "" if skill == name else own_name(name)
        self.skills[index] = skill


def own_name(name: str) -> str:
    """A sheet takes any skill, but not one that it would read as one of ours."""
    return "" if likely_skill(name) else name


def _first_assignments(found: Found) -> list[str]:
    """Of two that mean one skill, the higher gets it."""
    assigned = [""] * len(found.skills)
    for n, (name, _rank) in sorted(enumerate(found.skills), key=lambda each: -each[1][1]):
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


def match_of(document: object, folder: Path | None) -> Match | None:
    """None if it is no sheet. `folder` is where its picture is looked for."""
    found = plain_text.read(document) if isinstance(document, str) else None
    if isinstance(document, dict):
        found = next(
            (each.read(document) for each in (fari, foundry) if each.is_one(document)), None
        )
    if found is None:
        return None
    if len(found.skills) > 10 * MOST_SKILLS:
        raise FileError(_("A sheet has at most {most} skills.", most=MOST_SKILLS))
    return Match(found, _portrait(found, folder), skills=_first_assignments(found))


def _stunt(name: str, text: str) -> str | Stunt:
    is_cut = len(name) > LONGEST_NAME
    own = Stunt(name=name[:LONGEST_NAME]).but(note=f"{name} {text}" if is_cut else text)
    return stock_id(name) or own


def strange_skills(match: Match) -> str:
    pairs = zip(match.found.skills, match.skills, strict=True)
    return ", ".join(f"{name} {signed(rank)}" for (name, rank), ours in pairs if ours not in SKILLS)


def leftovers(match: Match) -> Iterator[str]:
    found = match.found
    yield from found.notes
    if skills := strange_skills(match):
        yield _("Not among the game's skills: {skills}", skills=skills)
    yield from (each for each in (found.name, *found.aspects) if len(each) > LONGEST_NAME)
    yield from found.aspects[MOST_OF_A_KIND:]
    for n, (name, text) in enumerate(found.stunts):
        if n >= MOST_OF_A_KIND or (text and stock_id(name)):
            yield f"{name}: {text}"


def sheet_for(state: State, match: Match) -> Sheet:
    """Raises FileError if it can't be held."""
    found, side = match.found, side_for(state, match.role)
    name = unused_name(state, " ".join(found.name.split())[:LONGEST_NAME] or _("Nameless"))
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
    return (
        sheet
        if "fate_points" in found.points
        else sheet.but(fate_points=refresh_of(sheet) if sheet.player else 0)
    )


def scenario_from(document: object, folder: Path, remark: Callable[[str], object]) -> Json | None:
    if (match := match_of(document, folder)) is None:
        if isinstance(document, str):
            raise FileError(
                _("This text is no sheet. Write a name, and lines such as “Great (+4): Bow”.")
            )
        return None
    sheet = sheet_for(State(), match)
    if skills := strange_skills(match):
        remark(_("Not among the game's skills: {skills}", skills=skills))
    images = {sheet.portrait: base64.b64encode(match.portrait).decode()} if match.portrait else {}
    return {"title": sheet.name, "fighters": [sheet.model_dump(mode="json")], "images": images}
