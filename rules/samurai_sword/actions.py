"""The moves. Each is made by the seat that must decide, so none names its player."""

from typing import Annotated, Literal

from bosque import Action
from bosque.model import Label
from rules.samurai_sword.content.fields import ANY_CASE, CardId, SeatNumber
from rules.samurai_sword.state import RealGame


class PlayCard(Action):
    type: Literal["play"] = "play"
    card: CardId
    target: SeatNumber | None = None
    #: The Property that a Geisha removes. With none, she takes a card from the hand.
    removes: CardId | None = None


class Answer(Action):
    """Give up a card to a Weapon, a Battle Cry, Jujutsu or Bushido."""

    type: Literal["answer"] = "answer"
    card: CardId


class Suffer(Action):
    """Give up no card, and take the wounds or lose the Honor."""

    type: Literal["suffer"] = "suffer"


class Draw(Action):
    """Where Ieyasu's first card comes from."""

    type: Literal["draw"] = "draw"
    source: Annotated[Literal["deck", "discard"], ANY_CASE]


class Trade(Action):
    """Nobunaga pays 1 Resilience for a card."""

    type: Literal["trade"] = "trade"


class EndPhase(Action):
    """Stop playing cards or, under V-3, stop drawing them."""

    type: Literal["end_phase"] = "end_phase"


class Discard(Action):
    type: Literal["discard"] = "discard"
    card: CardId


class Ready(Action):
    """A person has read their role. With no seat, the table stops waiting for anyone."""

    type: Literal["ready"] = "ready"
    seat: SeatNumber | None = None


class SetPlayer(Action):
    """Name whoever sits in a seat, or hand it to a bot or a person. It is open at any time."""

    type: Literal["set_player"] = "set_player"
    seat: SeatNumber
    name: Label | None = None
    bot: bool | None = None


class Rename(Action):
    type: Literal["rename"] = "rename"
    title: Label


class SetCalculator(Action):
    """Keep the figures of a game played with real cards. It is open at any time."""

    type: Literal["set_calculator"] = "set_calculator"
    calculator: RealGame


#: What the seat that must decide can do.
TurnAction = PlayCard | Answer | Suffer | Draw | Trade | EndPhase | Discard
AnyAction = TurnAction | Ready | SetPlayer | Rename | SetCalculator


def card_used(move: object) -> str | None:
    """The card that a move takes from the hand, if it takes one."""
    return move.card if isinstance(move, PlayCard | Answer | Discard) else None
