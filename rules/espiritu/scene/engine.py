"""Plays an action by its own rule, and then tidies up what that leaves behind."""

from bosque import Dice, Outcome
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.combat import defence, order
from rules.espiritu.combat.hidden_turns import go_past_the_hidden, tell_the_round
from rules.espiritu.ground.hazards import without_stray_hazards
from rules.espiritu.ground.props import keep_with_their_carriers
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.events import Event
from rules.espiritu.model.fog import is_in_the_fog, looked_around
from rules.espiritu.model.groups import regrouped
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Hit, State
from rules.espiritu.rolling.fate_points import with_pool_by_players
from rules.espiritu.scene import recovery
from rules.espiritu.scene.aims import without_a_stray_aim
from rules.espiritu.scene.companions import with_companions
from rules.espiritu.scene.line_up import last_side_standing
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.translation import _

Result = Outcome[State, Event]


def apply(state: State, given: AnyAction, dice: Dice) -> Result:
    action, before = as_scene_action(given), state
    play = Play(state, dice, force=action.force)
    if action.by:
        go_past_the_hidden(play, action.by)
        state = play.state
    if (state.last_paid or state.parry) and not action.leaves_roll_open:
        play.state = state.but(last_paid={}, parry=None)
    while play.state.pending and not action.is_open_during_a_hit:
        _waive(play, play.state.pending)
    if state.threats and not action.is_open_during_a_threat:
        _waive_threats(play)
    if action.spends_a_turn:
        play.state = order.begun(play.state)
        action.spend_the_turn(play)
    first = len(play.events)
    action.play(play)
    if action.is_overruled and len(play.events) > first:
        play.events[first] = play.events[first].but(ruling=True)
    if action.sets_the_scene and state.is_being_prepared:
        play.events[first:] = (event.but(is_preparation=True) for event in play.events[first:])
    if play.state.begun and (play.state.story or play.state.aftermath):
        play.state = play.state.but(story=False, aftermath=None)
    if _resets_pool(state, play.state):
        play.state = with_pool_by_players(play.state)
    tidied(play, state)
    tell_the_round(play, before, is_a_turn=action.spends_a_turn and state is before)
    return play.outcome


def settled(play: Play, before: State) -> Result:
    """What follows any action, for a change that the campaign has made to a scene."""
    if _resets_pool(before, play.state):
        play.state = with_pool_by_players(play.state)
    tidied(play, before)
    tell_the_round(play, before)
    return play.outcome


def _waive(play: Play, hit: Hit) -> None:
    target = play.state.fighter(hit.target)
    play.refuse(_("{name} must first absorb the hit, or concede.", name=target.name))
    play.state = play.state.but(pending=None)
    play.say("hit_waived", target, ruling=True)
    order.move_on(play)


def _waive_threats(play: Play) -> None:
    victims = [play.state.fighter(threat.target) for threat in play.state.threats]
    play.refuse(_("{name} must first resist.", name=victims[0].name))
    play.state = play.state.but(threats=())
    for victim in victims:
        play.say("spared", victim, ruling=True)
    order.move_on(play)


def _resets_pool(before: State, after: State) -> bool:
    """EB-29: the pool is set as a scene starts, and follows the party until play begins."""
    if after.begun:
        return False
    were, are = (sum(fighter.player for fighter in state.standing) for state in (before, after))
    return were != are or before.options.gm_pool_by_players != after.options.gm_pool_by_players


def tidied(play: Play, before: State) -> Result:
    """Drop what has lost its footing, pass the turn on, and say if a side has won."""
    state = regrouped(with_companions(play.state))
    state = _without_stray_aspects(defence.without_broken_blocks(state))
    if state.pending:
        target = state.fighters.get(state.pending.target)
        state = state if target and target.in_play else state.but(pending=None)
    play.state = looked_around(without_a_stray_aim(without_stray_hazards(state)))
    keep_with_their_carriers(play)
    if state.options.fog and state.begun:
        _say_who_is_sighted(play, before)
    may_be_won = state.begun and not _two_sides_are_seen_standing(play.state)
    if may_be_won and any(fighter.out for fighter in state.fighters.values()):
        _say_who_wins(play, before)
    order.move_on(play)
    return play.outcome


def _two_sides_are_seen_standing(state: State) -> bool:
    first = None
    for fighter in state.fighters.values():
        side = fighter.side
        if side == first or fighter.out or is_neutral(side) or is_concealed(state, fighter):
            continue
        if first is not None:
            return True
        first = side
    return False


def _say_who_wins(play: Play, before: State) -> None:
    """The players are told by what they see, so the line says nothing of who is hidden."""

    def new_winner(now: State, then: State) -> str | None:
        winner = last_side_standing(now)
        return winner if winner and winner != last_side_standing(then) else None

    def in_sight(state: State) -> State:
        seen = {id: f for id, f in state.fighters.items() if not is_concealed(state, f)}
        return state if len(seen) == len(state.fighters) else state.but(fighters=seen)

    winner, shown = new_winner(play.state, before), None
    if not play.state.options.fog:
        shown = new_winner(in_sight(play.state), in_sight(before))
    if winner:
        play.say("side_wins", name=winner, secret=winner != shown)
    if shown and shown != winner:
        play.say("side_wins_shown", name=shown)


def _say_who_is_sighted(play: Play, before: State) -> None:
    were_unseen = {key for key, f in before.fighters.items() if is_in_the_fog(before, f)}
    sighted = (f for f in play.state.standing if f.id in were_unseen)
    if names := [f.name for f in sighted if not is_concealed(play.state, f)]:
        play.say("sighted", name=", ".join(names))


def _without_stray_aspects(state: State) -> State:
    held = [
        aspect
        for aspect in state.aspects
        if (not aspect.fighter or aspect.fighter in state.fighters)
        and (not aspect.zone or state.map.has(aspect.zone))
    ]
    return state if len(held) == len(state.aspects) else state.but(aspects=tuple(held))


def restart(state: State, dice: Dice) -> Result:
    play = Play(recovery.restarted(state), dice)
    play.say("scene_restarts")
    return tidied(play, play.state)
