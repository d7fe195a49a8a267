"""The left panel: the viewer's secret role, and who plays each seat."""

from rules.samurai_sword.actions import SetPlayer
from rules.samurai_sword.content.roles import (
    ROLES,
    TEAM_OF,
    goal,
    multiplier_in_words,
    role_name,
)
from rules.samurai_sword.content.variants import rules_in_words
from rules.samurai_sword.names import full_name, name_at
from ui import theme
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.theme import px
from ui.widgets import Field, Item, choice, column
from ui.widgets.fields import in_turn
from ui.widgets.form import Form
from ui.widgets.layout import restyle


class PlayersPanel(Form):
    def __init__(self, hot_seat: HotSeat) -> None:
        super().__init__(column(margins=(10, 4, 10, 8)))
        self._hot_seat = hot_seat

    def present(self, pace: Item) -> None:
        view, players = self._hot_seat.view, len(self._hot_seat.view.seats)
        with self.redrawn():
            self._role(self.card("role", theme.CARD))
            self.caption(_("Roles, and what their Honor counts"))
            roles = self.card("roles", theme.CARD, margins=10)
            for role in dict.fromkeys(ROLES[players]):
                line, colour = roles.row(), art.TEAM_COLOURS[TEAM_OF[role]]
                line.text(f"{ROLES[players].count(role)} {role_name(role)}", colour, stretch=1)
                line.text(multiplier_in_words(role, players), theme.DIM)
            self.caption(_("Who plays"))
            in_turn([self._player(self.row("player"), seat) for seat in range(players)])
            line = self.row("pace")
            line.text(_("Bots’ pace"), theme.DIM, stretch=1)
            line.button(pace)
            self.prose(rules_in_words(view.variant, view.left_out))
            self.space()

    def _role(self, card: Form) -> None:
        view, seat = self._hot_seat.view, self._hot_seat.viewer
        team, you, icon = "none", "", "eye-off-outline"
        title, text = _("Secret roles"), _("Only the Shogun is known until the game ends.")
        if seat is not None and (role := view.seats[seat].role):
            team, icon, text = TEAM_OF[role], art.ROLE_ICONS[role], goal(role)
            you = _("You are {who}", who=full_name(view, seat))
            title = role_name(role, view.seats[seat].stars)
        elif view.over:
            icon, title, text = "eye-outline", _("Game over"), _("All roles are shown.")
        card.setObjectName("role")
        card.setAccessibleName(_("Role"))
        card.setMinimumHeight(px(112))
        head, colour = card.row(gap=10), art.TEAM_COLOURS.get(team, theme.DIM)
        emblem = art.icon(head, icon, colour, 30)
        emblem.setFixedSize(px(46), px(46))
        restyle(emblem, wash=team)
        words = head.column(gap=0, stretch=1)
        if you:
            words.text(you, theme.DIM)
        words.text(title, colour, theme.font(21, serif=True))
        card.prose(text)

    def _player(self, line: Form, seat: int) -> Field:
        view, do = self._hot_seat.view, self._hot_seat.session.do
        player, who = view.seats[seat], name_at(view, seat)
        line.text(who).setFixedWidth(px(72))
        name = line.field(
            f"name.{seat}", _("Name"), player.name, lambda text: do(SetPlayer(seat=seat, name=text))
        )
        name.setAccessibleName(_("Name of {who}’s player", who=who))
        # A menu, since one stray click on a switch would show a bot's hand.
        item = choice(
            f"player.{seat}",
            {"person": _("Person"), "bot": _("Bot")},
            "bot" if player.bot else "person",
            lambda kind: do(SetPlayer(seat=seat, bot=kind == "bot")),
            tip=_("Who plays {who}", who=who),
            colour="" if player.bot else theme.SIDES[0],
        )
        line.button(item).setFixedWidth(px(88))
        return name
