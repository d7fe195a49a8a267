"""A scene's map as a piece of paper, with everything on it that the GM knows."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from bosque import Table
from rules.espiritu import Espiritu
from rules.espiritu.campaign.places import awaited
from rules.espiritu.views.place_tokens import place_tokens
from ui.espiritu.paper.pieces import Piece
from ui.map import images
from ui.map.export import MARGIN, TITLE_HEIGHT, MapSheet
from ui.map.render.outlines import extent
from ui.map.render.style import LIGHT


def scene_map(table: Table, room: QSizeF) -> Piece | None:
    """None if the scene has no map. It has the export's legend, and not its title."""
    state = table.state
    if extent(state.map).isEmpty():
        return None
    picture = Espiritu().picture(state).without_fog()
    places = ((who.sheet, at) for who, at in awaited(table.viewpoint.campaign(), table.scene))
    picture = replace(picture, title="", tokens=(*picture.tokens, *place_tokens(state, places)))
    background = state.map.background
    image = images.decoded(table.images.read(background.image)) if background else None
    sheet = MapSheet(picture, LIGHT, image, images.faces_from(table.images.read))
    shown = QRectF(0, 0, sheet.size.width(), sheet.size.height())
    shown.adjust(MARGIN - 4, MARGIN + TITLE_HEIGHT - 4, 4 - MARGIN, -MARGIN / 2)
    scale = min(room.width() / shown.width(), room.height() / shown.height())

    def paint(painter: QPainter) -> None:
        painter.translate((room.width() - shown.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        painter.translate(-shown.topLeft())
        painter.setClipRect(shown)
        sheet.paint(painter)

    return Piece(shown.height() * scale, paint)
