"""The players see no turn of a hidden fighter's. To them it is already the next one's."""

from bosque import Dice
from rules.espiritu.combat.hits import take_hit
from rules.espiritu.combat.order import begun, move_on, turn_takers
from rules.espiritu.combat.resisting import settle, total_before_the_dice
from rules.espiritu.ground.clocks import is_a_rounds_tick
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter, State


def go_past_the_hidden(play: Play, seat: str | None = None) -> None:
    """They resist with dice of 0, take any hit as stress, and wait (EB-8).

    One who has waited already passes.
    """

    def is_unseen(fighter: Fighter) -> bool:
        return is_concealed(play.state, fighter, seat)

    while True:
        state, hit = play.state, play.state.pending
        if hit and is_unseen(state.fighter(hit.target)):
            play.state = state.but(pending=None)
            take_hit(play, hit, {})
        elif state.threat and is_unseen(state.fighter(state.threat.target)):
            settle(play, state.threat, total_before_the_dice(state, state.threat))
        elif (
            state.waiting_for
            or not (state.actor and is_unseen(state.actor))
            or all(map(is_unseen, turn_takers(state)))
        ):
            return
        else:
            status = "done" if state.actor.has_waited else "waiting"
            play.state = begun(state).changing(state.actor.id, status=status, has_waited=True)
        move_on(play)


def past_the_hidden(state: State, seat: str | None = None) -> State:
    go_past_the_hidden(play := Play(state, Dice()), seat)
    return play.state


def tell_the_round(play: Play, before: State, is_a_turn: bool = False) -> None:
    """For the players, a round begins once all those whom they see have acted.

    If they then see something of a hidden fighter's turn, they are told of the round again.
    """
    told, now = _round_shown(before), _round_shown(play.state)
    _keep_back_ticks_told(play, told)
    has_ticks_to_tell = now > max(told, play.state.round)
    if is_a_turn and any(not each.secret and each.type != "round" for each in play.events):
        told = before.round
    for n, event in enumerate(play.events):
        if event.type == "round" and event.value <= told:
            play.events[n] = event.but(secret=True)
    if now > max(told, play.state.round):
        play.say("round_shown", value=now)
    if has_ticks_to_tell:
        go_past_the_hidden(ahead := Play(play.state, Dice()))
        play.events += filter(is_a_rounds_tick, ahead.events)
    if now > max(play.state.round, play.state.round_shown):
        play.state = play.state.but(round_shown=now)


def _keep_back_ticks_told(play: Play, told: int) -> None:
    """The clocks' ticks were told with their round, when it began for the players."""
    number = 0
    for n, event in enumerate(play.events):
        if event.type == "round":
            number = event.value
        elif is_a_rounds_tick(event) and number <= told:
            play.events[n] = event.but(secret=True)


def _round_shown(state: State) -> int:
    actor = state.actor
    return past_the_hidden(state).round if actor and is_concealed(state, actor) else state.round
