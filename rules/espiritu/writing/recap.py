"""An evening's recap, drafted from what the players saw of it."""

import math
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bosque import PLAYERS, RuleError, Table
from bosque.formats.markdown import escaped
from bosque.model import LONGEST_PROSE
from bosque.storage.history import Step
from rules.espiritu.model.aspects import aspects_in, holder_name
from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import ElvenCampaign, is_open, living_party, scene_name
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.translation import N_, _
from rules.espiritu.views.dates import day_in_words
from rules.espiritu.views.known import known_to
from rules.espiritu.views.sentences import tell
from rules.espiritu.writing.pages import PAGE, new_page, pages

WORTH_TELLING = frozenset(
    {"compelled", "resists_compel", "concedes", "takes_consequence", "taken_out", "fate"}
    | {"side_wins", "heals", "grows", "scene_restarts"}
)
SUCCESS = Sentence(N_("{who} succeeds: {what}"), plural=N_("{who} succeed: {what}"))


def _line(event: Event) -> str:
    if event.type == "narrated":
        return f"\n{escaped(event.name)}\n"
    if event.type in ("succeeds", "makes_it") and event.name:
        return "- " + escaped(_(SUCCESS.text_for(event), who=event.who, what=event.name))
    return f"- {escaped(tell(event).text)}" if event.type in WORTH_TELLING else ""


class Seen(NamedTuple):
    """A step, and when the players saw it."""

    scene: int
    step: Step
    #: The scene's place at that time, which is later than the step's own if that was prepared.
    place: int
    #: The key of a player's latest arrival in the scene. Later visits have higher keys.
    visit: int


def _seen_in(table: Table, campaign: ElvenCampaign, scene: int) -> Iterator[Seen]:
    """What is written while the party is elsewhere is seen when one of them comes."""
    state = campaign.stored(scene)
    coming = [arrival for arrival in state.arrivals if arrival.is_a_players]
    is_watched, visit, unseen = campaign.record.scenes[scene].was_shown, 0, list[Step]()
    for step in reversed(list(table.history.steps(scene))):
        while coming and (coming[0].came_at or coming[0].after + 1) <= step.place:
            is_watched, visit = True, coming.pop(0).key
        unseen.append(step)
        if is_watched:
            yield from (Seen(scene, each, step.place, visit) for each in unseen)
            unseen = []
        if step.joint and any(event.type == "party_leaves" for event in table.history.events(step)):
            is_watched = False
    if scene == table.scene_in_play or living_party(state):
        yield from (Seen(scene, each, each.place, visit) for each in unseen)


def _is_of(evening: Evening, seen: Seen) -> bool:
    last = math.inf if evening.ended is None else evening.ended.get(str(seen.scene), 0)
    return evening.began.get(str(seen.scene), 0) < seen.place <= last


def _in_the_order_played(table: Table, evening: Evening | None) -> list[Seen]:
    """By evening, and then by visit. A scene that has only been prepared is secret."""
    campaign = table.viewpoint.campaign()

    def when(seen: Seen) -> tuple[int, int]:
        marks = (each.began.get(str(seen.scene), 0) for each in campaign.state.evenings)
        return sum(mark < seen.place for mark in marks), seen.visit

    opened = (scene for scene in campaign.scenes if is_open(campaign, scene))
    every = (seen for scene in opened for seen in _seen_in(table, campaign, scene))
    return sorted((seen for seen in every if evening is None or _is_of(evening, seen)), key=when)


def _told(table: Table, evening: Evening | None) -> Iterator[tuple[int, str]]:
    """Each line, with its scene."""
    for seen in _in_the_order_played(table, evening):
        for line in filter(None, map(_line, table.history.events(seen.step, PLAYERS))):
            yield seen.scene, line


def _standing_aspects(table: Table) -> Iterator[str]:
    state = known_to(table.state_in(table.scene_in_play), PLAYERS)
    for aspect in aspects_in(state).values():
        if aspect.kind in ("placed", "consequence"):
            yield f"- {escaped(aspect.name)} ({escaped(holder_name(state, aspect))})"


def recap_title(evening: Evening | None) -> str:
    if evening is None:
        return _("The story so far")
    return _("Evening {n}, {date}", n=evening.number, date=day_in_words(evening.date))


def last_recap(campaign: ElvenCampaign) -> str | None:
    """Its key in the notebook. Of one that takes several pages, that of the first."""
    for id, page in reversed(pages(campaign).items()):
        part = re.search(r"\((\d+)(/\d+)?\)$", page.title)
        if not page.removed and page.is_recap and (part is None or part[1] == "1"):
            return PAGE + id
    return None


def recap(table: Table, evening: Evening | None) -> str:
    """As Markdown. With no evening, it is of the whole campaign."""
    campaign = table.viewpoint.campaign()
    sections = [
        (scene_name(campaign, scene), [line for _scene, line in told])
        for scene, told in groupby(_told(table, evening), key=lambda each: each[0])
    ]
    if aspects := list(_standing_aspects(table)):
        sections.append((_("Aspects that stand"), aspects))
    parts = (f"## {escaped(title)}\n\n" + "\n".join(lines).strip() for title, lines in sections)
    return "\n\n".join(parts).replace("\n\n\n", "\n\n")


def _in_parts(text: str) -> list[str]:
    """Each fits on a page, and ends with a whole line."""
    parts = [""]
    for line in text.splitlines(keepends=True):
        if len(parts[-1]) + len(line) > LONGEST_PROSE:
            parts.append("")
        parts[-1] += line
    return parts


def write_recap(table: Table, evening: Evening | None) -> list[str]:
    """On as many new pages as it takes. Gives their keys in the notebook."""
    if not (text := recap(table, evening)):
        raise RuleError(_("The players have seen nothing to put in a recap."))
    title, parts, keys = recap_title(evening)[:180], _in_parts(text), []
    with table.changes.as_one():
        for number, part in enumerate(parts, start=1):
            numbered = f"{title} ({number}/{len(parts)})" if len(parts) > 1 else title
            table.do(page := new_page(table.viewpoint.campaign(), numbered, part, is_recap=True))
            keys.append(PAGE + page.id)
    return keys
