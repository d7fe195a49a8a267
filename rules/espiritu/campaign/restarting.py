"""What a restart can't take back: all that the party has left behind it."""

from rules.espiritu.combat.order import condition_of
from rules.espiritu.model.cast import ElvenCampaign, character, party
from rules.espiritu.model.state import Opening, State
from rules.espiritu.scene.recovery import stays_out


def has_been_left(campaign: ElvenCampaign, state: State) -> bool:
    """An elf who played here has gone on, and none who can play is left."""
    opening = state.opening or state.prepared
    if opening is None or not all(map(stays_out, party(state))):
        return False
    # One who left before play began is still awaited, and is no part of the opening.
    played = (id for id in state.departed if id in opening.fighters or id not in state.places)
    return any((who := character(campaign, id)) and who.sheet.player for id in played)


def with_the_past_settled(state: State) -> State:
    """From now on, a restart leaves the time and the characters who stayed as they are."""
    stayed = {id: condition_of(f) for id, f in state.fighters.items() if f.is_in_the_cast}

    def settled(opening: Opening | None) -> Opening | None:
        return opening and opening.but(fighters=opening.fighters | stayed, minutes=state.minutes)

    return state.but(opening=settled(state.opening), prepared=settled(state.prepared))


def no_earlier_than(state: State, minutes: int) -> State:
    """The time that someone brings from another scene was not spent here, so it stays."""

    def raised(opening: Opening | None) -> Opening | None:
        if opening is None or opening.minutes is None:
            return opening
        return opening.but(minutes=max(opening.minutes, minutes))

    return state.but(
        minutes=max(state.minutes, minutes),
        opening=raised(state.opening),
        prepared=raised(state.prepared),
    )
