"""What a seat may read: shared pages, and the players' text of whatever they have come across."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bosque import PLAYERS, Seat, Table
from bosque.audience import as_seen
from bosque.formats.markdown import escaped
from bosque.words.text import fold
from rules.espiritu.model.cast import ElvenCampaign, is_open, players, scene_name, stored_in
from rules.espiritu.model.secrets import is_concealed, known_map
from rules.espiritu.writing import notes
from rules.espiritu.writing.notebook import LINK, address_of, by_name
from rules.espiritu.writing.pages import PAGE, as_page


@dataclass(frozen=True)
class Reading:
    #: Its document's id.
    key: str
    title: str
    text: str
    former_titles: tuple[str, ...] = ()


def _things_known(campaign: ElvenCampaign, scene: int, own: str | None) -> dict[str, str]:
    """Their names as a seat knows them, by the ids of their notes.

    A scene that is put away takes its own text and its zones' with it.
    """
    state, known = campaign.stored(scene), {}
    has_been_opened = is_open(campaign, scene)
    came_from_elsewhere = {
        arrival.character for arrival in state.arrivals if arrival.came_from is not None
    }
    for who in stored_in(campaign, scene):
        is_hidden = who.status == "present" and is_concealed(state, state.fighter(who.id), own)
        has_been_met = who.id in came_from_elsewhere or (has_been_opened and not is_hidden)
        if who.status != "removed" and (has_been_met or who.sheet.player):
            known[notes.fighter_note(who.key)] = who.name
    if has_been_opened and not campaign.record.scenes[scene].put_away:
        known[notes.scene_note(scene)] = scene_name(campaign, scene)
        for zone in known_map(state, own).zones:
            known[notes.zone_note(state.zone_keys[zone.id])] = zone.label
    return known


def readings(campaign: ElvenCampaign, seat: Seat) -> Iterator[Reading]:
    texts = {}
    for key in campaign.document_ids:
        document = campaign.document(key)
        if document.is_shared_with(seat):
            seen = as_seen(document, seat)
            if key.startswith(PAGE):
                yield Reading(key, seen.title, seen.text, as_page(document).former_titles)
            elif subject := notes.subject_of(key):
                texts[subject] = seen.text
    for scene in campaign.scenes if texts else ():
        state = campaign.stored(scene)
        if not texts.keys().isdisjoint(notes.notes_in(campaign, scene)):
            for note, name in _things_known(
                campaign, scene, None if seat == PLAYERS else str(seat)
            ).items():
                if texts.get(note):
                    former = tuple(old for old, key in state.former_names.items() if key == note)
                    yield Reading(notes.players_text(note), name, texts[note], former)


class Readings:
    """All that one seat may read just now."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._table = table
        self.by_key = {each.key: each for each in readings(table.viewpoint.campaign(), seat)}

    def address_of(self, reading: Reading) -> str:
        return address_of(self._table.history.seed, reading.key)

    @cached_property
    def _by_name(self) -> dict[str, Reading]:
        return by_name(list(self.by_key.values()))

    def as_markdown(self, reading: Reading) -> str:
        """A link leads to `note:ADDRESS`. One to what the seat can't read is plain words."""

        def linked(name: str) -> str:
            if (found := self._by_name.get(fold(name))) is None:
                return escaped(name)
            title = name if fold(name) == fold(found.title) else found.title
            return f"[{escaped(title)}](note:{self.address_of(found)})"

        return LINK.sub(lambda link: linked(link[1].strip()), reading.text)


def _unlinked(text: str) -> str:
    return LINK.sub(lambda link: escaped(link[1].strip()), text)


def all_handouts(campaign: ElvenCampaign) -> list[Reading]:
    """All that any player may read, for paper, where a link is plain words."""
    seats = (PLAYERS, *(who.id for who in players(campaign)))
    found = {each.key: each for seat in seats for each in readings(campaign, seat)}
    return [replace(each, text=_unlinked(each.text)) for each in found.values()]


def as_handout(campaign: ElvenCampaign, key: str, title: str) -> Reading:
    """A document for paper, as the players would read it if it were shared with them all."""
    seen = as_seen(campaign.document(key).but(shared=True, seen_by=()), PLAYERS)
    return Reading(key, title, _unlinked(seen.text))
