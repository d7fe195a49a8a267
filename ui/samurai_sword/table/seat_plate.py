"""One seat at the table: its character, its figures, its Properties, and how it can be hit."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent

from rules.samurai_sword.content.cards import AIMED, WEAPONS, card_name, card_text
from rules.samurai_sword.content.characters import CHARACTERS, ability, full_resilience
from rules.samurai_sword.content.roles import TEAM_OF, role_name
from rules.samurai_sword.state import SeenPlayer
from rules.samurai_sword.turn.combat import difficulties, reach, wounds
from ui import theme
from ui.samurai_sword.seating import Seating
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _, ngettext
from ui.widgets import Button, Item
from ui.widgets.layout import smooth_painter

#: A plate is drawn at this size, and scaled to the room that it has.
PLATE = QSizeF(216, 124)
SEAT_KEYS = "ABCDEFG"
MARGIN, CHIP_GAP = 10, 3
INNER = PLATE.width() - 2 * MARGIN


class Chip(NamedTuple):
    icon: str
    text: str
    colour: str

    @property
    def width(self) -> float:
        return 22 + (theme.text_width(self.text, theme.font(theme.SMALL)) + 5 if self.text else 0)


def _property_chip(card: str, copies: int, named: bool) -> Chip:
    words = (card_name(card) if named else "", f"×{copies}" if copies > 1 else "")
    colour = theme.SIDES[2] if card == "bushido" else art.card_colour(card)
    return Chip(art.CARD_ICONS[card], " ".join(filter(None, words)), colour)


def chips(player: SeenPlayer) -> list[Chip]:
    """Short of room, the Properties lose their names, and then Harmless loses its own."""
    for harmless, named in ((_("Harmless"), True), (_("Harmless"), False), ("", False)):
        row = [Chip("sleep", harmless, theme.HARM_TEXT)] if player.harmless else []
        row += [_property_chip(card, n, named) for card, n in Counter(player.in_play).items()]
        if sum(chip.width + CHIP_GAP for chip in row) - CHIP_GAP <= INNER:
            break
    return row


def aim_lines(seating: Seating, seat: int) -> tuple[str, str] | None:
    """With a Weapon picked up: whether it can hit this seat, and the sum of the Difficulty."""
    view, weapon = seating.view, seating.picked
    if weapon is None or weapon not in WEAPONS or seat == view.turn or view.phase != "play":
        return None
    attacker, difficulty = view.seats[view.turn], difficulties(view, view.turn).get(seat)
    if difficulty is None:
        return _("Can’t be attacked"), _("Harmless players are not counted")
    if seating.plays_at(seat):
        harm = wounds(attacker, view.seats[seat], weapon)
        verdict = ngettext("{n} wound", "{n} wounds", harm)
    elif difficulty.total > reach(attacker, weapon):
        verdict = _("out of reach")
    else:
        verdict = _("no attack left")
    terms = (
        (difficulty.distance, _("distance")),
        (difficulty.armor, card_name("armor")),
        (difficulty.benkei, CHARACTERS["benkei"].name),
    )
    total = _("Difficulty {n}", n=difficulty.total)
    return f"{total} · {verdict}", " + ".join(f"{n} {word}" for n, word in terms if n)


class SeatPlate(Button):
    def __init__(self, seating: Seating, seat: int) -> None:
        super().__init__(Item(f"seat.{seat}"))
        self._seating, self._seat = seating, seat
        self._aim: tuple[str, str] | None = None
        self._is_target = False

    @property
    def _player(self) -> SeenPlayer:
        return self._seating.view.seats[self._seat]

    def refresh(self) -> None:
        seating, seat, player = self._seating, self._seat, self._player
        self._aim, self._is_target = aim_lines(seating, seat), bool(seating.plays_at(seat))
        figures = _(
            "Resilience {resilience}, Honor {honour}, cards {cards}",
            resilience=player.resilience,
            honour=player.honour,
            cards=len(player.hand),
        )
        lines = [ability(player.character, seating.view.variant), figures]
        lines += [f"{card_name(card)}: {card_text(card)}" for card in dict.fromkeys(player.in_play)]
        if player.harmless:
            lines.append(_("Harmless: no Weapon, Battle Cry or Jujutsu affects this seat."))
        if player.role:
            lines.insert(0, role_name(player.role, player.stars))
        tip = "\n".join([seating.name(seat), *lines])
        self.present(Item(f"seat.{seat}", seating.name(seat), partial(seating.aim, seat), tip=tip))
        self.setAccessibleDescription(". ".join(self._aim or lines))
        self.update()

    def _edge(self) -> tuple[str, float]:
        view = self._seating.view
        if self._is_target:
            return theme.TEXT if self.underMouse() or self.hasFocus() else theme.GOOD, 2
        if not view.over and self._seat == view.active:
            return theme.ACCENT, 2
        if not view.over and self._seat == view.turn:
            return theme.HARM, 2.5
        return theme.TEXT if self.hasFocus() else theme.LINE, 1

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.scale(rect.width() / PLATE.width(), rect.height() / PLATE.height())
        fill = theme.PANEL if self._player.harmless else theme.CARD
        theme.draw_box(painter, QRectF(QPointF(), PLATE), fill, 10, *self._edge())
        self._paint_name(painter)
        self._paint_figures(painter)
        self._paint_middle(painter)
        self._paint_chips(painter)

    def _paint_name(self, painter: QPainter) -> None:
        player, face = self._player, theme.font(16, serif=True)
        badge = QRectF(MARGIN, 7, 22, 22)
        if self._is_target and self._seating.picked in AIMED:
            theme.draw_box(painter, badge, theme.GOOD, 6)
            key, bold = SEAT_KEYS[self._seat], theme.font(bold=True)
            theme.draw_text(painter, badge, key, theme.GROUND, bold, theme.CENTRE)
        else:
            colour = art.TEAM_COLOURS[TEAM_OF[player.role]] if player.role else theme.FAINT
            theme.draw_box(painter, badge, colour, 11)
            icon = art.ROLE_ICONS[player.role] if player.role else "help"
            theme.draw_glyph(painter, icon, badge.center(), 15, theme.GROUND)
        name = CHARACTERS[player.character].name
        ink = theme.DIM if player.harmless else theme.TEXT
        theme.draw_text(painter, QRectF(38, 6, 110, 24), name, ink, face)
        left = 44 + theme.text_width(name, face)
        aside = QRectF(left, 7, PLATE.width() - 30 - left, 24)
        words = player.name or (role_name(player.role, player.stars) if player.role else "")
        theme.draw_text(painter, aside, words, theme.DIM, theme.font(theme.SMALL), theme.RIGHT)
        icon, colour = ("robot-outline", theme.FAINT) if player.bot else ("account", theme.SIDES[0])
        theme.draw_glyph(painter, icon, QPointF(PLATE.width() - 18, 18), 16, colour)

    def _paint_figures(self, painter: QPainter) -> None:
        player = self._player
        for n in range(full_resilience(player.character, self._seating.view.variant)):
            has = n < player.resilience
            icon, colour = (art.RESILIENCE, theme.HARM) if has else ("heart-outline", theme.FAINT)
            theme.draw_glyph(painter, icon, QPointF(19 + 18 * n, 43), 18, colour)
        art.draw_figure(painter, QPointF(122, 43), art.HONOUR, str(player.honour), theme.ACCENT, 15)
        art.draw_figure(painter, QPointF(172, 43), art.HAND, str(len(player.hand)), theme.DIM, 15)

    def _paint_middle(self, painter: QPainter) -> None:
        room = QRectF(MARGIN, 56, INNER, 36)
        if not self._aim:
            text = ability(self._player.character, self._seating.view.variant)
            art.draw_wrapped(painter, room, text, theme.DIM, theme.SMALL, theme.LEFT)
            return
        ink = theme.GOOD if self._is_target else theme.HARM_TEXT
        theme.draw_box(painter, room.adjusted(-3, 0, 3, 0), theme.GROUND, 6)
        art.draw_wrapped(painter, QRectF(MARGIN, 57, INNER, 18), self._aim[0], ink, 13)
        art.draw_wrapped(painter, QRectF(MARGIN, 74, INNER, 16), self._aim[1], theme.DIM, 11)

    def _paint_chips(self, painter: QPainter) -> None:
        x: float = MARGIN
        for chip in chips(self._player):
            theme.draw_box(painter, QRectF(x, 96, chip.width, 20), theme.GROUND, 10)
            theme.draw_glyph(painter, chip.icon, QPointF(x + 11, 106), 14, chip.colour)
            place = QRectF(x + 20, 96, chip.width - 20, 20)
            theme.draw_text(painter, place, chip.text, chip.colour, theme.font(theme.SMALL))
            x += chip.width + CHIP_GAP
