"""A fighter's portrait or, with none, their emblem."""

from dataclasses import replace

from PySide6.QtGui import QImage, QPixmap

from bosque import FileError, Table
from bosque.formats.pictures import squared
from rules.espiritu.character.sheet import PORTRAIT_SIDE, Sheet
from rules.espiritu.views.token_faces import faces_in, token_faces
from ui import theme
from ui.map import images
from ui.map.render.emblems import emblem_image
from ui.widgets import Button, Item


def portrait_to_store(data: bytes) -> bytes:
    return squared(images.fit_to_store(data)[0], PORTRAIT_SIDE)


def portrait_of(table: Table, sheet: Sheet) -> QImage | None:
    try:
        return images.decoded(table.images.read(sheet.portrait)) if sheet.portrait else None
    except FileError:
        return None


class Portrait(Button):
    def __init__(self, table: Table, side: int) -> None:
        super().__init__(Item(""))
        self.setFixedSize(theme.px(side), theme.px(side))
        self._table = table
        self._key: str | None = None
        self.image: QImage | None = None

    def show_fighter(self, sheet: Sheet, item: Item) -> None:
        self.present(replace(item, look="outline", icon="account", colour=theme.FAINT))
        if sheet.portrait != self._key:
            self._key, self.image = sheet.portrait, portrait_of(self._table, sheet)
        if self.image:
            self.setIcon(QPixmap.fromImage(self.image))
        else:
            face = faces_in(self._table.state).get(sheet.id) or token_faces([sheet])[sheet.id]
            ink = theme.qcolor(theme.DIM).name()
            self.setIcon(QPixmap.fromImage(emblem_image(face.emblem, ink, 2 * self.width())))
        self.setIconSize(self.size() * (0.92 if self.image else 0.7))
