"""A final score in words: the winner and why, and the sum behind each team's points."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.samurai_sword.content.roles import TEAM_OF, Team, role_name
from rules.samurai_sword.translation import N_, _
from rules.samurai_sword.turn.scoring import DEADLY_STRIKE, PlayerScore, Score

WINS = {
    "shogun": N_("The Shogun’s team wins"),
    "ninja": N_("The Ninjas win"),
    "ronin": N_("The Ronin wins"),
}


class ScoreLine(NamedTuple):
    label: str
    points: int
    #: The sum or the rule that gives the points.
    how: str


def who_wins(score: Score) -> str:
    return _(WINS[score.winner])


def why_they_win(score: Score) -> str:
    if score.ending.sword_master:
        return _("Sword Master: the last player standing wins, whatever the score.")
    if not score.tied:
        return _("Victory of Honor: the highest score.")
    if score.winner == "ninja":
        return _("Tie-break: the Ninjas win any tie.")
    return _("Tie-break: the Shogun’s team wins a tie with the Ronin.")


def score_lines(score: Score, team: Team, names: Sequence[str]) -> list[ScoreLine]:
    """The lines that add up to a team's total. `names` has one for each seat, or an empty one."""
    lines = []
    for player, name in zip(score.players, names, strict=True):
        if TEAM_OF[player.role] == team:
            role = role_name(player.role, player.stars)
            label = f"{role} · {name}" if name else role
            lines.append(ScoreLine(label, player.points, _sum(player)))
    if team == score.ending.deadly_strike:
        lines.append(ScoreLine(_("Deadly Strike"), -DEADLY_STRIKE, _("It ended between teammates")))
    return lines


def _sum(player: PlayerScore) -> str:
    text = _("{honour} Honor × {times}", honour=player.honour, times=player.multiplier)
    if not player.daimyo:
        return text
    if player.role == "ronin":
        return text + " " + _("({n} Daimyo: no points)", n=player.daimyo)
    return text + " " + _("+ {n} Daimyo", n=player.daimyo)
