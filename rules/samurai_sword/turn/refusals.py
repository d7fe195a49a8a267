"""Why a move is not allowed, in words. Each function gives None for one that is."""

from functools import partial

from rules.samurai_sword.actions import PlayCard, TurnAction, card_used
from rules.samurai_sword.content.cards import AIMED, WEAPONS, card_name
from rules.samurai_sword.names import name_at
from rules.samurai_sword.state import Position
from rules.samurai_sword.translation import N_, _, ngettext
from rules.samurai_sword.turn.combat import difficulties, reach, weapons_allowed
from rules.samurai_sword.turn.open_moves import (
    answers,
    bushido_in_play,
    has_weapons_left,
    open_moves,
    wants_weapon,
)

#: For each phase, the types of move that it takes and what it is waiting for.
PHASES = {
    "bushido": ({"answer", "suffer"}, N_("{who} must answer Bushido first.")),
    "draw": ({"draw"}, N_("{who} must choose where to draw from first.")),
    "extra-draw": ({"trade", "end_phase"}, N_("{who} must finish drawing first.")),
    "play": ({"play", "trade", "end_phase"}, N_("{who} can only play cards or end the turn now.")),
    "answer": ({"answer", "suffer"}, N_("{who} must answer the attack first.")),
    "discard": ({"discard"}, N_("{who} must discard down to 7 cards first.")),
    "over": (set[str](), N_("The game is over.")),
}


def waiting_for(position: Position) -> str:
    if position.reading:
        return _("{who} must read their role first.", who=name_at(position, position.reading[0]))
    return _(PHASES[position.phase][1], who=name_at(position, position.turn))


def no_such_seat(position: Position, seat: object) -> str:
    last = len(position.seats) - 1
    return _("There is no seat “{seat}”: they go from 0 to {last}.", seat=seat, last=last)


def refusal(position: Position, move: TurnAction) -> str | None:
    if position.reading or move.type not in PHASES[position.phase][0]:
        return waiting_for(position)
    if move.type == "trade":
        return _trade_refusal(position)
    if move.type != "play" and move.type != "answer" and move.type != "discard":
        return None
    if move.card not in position.seats[position.turn].hand:
        who = name_at(position, position.turn)
        return _("{who} holds no {card}.", who=who, card=card_name(move.card, position.variant))
    if move.type == "play":
        return _card_refusal(position, move.card) or aim_refusal(position, move)
    return _answer_refusal(position, move.card) if move.type == "answer" else None


def why_unusable(position: Position, card: str) -> str | None:
    """Why the deciding seat can do nothing at all with a card in its hand."""
    if any(card_used(move) == card for move in open_moves(position)):
        return None
    if position.phase in ("answer", "bushido"):
        return _answer_refusal(position, card)
    if position.phase != "play":
        return waiting_for(position)
    if reason := _card_refusal(position, card):
        return reason
    if card in WEAPONS:
        return _("Nobody who can be attacked is within its reach.")
    return _("Nobody has a card for it to take.")


def _trade_refusal(position: Position) -> str | None:
    player = position.seats[position.turn]
    if player.character != "nobunaga":
        return _("Only Nobunaga trades Resilience for cards.")
    if position.variant == "summary" and position.phase == "play":
        return _("In this variant Nobunaga trades only as he draws.")
    return _("Nobunaga can't spend his last Resilience.") if player.resilience <= 1 else None


def _answer_refusal(position: Position, card: str) -> str | None:
    if answers(position, card):
        return None
    if wants_weapon(position):
        return _("Only a Weapon answers this.")
    if card in WEAPONS and position.seats[position.turn].character == "hanzo":
        return _("Hanzō can't parry with a Weapon that is his last card.")
    return _("Only a Parry answers this.")


def _card_refusal(position: Position, card: str) -> str | None:
    if card == "parry":
        return _("A Parry is only played in answer to an attack.")
    if card == "bushido" and bushido_in_play(position):
        return _("There is a Bushido in play already.")
    if card in WEAPONS and not has_weapons_left(position):
        return ngettext(
            "The turn’s {n} Weapon has been played.",
            "The turn’s {n} Weapons have been played.",
            weapons_allowed(position, position.turn),
        )
    return None


def aim_refusal(position: Position, move: PlayCard) -> str | None:
    """Why a card can't go where it is aimed."""
    card, seat = move.card, move.target
    name = partial(card_name, card, position.variant)  # Translating at every move slows forecasts.
    if move.removes and card != "geisha":
        return _("Only a Geisha removes a Property.")
    if card not in AIMED:
        return None if seat is None else _("{card} takes no target.", card=name())
    if seat is None:
        return _("{card} needs a target.", card=name())
    if seat >= len(position.seats):
        return no_such_seat(position, seat)
    if seat == position.turn and card != "bushido":
        return _("{card} must be aimed at another player.", card=name())
    if card in WEAPONS:
        return _attack_refusal(position, card, seat)
    target, who = position.seats[seat], name_at(position, seat)
    if move.removes:
        if move.removes not in target.in_play:
            return _(
                "{who} has no {card} in play.",
                who=who,
                card=card_name(move.removes, position.variant),
            )
    elif card in ("geisha", "diversion") and not target.hand:
        return _("{who} has no cards in hand.", who=who)
    return None


def _attack_refusal(position: Position, weapon: str, seat: int) -> str | None:
    difficulty = difficulties(position, position.turn).get(seat)
    if difficulty is None:
        return _("{who} is Harmless, and can't be attacked.", who=name_at(position, seat))
    if difficulty.total > (weapon_reach := reach(position.seats[position.turn], weapon)):
        return _(
            "{who} is at Difficulty {difficulty}, and {card} reaches {reach}.",
            who=name_at(position, seat),
            difficulty=difficulty.total,
            card=card_name(weapon, position.variant),
            reach=weapon_reach,
        )
    return None
