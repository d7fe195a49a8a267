"""A scene as it was prepared. Its history is wound back to the step with which play began."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bosque.storage.history import RESTART, Rewound
from rules.espiritu.campaign.adventure.before_the_dice import (
    as_the_party_found_it,
    can_stand_in,
    unhurt,
    without_gifts_to_the_party,
)
from rules.espiritu.campaign.places import at_their_place
from rules.espiritu.model.cast import ElvenCampaign, party
from rules.espiritu.model.ground import Prop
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


def in_their_first_order(state: State) -> State:
    """Whoever is put back has their old place in the list, which settles ties in the turn order."""
    ids = sorted(state.fighters, key=state.fighter_keys.__getitem__)
    return state.but(fighters={id: state.fighters[id] for id in ids})


def as_prepared(campaign: ElvenCampaign, scene: int) -> State:
    """With no writing in it. The elves are still there, but nobody whom they brought along."""
    state, earlier = campaign.stored(scene), campaign.record.scenes[scene].rewound()
    if state.prepared:
        unplayed = (each.before for each in earlier if not each.before.get("prepared"))
        if data := next(unplayed, None):
            state = State.model_validate(data)
        else:
            state = restarted(state.but(opening=None))
    return in_their_first_order(_without_visits(state, earlier))


def _without_visits(state: State, earlier: Iterable[Rewound]) -> State:
    """A restart makes the scene as it then stands the prepared one, but for who came and went."""
    as_left, was_restarted = state, False
    for step, before, after in earlier:
        kind = json.loads(step.action)["type"]
        was_restarted = was_restarted or kind == RESTART
        if kind == "send" and before.get("fighter_keys") != after.get("fighter_keys"):
            move = Move(State.model_validate(before), State.model_validate(after))
            if party(move.before) and not party(move.after):
                as_left = move.before
            elif party(move.after) and not (party(move.before) or was_restarted):
                state = as_the_party_found_it(state, move.after, as_left)
            state = _without_the_move(state, move)
        elif before.get("props") != after.get("props") and not was_restarted:
            props = map(Prop.model_validate, before.get("props", ()))
            state = without_gifts_to_the_party(state, props)
    return state


def _without_the_move(state: State, move: Move) -> State:
    """The party's coming and going is play, even in a scene where no die was rolled."""
    if any(each.player for each in move.came):
        return _without_what_they_brought(state, move)
    if any(each.player for each in move.went):
        return _with_what_they_took(state, move, move.went)
    if party(move.after):
        # Whoever was sent away from the party is not awaited by it.
        return _without_places_for(state, move.went)
    # A place holds no props, so one who was fetched along with theirs is put back in it.
    carriers = {prop.carrier for prop in move.before.props} & state.places.keys()
    return _with_what_they_took(state, move, [each for each in move.went if each.id in carriers])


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


def _with_what_they_took(state: State, move: Move, people: list[Fighter]) -> State:
    """Those who left are put back, the elves too, so that their mounts are known as theirs."""
    for each in people:
        key = move.before.fighter_keys[each.id]
        is_back = each.id in state.fighters or key in state.fighter_keys.values()
        if not is_back and can_stand_in(state, each):
            place = state.places.get(each.id)
            sheet = unhurt(each)
            state = at_their_place(state, sheet, place) if place else joined(state, sheet)
            state = _without_places_for(state, [each])
            state = state.but(fighter_keys=state.fighter_keys | {each.id: key})
    left, ids = {prop.id for prop in (*move.after.props, *state.props)}, {f.id for f in people}
    taken = (prop for prop in move.before.props if prop.id not in left and prop.carrier in ids)
    return state.but(props=(*state.props, *taken))
