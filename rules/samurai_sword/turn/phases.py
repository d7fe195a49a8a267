"""The phases of a turn (SS-10 to SS-13) and Bushido. Each runs on to the next decision."""

from rules.samurai_sword.content.cards import WEAPONS
from rules.samurai_sword.content.characters import full_resilience
from rules.samurai_sword.play import Play
from rules.samurai_sword.state import Position, without
from rules.samurai_sword.turn.deck import draw, flip
from rules.samurai_sword.turn.ending import check_end

HAND_LIMIT = 7


def begin_turn(play: Play, seat: int) -> None:
    play.change(turn=seat, active=seat, weapons_played=0)
    play.note("turn", seat)
    if not play.state.seats[seat].resilience:
        heal(play, seat)
    if "bushido" in play.state.seats[seat].in_play:
        card = flip(play, seat)
        if play.over:
            return
        if card in WEAPONS:
            # Asked even with no Weapon to give, or the table would learn that.
            play.change(phase="bushido")
            return
        _pass_bushido(play, seat)
    _begin_draw(play)


def heal(play: Play, seat: int) -> None:
    full = full_resilience(play.state.seats[seat].character, play.state.variant)
    play.change_seat(seat, resilience=full)
    play.note("recovered", seat, value=full)


def answer_bushido(play: Play, weapon: str | None) -> None:
    """SS-20, once a Weapon has been turned up."""
    seat = play.state.active
    if weapon:
        play.discard_from_hand(seat, weapon)
        play.note("gave-up", seat, card=weapon)
        _pass_bushido(play, seat)
    else:
        play.discard_from_play(seat, "bushido")
        if play.state.is_lone_shogun(seat):
            play.note("bushido-dropped", seat)
        else:
            play.change_seat(seat, honour=play.state.seats[seat].honour - 1)
            play.note("bushido-failed", seat)
            check_end(play)
    if not play.over:
        _begin_draw(play)


def _pass_bushido(play: Play, seat: int) -> None:
    neighbour = play.state.left_of(seat)
    play.change_seat(seat, in_play=without(play.state.seats[seat].in_play, "bushido"))
    play.lay_before(neighbour, "bushido")
    play.note("bushido-passed", seat, neighbour)


def cards_due(position: Position, seat: int) -> int:
    """SS-11 and SS-29."""
    due = 2
    if position.seats[seat].character == "hideyoshi":
        due += 1
    if position.is_lone_shogun(seat):
        due += 1
    return due


def _begin_draw(play: Play) -> None:
    state = play.state
    if state.seats[state.active].character == "ieyasu" and state.discard:
        play.change(phase="draw")
    else:
        draw_for_turn(play, from_discard=False)


def draw_for_turn(play: Play, from_discard: bool) -> None:
    state, seat = play.state, play.state.active
    due = cards_due(state, seat)
    if from_discard:
        due -= 1
        player, card = state.seats[seat], state.discard[0]
        play.put(seat, player.but(hand=(*player.hand, card)), discard=state.discard[1:])
        play.note("took-discard", seat, card=card)
    draw(play, seat, due)
    _offer_trade(play)


def can_trade(position: Position) -> bool:
    """Whether the active player is a Nobunaga with Resilience to spare."""
    player = position.seats[position.active]
    return player.character == "nobunaga" and player.resilience > 1


def _offer_trade(play: Play) -> None:
    if not play.over:
        trades_now = play.state.variant == "summary" and can_trade(play.state)  # V-3
        play.change(phase="extra-draw" if trades_now else "play")


def trade(play: Play) -> None:
    seat = play.state.active
    play.change_seat(seat, resilience=play.state.seats[seat].resilience - 1)
    play.note("traded", seat)
    draw(play, seat, 1)
    _offer_trade(play)


def end_phase(play: Play) -> None:
    state = play.state
    if state.phase == "extra-draw":
        play.change(phase="play")
    elif len(state.seats[state.active].hand) > HAND_LIMIT:
        play.change(phase="discard")
    else:
        begin_turn(play, state.left_of(state.active))


def discard(play: Play, card: str) -> None:
    play.discard_from_hand(play.state.active, card)
    play.note("discarded", play.state.active, card=card)
    end_phase(play)
