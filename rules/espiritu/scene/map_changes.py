"""Keeping the fighters on a map that changes."""

from bosque import RuleError
from maps import ZoneMap
from maps.editing.slopes import Climbing
from maps.edits import Edited, EditZones, MapEdit
from rules.espiritu.model.actions import AnyAction, Edit, SceneAction
from rules.espiritu.model.aspects import hazard_aspect_id, placed_id
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Memory, Opening, Place, State
from rules.espiritu.scene.line_up import sides, starting_zone
from rules.espiritu.scene.map_news import tell_of_the_map
from rules.espiritu.translation import _


def displaced(state: State, zone_map: ZoneMap) -> list[Fighter]:
    """Those whose zone is not on this map."""
    return [f for f in state.fighters.values() if f.zone and not zone_map.has(f.zone)]


def climbing(state: State) -> Climbing:
    house = state.options.house
    return Climbing(house.climb_up, house.climb_down, house.steps_up, house.steps_down)


def edit_map(play: Play, action: MapEdit) -> None:
    before = play.state
    edited = action.made_on(before.map, climbing(before))
    state = on_the_edited_map(before, edited)
    if isinstance(action, EditZones):
        state = state.but(zone_keys=before.zone_keys)
    if action.type == "merge_zones":
        state = _with_what_the_merged_had(state, edited)
    play.state = state
    if not state.is_being_prepared:
        tell_of_the_map(play, before.map, edited)


def on_the_edited_map(before: State, edited: Edited) -> State:
    """With everyone and every prop in a zone that is still there."""
    state, numbers = before.but(map=edited.map), sides(before)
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
        places=_places_on(edited, state.places),
        departed=_places_on(edited, state.departed),
        props=tuple(p.but(zone=edited.moved.get(p.zone or "", p.zone)) for p in state.props),
        zone_keys=_keys_of_the_same_zones(before, edited),
    )
    return _on_a_new_map(state) if edited.replaced else state


def _with_what_the_merged_had(state: State, edited: Edited) -> State:
    def now(zone: str | None) -> str | None:
        return edited.moved.get(zone or "", zone)

    aspects = (aspect.but(zone=now(aspect.zone)) for aspect in state.aspects)
    hazards = (
        each.but(
            zone=now(each.zone),
            carries_to=None if now(each.carries_to) == now(each.zone) else now(each.carries_to),
        )
        for each in state.hazards
    )
    return state.but(
        aspects=tuple({placed_id(aspect): aspect for aspect in aspects}.values()),
        hazards=tuple({hazard_aspect_id(hazard): hazard for hazard in hazards}.values()),
    )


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
        hazards=(),
        props=tuple(prop.but(zone=None) for prop in state.props),
        wrecks=(),
        memory=Memory(),
        opening=state.opening and _without_zones(state.opening),
        prepared=state.prepared and _without_zones(state.prepared),
    )


def _without_zones(opening: Opening) -> Opening:
    return opening.but(
        fighters={key: was.but(zone=None) for key, was in opening.fighters.items()},
        aspects=tuple(aspect for aspect in opening.aspects if not aspect.zone),
        hazards=(),
        props=tuple(prop.but(zone=None) for prop in opening.props),
        wrecks=0,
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
