"""Those who are in several scenes. Each stands in the first, and is awaited in the others."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rules.espiritu.campaign import identity
from rules.espiritu.campaign.adventure.before_the_dice import unhurt
from rules.espiritu.campaign.adventure.preparation import in_their_first_order
from rules.espiritu.campaign.adventure.without_the_party import without_fighters
from rules.espiritu.campaign.places import at_their_place, place_of
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.ground.props import with_brought_prop
from rules.espiritu.model.cast import ElvenCampaign, cast
from rules.espiritu.model.ground import Prop
from rules.espiritu.model.state import Away, Place, State
from rules.espiritu.scene.recovery import at_ease


class Appearance(NamedTuple):
    scene: int
    place: Place
    #: None where they are only awaited.
    sheet: Sheet | None


def _appearances(
    campaign: ElvenCampaign, scenes: Mapping[int, State]
) -> dict[int, list[Appearance]]:
    """By each one's key, in the order of the scenes."""
    found: dict[int, list[Appearance]] = {}
    homes = campaign.state.characters
    for scene, state in scenes.items():
        here = {
            homes[id].key: Appearance(scene, place.but(other_sheet=0), None)
            for id, place in state.places.items()
            if id in homes
        }
        for id, fighter in state.fighters.items():
            here[state.fighter_keys[id]] = Appearance(scene, place_of(state, fighter), fighter)
        for key, appearance in here.items():
            found.setdefault(key, []).append(appearance)
    return found


def _on_their_own(sheet: Sheet) -> Sheet:
    mount = sheet.mount and sheet.mount.but(sheet=None)
    return unhurt(sheet).but(kept=True, leader=None, mount=mount)


def _standing_in(
    campaign: ElvenCampaign, state: State, key: int, first: Appearance, sheet: Sheet
) -> tuple[State, str]:
    """The scene with them in it unhurt, and their id there."""
    if first.sheet:
        fighter = at_ease(unhurt(sheet).but(kept=True))
        return state.but(fighters=state.fighters | {sheet.id: fighter}), sheet.id
    id = identity.free_id(campaign, state, sheet.id) if sheet.id in state.fighters else sheet.id
    state = at_their_place(state, _on_their_own(sheet).but(id=id), first.place)
    return state.but(fighter_keys=state.fighter_keys | {id: key}), id


def _carrying(state: State, id: str, props: Iterable[Prop]) -> State:
    """One of a name that they carry already is the same thing, brought along."""
    theirs = {prop.name for prop in state.props if prop.carrier == id}
    for prop in (each for each in props if each.name not in theirs):
        state = with_brought_prop(state, prop.but(carrier=id, zone=state.fighter(id).zone))
    return state


def _off_stage(campaign: ElvenCampaign, seen: Mapping[int, object]) -> Iterator[Away]:
    for who in cast(campaign):
        if not who.sheet.player and who.key not in seen:
            sheet = _on_their_own(who.sheet).but(zone=None)
            yield Away(sheet=sheet, key=who.key, is_removed=False)


def with_each_person_once(campaign: ElvenCampaign, scenes: Mapping[int, State]) -> dict[int, State]:
    """Whoever of the cast is in no scene as it was prepared waits off stage, with the first."""
    appearances = _appearances(campaign, scenes)
    of_the_cast = {who.key: who.sheet for who in cast(campaign) if not who.sheet.player}
    states = {scene: state.but(places={}, away=()) for scene, state in scenes.items()}
    for key, (first, *later) in appearances.items():
        sheets = (*(each.sheet for each in (first, *later)), of_the_cast.get(key))
        sheet = next(filter(None, sheets), None)
        if sheet is None or not (later or sheet.kept or key in of_the_cast):
            continue
        states[first.scene], id = _standing_in(campaign, states[first.scene], key, first, sheet)
        for each in later:
            state = states[each.scene]
            if each.sheet:
                # A place holds no props, so they have theirs from their first scene on.
                carried = [prop for prop in state.props if prop.carrier == each.sheet.id]
                states[first.scene] = _carrying(states[first.scene], id, carried)
                state = state.but(props=tuple(p for p in state.props if p not in carried))
                state = without_fighters(state, [state.fighter(each.sheet.id)])
            place = each.place.but(name=sheet.name)
            states[each.scene] = state.but(places=state.places | {id: place})
    opening = next(iter(states))
    states[opening] = states[opening].but(away=tuple(_off_stage(campaign, appearances)))
    return {scene: in_their_first_order(state) for scene, state in states.items()}
