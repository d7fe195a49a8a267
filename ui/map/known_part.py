"""A background picture with all that the players don't know cut out of it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from shapely import unary_union

from maps import Background, ZoneMap
from maps.shapes import polygon
from ui.map.render.outlines import background_rect, path_round


def known_part(zone_map: ZoneMap, image: QImage) -> tuple[Background | None, QImage | None]:
    """What the map's zones show of it, and where that lies.

    The rest is gone from the picture itself: an SVG holds all of one, and scaling smears its edge.
    """
    if zone_map.background is None:
        return None, None
    place = background_rect(zone_map)
    across, down = image.width() / place.width(), image.height() / place.height()
    to_image = QTransform.fromScale(across, down).translate(-place.x(), -place.y())
    inside = to_image.map(path_round(unary_union([polygon(zone) for zone in zone_map.zones])))
    frame = inside.boundingRect().toAlignedRect() & image.rect()
    part = QImage(frame.size().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    part.fill(Qt.GlobalColor.transparent)
    with QPainter(part) as painter:
        painter.translate(-frame.topLeft())
        painter.setClipPath(inside)
        painter.drawImage(0, 0, image)
    lies = to_image.inverted()[0].mapRect(QRectF(frame.topLeft(), part.size()))
    where = {"x": lies.x(), "y": lies.y(), "width": lies.width(), "height": lies.height()}
    return zone_map.background.but(**where), part
