"""Changing a roll after the dice are seen (EB-29)."""

from contextlib import suppress

from bosque import Dice, OpenRoll, Outcome, RuleError
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.model.actions import AnyAction, SceneAction
from rules.espiritu.model.aspects import aspects_in, placed_id
from rules.espiritu.model.events import Event
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.gm.joining import AddFighter, AddFighters
from rules.espiritu.moves.gm.placed_aspects import AddAspect
from rules.espiritu.moves.gm.rulings import SetSurprised
from rules.espiritu.moves.harm.concede import Concede, note_refusal
from rules.espiritu.rolling.fate_points import purses, with_points
from rules.espiritu.scene.engine import Result, apply
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.translation import _

LastRoll = OpenRoll[State, AnyAction]


def amend(roll: LastRoll, action: AnyAction, dice: Dice) -> Result:
    """Play the roll again, and then the bookkeeping done since.

    An answer to the old hit is void, but a refused concession has been paid for, and stands.
    """
    conceder = _refused_conceder(roll, action)
    state, brought_forward = starting_point(roll)
    state, events = apply(state, action, dice)
    left = {purse: n - state.last_paid.get(purse, 0) for purse, n in _refunded(roll).items()}
    told = list(events)
    for index, since in enumerate(roll.since):
        if index in brought_forward:
            told += brought_forward[index]
        elif isinstance(since, Concede) and not since.accepted and conceder in state.fighters:
            play = Play(state, dice)
            note_refusal(play, state.fighter(conceder or ""))
            state, told = play.state, told + play.events
        elif as_scene_action(since).outlasts_an_amendment:
            # An edit about the old outcome, such as the loser's fate, may no longer apply.
            with suppress(RuleError):
                # What it cost has been paid, and the purses are put right below.
                again = _with_those_in_sight_stated(since, roll.now)
                state, events = apply(_with_purses(state, purses(roll.before)), again, dice)
                told += events
    state = _surprises_in_their_round(_newcomers_waiting(state, roll), roll)
    return Outcome(_with_purses(state, left), told)


def _with_those_in_sight_stated(action: AnyAction, now: State) -> AnyAction:
    """A stored action has lost any `"hidden": false`, and a newcomer would start hidden."""

    def stated(sheet: Sheet) -> Sheet:
        fighter = now.fighters.get(sheet.id)
        return sheet.but(hidden=sheet.hidden) if fighter and not fighter.hidden else sheet

    if isinstance(action, AddFighter):
        return action.but(fighter=stated(action.fighter))
    if isinstance(action, AddFighters):
        return action.but(fighters=tuple(map(stated, action.fighters)))
    return action


def _newcomers_waiting(state: State, roll: LastRoll) -> State:
    """Those who joined in the next round still wait for it."""
    now = roll.now
    for key in (state.fighters.keys() & now.fighters.keys()) - roll.before.fighters.keys():
        was_waiting = state.round == now.round and now.fighters[key].status == "done"
        if state.round < now.round or (state.pending and was_waiting):
            state = state.changing(key, status="done")
    return state


def _surprises_in_their_round(state: State, roll: LastRoll) -> State:
    """W-7: a surprise stays in the round that it was ruled for."""
    now = roll.now
    ruled = {since.fighter for since in roll.since if isinstance(since, SetSurprised)}
    for key in ruled & state.fighters.keys() & now.fighters.keys():
        before, fighter = roll.before.fighters.get(key), now.fighters[key]
        by_round = {roll.before.round: bool(before and before.surprised)}
        by_round |= {now.round: fighter.surprised, now.round + 1: fighter.surprised_next}
        state = state.changing(
            key,
            surprised=by_round.get(state.round, False),
            surprised_next=by_round.get(state.round + 1, False),
        )
    return state


def _refused_conceder(roll: LastRoll, action: AnyAction) -> str | None:
    if not any(isinstance(since, Concede) and not since.accepted for since in roll.since):
        return None
    if not isinstance(roll.action, Attack) or not isinstance(action, Attack):
        return None
    if action.target != roll.action.target:
        raise RuleError(_("The target has offered to concede. Undo that to change the target."))
    target = roll.before.fighter(action.target)
    return target.leader or target.id


def starting_point(roll: LastRoll) -> tuple[State, dict[int, list[Event]]]:
    """The state before the roll, with the fate points and new aspects that have come since.

    Also gives the events of the edits that were brought forward, by their index in `since`.
    """
    state, brought_forward = _with_purses(roll.before, _refunded(roll)), {}
    if isinstance(roll.action, SceneAction) and roll.action.by:
        state = past_the_hidden(state, roll.action.by)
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
