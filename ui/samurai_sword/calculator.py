"""Scores a game played with real cards. Its figures are saved, and touch nothing on the table."""

from collections.abc import Callable
from functools import partial

from bosque import RuleError
from rules.samurai_sword.actions import SetCalculator
from rules.samurai_sword.content.cards import CARDS
from rules.samurai_sword.content.roles import (
    MOST_PLAYERS,
    ROLES,
    STARS,
    Role,
    role_name,
    team_name,
    teams,
)
from rules.samurai_sword.state import Ending, RealGame, Standing
from rules.samurai_sword.turn.scoring import as_dealt, fault_in_ending, score_real_game
from ui import theme
from ui.samurai_sword.score_sheet import ScoreSheet
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import (
    STRETCH,
    Button,
    Field,
    Item,
    Panel,
    Stepper,
    Strip,
    Text,
    column,
    row,
    scrolling,
)
from ui.widgets.fields import in_turn
from ui.widgets.layout import caption

ROLE_CARDS: list[tuple[Role, int | None]] = [
    ("shogun", None),
    ("samurai", None),
    *(("ninja", stars) for stars in STARS),
    ("ronin", None),
]
MOST_HONOUR, ROLE_COLUMN, COLUMN = 40, 116, 80


def _ending_name(ending: Ending) -> str:
    if ending.deadly_strike:
        return _("Deadly Strike: {team}", team=team_name(ending.deadly_strike))
    if ending.sword_master:
        return _("Sword Master: {team}", team=team_name(ending.sword_master))
    return _("An ordinary ending")


class PlayerRow(Panel):
    def __init__(self, n: int, edit: Callable[..., None]) -> None:
        self._n, self._edit = n, edit
        self.name = Field(f"calc.name.{n}", _("Name"), lambda name: edit(name=name))
        self.name.setAccessibleName(_("Name of player {n}", n=n + 1))
        self._role = Button(Item(""), 24)
        self._role.setFixedWidth(ROLE_COLUMN)
        self._honour = Stepper(
            f"calc.honour.{n}",
            _("Honor of player {n}", n=n + 1),
            (0, MOST_HONOUR),
            lambda value: edit(honour=value),
            art.HONOUR,
        )
        self._daimyo = Stepper(
            f"calc.daimyo.{n}",
            _("Daimyo cards of player {n}", n=n + 1),
            (0, CARDS["daimyo"].copies),
            lambda value: edit(daimyo=value),
            art.CARD_ICONS["daimyo"],
        )
        for stepper in (self._honour, self._daimyo):
            stepper.setFixedWidth(COLUMN)
        super().__init__(row((self.name, 1), self._role, self._honour, self._daimyo, gap=10))

    def present(self, player: Standing) -> None:
        roles = [
            Item(
                str(n),
                role_name(role, stars),
                partial(self._edit, role=role, stars=stars),
                on=(role, stars) == (player.role, player.stars),
            )
            for n, (role, stars) in enumerate(ROLE_CARDS)
        ]
        chosen = role_name(player.role, player.stars)
        self._role.present(Item(f"calc.role.{self._n}", chosen, look="chip", menu=lambda: roles))
        self.name.present(player.name)
        self._honour.present(player.honour)
        self._daimyo.present(player.daimyo)


class Calculator(Panel):
    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating = seating
        self._sizes, self._endings = Strip(24), Button(Item(""), 24)
        self._sizes.present(self._size_items())  # Chips made later would come last for Tab.
        self._rows = [PlayerRow(n, partial(self._edit, n)) for n in range(MOST_PLAYERS)]
        in_turn([each.name for each in self._rows])
        self.fault, self._sheet = Text(colour=theme.HARM_TEXT, wrap=True), ScoreSheet("calc.score")
        self.fault.setAlignment(theme.CENTRE)
        captions = [caption(text) for text in (_("Role"), _("Honor"), _("Daimyo"))]
        for label, width in zip(captions, (ROLE_COLUMN, COLUMN, COLUMN), strict=True):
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

    @property
    def _game(self) -> RealGame:
        view = self._seating.view
        return view.calculator or as_dealt(len(view.seats))

    def _keep(self, game: RealGame) -> None:
        if game != self._game:
            self._seating.session.do(SetCalculator(calculator=game))

    def _edit(self, n: int, **changes: object) -> None:
        if n < len(self._game.players):  # An undo may have taken the row from under the typing.
            self._keep(self._game.with_player(n, **changes))

    def _resize(self, players: int) -> None:
        if players != len(self._game.players):
            self._keep(as_dealt(players, [player.name for player in self._game.players]))

    def _end(self, ending: Ending) -> None:
        self._keep(self._game.but(ending=ending))

    def _size_items(self) -> list[Item]:
        players = len(self._game.players)
        return [
            Item(
                f"calc.players.{n}", str(n), partial(self._resize, n), on=n == players, look="chip"
            )
            for n in ROLES
        ]

    def _ending_items(self) -> list[Item]:
        game, endings = self._game, {"plain": Ending()}
        for team in teams(len(game.players)):
            endings[f"strike.{team}"] = Ending(deadly_strike=team)
            endings[f"master.{team}"] = Ending(sword_master=team)
        return [
            Item(id, _ending_name(ending), partial(self._end, ending), on=ending == game.ending)
            for id, ending in endings.items()
            if not fault_in_ending(ending, len(game.players))
        ]

    def refresh(self) -> None:
        game = self._game
        self._sizes.present(self._size_items())
        self._endings.present(
            Item("calc.ending", _ending_name(game.ending), menu=self._ending_items)
        )
        for n, line in enumerate(self._rows):
            line.setVisible(n < len(game.players))
        for line, player in zip(self._rows, game.players, strict=False):
            line.present(player)
        try:
            self._sheet.present(score_real_game(game), [player.name for player in game.players])
            self.fault.say("")
        except RuleError as error:
            self.fault.say(str(error))
        self.fault.setVisible(bool(self.fault.text()))
        self._sheet.setVisible(not self.fault.text())
