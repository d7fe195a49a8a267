"""What the bot would do in a person's seat, and why. It knows only what that seat does."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bosque import Table
from bosque.simulation.autoplay import events_so_far
from rules.samurai_sword.actions import Move, PlayCard
from rules.samurai_sword.bot.player import Appraisal, SwordBot
from rules.samurai_sword.bot.reasons import reason_for
from rules.samurai_sword.content.cards import WEAPONS, card_name
from rules.samurai_sword.events import Event, as_seen_by
from rules.samurai_sword.prompts.open_moves import open_moves
from rules.samurai_sword.prompts.prompt import suffering
from rules.samurai_sword.translation import _
from rules.samurai_sword.views.names import name_at
from rules.samurai_sword.views.view import View, view


class Hint(NamedTuple):
    move: Move
    advice: str
    reason: str


def hint(seen: View, events: Sequence[Event]) -> Hint:
    """For the seat that must decide, from its own view and the events as it saw them."""
    bot, moves = SwordBot(seen.turn), open_moves(seen)
    for event in events:
        bot.observe(event)
    # The same luck as `bot_move`, so that it is the very move that a bot would make.
    chosen = bot.choose(seen, moves, Random(len(events)))
    move = next(each for each in moves if each == chosen)
    return Hint(
        move, _advice(seen, move), reason_for(Appraisal(seen, seen.turn, bot.grudges), move)
    )


def hint_at(table: Table, seat: int) -> Hint | None:
    """None if the seat has no move to make."""
    seen = view(table.state, seat)
    if seen.over or seen.reading or seen.turn != seat:
        return None
    return hint(seen, [as_seen_by(event, seat) for event in events_so_far(table)])


def _advice(seen: View, move: Move) -> str:
    if move.type == "play":
        return _playing(seen, move)
    if move.type == "answer":
        return _("Answer with {card}", card=card_name(move.card, seen.variant))
    if move.type == "discard":
        return _("Discard {card}", card=card_name(move.card, seen.variant))
    if move.type == "draw" and move.source == "discard":
        return _("Take {card} from the discards", card=card_name(seen.discard[0], seen.variant))
    if move.type == "draw":
        return _("Draw from the deck")
    if move.type == "trade":
        return _("Trade 1 Resilience for a card")
    if move.type == "suffer":
        return suffering(seen)
    return _("End turn") if seen.phase == "play" else _("Stop drawing")


def _playing(seen: View, move: PlayCard) -> str:
    card = card_name(move.card, seen.variant)
    if move.target is None:
        return _("Play {card}", card=card)
    who = name_at(seen, move.target)
    if move.card in WEAPONS:
        return _("Attack {who} with {card}", who=who, card=card)
    return _("Play {card} on {who}", who=who, card=card)
