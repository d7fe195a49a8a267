"""A move in words, as the seat that must decide would say it."""

from rules.samurai_sword.actions import PlayCard, TurnAction
from rules.samurai_sword.content.cards import WEAPONS, card_name
from rules.samurai_sword.names import name_at
from rules.samurai_sword.state import Position
from rules.samurai_sword.translation import _, ngettext
from rules.samurai_sword.turn.combat import wounds_faced


def move_in_words(position: Position, move: TurnAction) -> str:
    if move.type == "play":
        return _playing(position, move)
    if move.type == "answer":
        return _("Answer with {card}", card=card_name(move.card, position.variant))
    if move.type == "discard":
        return _("Discard {card}", card=card_name(move.card, position.variant))
    if move.type == "draw" and move.source == "discard":
        top = card_name(position.discard[0], position.variant)
        return _("Take {card} from the discards", card=top)
    if move.type == "draw":
        return _("Draw from the deck")
    if move.type == "trade":
        return _("Trade 1 Resilience for a card")
    if move.type == "suffer":
        return _suffering(position)
    return _("End turn") if position.phase == "play" else _("Stop drawing")


def _playing(position: Position, move: PlayCard) -> str:
    card = card_name(move.card, position.variant)
    if move.target is None:
        return _("Play {card}", card=card)
    who = name_at(position, move.target)
    if move.card in WEAPONS:
        return _("Attack {who} with {card}", who=who, card=card)
    if move.removes:
        return _("Make {who} lose {card}", who=who, card=card_name(move.removes))
    return _("Play {card} on {who}", who=who, card=card)


def _suffering(position: Position) -> str:
    if position.phase != "bushido":
        return ngettext("Take {n} wound", "Take {n} wounds", wounds_faced(position))
    return _("Discard Bushido") if position.is_lone_shogun(position.turn) else _("Lose 1 Honor")
