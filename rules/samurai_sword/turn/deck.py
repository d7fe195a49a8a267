"""Drawing, and the end of the deck (SS-22, R-1, R-2)."""

from rules.samurai_sword.play import Play
from rules.samurai_sword.turn.ending import check_end


def draw(play: Play, seat: int, count: int) -> None:
    while count and not play.over and _has_cards(play):
        deck, player = play.state.deck, play.state.seats[seat]
        cards = deck[:count]
        play.put(seat, player.but(hand=player.hand + cards), deck=deck[count:])
        play.note("drew", seat, value=len(cards), secret=cards)
        count -= len(cards)
        _check_deck(play)


def flip(play: Play, seat: int) -> str | None:
    """Turn the top card onto the discards, if there is one to turn."""
    if not _has_cards(play):
        return None
    card = play.state.deck[0]
    play.change(deck=play.state.deck[1:], discard=(card, *play.state.discard))
    play.note("flipped", seat, card=card)
    _check_deck(play)
    return card


def _has_cards(play: Play) -> bool:
    """Honor was lost when the deck ran out, so refilling an empty one now costs nothing."""
    if not play.state.deck and play.state.discard:
        _shuffle(play)
        play.note("shuffled")
    return bool(play.state.deck)


def _check_deck(play: Play) -> None:
    if not play.state.deck:
        _shuffle(play)
        play.change(seats=tuple(p.but(honour=p.honour - 1) for p in play.state.seats))
        play.note("deck-ran-out")
        check_end(play)


def _shuffle(play: Play) -> None:
    play.change(deck=tuple(play.dice.shuffled(play.state.discard)), discard=())
