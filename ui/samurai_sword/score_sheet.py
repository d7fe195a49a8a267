"""A final score: the winner and why, and each team's sum."""

from collections.abc import Sequence

from bosque.words.text import plain
from rules.samurai_sword.content.roles import Team, team_name
from rules.samurai_sword.turn.scoring import Score
from rules.samurai_sword.views.score import ScoreLine, score_lines, who_wins, why_they_win
from ui import theme
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import column
from ui.widgets.form import Form
from ui.widgets.layout import restyle


def _line(card: Form, line: ScoreLine) -> None:
    ink = theme.HARM_TEXT if line.points < 0 else theme.TEXT
    rows = card.column(gap=1)
    head = rows.row()
    head.text(line.label, ink, stretch=1)
    head.text(plain(line.points), ink, theme.font(bold=True))
    rows.prose(line.how)


def _team(card: Form, score: Score, team: Team, names: Sequence[str]) -> None:
    colour, won, head = art.TEAM_COLOURS[team], team == score.winner, card.row()
    restyle(card, rim=team if won else "plain")
    art.icon(head, "trophy" if won else art.ROLE_ICONS[team], colour, 22)
    art.centred(head, team_name(team), colour, 15, serif=True).setAlignment(theme.LEFT)
    head.text(plain(score.totals[team]), face=theme.font(24, bold=True))
    for line in score_lines(score, team, names):
        _line(card, line)
    card.space()


class ScoreSheet(Form):
    def __init__(self, id: str) -> None:
        super().__init__(column(gap=10))
        self.setObjectName(id)
        self.setAccessibleName(_("Result"))

    def present(self, score: Score, names: Sequence[str]) -> None:
        with self.redrawn():
            art.centred(self, who_wins(score), art.TEAM_COLOURS[score.winner], 28, serif=True)
            art.centred(self, why_they_win(score), theme.TEXT, theme.BODY)
            teams = self.place("teams", art.FoldingRow)
            with teams.redrawn():
                for team in score.totals:
                    _team(teams.card(team, theme.CARD, stretch=1), score, team, names)
