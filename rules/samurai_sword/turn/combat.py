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
            min(place + 1, len(ring) - place),
            seats[seat].in_play.count("armor"),
            int(seats[seat].character == "benkei"),
        )
        for place, seat in enumerate(ring)
    }


def reach(attacker: SeenPlayer, weapon: str) -> int:
    return ANY_DIFFICULTY if attacker.character == "kojiro" else CARDS[weapon].reach


def weapons_allowed(position: Position, seat: int) -> int:
    """SS-12 and SS-29."""
    player = position.seats[seat]
    extra = (player.character == "goemon") + position.is_lone_shogun(seat)
    return 1 + player.in_play.count("focus") + extra


def wounds(attacker: SeenPlayer, target: SeenPlayer, card: str) -> int:
    """SS-17. Battle Cry and Jujutsu always do 1 (E-5)."""
    if CARDS[card].kind != "weapon":
        return 1
    extra = attacker.in_play.count("fast-draw") + (attacker.character == "musashi")
    return max(1, CARDS[card].wounds + extra - (target.character == "ginchiyo"))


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
