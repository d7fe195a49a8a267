"""Keeping the fighters on a map that changes."""

from bosque import RuleError
from maps import ZoneMap
from maps.edits import Edited, EditZones, MapEdit
from rules.espiritu.model.actions import AnyAction, Edit, SceneAction
from rules.espiritu.model.aspects import placed_id
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Memory, Opening, Place, State
from rules.espiritu.scene.line_up import sides, starting_zone
from rules.espiritu.scene.map_news import tell_of_the_map
from rules.espiritu.translation import _


def displaced(state: State, zone_map: ZoneMap) -> list[Fighter]:
    """Those whose zone is not on this map."""
    return [f for f in state.fighters.values() if f.zone and not zone_map.has(f.zone)]


def edit_map(play: Play, action: MapEdit) -> None:
    edited = action.apply(play.state.map)
    state, numbers = play.state.but(map=edited.map), sides(play.state)
    homeless = [f for f in displaced(state, edited.map) if f.zone not in edited.moved]
    if homeless and edited.map.zones and not edited.replaced:
        names = ", ".join(fighter.name for fighter in homeless)
        raise RuleError(_("Say which zone these fighters go to: {names}.", names=names))
    for fighter in state.fighters.values():
        zone = None if edited.replaced else edited.moved.get(fighter.zone or "", fighter.zone)
        if not edited.map.has(zone):
            zone = starting_zone(edited.map, numbers[fighter.side])
        if zone != fighter.zone:
            state = state.changing(fighter.id, zone=zone)
    state = state.but(
        places=_places_on(edited, state.places), departed=_places_on(edited, state.departed)
    )
    if not isinstance(action, EditZones):
        state = state.but(zone_keys=_keys_of_the_same_zones(play.state, edited))
    if edited.replaced:
        state = _on_a_new_map(state)
    elif action.type == "merge_zones":
        moved = (a.but(zone=edited.moved.get(a.zone or "", a.zone)) for a in state.aspects)
        state = state.but(aspects=tuple({placed_id(aspect): aspect for aspect in moved}.values()))
    before, play.state = play.state.map, state
    if not state.is_being_prepared:
        tell_of_the_map(play, before, edited)


def _places_on(edited: Edited, places: dict[str, Place]) -> dict[str, Place]:
    def zone_of(place: Place) -> str | None:
        zone = edited.moved.get(place.zone or "", place.zone)
        return zone if edited.map.has(zone) and not edited.replaced else None

    return {id: place.but(zone=zone_of(place)) for id, place in places.items()}


def _keys_of_the_same_zones(before: State, edited: Edited) -> dict[str, int]:
    """A zone that now has another note, as after a merge, is a new one. Undo finds the old."""
    if edited.replaced:
        return {}
    notes = {zone.id: zone.note for zone in edited.map.zones}
    keys = before.zone_keys
    return {id: key for id, key in keys.items() if notes.get(id) == before.map.zone(id).note}


def _on_a_new_map(state: State) -> State:
    """A new map reuses ids, so nothing that names an old zone may stay."""
    return state.changing_all(block=None).but(
        aspects=tuple(a for a in state.aspects if not a.zone),
        memory=Memory(),
        opening=state.opening and _without_zones(state.opening),
        prepared=state.prepared and _without_zones(state.prepared),
    )


def _without_zones(opening: Opening) -> Opening:
    return opening.but(
        fighters={key: was.but(zone=None) for key, was in opening.fighters.items()},
        aspects=tuple(aspect for aspect in opening.aspects if not aspect.zone),
        memory=Memory(),
    )


class ChangeOfMap(Edit):
    """One of the map's own edits, as the engine plays it."""

    type: str = "change_of_map"
    edit: MapEdit

    def play(self, play: Play) -> None:
        edit_map(play, self.edit)


def as_scene_action(action: AnyAction) -> SceneAction:
    if isinstance(action, MapEdit):
        return ChangeOfMap.model_construct(edit=action, force=action.force)
    return action
