"""What there is to read about one seat: its figures, and each term that they use."""

from collections import Counter
from collections.abc import Iterator

from rules.samurai_sword.content.cards import card_name, with_copies
from rules.samurai_sword.content.characters import ability, full_resilience
from rules.samurai_sword.content.roles import goal, multiplier_in_words, role_name
from rules.samurai_sword.names import name_at
from rules.samurai_sword.translation import _, ngettext
from rules.samurai_sword.turn.combat import difficulties
from rules.samurai_sword.views.reference import Entry, whole_effect
from rules.samurai_sword.views.view import View


def figures(view: View, seat: int) -> str:
    """Resilience, Honor, cards in hand and Properties. A line breaks only between them."""
    player = view.seats[seat]
    parts = [
        f"♥ {player.resilience}/{full_resilience(player.character, view.variant)}",
        _("Honor {n}", n=player.honour),
        ngettext("{n} card", "{n} cards", len(player.hand)),
        *(with_copies(card_name(card), n) for card, n in Counter(player.in_play).items()),
    ]
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def exposure(view: View, seat: int, reader: int) -> str:
    """How hard the seat is for the reader to attack."""
    if view.seats[seat].harmless:
        return _("Harmless")
    difficulty = difficulties(view, reader).get(seat)
    return _("Difficulty {n}", n=difficulty.total) if difficulty else ""


def role_and_cards(view: View, seat: int, reader: int) -> Iterator[Entry]:
    """The seat's role, its character and its Properties."""
    player = view.seats[seat]
    if player.role:
        worth = multiplier_in_words(player.role, len(view.seats))
        text = _("Honor counts {times}.", times=worth)
        if seat == reader:
            text = f"{goal(player.role)} {text}"
        yield Entry(role_name(player.role, player.stars), text)
    else:
        yield Entry(_("Unknown role"), _("It is shown when the game ends."))
    yield Entry(name_at(view, seat), ability(player.character, view.variant))
    for card, copies in Counter(player.in_play).items():
        yield Entry(with_copies(card_name(card), copies), whole_effect(view, card))


def terms(view: View, seat: int, reader: int) -> Iterator[Entry]:
    """All that is shown of the seat, explained."""
    player = view.seats[seat]
    yield from role_and_cards(view, seat, reader)
    yield Entry(
        _("♥ Resilience {n}", n=player.resilience),
        _("Each wound takes 1. Whoever takes the last wins 1 Honor from this seat."),
    )
    yield Entry(
        _("Honor {n}", n=player.honour),
        _("It is the score. The game ends when anyone has none."),
    )
    if player.harmless:
        text = _("With no Resilience or no cards, no Weapon, Battle Cry or Jujutsu affects it.")
        yield Entry(_("Harmless"), text)
    elif seat != reader:
        text = _("The reach that your Weapon needs: the distance to this seat, plus its Armor.")
        yield Entry(exposure(view, seat, reader), text)
