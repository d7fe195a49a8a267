"""Telling people and zones apart for good.

An id is free again after a removal or an undo, so it can't say whose notes are whose. A key is
a number that is given once. A character's id is also given once, since it is their seat.
"""

from bosque.words.text import fresh_id
from rules.espiritu.character.ids import with_fighter_ids
from rules.espiritu.model.campaign_state import Home
from rules.espiritu.model.cast import ElvenCampaign, stored_in
from rules.espiritu.model.ground import Clock
from rules.espiritu.model.state import Away, Place, State
from rules.espiritu.moves.ground.prepared import prepared_in


def new_key(campaign: ElvenCampaign) -> int:
    campaign.state = campaign.state.but(keys_given=campaign.state.keys_given + 1)
    return campaign.state.keys_given


def _keys_for(campaign: ElvenCampaign, ids: list[str], had: dict[str, int]) -> dict[str, int]:
    if had.keys() == set(ids):
        return had
    return {id: had.get(id) or new_key(campaign) for id in ids}


def with_keys(campaign: ElvenCampaign, state: State) -> State:
    """Each fighter and zone has one, and whatever is gone has none."""
    away = tuple(each if each.key else each.but(key=new_key(campaign)) for each in state.away)
    return state.but(
        fighter_keys=_keys_for(campaign, list(state.fighters), state.fighter_keys),
        zone_keys=_keys_for(campaign, [zone.id for zone in state.map.zones], state.zone_keys),
        away=state.away if away == state.away else away,
    )


def free_id(campaign: ElvenCampaign, state: State, like: str, *taken: str) -> str:
    stored = (each.sheet.id for each in state.away)
    return fresh_id(like, {*campaign.state.characters, *state.fighters, *stored, *taken})


def new_ids(campaign: ElvenCampaign, state: State) -> dict[str, str]:
    """For those in the scene who have an id that is a character's, and isn't theirs."""
    homes, changes = campaign.state.characters, dict[str, str]()
    of_those_away = {each.sheet.id for each in state.away if each.sheet.is_in_the_cast}
    for id, fighter in state.fighters.items():
        is_anothers = id in homes and homes[id].key != state.fighter_keys[id]
        if is_anothers and (fighter.is_in_the_cast or id in of_those_away):
            changes[id] = free_id(campaign, state, id, *changes.values())
    return changes


def with_distinct_ids_for_those_away(campaign: ElvenCampaign, state: State) -> State:
    """`send` finds them by their ids, so none may be that of anyone else who is stored here."""
    homes = campaign.state.characters

    def is_a_character(away: Away) -> bool:
        home = homes.get(away.sheet.id)
        return away.sheet.is_in_the_cast and home is not None and home.key == away.key

    taken = {*state.fighters, *(each.sheet.id for each in state.away if is_a_character(each))}
    for n, away in enumerate(state.away):
        id = away.sheet.id
        is_anothers = id in taken or (id in homes and away.sheet.is_in_the_cast)
        if is_anothers and not is_a_character(away):
            id = free_id(campaign, state, id)
            renamed_one = away.but(sheet=away.sheet.but(id=id))
            state = state.but(away=(*state.away[:n], renamed_one, *state.away[n + 1 :]))
        taken.add(id)
    return state


def note_who_is_in(campaign: ElvenCampaign, scene: int) -> None:
    homes = campaign.state.characters
    here = {
        each.id: Home(key=each.key, scene=scene)
        for each in stored_in(campaign, scene)
        if each.sheet.is_in_the_cast
    }
    if any(homes.get(id) != home for id, home in here.items()):
        campaign.state = campaign.state.but(characters=homes | here)


def renamed(state: State, old: str, new: str) -> State:
    """The scene with one fighter under another id, wherever it names them.

    A place or one who is away may have the same id, and is someone else.
    """

    def places(by_id: dict[str, Place]) -> dict[str, Place]:
        return {
            id: place.but(followers=tuple(new if each == old else each for each in place.followers))
            for id, place in by_id.items()
        }

    def with_its_actions(clock: Clock) -> Clock:
        """They are kept as JSON, in which no id is known for one."""
        held = zip(clock.then, prepared_in(clock), strict=True)
        changed = ((data, was, with_fighter_ids(was, {old: new})) for data, was in held)
        return clock.but(
            then=tuple(data if now is was else now.as_data() for data, was, now in changed)
        )

    after = with_fighter_ids(state, {old: new})
    return after.but(
        clocks=tuple(map(with_its_actions, after.clocks)),
        away=state.away,
        places=places(state.places),
        departed=places(state.departed),
    )
