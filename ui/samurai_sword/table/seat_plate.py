"""One seat at the table: its character, its figures, its Properties, and how it can be hit."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel

from bosque import Option
from rules.samurai_sword.content.cards import card_name, card_text, with_copies
from rules.samurai_sword.content.characters import CHARACTERS, ability, full_resilience
from rules.samurai_sword.content.roles import TEAM_OF, role_name
from rules.samurai_sword.names import full_name
from rules.samurai_sword.prompts.prompt import Reply
from rules.samurai_sword.state import SeenPlayer
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.card_art import CARD_ICONS
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.samurai_sword.table.faces import FaceButton
from ui.samurai_sword.translation import _
from ui.theme import px
from ui.widgets import Item, Text, column
from ui.widgets.layout import restyle

SEAT_KEYS = "ABCDEFG"
#: A plate that is narrower than usual is taller, for its text to wrap.
USUAL_WIDTH, HEIGHT, TALLER = 212, 128, 156
MARGIN, CHIP_WIDTH = 8, 28


def chips(player: SeenPlayer, room: int) -> list[tuple[str, str, str]]:
    """Icon, text and colour. Short of room, the Properties lose their names, and then Harmless."""
    for harmless, named in ((_("Harmless"), True), (_("Harmless"), False), ("", False)):
        row = [("sleep", harmless, theme.HARM_TEXT)] if player.harmless else []
        for card, n in Counter(player.in_play).items():
            text = with_copies(card_name(card) if named else "", n).strip()
            colour = theme.SIDES[2] if card == "bushido" else art.card_colour(card)
            row.append((CARD_ICONS[card], text, colour))
        words = "".join(text for _icon, text, _colour in row)
        if px(CHIP_WIDTH) * len(row) + theme.text_width(words, theme.font(theme.SMALL)) <= room:
            break
    return row


class SeatPlate(FaceButton):
    def __init__(self, hot_seat: HotSeat, seat: int) -> None:
        super().__init__(column(gap=5, margins=(MARGIN, 7, MARGIN, 6)))
        self._hot_seat, self._seat = hot_seat, seat

    def refresh(self, width: int) -> None:
        view, choices = self._hot_seat.view, self._hot_seat.prompt.choices
        aim = choices[self._seat] if choices else Option[Reply]("", "")
        player, is_target = view.seats[self._seat], bool(aim.reply and not aim.closed)
        self._describe(view, player, aim)
        rims = {} if view.over else {view.turn: "attack", view.active: "active"}
        rim = "target" if is_target else rims.get(self._seat, "plain")
        restyle(self, rim=rim, open=is_target, harmless=player.harmless)
        size = QSize(width, px(HEIGHT if width >= px(USUAL_WIDTH) else TALLER))
        if not self.needs_redrawing(size, player, is_target, aim.cost, aim.about):
            return
        with self.face.redrawn():
            self._name(player, is_target)
            self._figures(player, full_resilience(player.character, view.variant))
            if aim.cost:
                box = self.face.card("aim", theme.GROUND, margins=2).column(gap=0)
                art.centred(box, aim.cost, theme.GOOD if is_target else theme.HARM_TEXT, 12)
                art.centred(box, aim.about, theme.DIM, 10)
            else:
                self.face.prose(ability(player.character, view.variant), size=theme.SMALL)
            self._properties(player)

    def _describe(self, view: View, player: SeenPlayer, aim: Option[Reply]) -> None:
        figures = _(
            "Resilience {resilience}, Honor {honour}, cards {cards}",
            resilience=player.resilience,
            honour=player.honour,
            cards=len(player.hand),
        )
        role = role_name(player.role, player.stars) if player.role else ""
        name = [*filter(None, (full_name(view, self._seat), role, figures))]
        lines = [ability(player.character, view.variant)]
        lines += [f"{card_name(card)}: {card_text(card)}" for card in dict.fromkeys(player.in_play)]
        if player.harmless:
            lines.append(_("Harmless: no Weapon, Battle Cry or Jujutsu affects this seat."))
        run = partial(self._hot_seat.reply, aim.reply)
        self.present(Item(f"seat.{self._seat}", run=run, tip="\n".join(name + lines)))
        said = f"{aim.cost}. {aim.about}" if aim.cost else " ".join([aim.closed, *lines]).strip()
        self.setAccessibleName(". ".join(name))
        self.setAccessibleDescription(said)

    def _name(self, player: SeenPlayer, is_target: bool) -> None:
        line = self.face.row("name", gap=5)
        if is_target:
            badge: QLabel = line.place(
                "key", lambda: Text(SEAT_KEYS[self._seat], face=theme.font(bold=True))
            )
        else:
            badge = art.icon(line, art.ROLE_ICONS.get(player.role or "", "help"), theme.GROUND, 14)
        team = TEAM_OF[player.role] if player.role else "none"
        restyle(badge, badge="target" if is_target else team)
        badge.setAlignment(theme.CENTRE)
        badge.setFixedSize(px(22), px(22))
        ink = theme.DIM if player.harmless else theme.TEXT
        is_wide = self.width() >= px(USUAL_WIDTH)
        line.text(
            CHARACTERS[player.character].name, ink, theme.font(16 if is_wide else 14, serif=True)
        )
        aside = player.name or (role_name(player.role, player.stars) if player.role else "")
        line.text(aside, theme.DIM, theme.font(theme.SMALL), stretch=1).setAlignment(theme.RIGHT)
        icon, colour = ("robot-outline", theme.FAINT) if player.bot else ("account", theme.SIDES[0])
        if is_wide:
            art.icon(line, icon, colour, 15)

    def _figures(self, player: SeenPlayer, full: int) -> None:
        line, bold = self.face.row("figures", gap=1), theme.font(15, bold=True)
        for _heart in range(player.resilience):
            art.icon(line, art.RESILIENCE, theme.HARM, 15)
        for _wound in range(player.resilience, full):
            art.icon(line, "heart-outline", theme.FAINT, 15)
        for icon, colour, figure in (
            (art.HONOUR, theme.ACCENT, player.honour),
            (art.HAND, theme.DIM, len(player.hand)),
        ):
            line.space()
            art.icon(line, icon, colour, 15)
            line.text(str(figure), face=bold)

    def _properties(self, player: SeenPlayer) -> None:
        self.face.space()
        line = self.face.row("properties", gap=2)
        for icon, text, colour in chips(player, self.width() - px(2 * MARGIN)):
            chip = line.card(icon, theme.GROUND, margins=3).row(gap=1)
            art.icon(chip, icon, colour, 14)
            if text:
                chip.text(text, colour, theme.font(theme.SMALL))
        line.space()
