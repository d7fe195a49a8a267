"""The game's icons and colours, and the face of a card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from rules.samurai_sword.content.cards import CARDS, card_name, card_text
from ui import theme
from ui.samurai_sword.translation import _

KIND_COLOURS = {
    "weapon": theme.shade("#e0776a", "#b0352b"),
    "property": theme.SIDES[0],
    "action": theme.ACCENT,
}
TEAM_COLOURS = {"shogun": theme.ACCENT, "ninja": theme.SIDES[2], "ronin": theme.SIDES[1]}
ROLE_ICONS = {"shogun": "crown", "samurai": "shield-crown", "ninja": "ninja", "ronin": "walk"}
HONOUR, RESILIENCE, HAND = "flower-poppy", "heart", "cards"
CARD_ICONS = {
    "bokken": "fencing",
    "kiseru": "smoking-pipe",
    "wakizashi": "knife-military",
    "bo": "slash-forward",
    "staff": "magic-staff",
    "kusarigama": "sickle",
    "katana": "sword",
    "shuriken": "shuriken",
    "kanabo": "mace",
    "nodachi": "sword",
    "naginata": "axe-battle",
    "nagayari": "spear",
    "tanegashima": "pistol",
    "daikyu": "bow-arrow",
    "armor": "shield",
    "focus": "bullseye",
    "fast-draw": "lightning-bolt",
    "bushido": "yin-yang",
    "parry": "sword-cross",
    "geisha": "flower",
    "diversion": "drama-masks",
    "battle-cry": "bullhorn",
    "tea-ceremony": "tea",
    "jujutsu": "karate",
    "breathing": "weather-windy",
    "daimyo": "castle",
}
BACK, BACK_EDGE = theme.shade("#4a2724", "#9c3f36"), theme.shade("#7a423c", "#cf8d82")
BACK_EMBLEM = theme.shade("#a8615a", "#f0cfc4")
#: A card narrower than this shows only its icon, name and figures.
NARROWEST_WITH_TEXT = 78
#: A card narrower than this has its name written sideways.
NARROWEST_UPRIGHT = 66


def card_colour(card: str) -> str:
    return KIND_COLOURS[CARDS[card].kind]


def card_tip(card: str) -> str:
    kinds = {"weapon": _("Weapon"), "property": _("Property"), "action": _("Action")}
    return f"{card_name(card)} · {kinds[CARDS[card].kind]}\n{card_text(card)}"


def draw_wrapped(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    size: int,
    align: Qt.AlignmentFlag = theme.CENTRE,
    serif: bool = False,
) -> None:
    """Text over several lines, in the largest type up to `size` that fits, or else shortened."""
    flags = align | Qt.TextFlag.TextWordWrap

    def fits(face: QFont) -> bool:
        needed = QFontMetricsF(face).boundingRect(rect, flags, text)
        return needed.width() <= rect.width() and needed.height() <= rect.height()

    faces = [theme.font(each, serif=serif) for each in range(size, 7, -1)]
    if face := next(filter(fits, faces), None):
        painter.setFont(face)
        painter.setPen(theme.qcolor(colour))
        painter.drawText(rect, flags, text)
    else:
        theme.draw_text(painter, rect, text, colour, faces[-1], align)


def draw_figure(
    painter: QPainter, at: QPointF, icon: str, text: str, colour: str, size: int = 13
) -> None:
    """An icon at a point, and a number after it."""
    theme.draw_glyph(painter, icon, at, size + 2, colour)
    place = QRectF(at.x() + size * 0.75, at.y() - 10, 40, 20)
    theme.draw_text(painter, place, text, theme.TEXT, theme.font(size, bold=True))


def draw_card(painter: QPainter, rect: QRectF, card: str, edge: str | None = None) -> None:
    colour, slim = card_colour(card), rect.width() < NARROWEST_UPRIGHT
    theme.draw_box(painter, rect, theme.CARD, 8, edge or theme.faded(colour, 0.55), 1 + bool(edge))
    height = rect.height() * (0.3 if slim else 0.37)
    picture = QRectF(rect.x() + 4, rect.y() + 4, rect.width() - 8, height)
    theme.draw_box(painter, picture, theme.faded(colour, 0.17), 5)
    # On a slim card, the icon gives way to the key and the count in the corners.
    free = picture.adjusted(0, 14 * slim, 0, 0)
    size = min(free.height(), free.width()) * 0.78
    theme.draw_glyph(painter, CARD_ICONS[card], free.center(), size, colour)
    room = QRectF(QPointF(rect.x(), picture.bottom()), rect.bottomRight()).adjusted(3, 1, -3, -3)
    if slim:
        _write_sideways(painter, room, card)
    elif rect.width() < NARROWEST_WITH_TEXT:
        _write_briefly(painter, room, card)
    else:
        _write_in_full(painter, room, card)


def _split(room: QRectF, share: float) -> tuple[QRectF, QRectF]:
    top = room.height() * share
    return room.adjusted(0, 0, 0, top - room.height()), room.adjusted(0, top, 0, 0)


def _write_in_full(painter: QPainter, room: QRectF, card: str) -> None:
    about, (name, below) = CARDS[card], _split(room, 0.44)
    draw_wrapped(painter, name, card_name(card), theme.TEXT, 13, serif=True)
    if not about.reach:
        draw_wrapped(painter, below.adjusted(2, 0, -2, 0), card_text(card), theme.DIM, 10)
        return
    figures = (
        (_("reach"), about.reach, theme.TEXT),
        (_("wounds"), about.wounds, card_colour(card)),
    )
    for n, (word, figure, ink) in enumerate(figures):
        half = QRectF(below.x() + n * below.width() / 2, below.y(), below.width() / 2, 24)
        theme.draw_text(painter, half, str(figure), ink, theme.font(20, bold=True), theme.CENTRE)
        draw_wrapped(painter, half.translated(0, 18), word, theme.DIM, 10)


def _write_figures(painter: QPainter, room: QRectF, card: str, share: float) -> QRectF:
    """A Weapon's reach and wounds at the foot of the room. Gives what is left above them."""
    about = CARDS[card]
    if not about.reach:
        return room
    above, below = _split(room, 1 - share)
    draw_wrapped(painter, below, f"{about.reach}\xa0·\xa0{about.wounds}", card_colour(card), 14)
    return above


def _write_briefly(painter: QPainter, room: QRectF, card: str) -> None:
    name = _write_figures(painter, room, card, 0.54)
    draw_wrapped(painter, name, card_name(card), theme.TEXT, 11, serif=True)


def _write_sideways(painter: QPainter, room: QRectF, card: str) -> None:
    name = _write_figures(painter, room, card, 0.2)
    painter.save()
    painter.translate(name.bottomLeft())
    painter.rotate(-90)
    turned = QRectF(0, 0, name.height() - 2, name.width())
    draw_wrapped(painter, turned, card_name(card), theme.TEXT, 12, serif=True)
    painter.restore()


def draw_back(painter: QPainter, rect: QRectF) -> None:
    theme.draw_box(painter, rect, BACK, 8, BACK_EDGE)
    theme.draw_box(painter, rect.adjusted(5, 5, -5, -5), None, 5, BACK_EDGE)
    theme.draw_glyph(painter, HONOUR, rect.center(), rect.width() * 0.5, BACK_EMBLEM)
