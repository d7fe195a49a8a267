"""What the cards have in common."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QFont, QPixmap
from PySide6.QtWidgets import QLabel

from ui import theme
from ui.map.render.emblems import emblem_image
from ui.theme import px
from ui.widgets import Field, Item
from ui.widgets.fields import WrappingField
from ui.widgets.form import Form
from ui.widgets.layout import restyle

MARGINS, HEADING = (12, 6, 12, 10), 26

link = partial(Item, look="flat", colour=theme.DIM)


def titled_card(column: Form, key: str, title: str, *asides: str | Item, stretch: int = 0) -> Form:
    card = column.card(key, margins=MARGINS, stretch=stretch)
    heading(card, title, *asides)
    return card


def heading(card: Form, title: str, *asides: str | Item) -> None:
    line = card.row("heading", gap=2)
    line.setFixedHeight(px(HEADING))
    line.title(title, 18).setMinimumWidth(
        round(theme.text_width(title, theme.font(18, serif=True))) + 2
    )
    line.space()
    for aside in asides:
        if isinstance(aside, Item):
            line.button(aside, 24)
        else:
            line.text(aside, theme.DIM, theme.font(theme.SMALL))


def aspect_font(size: int) -> QFont:
    return theme.place_font(px(size))


def in_place(
    form: Form,
    id: str,
    placeholder: str,
    value: str,
    commit: Callable[[str], object],
    face: QFont,
    look: str = "title",
    *,
    wraps: bool = False,
) -> Field:
    """Text that is edited where it stands. It looks like a box only under the pointer."""
    field = form.field(id, placeholder, value, commit, kind=WrappingField if wraps else Field)
    restyle(field, look=look)
    field.ensurePolished()  # A change of style would put the usual font back.
    field.setFont(face if value else theme.font(min(face.pixelSize(), theme.BODY)))
    field.set_line_height(round(1.3 * face.pixelSize()) + px(4))
    return field


def small_emblem(form: Form, emblem: str, side: int, colour: str = theme.DIM) -> None:
    picture = QPixmap.fromImage(emblem_image(emblem, theme.qcolor(colour).name(), 2 * px(side)))
    label = form.place("emblem", partial(QLabel, scaledContents=True))
    label.setFixedSize(px(side), px(side))
    label.setPixmap(picture)
