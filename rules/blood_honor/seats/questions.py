"""The moves that one seat has, and whether the game waits for them. It is given what it knows."""

from collections.abc import Iterator

from bosque import Question
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import State
from rules.blood_honor.moves import awaiting, mass_murder
from rules.blood_honor.prompts import making, open_moves
from rules.blood_honor.risk import threads
from rules.blood_honor.seats.out_of_turn import compel
from rules.blood_honor.seats.permissions import is_move_of


def own_moves(state: State, seat: str) -> list[AnyAction]:
    if seat in state.drafts.recruits:
        finish = making.samurai_guide(state, seat).finish
        return [finish.reply] if finish.reply and not finish.closed else []
    asked = compel(state, seat)
    answers = [each.reply for each in asked.choices if each.reply] if asked else []
    at_stake = (
        threads.told_apart(each, move)
        for each in reversed(list(threads.each_in_hand(state)))
        for move in _moves_in_hand(each, seat)
    )
    return [*answers, *at_stake]


def _moves_in_hand(state: State, seat: str) -> Iterator[AnyAction]:
    own = (each for each in open_moves.candidates(state) if is_move_of(state, each, seat))
    return (each for each in own if open_moves.is_allowed(state, each))


def risks_with_moves(state: State, seat: str) -> list[State]:
    """Each risk in which the seat has a move, in hand."""
    return [each for each in threads.each_in_hand(state) if any(_moves_in_hand(each, seat))]


def is_awaited(state: State, seat: str) -> bool:
    """Whether the risk in hand waits for the seat."""
    return any(state.leader(who).id == seat for who in awaiting.awaited(state))


def _key(state: State, seat: str) -> object:
    """What tells the seat's question in the risk in hand from its next one."""
    risk = state.risk
    own = [e for e in risk.entrants if state.leader(e.who).id == seat] if risk else []
    return [
        state.risk_number,
        risk and (risk.kind, risk.about, risk.ids, risk.stage, risk.turn, risk.draw_refused),
        [(e.sources, e.weapon, e.gathered, e.sealed, e.aimed, e.faces) for e in own],
        [(e.kept, e.banked, e.passed, e.has_claimed, e.claim) for e in own],
        state.blows[:1],
        len(mass_murder.upcoming(state)),
    ]


def question(state: State, seat: str) -> Question | None:
    """Nothing that another player does at the same time is part of its key, nor others' risks."""
    if recruit := state.drafts.recruits.get(seat):
        return Question(recruit, is_awaited=False)
    risks, is_compelled = risks_with_moves(state, seat), compel(state, seat) is not None
    if not (risks or is_compelled):
        return None
    key = [[_key(each, seat) for each in risks], state.compels.get(seat), state.asides.get(seat)]
    return Question(key, is_compelled or any(is_awaited(each, seat) for each in risks))


def usual_answer(state: State, seat: str) -> AnyAction:
    """The least that lets the game go on: no wager, and else the first way."""
    waiting = [each for each in risks_with_moves(state, seat) if is_awaited(each, seat)]
    moves = own_moves(state, seat)
    if waiting and not compel(state, seat):
        moves = [threads.told_apart(waiting[0], each) for each in _moves_in_hand(waiting[0], seat)]
    return next((each for each in moves if not isinstance(each, actions.Gather)), moves[0])
