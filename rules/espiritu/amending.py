"""Changing a roll after the dice are seen (EB-29)."""

from contextlib import suppress

from bosque import Dice, OpenRoll, Outcome, RuleError
from maps.edits import MapEdit
from rules.espiritu.actions import AddAspect, AnyAction, Concede, Edit
from rules.espiritu.aspects import aspects_in, placed_id
from rules.espiritu.engine import Result, apply
from rules.espiritu.events import Event
from rules.espiritu.fate_points import purses, with_points
from rules.espiritu.hits import note_refusal
from rules.espiritu.play import Play
from rules.espiritu.state import State

LastRoll = OpenRoll[State, AnyAction]


def amend(roll: LastRoll, action: AnyAction, dice: Dice) -> Result:
    """Play the roll again, and then the bookkeeping done since.

    An answer to the old hit is void, but a refused concession has been paid for, and stands.
    """
    state, brought_forward = starting_point(roll)
    state, events = apply(state, action, dice)
    left = {purse: n - state.last_paid.get(purse, 0) for purse, n in _refunded(roll).items()}
    told = list(events)
    for index, since in enumerate(roll.since):
        if index in brought_forward:
            told += brought_forward[index]
        elif isinstance(since, Concede) and not since.accepted and state.pending:
            play = Play(state, dice)
            note_refusal(play)
            state, told = play.state, told + play.events
        elif isinstance(since, Edit | MapEdit):
            # An edit about the old outcome, such as the loser's fate, may no longer apply.
            with suppress(RuleError):
                state, events = apply(state, since, dice)
                told += events
    return Outcome(_with_purses(state, left), told)


def starting_point(roll: LastRoll) -> tuple[State, dict[int, list[Event]]]:
    """The state before the roll, with the fate points and new aspects that have come since.

    Also gives the events of the edits that were brought forward, by their index in `since`.
    """
    state, brought_forward = _with_purses(roll.before, _refunded(roll)), {}
    for index, since in enumerate(roll.since):
        if isinstance(since, AddAspect) and placed_id(since.aspect) not in aspects_in(state):
            with suppress(RuleError):
                state, events = apply(state, since, Dice())
                brought_forward[index] = list(events)
    return state, brought_forward


def _refunded(roll: LastRoll) -> dict[str, int]:
    return {purse: n + roll.now.last_paid.get(purse, 0) for purse, n in purses(roll.now).items()}


def _with_purses(state: State, wanted: dict[str, int]) -> State:
    for purse, points in purses(state).items():
        if wanted.get(purse, points) != points:
            state = with_points(state, purse, wanted[purse])
    return state
