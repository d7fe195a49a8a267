"""Remembering what things were called, so that links outlast a change of name."""

from collections.abc import Iterator

from rules.espiritu.model.cast import ElvenCampaign
from rules.espiritu.model.state import State
from rules.espiritu.writing.notes import fighter_note, scene_note, zone_note

MOST_FORMER_NAMES = 300


def _names(scene: int, state: State) -> Iterator[tuple[str, str]]:
    yield scene_note(scene), state.title
    for id, fighter in state.fighters.items():
        if id in state.fighter_keys:  # A companion that has just begun to act alone has none yet.
            yield fighter_note(state.fighter_keys[id]), fighter.name
    for zone in state.map.zones:
        if zone.id in state.zone_keys:
            yield zone_note(state.zone_keys[zone.id]), zone.name


def with_former_names(campaign: ElvenCampaign, scene: int, after: State) -> State:
    now, before = dict(_names(scene, after)), _names(scene, campaign.stored(scene))
    dropped = {name: note for note, name in before if name and now.get(note, name) != name}
    if not dropped:
        return after
    latest = list((after.former_names | dropped).items())[-MOST_FORMER_NAMES:]
    return after.but(former_names=dict(latest))
