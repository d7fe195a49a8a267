"""Changing a roll after the dice are seen (EB-29)."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from bosque import Dice, Outcome, RuleError
from bosque.game import Played
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.aspects import aspects_in, placed_id
from rules.espiritu.model.events import Event
from rules.espiritu.model.groups import defender_for
from rules.espiritu.model.play import AgainstTheRules, Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.gm.joining import AddFighter, AddFighters
from rules.espiritu.moves.gm.placed_aspects import AddAspect
from rules.espiritu.moves.gm.rulings import SetSurprised
from rules.espiritu.moves.harm.concede import Concede, note_refusal
from rules.espiritu.moves.open_rolls import HEADINGS, OUTCOMES, LastRoll, result_of
from rules.espiritu.rolling.fate_points import purses, with_points
from rules.espiritu.scene.engine import Result, apply
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.translation import _


def amend(roll: LastRoll, action: AnyAction, dice: Dice) -> Result:
    """Play the roll again, with the rolls beside it and the bookkeeping done since.

    An answer to the old hit is void, but a refused concession has been paid for, and stands.
    """
    replay = _Replay(roll, dice, conceder=_refused_conceder(roll, action))
    replay.up_to_the_roll()
    replay.play_the_roll(action)
    for step in roll.steps:
        if step.id > roll.id:
            replay.play_again(step)
    state = _surprises_in_their_round(_newcomers_waiting(replay.state, roll), roll)
    return Outcome(_with_points_left(state, roll), replay.told)


def starting_point(roll: LastRoll) -> State:
    """The state before the roll, with the fate points and new aspects that have come since."""
    replay = _Replay(roll, Dice())
    replay.up_to_the_roll()
    return replay.state


class _Replay:
    """The steps of an open roll, played again in their order."""

    def __init__(self, roll: LastRoll, dice: Dice, conceder: str | None = None) -> None:
        self._roll, self._dice, self._conceder = roll, dice, conceder
        self.state = roll.before
        self.told: list[Event] = []
        #: The events of the aspects that were added ahead of their place, by their step's id.
        self._brought_forward: dict[int, Sequence[Event]] = {}

    def up_to_the_roll(self) -> None:
        roll = self._roll
        if not roll.steps[0].leaves_roll_open:
            self.state = self.state.but(last_paid={})
        for step in roll.steps:
            if step.rolls:
                self._ready_to_roll(step)
            if step.id == roll.id:
                break
            self.play_again(step)

    def _ready_to_roll(self, rolling: Played[AnyAction]) -> None:
        """A roll may spend points that were earned later, and tag aspects that were added later."""
        self.state = _with_points_left(self.state, self._roll)
        if rolling.id == self._roll.id and (seat := as_scene_action(rolling.action).by):
            self.state = past_the_hidden(self.state, seat)
        for step in self._roll.steps:
            added = step.action
            if step.id < rolling.id or not isinstance(added, AddAspect):
                continue
            if step.id not in self._brought_forward and placed_id(added.aspect) not in aspects_in(
                self.state
            ):
                with suppress(RuleError):
                    self.state, self._brought_forward[step.id] = apply(self.state, added, Dice())

    def play_the_roll(self, action: AnyAction) -> None:
        paid_by_others = Counter(self.state.last_paid)
        state, events = apply(self.state.but(last_paid={}), action, self._dice)
        self.state = state.but(last_paid=dict(paid_by_others + Counter(state.last_paid)))
        self.told += events

    def play_again(self, step: Played[AnyAction]) -> None:
        action, conceder = step.action, self._conceder
        if step.rolls:
            self._roll_again(step)
        elif step.id in self._brought_forward:
            self.told += self._brought_forward[step.id]
        elif (
            isinstance(action, Concede) and not action.accepted and conceder in self.state.fighters
        ):
            play = Play(self.state, self._dice)
            note_refusal(play, self.state.fighter(conceder or ""))
            self.state = play.state
            self.told += play.events
        elif as_scene_action(action).outlasts_an_amendment:
            # An edit about the old outcome, such as the loser's fate, may no longer apply.
            with suppress(RuleError):
                # What it cost has been paid, and the purses are put right at the end.
                funded = _with_purses(self.state, purses(self._roll.before))
                again = _with_those_in_sight_stated(action, self._roll.now)
                self.state, events = apply(funded, again, self._dice)
                self.told += events

    def _roll_again(self, step: Played[AnyAction]) -> None:
        """Another roll keeps its result as it was told. It is played for what it uses up."""
        self._ready_to_roll(step)
        kind = step.action.type
        result, events = result_of(self._roll, step.id, kind), list[Event]()
        # A refusal must not give away a roll that the players can't see.
        is_secret = result[0].secret
        try:
            self.state, events = _past_any_hit(self.state, step)
            is_the_same = is_secret or _free_tags(events) == _free_tags(result)
        except AgainstTheRules:
            is_the_same = False
        except RuleError:
            is_the_same = is_secret
        if step.id > self._roll.id and not is_the_same:
            raise RuleError(_("That would change what has been spent on a later roll."))
        self.told += (
            each for each in events if each.type not in (*HEADINGS[kind], *OUTCOMES[kind])
        )
        self.told += result


def _past_any_hit(state: State, step: Played[AnyAction]) -> tuple[State, list[Event]]:
    """An amendment may have brought back a hit that was over by the time of this roll."""
    action = as_scene_action(step.action)
    if state.waiting_for:
        action.play(play := Play(state, step.same_dice(), force=action.force))
        return play.state, play.events
    after, events = apply(state, action, step.same_dice())
    return after, list(events)


def _free_tags(events: Sequence[Event]) -> int:
    sums = (each for event in events for each in (event.roll, event.against) if each)
    return sum(term.kind == "free_tag" for each in sums for term in (*each.terms, *each.rerolled))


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
        if state.round < now.round or (state.waiting_for and was_waiting):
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
    return defender_for(roll.before, roll.before.fighter(action.target)).id


def _with_points_left(state: State, roll: LastRoll) -> State:
    """The purses as they are now, with whatever the rolls have yet to pay again given back."""
    paid, paid_again = roll.now.last_paid, state.last_paid
    left = {
        purse: points + paid.get(purse, 0) - paid_again.get(purse, 0)
        for purse, points in purses(roll.now).items()
    }
    return _with_purses(state, left)


def _with_purses(state: State, wanted: dict[str, int]) -> State:
    for purse, points in purses(state).items():
        if wanted.get(purse, points) != points:
            state = with_points(state, purse, wanted[purse])
    return state
