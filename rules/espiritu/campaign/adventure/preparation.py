"""A scene as it was prepared. Its history is wound back to the step with which play began."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from rules.espiritu.character.sheet import Condition, Sheet, fields_of, sheet_of
from rules.espiritu.model.cast import ElvenCampaign, party
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.recovery import restarted
from rules.espiritu.scene.roster import joined, take_off


class Move(NamedTuple):
    """A scene before and after someone was sent to it or from it."""

    before: State
    after: State

    @property
    def came(self) -> list[Fighter]:
        return _only_in(self.after, self.before)

    @property
    def went(self) -> list[Fighter]:
        return _only_in(self.before, self.after)


def _only_in(state: State, other: State) -> list[Fighter]:
    keys = set(other.fighter_keys.values())
    return [f for id, f in state.fighters.items() if state.fighter_keys[id] not in keys]


def unhurt(sheet: Sheet) -> Sheet:
    fresh = Condition(
        zone=sheet.zone,
        fate_points=sheet.fate_points,
        hidden=sheet.hidden,
        mounted=sheet.mounted,
        leader=sheet.leader,
        reserve=sheet.reserve,
    )
    return sheet_of(sheet).but(**fields_of(Condition, fresh))


def as_prepared(campaign: ElvenCampaign, scene: int) -> State:
    """With no writing in it. The elves are still there, but nobody whom they brought along."""
    state, earlier = campaign.stored(scene), campaign.record.scenes[scene].rewound()
    if state.prepared:
        unplayed = (each.before for each in earlier if not each.before.get("prepared"))
        if data := next(unplayed, None):
            state = State.model_validate(data)
        else:
            state = restarted(state.but(opening=None))
    for step, before, after in earlier:
        has_others = before.get("fighter_keys") != after.get("fighter_keys")
        if has_others and json.loads(step.action)["type"] == "send":
            move = Move(State.model_validate(before), State.model_validate(after))
            state = _without_the_move(state, move)
    return state


def _without_the_move(state: State, move: Move) -> State:
    """The party's coming and going is play, even in a scene where no die was rolled."""
    if any(each.player for each in move.came):
        return _without_what_they_brought(state, move)
    if any(each.player for each in move.went):
        return _with_what_they_took(state, move)
    if party(move.after):
        # Whoever was sent away from the party is not awaited by it.
        return _without_places_for(state, move.went)
    return state


def _without_places_for(state: State, people: list[Fighter]) -> State:
    ids = {each.id for each in people}
    return state.but(places={id: place for id, place in state.places.items() if id not in ids})


def _still_here(state: State, then: State, people: list[Fighter]) -> Iterator[Fighter]:
    """They are told by their keys, since an id may have changed."""
    keys = {then.fighter_keys[each.id] for each in people}
    return (f for id, f in state.fighters.items() if state.fighter_keys[id] in keys)


def _without_what_they_brought(state: State, move: Move) -> State:
    friends = [f for f in move.came if not (f.player or f.id in move.before.places)]
    for friend in list(_still_here(state, move.after, friends)):
        state = take_off(state, friend)
    brought = {prop.id for prop in move.after.props} - {prop.id for prop in move.before.props}
    props = tuple(prop for prop in state.props if prop.id not in brought)
    return _without_places_for(state, friends).but(props=props)


def _with_what_they_took(state: State, move: Move) -> State:
    """Those who left are put back, the elves too, so that their mounts are known as theirs."""
    for each in move.went:
        key = move.before.fighter_keys[each.id]
        is_back = each.id in state.fighters or key in state.fighter_keys.values()
        if not is_back and (state.map.has(each.zone) or not (each.zone or state.map.zones)):
            state = _without_places_for(joined(state, unhurt(each)), [each])
            state = state.but(fighter_keys=state.fighter_keys | {each.id: key})
    left = {prop.id for prop in (*move.after.props, *state.props)}
    taken = (prop for prop in move.before.props if prop.id not in left)
    return state.but(props=(*state.props, *taken))
