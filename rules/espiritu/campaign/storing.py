"""A scene as its rules see it, and as it is stored: with nothing in it that has another home."""

from collections.abc import Callable, Sequence

from bosque import Dice
from rules.espiritu.campaign import identity
from rules.espiritu.character.ids import with_fighter_ids
from rules.espiritu.model.cast import ElvenCampaign, is_open, party
from rules.espiritu.model.events import Event
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Options, State
from rules.espiritu.scene import engine
from rules.espiritu.writing import notes

#: The options that hold in every scene. Fog is each scene's own.
OF_THE_CAMPAIGN = ("house", "long_shots", "gm_pool_by_players", "show_odds")


def campaigns_options(campaign: ElvenCampaign, own: Options) -> Options:
    values = {name: getattr(campaign.state, name) for name in OF_THE_CAMPAIGN}
    return own.but(**{name: value for name, value in values.items() if value is not None})


def under_house_rules(campaign: ElvenCampaign, scene: int) -> State:
    state = campaign.stored(scene)
    return state.but(options=campaigns_options(campaign, state.options))


def shown(campaign: ElvenCampaign, scene: int) -> State:
    return notes.with_notes(campaign, scene, under_house_rules(campaign, scene))


def keep(campaign: ElvenCampaign, scene: int, state: State, events: Sequence[Event] = ()) -> None:
    """Store a state that came from `shown`, and save its notes."""
    state = identity.with_keys(campaign, state)
    notes.write_down(campaign, scene, state)
    store(campaign, scene, state, events)


def store(campaign: ElvenCampaign, scene: int, state: State, events: Sequence[Event] = ()) -> None:
    """Store a state, and leave its notes as they are.

    What the GM does in preparing a scene stays theirs once it opens, but for their narration.
    """
    was = campaign.stored(scene)
    state = notes.without_notes(identity.with_keys(campaign, state))
    for old, new in identity.new_ids(campaign, state).items():
        state = identity.renamed(state, old, new)
        events = [with_fighter_ids(each, {old: new}) for each in events]
        campaign.closes_the_roll = True
    state = identity.with_distinct_ids_for_those_away(campaign, state)
    now = campaign.next_place(scene)
    state = state.but(
        options=was.options.but(fog=state.options.fog),
        away=tuple(each if each.left_at else each.but(left_at=now) for each in state.away),
        # What is the very same object isn't written out again.
        map=was.map if state.map == was.map else state.map,
    )
    if not (is_open(campaign, scene) or party(was) or party(state)):
        events = [each if each.type == "narrated" else each.but(secret=True) for each in events]
    campaign.change(scene, state, events)
    identity.note_who_is_in(campaign, scene)


def play_in(campaign: ElvenCampaign, scene: int, rule: Callable[[Play], object]) -> None:
    """Change one scene as part of a step, which may change others too."""
    before = under_house_rules(campaign, scene)
    rule(play := Play(before, Dice()))
    store(campaign, scene, *engine.settled(play, before))
