"""The fight on the players' window."""

from maps import Picture, Token
from rules.espiritu.views.rule_names import rule_word, side_name
from rules.espiritu.views.view import FighterView, View, captions_of
from ui import theme
from ui.espiritu.translation import _
from ui.players.board import Board, Plate

MOST_PLATES = 13


def _plate(fighter: FighterView, is_current: bool) -> Plate:
    figure = _("{n} FP", n=fighter.fate_points) * fighter.player
    if fighter.out:
        figure = rule_word(fighter.fate) if fighter.fate else _("Taken out")
    return Plate(
        fighter.name + f" ×{fighter.minions_standing}" * bool(fighter.minions_standing),
        theme.side_colour(fighter.side_number),
        is_current,
        fighter.out,
        figure,
        tracks=() if fighter.out else tuple(filter(None, fighter.stress.values())),
        harms=() if fighter.out else tuple(filter(None, fighter.consequences.values())),
    )


def _plates(view: View) -> tuple[Plate, ...]:
    """In a crowd: the players' own fighters, and then whoever acts soonest."""
    order, fighters = view.order, view.fighters
    now = order.index(view.turn) if view.turn in order else 0
    coming = (*order[now:], *order[:now])
    by_need = sorted(
        coming, key=lambda k: (k != view.turn, not fighters[k].player, fighters[k].out)
    )
    shown = set(by_need if len(order) <= MOST_PLATES else by_need[: MOST_PLATES - 1])
    plates = tuple(_plate(fighters[key], key == view.turn) for key in order if key in shown)
    rest = len(order) - len(shown)
    return (*plates, Plate(_("And {n} more", n=rest), theme.DIM)) if rest else plates


def board(view: View) -> Board:
    tokens = tuple(
        Token(key, f.name, f.zone, f.side_number, side_name(f.side), f.mark, f.out, f.signs)
        for key, f in view.fighters.items()
        if f.zone
    )
    heading = _("{name}'s turn", name=view.fighters[view.turn].name) if view.turn else ""
    if hit := view.pending:
        heading = _("A hit of {n} on {name}", n=hit.shifts, name=view.fighters[hit.target].name)
    return Board(
        view.title,
        heading,
        _("Round {n}", n=view.round),
        _plates(view),
        Picture(view.title, view.map, tokens, captions_of(view.aspects), current=view.turn),
    )
