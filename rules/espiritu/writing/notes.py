"""The notes on a scene, a zone or a fighter.

The rules of a scene see them as fields of its state. They are stored as documents, under their
subject's key, and the state that is stored has those fields blank.

These notes are never shared. Each subject also has a text for the players, which can be.
"""

from typing import Literal, TypeVar

from bosque.model import Prose
from maps import ZoneMap
from maps.edits import EditZones, SetMapNote
from maps.model import ZoneId
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.campaign_state import Seats
from rules.espiritu.model.cast import (
    CampaignAction,
    ElvenCampaign,
    checked_seats,
    person,
    stored_in,
)
from rules.espiritu.model.newcomers import writer
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.edit_fighter import EditFighter

SheetT = TypeVar("SheetT", bound=Sheet)
FOR_PLAYERS = "for-players:"
NO_NOTES = {"notes": "", "notes_shared": False, "own_notes": ""}


def scene_note(scene: int) -> str:
    return f"scene:{scene}"


def zone_note(key: int) -> str:
    return f"zone:{key}"


def fighter_note(key: int) -> str:
    return f"character:{key}"


def players_note(key: int) -> str:
    return f"player:{key}"


def players_text(note: str) -> str:
    """The id of the text for the players that goes with one of the GM's notes."""
    return FOR_PLAYERS + note


def subject_of(id: str) -> str | None:
    """The GM's note that a text for the players goes with. None for any other document."""
    return id.removeprefix(FOR_PLAYERS) if id.startswith(FOR_PLAYERS) else None


def has_notes(sheet: Sheet) -> bool:
    return bool(sheet.notes or sheet.notes_shared or sheet.own_notes)


def sheet_with_notes(campaign: ElvenCampaign, sheet: SheetT, key: int) -> SheetT:
    gms, own = campaign.document(fighter_note(key)), campaign.document(players_note(key))
    if not (gms.text or own.text):
        return sheet
    return sheet.but(notes=gms.text, own_notes=own.text)


def with_notes(campaign: ElvenCampaign, scene: int, state: State) -> State:
    zones = [
        zone.but(note=text)
        for zone in state.map.zones
        if (text := campaign.document(zone_note(state.zone_keys[zone.id])).text)
    ]
    zone_map = state.map.with_zones(zones) if zones else state.map
    if text := campaign.document(scene_note(scene)).text:
        zone_map = zone_map.but(note=text)
    fighters = {
        id: sheet_with_notes(campaign, fighter, state.fighter_keys[id])
        for id, fighter in state.fighters.items()
    }
    return state.but(map=zone_map, fighters=fighters)


def _map_without_notes(zone_map: ZoneMap) -> ZoneMap:
    if zones := [zone.but(note="") for zone in zone_map.zones if zone.note]:
        zone_map = zone_map.with_zones(zones)
    return zone_map.but(note="") if zone_map.note else zone_map


def without_notes(state: State) -> State:
    noted = {id: f.but(**NO_NOTES) for id, f in state.fighters.items() if has_notes(f)}
    away = tuple(
        each.but(sheet=each.sheet.but(**NO_NOTES)) if has_notes(each.sheet) else each
        for each in state.away
    )
    return state.but(map=_map_without_notes(state.map), fighters=state.fighters | noted, away=away)


def _write(campaign: ElvenCampaign, id: str, subject: str, text: str) -> None:
    """The subject's name is kept with the words, for when the subject is gone."""
    if text != campaign.document(id).text:
        campaign.write(id, title=subject, text=text)


def write_down_sheet(campaign: ElvenCampaign, sheet: Sheet, key: int) -> None:
    _write(campaign, fighter_note(key), sheet.name, sheet.notes)
    _write(campaign, players_note(key), sheet.name, sheet.own_notes)
    if sheet.notes_shared:
        share_as_it_stands(campaign, fighter_note(key))


def share_as_it_stands(campaign: ElvenCampaign, note: str) -> None:
    """The players get a copy, so what the GM adds to the note later stays private."""
    words = campaign.document(note)
    campaign.write(players_text(note), title=words.title, text=words.text, shared=True, seen_by=())


def write_down(campaign: ElvenCampaign, scene: int, state: State) -> None:
    """Save each note of a state that differs from its document."""
    _write(campaign, scene_note(scene), state.title, state.map.note)
    for zone in state.map.zones:
        if zone.note != campaign.document(id := zone_note(state.zone_keys[zone.id])).text:
            campaign.write(id, title=zone.label, text=zone.note)
    for fighter in state.fighters.values():
        write_down_sheet(campaign, fighter, state.fighter_keys[fighter.id])


def changes_only_notes(action: AnyAction) -> bool:
    if isinstance(action, EditFighter):
        return bool(action.changes) and action.changes.keys() <= NO_NOTES.keys()
    if isinstance(action, EditZones):
        return action.as_data().keys() - {"force"} == {"type", "zones", "note"}
    return isinstance(action, SetMapNote)


def notes_in(campaign: ElvenCampaign, scene: int) -> dict[str, str]:
    """What a scenario calls the subject of each note of a scene, by the note's id."""
    state = campaign.stored(scene)
    zones = {zone_note(key): f"zone:{id}" for id, key in state.zone_keys.items()}
    people = {fighter_note(who.key): f"fighter:{who.id}" for who in stored_in(campaign, scene)}
    return {scene_note(scene): "scene"} | zones | people


class WriteAbout(CampaignAction):
    """The GM's note on a fighter, on a zone or, with neither, on the scene.

    Each also has a text for the players, and only that is ever shared.
    """

    type: Literal["write_about"] = "write_about"
    fighter: FighterId | None = None
    zone: ZoneId | None = None
    text: Prose = ""
    #: These words are that text, and the GM's note stays as it is.
    for_players: bool = False
    #: True makes these words that text, and shares it. False takes it back.
    shared: bool | None = None
    seen_by: Seats | None = None

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        state = campaign.stored(campaign.here)
        if self.fighter:
            who = person(campaign, self.fighter)
            id, subject = fighter_note(who.key), who.name
        elif self.zone:
            zone = state.map.zone(self.zone)
            id, subject = zone_note(state.zone_keys[zone.id]), zone.label
        else:
            id, subject = scene_note(campaign.here), state.title
        if not self.for_players:
            _write(campaign, id, subject, self.text)
        if self.for_players or self.shared or self.seen_by:
            _write(campaign, players_text(id), subject, self.text)
        if self.shared is not None or self.seen_by is not None:
            seats = checked_seats(campaign, self.seen_by or ())
            campaign.write(players_text(id), shared=bool(self.shared), seen_by=seats)


class WriteNotes(CampaignAction):
    """A player's own."""

    type: Literal["write_notes"] = "write_notes"
    fighter: FighterId
    text: Prose

    players_fields = ("fighter", "text")

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who = writer(campaign, self.fighter)
        _write(campaign, players_note(who.key), who.name, self.text)
