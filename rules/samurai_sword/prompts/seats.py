"""Who sits where, what each may do, and whether the game waits for them."""

from collections.abc import Sequence
from random import Random

from bosque import Question, RuleError, Seat, Sitter
from bosque.seats import not_yours
from rules.samurai_sword.actions import AnyAction, Ready, TurnAction
from rules.samurai_sword.names import full_name
from rules.samurai_sword.state import State
from rules.samurai_sword.turn.open_moves import open_moves
from rules.samurai_sword.turn.refusals import waiting_for
from rules.samurai_sword.views.view import check_seat


def person_at(state: State, seat: int) -> str:
    """People keep their order from deal to deal, so each is known by their seat in the first."""
    return str((seat + state.moved_round) % len(state.seats))


def sitters(state: State) -> list[Sitter]:
    """A bot's seat is nobody's to take, until the host hands it over."""
    return [
        Sitter(seat, full_name(state, seat), person_at(state, seat))
        for seat, player in enumerate(state.seats)
        if not player.bot
    ]


def authorized(state: State, action: AnyAction, seat: Seat) -> AnyAction:
    check_seat(state, seat)
    if action.type == "ready" and action.seat == seat:
        return action
    if not isinstance(action, TurnAction):
        raise not_yours()
    if seat != state.turn:
        raise RuleError(waiting_for(state))
    return action


def options(state: State, seat: Seat) -> Sequence[AnyAction]:
    check_seat(state, seat)
    if state.reading:
        return [Ready(seat=reader) for reader in state.reading if seat in (None, reader)]
    return open_moves(state) if seat in (None, state.turn) else ()


def question(state: State, seat: Seat) -> Question | None:
    check_seat(state, seat)
    if state.reading:
        return Question([state.deal, "reading"]) if seat in state.reading else None
    if seat != state.turn or state.ending:
        return None
    own = state.seats[state.turn]
    piles = len(state.deck), len(state.discard), state.played
    return Question([state.deal, state.active, state.phase, piles, own.hand, own.resilience])


def with_other_secrets(state: State, seat: Seat, chance: Random) -> State:
    """The deck and the others' hands are shuffled together, and so are the unknown roles."""
    others = [n for n in range(len(state.seats)) if n != seat]
    cards = [*state.deck, *(card for n in others for card in state.seats[n].hand)]
    chance.shuffle(cards)
    unknown = [] if state.ending else [n for n in others if n]
    roles = dict(zip(unknown, chance.sample(unknown, len(unknown)), strict=True))
    seats = list(state.seats)
    for n in others:
        hand, role = tuple(cards.pop() for _card in seats[n].hand), state.seats[roles.get(n, n)]
        seats[n] = seats[n].but(hand=hand, role=role.role, stars=role.stars)
    return state if state.ending else state.but(seats=tuple(seats), deck=tuple(cards))
