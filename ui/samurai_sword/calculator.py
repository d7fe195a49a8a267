"""Scores a game played with real cards. Its figures are saved, and touch nothing on the table."""

from dataclasses import replace
from functools import partial

from bosque import RuleError
from rules.samurai_sword.actions import SetCalculator
from rules.samurai_sword.content.cards import CARDS
from rules.samurai_sword.content.roles import ROLES, STARS, Role, role_name, team_name, teams
from rules.samurai_sword.content.variants import left_out_in_words
from rules.samurai_sword.state import Ending, RealGame, Standing
from rules.samurai_sword.turn.scoring import as_dealt, fault_in_ending, score_real_game
from ui import theme
from ui.samurai_sword.card_art import CARD_ICONS
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.score_sheet import ScoreSheet
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.theme import px
from ui.widgets import Field, Item, Stepper, choice, column
from ui.widgets.fields import in_turn
from ui.widgets.form import Form
from ui.widgets.layout import caption

ROLE_CARDS: list[tuple[Role, int | None]] = [
    ("shogun", None),
    ("samurai", None),
    *(("ninja", stars) for stars in STARS),
    ("ronin", None),
]
MOST_HONOUR = 40
ROLE_COLUMN, COLUMN = 104, 74


def _ending_name(ending: Ending) -> str:
    if ending.deadly_strike:
        return _("Deadly Strike: {team}", team=team_name(ending.deadly_strike))
    if ending.sword_master:
        return _("Sword Master: {team}", team=team_name(ending.sword_master))
    return _("An ordinary ending")


class Calculator(Form):
    def __init__(self, hot_seat: HotSeat) -> None:
        super().__init__(column(gap=12))
        self._hot_seat = hot_seat

    @property
    def _game(self) -> RealGame:
        view = self._hot_seat.view
        return view.calculator or as_dealt(len(view.seats))

    def _keep(self, game: RealGame) -> None:
        if game != self._game:
            self._hot_seat.session.do(SetCalculator(calculator=game))

    def _edit(self, n: int, **changes: object) -> None:
        if n < len(self._game.players):  # An undo may have taken the row from under the typing.
            self._keep(self._game.with_player(n, **changes))

    def _resize(self, players: int) -> None:
        if players != len(self._game.players):
            self._keep(as_dealt(players, [player.name for player in self._game.players]))

    def _set_ending(self, ending: Ending) -> None:
        self._keep(self._game.but(ending=ending))

    def _ending_items(self) -> list[Item]:
        game, endings = self._game, {"plain": Ending()}
        for team in teams(len(game.players)):
            endings[f"strike.{team}"] = Ending(deadly_strike=team)
            endings[f"master.{team}"] = Ending(sword_master=team)
        return [
            Item(
                id,
                _ending_name(ending),
                partial(self._set_ending, ending),
                on=ending == game.ending,
            )
            for id, ending in endings.items()
            if not fault_in_ending(ending, len(game.players), self._hot_seat.view.left_out)
        ]

    def refresh(self) -> None:
        game, left_out = self._game, self._hot_seat.view.left_out
        with self.redrawn():
            figures = self.card(margins=(12, 4, 12, 12))
            figures.caption(_("A game played with real cards"))
            with (settings := figures.place("settings", art.FoldingRow)).redrawn():
                self._sizes(settings.row(stretch=1))
                ending = Item("calc.ending", _ending_name(game.ending), menu=self._ending_items)
                settings.button(ending, 24)
            heads = figures.row("heads")
            heads.place("head", partial(caption, _("Name")), 1)
            for text, width in (
                (_("Role"), ROLE_COLUMN),
                (_("Honor"), COLUMN),
                (_("Daimyo"), COLUMN),
            ):
                heads.place("head", partial(caption, text)).setFixedWidth(px(width))
            in_turn([self._player(figures.row(), *each) for each in enumerate(game.players)])
            figures.prose(left_out_in_words(left_out))
            try:
                score = score_real_game(game, left_out)
                names = [player.name for player in game.players]
                self.place("score", partial(ScoreSheet, "calc.score")).present(score, names)
            except RuleError as error:
                art.centred(self.row(), str(error), theme.HARM_TEXT, theme.BODY)
            self.space()

    def _sizes(self, line: Form) -> None:
        line.text(_("Players"), theme.DIM)
        for n in ROLES:
            item = Item(f"calc.players.{n}", str(n), partial(self._resize, n), look="chip")
            line.button(replace(item, on=n == len(self._game.players), tip=_("{n} players", n=n)))
        line.space()

    def _player(self, line: Form, n: int, player: Standing) -> Field:
        edit, own = partial(self._edit, n), (player.role, player.stars)
        name = line.field(f"calc.name.{n}", _("Name"), player.name, lambda text: edit(name=text))
        name.setAccessibleName(_("Name of player {n}", n=n + 1))
        roles = choice(
            f"calc.role.{n}",
            {place: role_name(*card) for place, card in enumerate(ROLE_CARDS)},
            ROLE_CARDS.index(own) if own in ROLE_CARDS else -1,
            lambda place: edit(role=ROLE_CARDS[place][0], stars=ROLE_CARDS[place][1]),
            text=role_name(*own),
            tip=_("Role of player {n}", n=n + 1),
        )
        line.button(roles).setFixedWidth(px(ROLE_COLUMN))
        honour = partial(
            Stepper,
            f"calc.honour.{n}",
            _("Honor of player {n}", n=n + 1),
            (0, MOST_HONOUR),
            lambda value: edit(honour=value),
            art.HONOUR,
        )
        line.place("honour", honour).present(player.honour)
        daimyo = partial(
            Stepper,
            f"calc.daimyo.{n}",
            _("Daimyo cards of player {n}", n=n + 1),
            (0, CARDS["daimyo"].copies),
            lambda value: edit(daimyo=value),
            CARD_ICONS["daimyo"],
        )
        line.place("daimyo", daimyo).present(player.daimyo)
        return name
