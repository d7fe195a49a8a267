"""The face of a card, and the button that shows a card or a seat."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout

from rules.samurai_sword.content.cards import CARDS, card_name, card_text
from rules.samurai_sword.views.view import View
from ui import theme
from ui.samurai_sword.card_art import card_icon
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.theme import px
from ui.widgets import Button, Item
from ui.widgets.form import Form
from ui.widgets.layout import restyle

MARGIN, SMALLEST_NAME = 4, 8


class FaceButton(Button):
    """In place of a text, it shows the labels that are put in its `face`."""

    def __init__(self, box: QBoxLayout) -> None:
        super().__init__(Item(""))
        self.face = Form(box)
        self._shown: object = None
        self.face.setParent(self)
        self.face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def needs_redrawing(self, size: QSize, *looks: object) -> bool:
        """Takes the size, and says if anything changed. Redrawing every face takes over 50 ms."""
        self.setFixedSize(size)
        self.face.setFixedSize(size)
        shown, self._shown = self._shown, (size, looks)
        return shown != self._shown


def _name_size(name: str, width: int, largest: int) -> int:
    """The largest type in which no word of a card's name is wider than the card."""
    for size in range(largest, SMALLEST_NAME, -1):
        face = theme.font(size, serif=True)
        if all(theme.text_width(word, face) <= width - px(2 * MARGIN) for word in name.split()):
            return size
    return SMALLEST_NAME


def card_face(
    face: Form, view: View, card: str, size: QSize, key: str = "", copies: int = 1
) -> None:
    """A card that is short of height has no text, and then a smaller picture too."""
    about, name, colour = CARDS[card], card_name(card, view.variant), art.card_colour(card)
    is_whole, has_picture = size.height() > px(120), size.height() > px(80)
    if is_whole:
        picture_height, icon_size = 48, 36
    elif has_picture:
        picture_height, icon_size = 34, 26
    else:
        picture_height, icon_size = 22, 18
    picture = face.row(gap=0)
    picture.setFixedHeight(px(picture_height))
    picture.setContentsMargins(px(3), px(2), px(3), px(2))
    restyle(picture, wash=about.kind)
    small = theme.font(theme.SMALL, bold=True)
    left = picture.text(key, theme.DIM, small, stretch=1)
    left.setAlignment(Qt.AlignmentFlag.AlignTop)
    art.icon(picture, card_icon(card, view.variant), colour, icon_size)
    right = picture.text(f"×{copies}" if copies > 1 else "", face=small, stretch=1)
    right.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
    name_size = _name_size(name, size.width(), 13 if is_whole else 11)
    art.centred(face, name, theme.TEXT, name_size, serif=True)
    if about.reach and is_whole:
        figures, words, large = face.row(gap=0), face.row(gap=0), theme.font(20, bold=True)
        for figure, word, ink in (
            (about.reach, _("reach"), theme.TEXT),
            (about.wounds, _("wounds"), colour),
        ):
            figures.text(str(figure), ink, large, stretch=1).setAlignment(theme.CENTRE)
            art.centred(words, word, theme.DIM, 10)
    elif about.reach:
        art.centred(face, f"{about.reach} · {about.wounds}", colour, 13)
    elif is_whole:
        art.centred(face, card_text(card, view.left_out), theme.DIM, 10)
