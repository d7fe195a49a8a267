"""Each player plays wherever their elf is, and knows only so much of the campaign."""

from collections.abc import Iterator

from bosque import PLAYERS, RuleError, Seat, Sitter
from bosque.audience import as_seen
from bosque.campaign import Stay
from bosque.model import Json
from bosque.seats import digest
from bosque.storage.documents import Document
from rules.espiritu.campaign import storing
from rules.espiritu.campaign.calendar import minutes_gone
from rules.espiritu.model.cast import ElvenCampaign, Person, cast, character, is_open, players
from rules.espiritu.model.newcomers import as_person, newcomer, newcomers
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Options, State
from rules.espiritu.scene.recovery import at_ease
from rules.espiritu.translation import _
from rules.espiritu.views.aliases import needs_an_alias
from rules.espiritu.views.known import aliases_for
from rules.espiritu.views.view import FighterView, view
from rules.espiritu.writing.notes import sheet_with_notes
from rules.espiritu.writing.pages import PAGE, pages


def sitters(campaign: ElvenCampaign) -> list[Sitter]:
    in_play = [
        Sitter(
            who.id,
            who.name,
            is_listed=_is_known_to_the_table(campaign, who),
            alias=f"seat-{digest(who.key)}" if needs_an_alias(who.sheet) else "",
        )
        for who in players(campaign)
    ]
    return [*in_play, *(Sitter(who.seat, who.name) for who in newcomers(campaign))]


def _is_known_to_the_table(campaign: ElvenCampaign, who: Person) -> bool:
    return is_open(campaign, who.scene) and not (who.sheet.hidden or who.sheet.reserve)


def seated(campaign: ElvenCampaign, seat: Seat) -> Person | None:
    who = character(campaign, seat) if isinstance(seat, str) else None
    if who is None and (unfinished := newcomer(campaign, seat)):
        return as_person(campaign, unfinished)
    return who if who and who.sheet.player and who.status != "removed" else None


def scene_of_the_table(campaign: ElvenCampaign) -> int:
    """For the seat `players`: the present scene or, if that is closed to them, the TV's."""
    return campaign.here if is_open(campaign, campaign.here) else campaign.record.in_play


def is_waiting(campaign: ElvenCampaign, who: Person) -> bool:
    return who.status != "present" or not is_open(campaign, who.scene)


def within_earshot(campaign: ElvenCampaign) -> list[Person]:
    """The players who are in an open scene, and so have a chronicle."""
    return [who for who in players(campaign) if not is_waiting(campaign, who)]


def alone(campaign: ElvenCampaign, who: Person) -> State:
    """A sheet with no scene round it, and no name of one."""
    sheet = sheet_with_notes(campaign, who.sheet, who.key)
    mount = sheet.mount and sheet.mount.but(sheet=None)
    fighter = at_ease(sheet).but(zone=None, hidden=False, reserve="", leader=None, mount=mount)
    fighter = fighter.but(growth=tuple(each.but(where="") for each in fighter.growth))
    options = storing.campaigns_options(campaign, Options())
    is_unfinished = newcomer(campaign, who.id) is not None
    closed = State(story=True, is_closed=True, is_unfinished=is_unfinished)
    return closed.but(fighters={who.id: fighter}, options=options)


def stays(campaign: ElvenCampaign, who: Person) -> Iterator[Stay]:
    """The scenes that a player has been in, the latest first."""
    if newcomer(campaign, who.id):
        return
    scene: int | None = who.scene if is_open(campaign, who.scene) else None
    until = next((a.left_at for a in campaign.stored(who.scene).away if a.key == who.key), None)
    before = campaign.state.keys_given + 1
    while scene is not None:
        own = [a for a in campaign.stored(scene).arrivals if a.character == who.id]
        arrival = next((each for each in reversed(own) if each.key < before), None)
        yield Stay(scene, after=arrival.after if arrival else 0, until=until)
        if arrival is None:
            return
        scene, until, before = arrival.came_from, arrival.left_at, arrival.key


def title(campaign: ElvenCampaign) -> str:
    return campaign.state.title or campaign.stored(0).title


def campaign_view(campaign: ElvenCampaign, seat: Seat) -> Json:
    if seat not in (None, PLAYERS) and not seated(campaign, seat):
        raise RuleError(_("There is no seat “{seat}”.", seat=seat))
    characters = _whole_cast(campaign) if seat is None else _cast_known_to(campaign, seat)
    return {
        "title": title(campaign),
        "minutes": minutes_gone(campaign),
        "characters": {
            id: {"scene": scene} | sheet.model_dump(mode="json") for id, scene, sheet in characters
        },
        "pages": {
            id: _page_as_data(as_seen(campaign.document(PAGE + id), seat))
            for id, page in pages(campaign).items()
            if not page.removed
            if seat is None or campaign.document(PAGE + id).is_shared_with(seat)
        },
    }


def _page_as_data(page: Document) -> Json:
    data = {"title": page.title, "text": page.text, "shared": page.shared}
    return data | {"seen_by": list(page.seen_by)} if page.seen_by else data


def _whole_cast(campaign: ElvenCampaign) -> Iterator[tuple[str, int | None, FighterView]]:
    everyone = cast(campaign)
    scenes = {who.scene for who in everyone if who.status == "present"}
    views = {scene: view(storing.shown(campaign, scene), None) for scene in scenes}
    for who in everyone:
        seen = views[who.scene] if who.status == "present" else view(alone(campaign, who), None)
        yield who.id, who.stands_in, seen.fighters[who.id]


def _cast_known_to(
    campaign: ElvenCampaign, seat: Seat
) -> Iterator[tuple[str, int | None, FighterView]]:
    """The players' characters, and any other who is in sight. A newcomer knows only their own."""
    own = seated(campaign, seat)
    if own and is_waiting(campaign, own):
        yield own.id, None, view(alone(campaign, own), seat).fighters[own.id]
        return
    scene = own.scene if own else scene_of_the_table(campaign)
    own_id = own.id if own else None
    state = storing.shown(campaign, scene)
    in_sight, aliases = view(state, seat).fighters, aliases_for(state, seat).fighters
    for who in cast(campaign):
        if who.stands_in == scene and not is_concealed(state, state.fighter(who.id), own_id):
            id = aliases.get(who.id, who.id)
            yield id, scene, in_sight[id]
        elif who.sheet.player and _is_known_to_the_table(campaign, who):
            ((id, sheet),) = view(alone(campaign, who), PLAYERS).fighters.items()
            yield id, who.stands_in, sheet
