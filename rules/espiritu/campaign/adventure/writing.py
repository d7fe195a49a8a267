"""What an adventure takes of the notebook, and what the GM should know of the rest."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bosque.words.text import fold
from rules.espiritu.model.campaign_state import NotebookPage, PlayersText
from rules.espiritu.model.cast import ElvenCampaign, has_been_entered, stored_in
from rules.espiritu.model.state import State
from rules.espiritu.scenario import Scenario
from rules.espiritu.translation import _
from rules.espiritu.writing import notes
from rules.espiritu.writing.pages import PAGE, pages


def _has_been_played(campaign: ElvenCampaign, scene: int) -> bool:
    return bool(campaign.stored(scene).prepared) or has_been_entered(campaign, scene)


def _is_for_any_party(campaign: ElvenCampaign, id: str, has_been_played: bool) -> bool:
    """What was shared after it was written may be a secret that this party found out."""
    now, first = campaign.document(id), campaign.record.documents[id][0]
    came_shared = bool(first.written and first.document.shared and not first.document.seen_by)
    return now.shared and not now.seen_by and (came_shared or not has_been_played)


def pages_to_hand_on(campaign: ElvenCampaign) -> dict[str, NotebookPage]:
    has_been_played = any(_has_been_played(campaign, scene) for scene in campaign.scenes)
    return {
        id: NotebookPage(
            title=page.title,
            text=page.text,
            shared=_is_for_any_party(campaign, PAGE + id, has_been_played),
        )
        for id, page in pages(campaign).items()
        if not (page.removed or page.is_recap)
    }


def _subjects(scene: int, state: State) -> Iterator[tuple[str, str, str]]:
    """Each thing that has a note: the note's id, what a scenario calls it, and its name."""
    yield notes.scene_note(scene), "scene", state.title
    for zone in state.map.zones:
        yield notes.zone_note(state.zone_keys[zone.id]), f"zone:{zone.id}", zone.label
    for id, fighter in state.fighters.items():
        yield notes.fighter_note(state.fighter_keys[id]), f"fighter:{id}", fighter.name
    for away in state.away:
        yield notes.fighter_note(away.key), f"fighter:{away.sheet.id}", away.sheet.name


def players_texts(campaign: ElvenCampaign, scene: int, state: State) -> dict[str, PlayersText]:
    found, has_been_played = {}, _has_been_played(campaign, scene)
    for note, subject, _name in _subjects(scene, state):
        if text := campaign.document(id := notes.players_text(note)).text:
            is_shared = _is_for_any_party(campaign, id, has_been_played)
            found[subject] = PlayersText(text=text, shared=is_shared)
    return found


def _elves(campaign: ElvenCampaign) -> dict[str, str]:
    """The name of every elf that there has been, by the id of the GM's note on them."""
    everyone = (who for scene in campaign.scenes for who in stored_in(campaign, scene))
    return {notes.fighter_note(who.key): who.name for who in everyone if who.sheet.player}


def _names_in_the_campaign(campaign: ElvenCampaign) -> Iterator[tuple[str, str]]:
    """Each name that a link may have, past or present, with the id of the note that it leads to."""
    for scene in campaign.scenes:
        state = campaign.stored(scene)
        yield from state.former_names.items()
        yield from ((name, note) for note, _subject, name in _subjects(scene, state))
    for id, page in pages(campaign).items():
        yield from ((title, PAGE + id) for title in page.former_titles)


def links_to_replace(
    campaign: ElvenCampaign, scenes: Mapping[int, State], handed_on: Mapping[str, NotebookPage]
) -> dict[str, str]:
    """A link gets the name that its subject has in the adventure. One to an elf names none."""
    names = {PAGE + id: page.title for id, page in handed_on.items()}
    for scene, state in scenes.items():
        names |= {note: name for note, _subject, name in _subjects(scene, state) if name}
    instead = dict.fromkeys(_elves(campaign), _("one of the elves"))
    instead |= {note: f"[[{name}]]" for note, name in names.items()}
    standing = set(map(fold, names.values()))
    return {
        fold(name): instead[note]
        for name, note in _names_in_the_campaign(campaign)
        if note in instead and fold(name) not in standing
    }


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)


def remarks_on(campaign: ElvenCampaign, scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Only the GM can tell an elf's name from any other word, so their own words stay."""
    if recaps := [p.title for p in pages(campaign).values() if p.is_recap and not p.removed]:
        yield _("These recaps were left out: {titles}.", titles="; ".join(recaps))
    parts = [
        *((each.title, each.model_dump(exclude={"pages"})) for each in scenarios),
        *((page.title, page.model_dump()) for page in scenarios[0].pages.values()),
    ]
    texts = [(title, "\n".join(_strings(data))) for title, data in parts]
    for name in dict.fromkeys(_elves(campaign).values()):
        word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
        if titles := [title or _("A scene") for title, text in texts if word.search(text)]:
            yield _("{name} is still named in: {titles}.", name=name, titles="; ".join(titles))
