"""A final score: the winner and why, and each team's sum."""

from collections.abc import Sequence

from bosque.words.text import plain
from rules.samurai_sword.content.roles import TEAM_OF, Team, role_name, team_name
from rules.samurai_sword.turn.scoring import DEADLY_STRIKE, PlayerScore, Score
from ui import theme
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import N_, _
from ui.widgets import column
from ui.widgets.form import Form
from ui.widgets.layout import restyle

WINS = {
    "shogun": N_("The Shogun’s team wins"),
    "ninja": N_("The Ninjas win"),
    "ronin": N_("The Ronin wins"),
}


def _reason(score: Score) -> str:
    if score.ending.sword_master:
        return _("Sword Master: the last player standing wins, whatever the score.")
    if not score.tied:
        return _("Victory of Honor: the highest score.")
    if score.winner == "ninja":
        return _("Tie-break: the Ninjas win any tie.")
    return _("Tie-break: the Shogun’s team wins a tie with the Ronin.")


def _sum(player: PlayerScore) -> str:
    text = _("{honour} Honor × {times}", honour=player.honour, times=player.multiplier)
    if not player.daimyo:
        return text
    if player.role == "ronin":
        return text + " " + _("({n} Daimyo: no points)", n=player.daimyo)
    return text + " " + _("+ {n} Daimyo", n=player.daimyo)


def _line(card: Form, who: str, points: int, how: str) -> None:
    ink, lines = theme.HARM_TEXT if points < 0 else theme.TEXT, card.column(gap=1)
    head = lines.row()
    head.text(who, ink, stretch=1)
    head.text(plain(points), ink, theme.font(bold=True))
    lines.prose(how)


def _team(card: Form, score: Score, team: Team, names: Sequence[str]) -> None:
    colour, won, head = art.TEAM_COLOURS[team], team == score.winner, card.row()
    restyle(card, rim=team if won else "plain")
    art.icon(head, "trophy" if won else art.ROLE_ICONS[team], colour, 22)
    art.centred(head, team_name(team), colour, 15, serif=True).setAlignment(theme.LEFT)
    head.text(plain(score.totals[team]), face=theme.font(24, bold=True))
    for player, name in zip(score.players, names, strict=True):
        if TEAM_OF[player.role] == team:
            who = " · ".join(filter(None, (role_name(player.role, player.stars), name)))
            _line(card, who, player.points, _sum(player))
    if team == score.ending.deadly_strike:
        _line(card, _("Deadly Strike"), -DEADLY_STRIKE, _("It ended between teammates"))
    card.space()


class ScoreSheet(Form):
    def __init__(self, id: str) -> None:
        super().__init__(column(gap=10))
        self.setObjectName(id)
        self.setAccessibleName(_("Result"))

    def present(self, score: Score, names: Sequence[str]) -> None:
        with self.redrawn():
            art.centred(self, _(WINS[score.winner]), art.TEAM_COLOURS[score.winner], 28, serif=True)
            art.centred(self, _reason(score), theme.TEXT, theme.BODY)
            teams = self.place("teams", art.FoldingRow)
            with teams.redrawn():
                for team in score.totals:
                    _team(teams.card(team, theme.CARD, stretch=1), score, team, names)
