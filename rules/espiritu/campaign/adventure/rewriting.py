"""Changing one thing all through a scenario: its writing, its links, a side or its pictures."""

import re
from collections.abc import Callable, Mapping

from bosque.model import LONGEST_PROSE
from bosque.words.text import fold
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.state import Place, Placed
from rules.espiritu.scenario import Scenario
from rules.espiritu.writing.notebook import LINK, PICTURE


def _with_sheets(scenario: Scenario, change: Callable[[Sheet], Sheet]) -> Scenario:
    lists = ("fighters", "off_stage", "removed")
    return scenario.but(**{name: tuple(map(change, getattr(scenario, name))) for name in lists})


def _with_writing(scenario: Scenario, change: Callable[[str], str]) -> Scenario:
    """A text that would grow too long for its page stays as it is."""

    def new(text: str) -> str:
        changed = change(text)
        return changed if len(changed) <= LONGEST_PROSE else text

    zones = tuple(zone.but(note=new(zone.note)) for zone in scenario.map.zones)
    return _with_sheets(scenario, lambda sheet: sheet.but(notes=new(sheet.notes))).but(
        map=scenario.map.but(zones=zones, note=new(scenario.map.note)),
        pages={id: page.but(text=new(page.text)) for id, page in scenario.pages.items()},
        for_players={
            of: each.but(text=new(each.text)) for of, each in scenario.for_players.items()
        },
    )


def with_links(scenario: Scenario, replacements: Mapping[str, str]) -> Scenario:
    """`replacements` has what takes the place of a whole link, by the link's folded name."""

    def replaced(link: re.Match[str]) -> str:
        return replacements.get(fold(link[1]), link[0])

    return _with_writing(scenario, lambda text: LINK.sub(replaced, text))


def with_sides(scenario: Scenario, names: Mapping[str, str]) -> Scenario:
    """`names` has the new name of a side, by its folded old one."""

    def side(name: str | None) -> str | None:
        return name and names.get(fold(name), name)

    def aspects(placed: tuple[Placed, ...]) -> tuple[Placed, ...]:
        return tuple(each.but(free_for=side(each.free_for)) for each in placed)

    def place(old: Place) -> Place:
        return old.but(side=side(old.side), aspects=aspects(old.aspects))

    def sheet(old: Sheet) -> Sheet:
        wounds = {slot: c.but(dealt_by=side(c.dealt_by)) for slot, c in old.consequences.items()}
        return old.but(side=side(old.side), consequences=wounds)

    return _with_sheets(scenario, sheet).but(
        aspects=aspects(scenario.aspects),
        places={id: place(each) for id, each in scenario.places.items()},
    )


def with_pictures(scenario: Scenario, ids: Mapping[str, str]) -> Scenario:
    """`ids` has the new id of a picture, by its old one."""

    def new(id: str | None) -> str | None:
        return id and ids.get(id, id)

    def in_writing(text: str) -> str:
        return PICTURE.sub(lambda found: f"(picture:{new(found[1])})", text)

    scenario = _with_writing(scenario, in_writing)
    background = scenario.map.background
    return _with_sheets(scenario, lambda sheet: sheet.but(portrait=new(sheet.portrait))).but(
        map=scenario.map.but(background=background and background.but(image=new(background.image))),
        picture=new(scenario.picture),
        pictures=tuple(map(new, scenario.pictures)),
    )
