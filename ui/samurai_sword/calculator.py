"""Scores a game played with real cards. It touches nothing in the game on the table."""

from functools import partial
from typing import Any

from bosque import RuleError
from rules.samurai_sword.roles import (
    MOST_PLAYERS,
    ROLES,
    STARS,
    Role,
    role_name,
    starting_honour,
    team_name,
    teams,
)
from rules.samurai_sword.scoring import Standing, fault_in_ending, score_real_game
from rules.samurai_sword.state import Ending
from ui import theme
from ui.samurai_sword import art
from ui.samurai_sword.score_sheet import ScoreSheet
from ui.samurai_sword.words import _
from ui.widgets import (
    STRETCH,
    Button,
    Field,
    Item,
    Panel,
    Stepper,
    Strip,
    Text,
    choice,
    column,
    row,
    scrolling,
)
from ui.widgets.layout import caption

ROLE_CARDS: list[tuple[Role, int | None]] = [
    ("shogun", None),
    ("samurai", None),
    *(("ninja", stars) for stars in STARS),
    ("ronin", None),
]
MOST_HONOUR, COLUMN = 40, 74


def usual_standings(players: int) -> list[Standing]:
    stars = iter(STARS)
    return [
        Standing(role, starting_honour(role, players), 0, next(stars) if role == "ninja" else None)
        for role in ROLES[players]
    ]


class PlayerRow(Panel):
    def __init__(self, n: int, calculator: "Calculator") -> None:
        self._n, self._edit = n, partial(calculator.edit, n)
        self.name = Field(f"calc.name.{n}", _("Name"))
        self.name.textEdited.connect(calculator.refresh)
        self._role = Button(Item(""), 24)
        self._role.setFixedWidth(116)
        self._honour = Stepper(
            f"calc.honour.{n}",
            _("Honor"),
            (0, MOST_HONOUR),
            lambda value: self._edit(honour=value),
            art.HONOUR,
        )
        self._daimyo = Stepper(
            f"calc.daimyo.{n}",
            _("Daimyo"),
            (0, 3),
            lambda value: self._edit(daimyo=value),
            art.CARD_ICONS["daimyo"],
        )
        for stepper in (self._honour, self._daimyo):
            stepper.setFixedWidth(COLUMN)
        super().__init__(row((self.name, 1), self._role, self._honour, self._daimyo, gap=10))

    def present(self, standing: Standing) -> None:
        names = {n: role_name(*card) for n, card in enumerate(ROLE_CARDS)}
        chosen = ROLE_CARDS.index((standing.role, standing.stars))
        self._role.present(choice(f"calc.role.{self._n}", names, chosen, self._set_role))
        self._honour.present(standing.honour)
        self._daimyo.present(standing.daimyo)

    def _set_role(self, index: int) -> None:
        role, stars = ROLE_CARDS[index]
        self._edit(role=role, stars=stars)


class Calculator(Panel):
    def __init__(self, players: int) -> None:
        super().__init__()
        self._standings, self._ending = usual_standings(players), Ending()
        self._sizes, self._endings = Strip(24), Button(Item(""), 24)
        self._rows = [PlayerRow(n, self) for n in range(MOST_PLAYERS)]
        self.fault, self._sheet = Text(colour=theme.HARM_TEXT, wrap=True), ScoreSheet("calc.score")
        self.fault.setAlignment(theme.CENTRE)
        captions = [caption(text) for text in (_("Role"), _("Honor"), _("Daimyo"))]
        for label, width in zip(captions, (116, COLUMN, COLUMN), strict=True):
            label.setFixedWidth(width)
        form = column(
            row(Text(_("Players"), theme.DIM), (self._sizes, 1), self._endings, gap=10),
            row((caption(_("A game played with real cards")), 1), *captions, gap=10),
            *self._rows,
            gap=4,
            margins=12,
        )
        page = column(Panel(form, theme.PANEL, 10), self.fault, self._sheet, STRETCH, gap=8)
        self.setLayout(column(scrolling(Panel(page))))
        self.refresh()

    def edit(self, n: int, **changes: Any) -> None:
        self._standings[n] = self._standings[n]._replace(**changes)
        self.refresh()

    def _resize(self, players: int) -> None:
        if players != len(self._standings):
            self._standings, self._ending = usual_standings(players), Ending()
            self.refresh()

    def _end(self, ending: Ending) -> None:
        self._ending = ending
        self.refresh()

    def _ending_item(self) -> Item:
        players = len(self._standings)
        endings = {"plain": (Ending(), _("An ordinary ending"))}
        for team in teams(players):
            name = team_name(team)
            strike, master = Ending(deadly_strike=team), Ending(sword_master=team)
            endings[f"strike.{team}"] = strike, _("Deadly Strike: {team}", team=name)
            endings[f"master.{team}"] = master, _("Sword Master: {team}", team=name)
        items = [
            Item(id, text, partial(self._end, ending), on=ending == self._ending)
            for id, (ending, text) in sorted(endings.items(), key=lambda row: row[0] != "plain")
            if not fault_in_ending(ending, players)
        ]
        chosen = next(item.text for item in items if item.on)
        return Item("calc.ending", chosen, menu=lambda: items)

    def refresh(self) -> None:
        players = len(self._standings)
        self._sizes.present(
            [
                Item(
                    f"calc.players.{n}",
                    str(n),
                    partial(self._resize, n),
                    on=n == players,
                    look="chip",
                )
                for n in ROLES
            ]
        )
        self._endings.present(self._ending_item())
        for n, line in enumerate(self._rows):
            line.setVisible(n < players)
            if n < players:
                line.present(self._standings[n])
        try:
            score = score_real_game(self._standings, self._ending)
        except RuleError as error:
            self.fault.say(str(error))
        else:
            self.fault.say("")
            self._sheet.present(score, [line.name.text().strip() for line in self._rows[:players]])
        self.fault.setVisible(bool(self.fault.text()))
        self._sheet.setVisible(not self.fault.text())
