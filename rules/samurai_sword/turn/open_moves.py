"""The moves that are open to the deciding seat. `refusals.py` says why the others are not."""

from functools import cache

from rules.samurai_sword.actions import (
    Answer,
    Discard,
    Draw,
    EndPhase,
    PlayCard,
    Suffer,
    Trade,
    TurnAction,
)
from rules.samurai_sword.content.cards import AIMED, WEAPONS
from rules.samurai_sword.state import Position
from rules.samurai_sword.turn.combat import difficulties, reach, weapons_allowed
from rules.samurai_sword.turn.phases import can_trade

SUFFER, TRADE, END_PHASE = Suffer(), Trade(), EndPhase()


@cache
def playing(card: str, target: int | None = None, removes: str | None = None) -> PlayCard:
    """Cached, because validating each move at every decision slows a forecast by a sixth."""
    return PlayCard(card=card, target=target, removes=removes)


def open_moves(position: Position) -> list[TurnAction]:
    """The position must show the deciding seat's hand."""
    cards = dict.fromkeys(filter(None, position.seats[position.turn].hand))
    match position.phase:
        case "play":
            moves: list[TurnAction] = [
                *_attacks(position, [card for card in cards if card in WEAPONS])
            ]
            for card in cards:
                if card not in WEAPONS and card != "parry":
                    moves += _ways_to_play(position, card)
            if position.variant == "published" and can_trade(position):
                moves.append(TRADE)
            return [*moves, END_PHASE]
        case "answer" | "bushido":
            return [*[Answer(card=card) for card in cards if answers(position, card)], SUFFER]
        case "discard":
            return [Discard(card=card) for card in cards]
        case "draw":
            return [Draw(source="deck"), Draw(source="discard")]
        case "extra-draw":
            return [TRADE, END_PHASE]
    return []


def wants_weapon(position: Position) -> bool:
    """Whether what must be answered asks for a Weapon, and not for a Parry."""
    return position.phase == "bushido" or position.played[0] == "jujutsu"


def answers(position: Position, card: str) -> bool:
    """Whether the deciding seat may answer with this card (E-4, R-12)."""
    if wants_weapon(position):
        return card in WEAPONS
    player = position.seats[position.turn]
    by_ability = player.character == "hanzo" and card in WEAPONS and len(player.hand) > 1
    return card == "parry" or by_ability


def has_weapons_left(position: Position) -> bool:
    return position.weapons_played < weapons_allowed(position, position.active)


def bushido_in_play(position: Position) -> bool:
    return any("bushido" in player.in_play for player in position.seats)


def _attacks(position: Position, weapons: list[str]) -> list[PlayCard]:
    if not (weapons and has_weapons_left(position)):
        return []
    attacker = position.seats[position.turn]
    totals = [(seat, sum(terms)) for seat, terms in difficulties(position, position.turn).items()]
    reaches = [(weapon, reach(attacker, weapon)) for weapon in weapons]
    return [
        playing(card, seat) for card, most in reaches for seat, total in totals if total <= most
    ]


def _ways_to_play(position: Position, card: str) -> list[PlayCard]:
    if card not in AIMED:
        return [playing(card)]
    if card == "bushido":
        everyone = range(len(position.seats))
        return [] if bushido_in_play(position) else [playing(card, seat) for seat in everyone]
    moves = []
    for seat, player in enumerate(position.seats):
        if seat != position.turn:
            if player.hand or card == "breathing":
                moves.append(playing(card, seat))
            if card == "geisha":
                moves += [playing(card, seat, shown) for shown in dict.fromkeys(player.in_play)]
    return moves
