"""The words and buttons over the hand: what is being decided, and the ways to decide it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.samurai_sword.actions import Move
from rules.samurai_sword.content.cards import AIMED, WEAPONS, card_name, card_text
from rules.samurai_sword.prompts.open_moves import wants_weapon
from rules.samurai_sword.turn.combat import weapons_allowed, wounds
from rules.samurai_sword.turn.phases import HAND_LIMIT
from rules.samurai_sword.views.names import name_at
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _, ngettext
from ui.widgets import Item

MOST_NAMED = 3


class Prompt(NamedTuple):
    title: str
    hint: str
    items: list[Item]


def heading(seating: Seating) -> str:
    view = seating.view
    if view.phase == "answer":  # With the players' names too, it would not fit.
        who, attacker = name_at(view, view.turn), name_at(view, view.active)
        card = card_name(view.played[0])
        return _("{who} faces {attacker}’s {card}", who=who, attacker=attacker, card=card)
    if view.phase == "bushido":
        return _("Bushido tests {who}", who=seating.name(view.turn))
    return _("{who}’s turn", who=seating.name(view.turn))


def prompt(seating: Seating) -> Prompt:
    """For the person who must decide."""
    items = [item for move in seating.moves if (item := _item(seating, move))]
    if seating.aimed is not None:
        items = [replace(item, keys=(str(n),)) for n, item in enumerate(items, start=1)]
    if len(items) > MOST_NAMED:  # Only a Geisha has so many, and the seat shows the same icons.
        items[1:] = [replace(item, text="") for item in items[1:]]
    return Prompt(heading(seating), seating.objection or _hint(seating), items)


def _hint(seating: Seating) -> str:
    view, card = seating.view, seating.picked
    if seating.aimed is not None:
        return _("What does {who} lose?", who=seating.name(seating.aimed))
    if card in WEAPONS:
        return _("Click a seat within reach, or press its letter.")
    if card and card in AIMED:
        return card_text(card) + " " + _("Pick a seat.")
    if card:
        return card_text(card)
    if view.phase in ("answer", "bushido"):
        if len(seating.moves) == 1:
            return _("You hold nothing that answers it.")
        return (
            _("Click a Weapon to give it up.")
            if wants_weapon(view)
            else _("Click a card to parry with it.")
        )
    if view.phase == "discard":
        extra = len(view.seats[view.turn].hand) - HAND_LIMIT
        return ngettext("Click {n} card to discard.", "Click {n} cards to discard.", extra)
    if view.phase == "draw":
        return _("Where does your first card come from?")
    if view.phase == "extra-draw":
        return _("You may trade Resilience for more cards now.")
    left = weapons_allowed(view, view.turn) - view.weapons_played
    if left <= 0:
        return _("Pick a card, or end the turn. No attacks left.")
    return ngettext("Pick a card. {n} attack left.", "Pick a card. {n} attacks left.", left)


def _item(seating: Seating, move: Move) -> Item | None:
    """A button for a move, unless a click on a card or a seat is the way to make it."""
    view = seating.view
    item = Item(move.type, run=partial(seating.session.do, move))
    if move.type == "play" and move.card == seating.picked:
        if move.target is None:
            return replace(
                item,
                text=_("Play it"),
                tip=_("Play {card}", card=card_name(move.card)),
                keys=("Return",),
                look="primary",
            )
        if move.target == seating.aimed:
            return _removal(item, move.removes)
    elif move.type == "answer" and move.card == "parry":
        return replace(item, text=_("Parry it"), keys=("Return",), look="primary")
    elif move.type == "suffer":
        only = len(seating.moves) == 1
        keys, text = ("Return", "S") if only else ("S",), _suffering(seating)
        return replace(item, text=text, keys=keys, look="primary" if only else "button")
    elif move.type == "draw" and move.source == "deck":
        text, tip = _("The deck"), _("Draw from the deck")
        return replace(item, id="draw.deck", text=text, tip=tip, icon=art.HAND, keys=("Return",))
    elif move.type == "draw":
        text, icon = card_name(view.discard[0]), art.CARD_ICONS[view.discard[0]]
        tip = _("Take {card} from the discards", card=text)
        return replace(item, id="draw.discard", text=text, tip=tip, icon=icon, keys=("X",))
    elif move.type == "trade" and not seating.picked:
        text, tip = _("Trade for a card"), _("Trade 1 Resilience for a card")
        return replace(item, text=text, tip=tip, icon="heart-minus", keys=("N",))
    elif move.type == "end_phase" and seating.aimed is None:
        text = _("End turn") if view.phase == "play" else _("Stop drawing")
        return replace(item, text=text, icon="skip-next", keys=("T",))
    return None


def _removal(item: Item, card: str | None) -> Item:
    """What a Geisha may take: a Property or, with none, a card from the hand."""
    if card is None:
        text, tip = _("From the hand"), _("Remove a random card from the hand")
        return replace(item, id="remove.hand", text=text, tip=tip, icon=art.HAND)
    text, tip = card_name(card), _("Remove {card} from play", card=card_name(card))
    return replace(item, id=f"remove.{card}", text=text, tip=tip, icon=art.CARD_ICONS[card])


def _suffering(seating: Seating) -> str:
    view = seating.view
    if view.phase == "bushido":
        return _("Discard Bushido") if view.is_lone_shogun(view.turn) else _("Lose 1 Honor")
    harm = wounds(view.seats[view.active], view.seats[view.turn], view.played[0])
    return ngettext("Take {n} wound", "Take {n} wounds", harm)
