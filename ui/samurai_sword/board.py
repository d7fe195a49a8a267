"""The table on the players' window, as an onlooker sees it."""

from rules.samurai_sword.cards import card_name
from rules.samurai_sword.characters import CHARACTERS, full_resilience
from rules.samurai_sword.roles import role_name, team_name
from rules.samurai_sword.view import View
from ui.players.board import Board, Plate
from ui.samurai_sword.words import _


def _name(view: View, seat: int) -> str:
    player = view.seats[seat]
    return player.name or CHARACTERS[player.character].name


def _plate(view: View, seat: int) -> Plate:
    player = view.seats[seat]
    figures = _(
        "Honor {honour} · Resilience {left}/{full} · Hand {hand}",
        honour=player.honour,
        left=player.resilience,
        full=full_resilience(player.character, view.variant),
        hand=len(player.hand),
    )
    return Plate(
        _name(view, seat),
        is_current=seat == view.turn and not view.over,
        figure=role_name(player.role, player.stars) if player.role else "",
        notes=tuple(filter(None, (figures, ", ".join(map(card_name, player.in_play))))),
        harms=(_("Harmless"),) * player.harmless,
    )


def board(view: View) -> Board:
    heading = _("{name} decides", name=_name(view, view.turn))
    return Board(
        view.title or "Samurai Sword",
        _("Winner: {team}", team=team_name(view.winner)) if view.winner else heading,
        _("Cards in the deck: {n}", n=len(view.deck)),
        tuple(_plate(view, seat) for seat in range(len(view.seats))),
    )
