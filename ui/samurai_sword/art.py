"""The game's icons and colours, and the face of a card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from rules.samurai_sword.cards import CARDS, card_name, card_text
from ui import theme
from ui.samurai_sword.words import _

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
    colour, about, height = card_colour(card), CARDS[card], rect.height()
    roomy = rect.width() >= NARROWEST_WITH_TEXT
    theme.draw_box(painter, rect, theme.CARD, 8, edge or theme.faded(colour, 0.55), 1 + bool(edge))
    picture = QRectF(rect.x() + 4, rect.y() + 4, rect.width() - 8, height * 0.37)
    theme.draw_box(painter, picture, theme.faded(colour, 0.17), 5)
    # On a narrow card of a hand, the icon gives way to the key and the count in the corners.
    free = picture.adjusted(0, 14 * (picture.height() > picture.width()), 0, 0)
    size = min(free.height(), free.width()) * 0.78
    theme.draw_glyph(painter, CARD_ICONS[card], free.center(), size, colour)
    name = QRectF(rect.x() + 3, picture.bottom() + 1, rect.width() - 6, height * 0.25)
    below = QRectF(name.bottomLeft(), QPointF(name.right(), rect.bottom() - 3))
    whole = name if roomy or about.reach else name.united(below)
    draw_wrapped(painter, whole, card_name(card), theme.TEXT, 13 if roomy else 11, serif=True)
    if about.reach and roomy:
        for n, (word, figure) in enumerate(
            ((_("reach"), about.reach), (_("wounds"), about.wounds))
        ):
            half = QRectF(below.x() + n * below.width() / 2, below.y(), below.width() / 2, 24)
            bold = theme.font(20, bold=True)
            theme.draw_text(painter, half, str(figure), (theme.TEXT, colour)[n], bold, theme.CENTRE)
            draw_wrapped(painter, half.translated(0, 18), word, theme.DIM, 10)
    elif about.reach:
        draw_wrapped(painter, below, f"{about.reach} · {about.wounds}", colour, 14)
    elif roomy:
        draw_wrapped(painter, below, card_text(card), theme.DIM, 10)


def draw_back(painter: QPainter, rect: QRectF) -> None:
    theme.draw_box(painter, rect, BACK, 8, BACK_EDGE)
    theme.draw_box(painter, rect.adjusted(5, 5, -5, -5), None, 5, BACK_EDGE)
    theme.draw_glyph(painter, HONOUR, rect.center(), rect.width() * 0.5, BACK_EMBLEM)
