"""The count at the end (SS-24 to SS-28), for a game played here or with real cards."""

from collections.abc import Container, Sequence

from bosque import Model, RuleError
from rules.samurai_sword.content.cards import CARDS
from rules.samurai_sword.content.roles import (
    MULTIPLIERS,
    ROLES,
    STARS,
    TEAM_OF,
    Role,
    Team,
    fault_in_roles,
    starting_honour,
    teams,
)
from rules.samurai_sword.state import Ending, RealGame, Standing, State
from rules.samurai_sword.translation import _

DEADLY_STRIKE = 3
#: SS-28: the earlier team wins a tie.
TIE_ORDER: tuple[Team, ...] = ("ninja", "shogun", "ronin")


class PlayerScore(Model):
    role: Role
    stars: int | None
    honour: int
    multiplier: int
    daimyo: int
    points: int


class Score(Model):
    players: tuple[PlayerScore, ...]
    totals: dict[Team, int]
    winner: Team
    #: The teams that equalled the winner's total, and lost on the tie-break.
    tied: tuple[Team, ...]
    ending: Ending


def multiplier(player: Standing, everyone: Sequence[Standing]) -> int:
    """SS-25."""
    if len(everyone) == 4 and player.role == "ninja":
        return 2 if player.stars == max(other.stars or 0 for other in everyone) else 1
    return MULTIPLIERS[len(everyone)].get(player.role, 1)


def _player_score(player: Standing, everyone: Sequence[Standing]) -> PlayerScore:
    times = multiplier(player, everyone)
    points = player.honour * times + (0 if player.role == "ronin" else player.daimyo)
    return PlayerScore(**player.model_dump(exclude={"name"}), multiplier=times, points=points)


def score(standings: Sequence[Standing], ending: Ending, left_out: Container[str] = ()) -> Score:
    if "daimyo" in left_out:  # V-7
        standings = [player.but(daimyo=0) for player in standings]
    players = tuple(_player_score(player, standings) for player in standings)
    totals = dict.fromkeys(teams(len(players)), 0)
    for player in players:
        totals[TEAM_OF[player.role]] += player.points
    if ending.deadly_strike:
        totals[ending.deadly_strike] -= DEADLY_STRIKE
    best = [team for team in TIE_ORDER if totals.get(team) == max(totals.values())]
    winner, *tied = [ending.sword_master] if ending.sword_master else best
    return Score(players=players, totals=totals, winner=winner, tied=tuple(tied), ending=ending)


def final_score(state: State) -> Score | None:
    if state.ending is None:
        return None
    standings = [
        Standing(role=p.role, stars=p.stars, honour=p.honour, daimyo=p.hand.count("daimyo"))
        for p in state.seats
    ]
    return score(standings, state.ending, state.left_out)


def fault_in_ending(ending: Ending, players: int, left_out: Container[str] = ()) -> str | None:
    """Why a game of this size can't have ended so, if it can't."""
    used = {"sword-master": ending.sword_master, "deadly-strike": ending.deadly_strike}
    if any(team and rule in left_out for rule, team in used.items()):
        return _("This table has left that ending out.")
    if ending.sword_master and players == 3:
        return _("With three players there is no Sword Master.")
    if ending.sword_master and ending.deadly_strike:
        return _("A Deadly Strike rules out a Sword Master.")
    if ending.sword_master == "ronin" and players < 5:
        return _("There is no Ronin with fewer than five players.")
    if ending.deadly_strike == "ronin" or (ending.deadly_strike == "shogun" and players == 3):
        return _("A Deadly Strike takes two players of one team.")
    return None


def as_dealt(players: int, names: Sequence[str] = ()) -> RealGame:
    """The figures that a game of this size starts with, for the calculator to start from."""
    stars, named = iter(STARS), iter(names)
    standings = (
        Standing(
            name=next(named, ""),
            role=role,
            stars=next(stars) if role == "ninja" else None,
            honour=starting_honour(role, players),
        )
        for role in ROLES[players]
    )
    return RealGame(players=tuple(standings))


def score_real_game(game: RealGame, left_out: Container[str] = ()) -> Score:
    """The score of figures that people typed. Raises RuleError if no game could end so."""
    standings, ending = game.players, game.ending
    fault = fault_in_roles([p.role for p in standings], [p.stars for p in standings])
    if fault := fault or fault_in_ending(ending, len(standings), left_out):
        raise RuleError(fault)
    if sum(player.daimyo for player in standings) > CARDS["daimyo"].copies:
        raise RuleError(_("The deck has only three Daimyo cards."))
    return score(standings, ending, left_out)
