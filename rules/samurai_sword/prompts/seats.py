"""Who sits where, what each may do, and what they are asked."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bosque import Option, Prompt, Question, RuleError, Seat, Sitter
from bosque.seats import not_yours
from rules.samurai_sword.actions import AnyAction, Move, Ready
from rules.samurai_sword.prompts.open_moves import open_moves
from rules.samurai_sword.prompts.prompt import Pick, Reply, prompt
from rules.samurai_sword.prompts.refusals import waiting_for
from rules.samurai_sword.state import State
from rules.samurai_sword.views.names import full_name
from rules.samurai_sword.views.view import View, check_seat, view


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
    if not isinstance(action, Move):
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


def _opened(seen: View, option: Option[Reply]) -> Option[Reply]:
    """With what would be asked next inside it."""
    pick = option.reply
    if option.closed or not isinstance(pick, Pick):
        return replace(option, reply=None) if option.closed else option
    asked = prompt(seen, seen.turn, pick)
    if pick.target is not None:
        return replace(option, reply=None, options=asked.moves)
    if play := next((move for move in asked.moves if move.id == "play"), None):
        return replace(option, reply=play.reply)
    return replace(option, reply=None, options=tuple(_opened(seen, x) for x in asked.choices))


def whole_prompt(state: State, seat: Seat = None) -> Prompt[Reply]:
    if isinstance(seat, int) and seat in state.reading:
        return prompt(view(state, seat), seat, Pick())
    seen = view(state, state.turn)
    asked = prompt(seen, seen.turn, Pick())
    return Prompt(asked.question, moves=(*(_opened(seen, x) for x in asked.hand), *asked.moves))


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
