"""Checks an action, and hands it to its rule."""

from bosque import Dice, Outcome, RuleError
from rules.samurai_sword.actions import AnyAction, SetPlayer, TurnAction
from rules.samurai_sword.events import Event
from rules.samurai_sword.play import Play
from rules.samurai_sword.state import State
from rules.samurai_sword.turn import briefing, effects, phases
from rules.samurai_sword.turn.refusals import no_such_seat, refusal


def apply(state: State, action: AnyAction, dice: Dice) -> Outcome[State, Event]:
    play = Play(state, dice)
    if action.type == "rename":
        play.change(title=action.title)
    elif action.type == "set_calculator":
        play.change(calculator=action.calculator)
    elif action.type == "set_player":
        _set_player(play, action)
    elif action.type == "ready":
        briefing.finish_reading(play, action.seat)
    elif reason := refusal(state, action):
        raise RuleError(reason)
    else:
        _make(play, action)
    return play.outcome


def _make(play: Play, move: TurnAction) -> None:
    if move.type == "play":
        effects.play_card(play, move)
    elif move.type == "answer" or move.type == "suffer":
        answer = phases.answer_bushido if play.state.phase == "bushido" else effects.answer_attack
        answer(play, move.card if move.type == "answer" else None)
    elif move.type == "end_phase":
        phases.end_phase(play)
    elif move.type == "discard":
        phases.discard(play, move.card)
    elif move.type == "draw":
        phases.draw_for_turn(play, from_discard=move.source == "discard")
    else:
        phases.trade(play)


def _set_player(play: Play, action: SetPlayer) -> None:
    if action.seat >= len(play.state.seats):
        raise RuleError(no_such_seat(play.state, action.seat))
    if action.name is not None:
        play.change_seat(action.seat, name=action.name)
    if action.bot not in (None, play.state.seats[action.seat].bot):
        play.change_seat(action.seat, bot=action.bot)
        # Taking over a seat shows its hand, so the whole table is told.
        play.note("to-bot" if action.bot else "to-person", action.seat)
        briefing.after_handover(play, action.seat)
