"""A final score: the winner and why, and each team's sum."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque.text import plain
from rules.samurai_sword.content.roles import TEAM_OF, Team, role_name, team_name
from rules.samurai_sword.turn.scoring import DEADLY_STRIKE, PlayerScore, Score
from ui import theme
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets.layout import smooth_painter

TOP, HEAD, ROW, GAP = 82, 44, 44, 8
Row = tuple[str, str, str]


def reason(score: Score) -> str:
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


class ScoreSheet(QWidget):
    def __init__(self, id: str) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setAccessibleName(_("Result"))
        self._score: Score | None = None
        self._rows: dict[Team, list[Row]] = {}

    def present(self, score: Score, names: Sequence[str]) -> None:
        self._score, self._rows = score, {team: [] for team in score.totals}
        for player, name in zip(score.players, names, strict=True):
            who = " · ".join(filter(None, (role_name(player.role, player.stars), name)))
            self._rows[TEAM_OF[player.role]].append((who, _sum(player), str(player.points)))
        if team := score.ending.deadly_strike:
            strike = _("Deadly Strike"), _("It ended between teammates"), plain(-DEADLY_STRIKE)
            self._rows[team].append(strike)
        self.setFixedHeight(TOP + HEAD + ROW * max(map(len, self._rows.values())) + 6)
        said = [self._title(score), reason(score)]
        for team, rows in self._rows.items():
            said += [f"{team_name(team)} {score.totals[team]}", *(" ".join(row) for row in rows)]
        self.setAccessibleDescription("\n".join(said))
        self.update()

    @staticmethod
    def _title(score: Score) -> str:
        titles = {
            "shogun": _("The Shogun’s team wins"),
            "ninja": _("The Ninjas win"),
            "ronin": _("The Ronin wins"),
        }
        return titles[score.winner]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (score := self._score):
            return
        step = (self.width() + GAP) / len(self._rows)
        with smooth_painter(self) as painter:
            title, face = QRectF(0, 4, self.width(), 40), theme.font(28, serif=True)
            colour = art.TEAM_COLOURS[score.winner]
            theme.draw_text(painter, title, self._title(score), colour, face, theme.CENTRE)
            art.draw_wrapped(
                painter, QRectF(0, 46, self.width(), 24), reason(score), theme.TEXT, 13
            )
            for n, team in enumerate(self._rows):
                rect = QRectF(n * step, TOP, step - GAP, self.height() - TOP)
                self._paint_team(painter, rect, score, team)

    def _paint_team(self, painter: QPainter, rect: QRectF, score: Score, team: Team) -> None:
        colour, won = art.TEAM_COLOURS[team], team == score.winner
        theme.draw_box(painter, rect, theme.CARD, 10, colour if won else None, 2)
        icon = "trophy" if won else art.ROLE_ICONS[team]
        theme.draw_glyph(painter, icon, rect.topLeft() + QPointF(22, 24), 22, colour)
        head = QRectF(rect.x() + 38, rect.y() + 4, rect.width() - 50, HEAD - 4)
        name = head.adjusted(0, 0, -34, 0)
        art.draw_wrapped(painter, name, team_name(team), colour, 15, theme.LEFT, serif=True)
        total, large = plain(score.totals[team]), theme.font(24, bold=True)
        theme.draw_text(painter, head, total, theme.TEXT, large, theme.RIGHT)
        for n, (who, how, points) in enumerate(self._rows[team]):
            line = QRectF(rect.x() + 12, rect.y() + HEAD + n * ROW + 4, rect.width() - 24, 19)
            ink = theme.HARM_TEXT if points.startswith("−") else theme.TEXT
            theme.draw_text(painter, line.adjusted(0, 0, -24, 0), who, ink)
            theme.draw_text(painter, line, points, ink, theme.font(bold=True), theme.RIGHT)
            art.draw_wrapped(painter, line.translated(0, 18), how, theme.DIM, 12, theme.LEFT)
