"""The map as a PNG, an SVG or a PDF to print, with its title and a legend."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocument
from PySide6.QtSvg import QSvgGenerator

from bosque import PLAYERS, FileError, Table
from bosque.formats.writing import replacing
from bosque.words.text import fit_for_xml
from maps import MapGame, Picture, Token
from maps.terrain import terrain_name
from ui import theme
from ui.files.pdf import Pdf
from ui.map import images
from ui.map.known_part import known_part
from ui.map.render import marks
from ui.map.render.outlines import extent, marked_seams, path_through
from ui.map.render.painter import Faces, MapPainter
from ui.map.render.style import DARK, LIGHT, TERRAIN_GLYPHS, LinkLook, Style
from ui.map.render.tokens import draw_token
from ui.translation import N_, _

MARGIN, TITLE_HEIGHT, LEGEND_LINE, SAMPLE = 28, 46, 26, 40
NARROWEST, WIDEST = 720, 4000
PNG_DENSITY = 2

Sample = Callable[[QPainter, QPointF], None]


class MapSheet:
    """The title, the map and the legend, laid out in pixels."""

    def __init__(self, picture: Picture, style: Style, image: QImage | None, faces: Faces) -> None:
        whole = extent(picture.map)
        longest = max(whole.width(), whole.height())
        self.map = MapPainter(picture, min(max(longest, 900), WIDEST) / longest, style, image)
        self.style, self.title, self._faces = style, picture.title, faces
        self.area = self.map.to_pixels.mapRect(whole)
        width = max(self.area.width(), NARROWEST)
        self.legend: list[tuple[QPointF, str, Sample]] = []
        x, y = 0.0, MARGIN + TITLE_HEIGHT + self.area.height() + LEGEND_LINE
        for text, sample in self._entries().items():
            needs = SAMPLE + min(theme.text_width(text, theme.pixel_font(12)), 260) + 20
            if x + needs > width:
                x, y = 0, y + LEGEND_LINE
            self.legend.append((QPointF(MARGIN + x, y), text, sample))
            x += needs
        self.size = QSizeF(width + 2 * MARGIN, y + MARGIN).toSize()

    def _entries(self) -> dict[str, Sample]:
        """The legend lists only what this map uses."""
        zone_map, entries = self.map.map, dict[str, Sample]()
        for zone in zone_map.zones if zone_map.flat and self.map.image is None else ():
            entries[terrain_name(zone.terrain)] = partial(self._terrain_sample, zone.terrain)
        for seam in marked_seams(zone_map):
            look = self.map.look_of(seam)
            if look and (look.number or look.glyphs or not zone_map.is_painted):
                entries.setdefault(_(look.meaning), partial(self._line_sample, look))
        for zone in zone_map.zones:
            signs = self.map.signs(zone) | ({"exit-run": N_("Exit")} if zone.exits else {})
            for glyph, meaning in signs.items():
                entries[_(meaning)] = partial(self._sign_sample, glyph)
        for token, _place in self.map.tokens.values():
            entries[f"{token.name} ({token.side_name})"] = partial(self._token_sample, token)
        return entries

    def _token_sample(self, token: Token, painter: QPainter, at: QPointF) -> None:
        face = self._faces(token.portrait) if token.portrait else None
        draw_token(
            painter,
            replace(token, badges=(), strain=0, wounds=0),
            theme.square(at, 22),
            self.style,
            face,
        )

    def _terrain_sample(self, terrain: str, painter: QPainter, at: QPointF) -> None:
        rect, fill = QRectF(at.x() - 15, at.y() - 9, 30, 18), self.style.fill(self.map.map, terrain)
        theme.draw_box(painter, rect, fill, 4, theme.faded(self.style.ink, 0.4))
        if glyph := TERRAIN_GLYPHS.get(terrain):
            theme.draw_glyph(painter, glyph, at, 14, theme.faded(self.style.ink, 0.5))

    def _line_sample(self, look: LinkLook, painter: QPainter, at: QPointF) -> None:
        line = path_through([(at.x() - 16, at.y()), (at.x() + 16, at.y())])
        if not self.map.map.is_painted:
            painter.strokePath(line, marks.pen(look.colour, look.width * 0.7, look.line))
        marks.draw_badge(painter, at, look, 15, self.style)

    def _sign_sample(self, glyph: str, painter: QPainter, at: QPointF) -> None:
        theme.draw_glyph(painter, glyph, at, 16, self.style.ink)

    def paint(self, painter: QPainter) -> None:
        width, ink = self.size.width(), self.style.ink
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRectF(0, 0, width, self.size.height()), QColor(self.style.ground))
        heading = QRectF(MARGIN, MARGIN - 6, width - 2 * MARGIN, TITLE_HEIGHT - 8)
        theme.draw_text(painter, heading, self.title, ink, theme.pixel_font(26, serif=True))
        painter.save()
        painter.translate(
            (width - self.area.width()) / 2 - self.area.x(), MARGIN + TITLE_HEIGHT - self.area.y()
        )
        self.map.paint_terrain(painter, self.area)
        self.map.paint_contents(painter, self.area.adjusted(-100, -100, 100, 100), self._faces)
        painter.restore()
        for at, text, sample in self.legend:
            sample(painter, at + QPointF(SAMPLE / 2 - 3, 0))
            beside = QRectF(at.x() + SAMPLE, at.y() - 10, 260, 20)
            theme.draw_text(painter, beside, text, ink, theme.pixel_font(12))


def _png(page: MapSheet) -> bytes:
    image = QImage(page.size * PNG_DENSITY, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(PNG_DENSITY)
    with QPainter(image) as painter:
        page.paint(painter)
    return images.encoded(image, "png")


def _svg(page: MapSheet) -> bytes:
    buffer, svg = QBuffer(), QSvgGenerator()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    svg.setOutputDevice(buffer)
    svg.setResolution(72)  # At 72 dots an inch, a font's pixels are the same as the picture's.
    svg.setSize(page.size)
    svg.setViewBox(QRectF(0, 0, page.size.width(), page.size.height()))
    svg.setTitle(page.title)
    svg.setDescription("")
    with QPainter(svg) as painter:
        page.paint(painter)
    # Qt escapes markup, but writes a control character in any title, name or caption as it is.
    return fit_for_xml(bytes(buffer.data().data()).decode()).encode()


def _pdf(page: MapSheet) -> bytes:
    document = Pdf(page.title, is_wide=page.size.width() > page.size.height())
    with QPainter(document.writer) as painter:
        room = document.size
        shrink = min(room.width() / page.size.width(), room.height() / page.size.height())
        painter.translate((room.width() - page.size.width() * shrink) / 2, 0)
        painter.scale(shrink, shrink)
        # The glow of a fire at the map's edge would spill onto the margin.
        painter.setClipRect(0, 0, page.size.width(), page.size.height())
        page.paint(painter)
        painter.setClipping(False)
        painter.resetTransform()
        if notes := _notes(page.map.picture):
            text = QTextDocument()
            text.setPlainText(notes)
            document.writer.newPage()
            document.flow(painter, text)
    return document.data()


def _notes(picture: Picture) -> str:
    zone_notes = (f"{zone.label}: {zone.note}" for zone in picture.map.zones if zone.note)
    return "\n\n".join(filter(None, (picture.map.note, *zone_notes)))


WRITERS = {".png": _png, ".svg": _svg, ".pdf": _pdf}


def export_map(table: Table, path: Path, for_players: bool, light: bool) -> None:
    """The path's suffix picks the format. Raises FileError."""
    if not isinstance(table.game, MapGame):
        raise FileError(_("This game has no map."))
    if path.suffix.lower() not in WRITERS:
        raise FileError(_("{file}: The name must end in .png, .svg or .pdf.", file=path))
    state = table.viewpoint.for_seat(PLAYERS if for_players else None).state
    picture, style = table.game.picture(state, for_players), LIGHT if light else DARK
    image = None
    if background := picture.map.background:
        image = images.decoded(table.images.read(background.image))
    if image and for_players:
        background, image = known_part(picture.map, image)
        picture = replace(picture, map=picture.map.but(background=background))
    if extent(picture.map).isEmpty():
        raise FileError(_("The map is empty, so there is nothing to export."))
    picture = picture if for_players else picture.without_fog()
    data = WRITERS[path.suffix.lower()](
        MapSheet(picture, style, image, images.faces_from(table.images.read))
    )
    with replacing(path) as draft:
        draft.write_bytes(data)
