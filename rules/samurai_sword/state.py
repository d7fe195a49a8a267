"""The table: what every seat has, the piles, and the decision that play is waiting for."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import Model
from bosque.model import Label
from rules.samurai_sword.content.cards import Variant
from rules.samurai_sword.content.fields import ANY_CASE, CardId, CharacterId, Count, Stars
from rules.samurai_sword.content.roles import FEWEST_PLAYERS, MOST_PLAYERS, Role, Team
from rules.samurai_sword.content.variants import OptionalRule

#: What `turn` must decide. Play never stops at "recover", where a scenario may begin.
Phase = Literal["recover", "bushido", "draw", "extra-draw", "play", "answer", "discard", "over"]


class SeenPlayer(Model):
    """A seat as somebody sees it. What they can't see is None."""

    role: Role | None
    stars: int | None = None
    character: CharacterId
    honour: int
    resilience: int
    hand: tuple[CardId | None, ...] = ()
    in_play: tuple[CardId, ...] = ()
    name: Label = ""
    bot: bool = False

    @property
    def harmless(self) -> bool:
        """SS-14."""
        return not (self.resilience and self.hand)


class Player(SeenPlayer):
    role: Role
    hand: tuple[CardId, ...] = ()


class Ending(Model):
    cause: Annotated[Literal["honour", "last-standing"], ANY_CASE] = "honour"
    #: SS-24: the team that wins whatever the score.
    sword_master: Annotated[Team, ANY_CASE] | None = None
    #: SS-27: the team that ended the game by defeating one of its own.
    deadly_strike: Annotated[Team, ANY_CASE] | None = None


class Standing(Model):
    """What one player has when a game ends."""

    name: Label = ""
    role: Annotated[Role, ANY_CASE]
    stars: Stars | None = None
    honour: Count
    daimyo: Count = 0


class RealGame(Model):
    """The calculator's figures. While they are being typed, they may be of no possible game."""

    players: Annotated[
        tuple[Standing, ...], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    ]
    ending: Ending = Ending()

    def with_player(self, n: int, **changes: object) -> "RealGame":
        players = list(self.players)
        players[n] = players[n].but(**changes)
        return self.but(players=tuple(players))


class Position(Model):
    """What a state and a view share. A rule that needs no secret works on either."""

    title: Label = ""
    variant: Variant = "published"
    #: The seat that must decide.
    turn: int = 0
    #: The seat whose turn of four phases it is.
    active: int = 0
    phase: Phase = "recover"
    weapons_played: int = 0
    seats: tuple[SeenPlayer, ...]
    deck: tuple[CardId | None, ...]
    discard: tuple[CardId, ...] = ()
    played: tuple[CardId, ...] = ()
    ending: Ending | None = None
    #: Kept with the game, but no part of it.
    calculator: RealGame | None = None
    #: V-7: the rules that this table does without.
    left_out: tuple[OptionalRule, ...] = ()
    #: Whether play waits for people to read their roles, at every deal.
    briefing: bool = False
    #: The seats that it is waiting for.
    reading: tuple[int, ...] = ()

    @property
    def has_sword_master(self) -> bool:
        """Whether SS-24 applies."""
        return len(self.seats) > 3 and "sword-master" not in self.left_out

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def clockwise_from(self, seat: int) -> list[int]:
        """Every seat, starting with this one."""
        return [*range(seat, len(self.seats)), *range(seat)]

    def is_lone_shogun(self, seat: int) -> bool:
        """SS-29: of three players, the Shogun has no Samurai and is made stronger."""
        return seat == 0 and len(self.seats) == 3


class State(Position):
    seats: tuple[Player, ...]
    deck: tuple[CardId, ...]
    #: How many deals came before this one. People change seats at each.
    deal: int = 0
    #: How far round the table they have moved since the first.
    moved_round: int = 0


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
