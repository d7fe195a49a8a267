"""The table on the players' window, as an onlooker sees it."""

import textwrap
from collections import Counter

from rules.samurai_sword.content.cards import card_name, with_copies
from rules.samurai_sword.content.characters import full_resilience
from rules.samurai_sword.content.roles import role_name, team_name
from rules.samurai_sword.names import full_name
from rules.samurai_sword.views.view import View
from ui.players.board import Board, Plate
from ui.samurai_sword.translation import _

#: About as many as fit across a plate.
NOTE_LETTERS = 28


def _plate(view: View, seat: int) -> Plate:
    player = view.seats[seat]
    full = full_resilience(player.character, view.variant)
    notes = [
        _(
            "Honor {honour} · Resilience {left}/{full}",
            honour=player.honour,
            left=player.resilience,
            full=full,
        ),
        _("Cards in hand: {n}", n=len(player.hand)),
    ]
    held = Counter(player.in_play).items()
    properties = [with_copies(card_name(card), n) for card, n in held]
    notes += textwrap.wrap(", ".join(properties), NOTE_LETTERS)
    return Plate(
        full_name(view, seat),
        is_current=seat in (view.reading or (view.turn,)) and not view.over,
        figure=role_name(player.role, player.stars) if player.role else "",
        notes=tuple(notes),
        harms=(_("Harmless"),) if player.harmless else (),
    )


def board(view: View) -> Board:
    heading = _("{name} decides", name=full_name(view, view.turn))
    if view.reading:
        heading = _("Read your roles")
    return Board(
        view.title or "Samurai Sword",
        _("Winner: {team}", team=team_name(view.winner)) if view.winner else heading,
        _("Cards in the deck: {n}", n=len(view.deck)),
        tuple(_plate(view, seat) for seat in range(len(view.seats))),
    )
