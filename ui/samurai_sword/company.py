"""The left panel: the viewer's secret role, and who plays each seat."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rules.samurai_sword.actions import SetPlayer
from rules.samurai_sword.content.roles import MULTIPLIERS, ROLES, TEAM_OF, Role, role_name
from rules.samurai_sword.views.names import name_at
from ui import theme
from ui.samurai_sword.bot_player import BotPlayer
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import N_, _
from ui.widgets import STRETCH, Button, Field, Item, Panel, Text, column, row, scrolling
from ui.widgets.fields import in_turn
from ui.widgets.layout import caption, smooth_painter

GOALS = {
    "shogun": N_("Everyone knows you. Win Honor, and find out who is on your side."),
    "samurai": N_("You score with the Shogun, who doesn’t know who you are."),
    "ninja": N_("You score with the other Ninjas, whoever they are. Ties go to you."),
    "ronin": N_("You score alone, and Daimyo cards earn you nothing."),
}


def _multiplier(role: Role, players: int) -> str:
    if players == 4 and role == "ninja":
        return _("×2 with more stars, else ×1")
    return f"×{MULTIPLIERS[players].get(role, 1)}"


class Face(NamedTuple):
    icon: str
    colour: str
    above: str
    title: str
    text: str


class RoleCard(QWidget):
    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating = seating
        self.setObjectName("role")
        self.setAccessibleName(_("Role"))
        self.setFixedHeight(112)
        self._shown: Face | None = None

    def _face(self) -> Face:
        seating, seat = self._seating, self._seating.viewer
        if seat is None and seating.view.over:
            return Face("eye-outline", theme.DIM, "", _("Game over"), _("All roles are shown."))
        if seat is None or not (role := seating.view.seats[seat].role):
            text = _("Only the Shogun is known until the game ends.")
            return Face("eye-off-outline", theme.DIM, "", _("Secret roles"), text)
        return Face(
            art.ROLE_ICONS[role],
            art.TEAM_COLOURS[TEAM_OF[role]],
            _("You are {who}", who=seating.name(seat)),
            role_name(role, seating.view.seats[seat].stars),
            _(GOALS[role]),
        )

    def refresh(self) -> None:
        face = self._face()
        if face != self._shown:
            self._shown, words = face, (face.above, face.title, face.text)
            self.setAccessibleDescription("\n".join(filter(None, words)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (icon, colour, above, title, text), width = self._face(), self.width()
        with smooth_painter(self) as painter:
            theme.draw_box(painter, QRectF(self.rect()), theme.CARD, 10)
            theme.draw_box(painter, QRectF(12, 12, 46, 46), theme.faded(colour, 0.18), 23)
            theme.draw_glyph(painter, icon, QPointF(35, 35), 30, colour)
            theme.draw_text(painter, QRectF(68, 11, width - 78, 18), above, theme.DIM)
            place = QRectF(68, 28 if above else 20, width - 78, 30)
            theme.draw_text(painter, place, title, colour, theme.font(21, serif=True))
            art.draw_wrapped(
                painter, QRectF(12, 64, width - 24, 42), text, theme.DIM, 12, theme.LEFT
            )


class Company(Panel):
    def __init__(self, seating: Seating, bots: BotPlayer) -> None:
        self._seating, self._bots = seating, bots
        self._role, self._pace = RoleCard(seating), Button(bots.pace_item())
        players = len(seating.view.seats)
        self._rows = [
            (
                Text(),
                Field(f"name.{seat}", _("Name"), partial(self._name, seat)),
                Button(Item(f"player.{seat}"), 24),
            )
            for seat in range(players)
        ]
        in_turn([name for _character, name, _switch in self._rows])
        for character, _name, switch in self._rows:
            character.setFixedWidth(72)
            switch.setFixedWidth(88)
        roles = [
            row(
                Text(f"{ROLES[players].count(role)} {role_name(role)}", art.TEAM_COLOURS[team]),
                STRETCH,
                Text(_multiplier(role, players), theme.DIM),
            )
            for role, team in TEAM_OF.items()
            if role in ROLES[players]
        ]
        variant = Text(_("Rules: the summary’s variant"), theme.DIM)
        page = Panel(
            column(
                self._role,
                caption(_("Roles, and what their Honor counts")),
                Panel(column(*roles, gap=4, margins=10), theme.CARD, 8),
                caption(_("Who plays")),
                *(row(character, (name, 1), switch) for character, name, switch in self._rows),
                row(Text(_("Bots’ pace"), theme.DIM), STRETCH, self._pace, margins=(0, 4, 0, 0)),
                variant,
                STRETCH,
                margins=(10, 4, 10, 8),
            )
        )
        variant.setVisible(seating.view.variant == "summary")
        super().__init__(column(scrolling(page)))

    def _name(self, seat: int, name: str) -> None:
        self._seating.session.do(SetPlayer(seat=seat, name=name))

    def refresh(self) -> None:
        self._role.refresh()
        self._pace.present(self._bots.pace_item())
        for seat, (character, name, switch) in enumerate(self._rows):
            player = self._seating.view.seats[seat]
            who = name_at(self._seating.view, seat)
            character.say(who)
            name.setAccessibleName(_("Name of {who}’s player", who=who))
            name.present(player.name)
            # A menu, since one stray click on a switch would show a bot's hand.
            switch.present(
                Item(
                    f"player.{seat}",
                    _("Bot") if player.bot else _("Person"),
                    tip=_("Who plays {who}", who=who),
                    look="chip",
                    colour="" if player.bot else theme.SIDES[0],
                    menu=partial(self._players, seat, player.bot),
                )
            )

    def _players(self, seat: int, is_bot: bool) -> list[Item]:
        do = self._seating.session.do
        return [
            Item(id, text, partial(do, SetPlayer(seat=seat, bot=bot)), on=bot == is_bot)
            for id, text, bot in (("person", _("Person"), False), ("bot", _("Bot"), True))
        ]
