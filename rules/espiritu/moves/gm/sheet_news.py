"""What a change to a sheet in mid-play is told as. Notes, portraits and the like have no line.

The players hear of a change of side and of someone who comes into view. The rest is the GM's.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rules.espiritu.character.boxes import box_count
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import in_full
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter
from rules.espiritu.translation import N_

SENTENCES = {
    "changes_side": Sentence(
        N_("{who} changes sides, and joins “{side}”"),
        "heading",
        plural=N_("{who} change sides, and join “{side}”"),
    ),
    "appears": Sentence(N_("{who} comes into view"), "heading", plural=N_("{who} come into view")),
    "hides": Sentence(
        N_("{who} is hidden from the players"), plural=N_("{who} are hidden from the players")
    ),
    "held_back": Sentence(
        N_("{who} waits in the reserve “{name}”"), plural=N_("{who} wait in the reserve “{name}”")
    ),
    "renamed": Sentence(N_("{name} is now called {who}"), plural=N_("{name} are now called {who}")),
    "gains": Sentence(N_("{who} now has “{name}”"), plural=N_("{who} now have “{name}”")),
    "loses": Sentence(
        N_("{who} no longer has “{name}”"), plural=N_("{who} no longer have “{name}”")
    ),
    "rank_set": Sentence(N_("{who}: {skill} is now {value}"), sets_a_value=True),
    "boxes_set": Sentence(N_("{who}'s boxes ({what}): {value}"), sets_a_value=True),
    "count_set": Sentence(N_("{who}: {value} in the group"), sets_a_value=True),
    "quality_set": Sentence(N_("{who}: quality {value}"), sets_a_value=True),
    # Only the events of earlier releases have this type.
    "sheet_edited": Sentence(N_("{who}'s sheet is changed")),
}


class News(NamedTuple):
    event: str
    name: str = ""
    what: str = ""
    value: int = 0
    is_secret: bool = True


def tell_of_the_sheet(play: Play, was: Fighter, fighter: Fighter) -> None:
    was_seen = not is_concealed(play.state, was)
    found = (
        *_of_their_part(was, fighter, was_seen),
        *_of_the_numbers(was, fighter),
        *_of_what_they_have(was, fighter),
    )
    for place, (event, name, what, value, is_secret) in enumerate(found):
        play.say(
            event, fighter, name=name, what=what, value=value, secret=is_secret, ruling=not place
        )


def tell_of_filled_blanks(play: Play, was: Fighter, fighter: Fighter) -> None:
    """A player's own additions are told to the whole table."""
    for news in (*_of_the_numbers(was, fighter), *_of_what_they_have(was, fighter)):
        play.say(news.event, fighter, name=news.name, what=news.what, value=news.value)


def _of_their_part(was: Fighter, fighter: Fighter, was_seen: bool) -> Iterator[News]:
    if (was.hidden or was.reserve) and not (fighter.hidden or fighter.reserve):
        yield News("appears", is_secret=False)
    if was.side != fighter.side:
        yield News("changes_side", fighter.side, is_secret=not was_seen)
    if fighter.hidden and not was.hidden:
        yield News("hides")
    if fighter.reserve and fighter.reserve != was.reserve:
        yield News("held_back", fighter.reserve)
    if was.name != fighter.name:
        yield News("renamed", was.name)
    if was.mounted != fighter.mounted and fighter.mount:
        yield News("mounts" if fighter.mounted else "dismounts")


def _of_the_numbers(was: Sheet, sheet: Sheet) -> Iterator[News]:
    for skill in was.skills | sheet.skills:
        if was.own_rank(skill) != sheet.own_rank(skill):
            yield News("rank_set", skill, value=sheet.own_rank(skill))
    for track in TRACKS:
        if was.boxes.get(track) != sheet.boxes.get(track):
            yield News("boxes_set", what=track, value=box_count(sheet, track))
    if was.fate_points != sheet.fate_points:
        yield News("fate_points_set", value=sheet.fate_points)
    if was.minions_standing != sheet.minions_standing and sheet.minions:
        yield News("count_set", value=sheet.minions_standing)
    if was.minions and sheet.minions and was.minions.quality != sheet.minions.quality:
        yield News("quality_set", value=sheet.minions.quality)


def _of_what_they_have(was: Sheet, sheet: Sheet) -> Iterator[News]:
    had, has = _belongings(was), _belongings(sheet)
    yield from (News("loses", name, what) for name, what in had.items() if name not in has)
    yield from (News("gains", name, what) for name, what in has.items() if name not in had)


def _belongings(sheet: Sheet) -> dict[str, str]:
    """All that has a name on a sheet, each with "stock" if that name is to be translated."""
    things = (*sheet.weapons, sheet.armour, sheet.mount, sheet.companion, *sheet.spells)
    names = filter(
        None, (*sheet.aspects, *sheet.belongings, *(thing.name for thing in things if thing))
    )
    stunts = {each.name: "stock" if each.id else "" for each in map(in_full, sheet.stunts)}
    return dict.fromkeys(names, "") | stunts
