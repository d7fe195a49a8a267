"""Taking the elves out of a prepared scene, with all that is theirs or names them."""

from collections import Counter
from collections.abc import Collection

from bosque.model import Json
from rules.espiritu.campaign.journey import way_in
from rules.espiritu.campaign.places import place_of
from rules.espiritu.character.ids import with_fighter_ids
from rules.espiritu.model.cast import ElvenCampaign, character, party
from rules.espiritu.model.ground import Clock, Prop
from rules.espiritu.model.state import Fighter, Memory, Place, State
from rules.espiritu.moves.ground.prepared import prepared_in
from rules.espiritu.scene.aims import without_a_stray_aim


def _awaited_elves(campaign: ElvenCampaign, state: State) -> dict[str, Place]:
    found = {id: character(campaign, id) for id in state.places}
    return {id: state.places[id] for id, who in found.items() if who and who.sheet.player}


def places_of_the_party(campaign: ElvenCampaign, state: State) -> list[Place]:
    standing = (place_of(state, elf) for elf in party(state))
    return [*standing, *_awaited_elves(campaign, state).values()]


def without_the_party(campaign: ElvenCampaign, state: State) -> State:
    """Another party will come in where most of this one stood, and has seen nothing yet."""
    elves, awaited = party(state), _awaited_elves(campaign, state)
    mounts = {elf.mount.sheet for elf in elves if elf.mount}
    ids = {*awaited, *(elf.id for elf in elves)}
    theirs = [
        f for f in state.fighters.values() if f.player or f.id in mounts or f.companion_of in ids
    ]
    state = _with_a_way_in(state, places_of_the_party(campaign, state))
    state = without_fighters(state, theirs)
    gone = {*ids, *(each.id for each in theirs)} - state.fighters.keys()
    return state.but(
        clocks=_clocks_without(state.clocks, gone),
        places={id: place for id, place in state.places.items() if id not in awaited},
        memory=Memory(),
    )


def _with_a_way_in(state: State, places: list[Place]) -> State:
    zones, starts = Counter(p.zone for p in places if state.map.has(p.zone)), state.map.starts
    if not zones or way_in(state) in zones:
        return state
    return state.but(map=state.map.but(starts=(zones.most_common(1)[0][0], *starts[1:])))


def without_fighters(state: State, gone: Collection[Fighter]) -> State:
    """Nothing that is left names a fighter who isn't there. What they carried is on the ground."""
    ids = state.fighters.keys() - {each.id for each in gone}

    def standing_alone(fighter: Fighter) -> Fighter:
        if fighter.mount and fighter.mount.sheet not in ids:
            fighter = fighter.but(mount=fighter.mount.but(sheet=None))
        return fighter.but(
            leader=fighter.leader if fighter.leader in ids else None,
            companion_of=fighter.companion_of if fighter.companion_of in ids else None,
        )

    def put_down(prop: Prop) -> Prop:
        return prop if prop.carrier in ids else prop.but(carrier=None)

    clocks = state.clocks
    lost_chases = {each.id for each in clocks if each.runner and each.runner not in ids}
    state = state.but(
        fighters={id: standing_alone(f) for id, f in state.fighters.items() if id in ids},
        aspects=tuple(each for each in state.aspects if not each.fighter or each.fighter in ids),
        props=tuple(put_down(p) for p in state.props if not p.zone or state.map.has(p.zone)),
        clocks=tuple(each for each in clocks if lost_chases.isdisjoint((each.id, each.rival))),
    )
    return without_a_stray_aim(state)


def _clocks_without(clocks: tuple[Clock, ...], ids: set[str]) -> tuple[Clock, ...]:
    """What a clock would do to one of these elves, or tell them alone, can't happen to others."""
    nobody = dict.fromkeys(ids, "")

    def for_anyone(clock: Clock) -> tuple[Json, ...]:
        return tuple(
            data
            for data, action in zip(clock.then, prepared_in(clock), strict=True)
            if with_fighter_ids(action, nobody) == action and not data.get("seen_by")
        )

    return tuple(clock.but(then=for_anyone(clock)) for clock in clocks)
