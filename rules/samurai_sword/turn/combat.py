"""Difficulty, wounds and defeat (SS-14 to SS-18)."""

from typing import NamedTuple

from rules.samurai_sword.content.cards import CARDS
from rules.samurai_sword.content.roles import TEAM_OF
from rules.samurai_sword.play import Play
from rules.samurai_sword.state import Position, SeenPlayer
from rules.samurai_sword.turn.deck import draw
from rules.samurai_sword.turn.ending import check_end

ANY_DIFFICULTY = 99


class Difficulty(NamedTuple):
    """The terms of SS-15's sum."""

    distance: int
    armor: int
    benkei: int

    @property
    def total(self) -> int:
        return self.distance + self.armor + self.benkei


def difficulties(position: Position, attacker: int) -> dict[int, Difficulty]:
    """For each seat that can be attacked at all. The Harmless are not counted."""
    seats = position.seats
    clockwise = (*range(attacker + 1, len(seats)), *range(attacker))
    ring = [seat for seat in clockwise if not seats[seat].harmless]
    return {
        seat: Difficulty(
            distance=min(place + 1, len(ring) - place),
            armor=seats[seat].in_play.count("armor"),
            benkei=1 if seats[seat].character == "benkei" else 0,
        )
        for place, seat in enumerate(ring)
    }


def reach(attacker: SeenPlayer, weapon: str) -> int:
    return ANY_DIFFICULTY if attacker.character == "kojiro" else CARDS[weapon].reach


def weapons_allowed(position: Position, seat: int) -> int:
    """SS-12 and SS-29."""
    player = position.seats[seat]
    allowed = 1 + player.in_play.count("focus")
    if player.character == "goemon":
        allowed += 1
    if position.is_lone_shogun(seat):
        allowed += 1
    return allowed


def wounds(attacker: SeenPlayer, target: SeenPlayer, card: str) -> int:
    """SS-17. Battle Cry and Jujutsu always do 1 (E-5)."""
    if CARDS[card].kind != "weapon":
        return 1
    dealt = CARDS[card].wounds + attacker.in_play.count("fast-draw")
    if attacker.character == "musashi":
        dealt += 1
    if target.character == "ginchiyo":
        dealt -= 1
    return max(1, dealt)


def wounds_faced(position: Position) -> int:
    """What the seat that must answer an attack takes, if it gives up no card."""
    seats = position.seats
    return wounds(seats[position.active], seats[position.turn], position.played[0])


def is_spared(player: SeenPlayer) -> bool:
    """Whether Battle Cry and Jujutsu skip this player."""
    return player.harmless or player.character == "chiyome"


def hit(play: Play, attacker: int, target: int, card: str) -> None:
    """In the order of R-6."""
    striker, victim = play.state.seats[attacker], play.state.seats[target]
    harm = wounds(striker, victim, card)
    lost = min(harm, victim.resilience)
    play.put(target, victim.but(resilience=victim.resilience - lost))
    play.note("wounded", target, value=lost)
    if lost == victim.resilience:
        _defeat(play, attacker, target)
    if CARDS[card].kind == "weapon":
        if victim.character == "ushiwaka":
            draw(play, target, harm if play.state.variant == "summary" else lost)  # V-5
        if striker.character == "tomoe":
            draw(play, attacker, 1)


def _defeat(play: Play, attacker: int, target: int) -> None:
    striker, victim = play.state.seats[attacker], play.state.seats[target]
    play.put(target, victim.but(honour=victim.honour - 1))
    play.put(attacker, striker.but(honour=striker.honour + 1))
    play.note("defeated", attacker, target)
    team = TEAM_OF[striker.role]
    check_end(play, betrayed=team if team == TEAM_OF[victim.role] else None)
