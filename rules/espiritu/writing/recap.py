"""An evening's recap, drafted from what the players saw of it."""

import math
from collections.abc import Iterator

from bosque import PLAYERS, Table
from bosque.formats.markdown import escaped
from bosque.model import LONGEST_PROSE
from rules.espiritu.model.aspects import aspects_in, holder_name
from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import ElvenCampaign, is_open, scene_name
from rules.espiritu.model.events import Event
from rules.espiritu.translation import _
from rules.espiritu.views.known import known_to
from rules.espiritu.views.sentences import tell
from rules.espiritu.writing.pages import PAGE, new_page

WORTH_TELLING = frozenset(
    {"compelled", "resists_compel", "concedes", "takes_consequence", "taken_out", "fate"}
    | {"side_wins", "heals", "grows"}
)


def _line(event: Event) -> str:
    if event.type == "narrated":
        return f"\n{escaped(event.name)}\n"
    if event.type in ("succeeds", "makes_it") and event.name:
        return "- " + escaped(_("{who} succeeds: {what}", who=event.who, what=event.name))
    return f"- {escaped(tell(event).text)}" if event.type in WORTH_TELLING else ""


def _seen_in(table: Table, scene: int, evening: Evening) -> list[str]:
    first = evening.began.get(str(scene), 0)
    last = math.inf if evening.ended is None else evening.ended.get(str(scene), 0)
    steps = []
    for step in table.steps(scene):
        if step.place <= first or (step.is_restart and step.place <= last):
            break
        if step.place <= last:
            steps.append(step)
    events = (event for step in reversed(steps) for event in table.events(step, PLAYERS))
    return list(filter(None, map(_line, events)))


def _played_scenes(campaign: ElvenCampaign) -> list[int]:
    """In the order in which the party last came to them. One that only was prepared is secret."""

    def last_entered(scene: int) -> int:
        arrivals = campaign.stored(scene).arrivals
        return max((each.key for each in arrivals if each.is_a_players), default=0)

    return sorted((n for n in campaign.scenes if is_open(campaign, n)), key=last_entered)


def _standing_aspects(table: Table) -> Iterator[str]:
    state = known_to(table.state_in(table.scene_in_play), PLAYERS)
    for aspect in aspects_in(state).values():
        if aspect.kind in ("placed", "consequence"):
            yield f"- {escaped(aspect.name)} ({escaped(holder_name(state, aspect))})"


def recap_title(evening: Evening | None) -> str:
    if evening is None:
        return _("The story so far")
    return _("Evening {n}, {date}", n=evening.number, date=evening.date)


def recap(table: Table, evening: Evening | None) -> str:
    """As Markdown. With no evening, it is of the whole campaign."""
    campaign = table.as_campaign()
    sections = [
        (scene_name(campaign, scene), lines)
        for scene in _played_scenes(campaign)
        if (lines := _seen_in(table, scene, evening or Evening(number=0)))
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
    title, parts, keys = recap_title(evening)[:180], _in_parts(recap(table, evening)), []
    with table.as_one_change():
        for number, part in enumerate(parts, start=1):
            numbered = f"{title} ({number}/{len(parts)})" if len(parts) > 1 else title
            table.do(page := new_page(table.as_campaign(), numbered, part))
            keys.append(PAGE + page.id)
    return keys
