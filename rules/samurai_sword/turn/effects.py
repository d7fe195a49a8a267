"""What each card does when it is played, and the answers to those that attack."""

from rules.samurai_sword.actions import PlayCard
from rules.samurai_sword.content.cards import CARDS, WEAPONS
from rules.samurai_sword.play import Play
from rules.samurai_sword.state import without
from rules.samurai_sword.turn.combat import hit, is_spared
from rules.samurai_sword.turn.deck import draw
from rules.samurai_sword.turn.phases import heal


def play_card(play: Play, move: PlayCard) -> None:
    state, seat, card = play.state, play.state.active, move.card
    target = seat if move.target is None else move.target
    player = state.seats[seat].but(hand=without(state.seats[seat].hand, card))
    play.note("attacked" if card in WEAPONS else "played", seat, move.target, card=card)
    if card in WEAPONS:
        count = state.weapons_played + 1
        play.put(seat, player, played=(card,), phase="answer", turn=target, weapons_played=count)
    elif CARDS[card].kind == "property":
        play.put(seat, player)
        play.lay_before(target, card)
    else:
        play.put(seat, player, played=(card,))
        if card in ("battle-cry", "jujutsu"):
            _ask_next(play, after=seat)
        else:
            _act(play, move, target)
            _finish(play)


def _act(play: Play, move: PlayCard, target: int) -> None:
    seat = play.state.active
    match move.card:
        case "daimyo":
            draw(play, seat, 2)
        case "tea-ceremony":
            draw(play, seat, 3)
            while (target := play.state.left_of(target)) != seat:
                draw(play, target, 1)
        case "breathing":
            heal(play, seat)
            draw(play, target, 1)
        case "diversion":
            card = _random_card(play, target)
            play.change_seat(target, hand=without(play.state.seats[target].hand, card))
            play.change_seat(seat, hand=(*play.state.seats[seat].hand, card))
            play.note("stole", seat, target, secret=(card,))
        case "geisha" if move.removes:
            play.discard_from_play(target, move.removes)
            play.note("lost-property", seat, target, card=move.removes)
        case "geisha":
            card = _random_card(play, target)
            play.discard_from_hand(target, card)
            play.note("lost-card", seat, target, card=card)


def _random_card(play: Play, seat: int) -> str:
    return play.dice.shuffled(play.state.seats[seat].hand)[0]


def answer_attack(play: Play, card: str | None) -> None:
    """The asked seat gives up a card, or with none takes the wounds."""
    seat, threat = play.state.turn, play.state.played[0]
    if card:
        play.discard_from_hand(seat, card)
        play.note("parried" if threat != "jujutsu" else "gave-up", seat, card=card)
    else:
        hit(play, play.state.active, seat, threat)
    if threat in WEAPONS or play.over:
        _finish(play)
    else:
        _ask_next(play, after=seat)


def _ask_next(play: Play, after: int) -> None:
    """R-4: one at a time, leftwards. Holding no answer is no reason to be skipped (R-15)."""
    state, seat = play.state, after
    while (seat := state.left_of(seat)) != state.active:
        if not is_spared(state.seats[seat]):
            play.change(phase="answer", turn=seat)
            return
        play.note("spared", seat)
    _finish(play)


def _finish(play: Play) -> None:
    """R-3: only now does the card reach the discards."""
    state = play.state
    if not play.over:
        discard = state.played + state.discard
        play.change(played=(), discard=discard, phase="play", turn=state.active)
