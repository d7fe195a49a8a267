"""The colours, fonts and icons that every screen shares."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QIcon,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPixmap,
    QStaticText,
    QTransform,
)
from PySide6.QtWidgets import QApplication


class Shade(str):
    """A colour of the dark theme, which knows what it becomes in the light one.

    It is looked up as it is painted, by `qcolor`, so a change of theme needs no restart.
    """

    light: str


def shade(dark: str, light: str) -> str:
    result = Shade(dark)
    result.light = light
    return result


GROUND = shade("#141a17", "#f6f3e9")
PANEL = shade("#1b231f", "#e9e5d6")
CARD = shade("#252f2a", "#fffdf6")
RAISED = shade("#313d37", "#d9d5c3")
LINE = shade("#46544c", "#b3b3a0")
TEXT = shade("#ece7d8", "#1f2822")
DIM = shade("#9aa79d", "#535f56")
FAINT = shade("#5d6a62", "#8c9488")
ACCENT = shade("#e3b650", "#805800")
ACCENT_HOVER = shade("#f0c868", "#996b06")
ACCENT_WASH = shade("#3f3a22", "#f3e2b0")
HARM = shade("#c9524a", "#e0776e")
HARM_TEXT = shade("#f0a09a", "#a82a22")
HARM_WASH = shade("#6b2b27", "#f3c4bf")
GOOD = shade("#7fbf6e", "#2f6b22")
SIDES = (
    shade("#58b8d8", "#14678a"),
    shade("#e8794a", "#ab4210"),
    shade("#b48ee0", "#6f42a8"),
    shade("#d8c95a", "#6e6400"),
    shade("#e07fa8", "#a8336a"),
    shade("#7fd0a8", "#176e48"),
)

ICON_FONT = "materialdesignicons6-webfont"
BODY, SMALL = 13, 11
SERIFS = ["Iowan Old Style", "Palatino Linotype", "Georgia", "Noto Serif", "DejaVu Serif"]

SMOOTH = QPainter.RenderHint.Antialiasing
NO_BRUSH, NO_PEN = Qt.BrushStyle.NoBrush, Qt.PenStyle.NoPen
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


_is_light = False


def is_light() -> bool:
    return _is_light


def qcolor(colour: str | QColor) -> QColor:
    """The colour as the present theme has it. Paint with this, never with `QColor(colour)`.

    The result is shared, so copy it to change it.
    """
    if not isinstance(colour, str):
        return colour
    return _named(colour.light if _is_light and isinstance(colour, Shade) else colour)


@lru_cache(maxsize=1024)
def _named(colour: str) -> QColor:
    return QColor(colour)


def side_colour(side: int) -> str:
    return SIDES[side if side < len(SIDES) else 1 + side % (len(SIDES) - 1)]


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(qcolor(colour))
    result.setAlphaF(opacity)
    return result


@cache
def font(size: int = BODY, bold: bool = False, serif: bool = False) -> QFont:
    result = QFont(QApplication.font())
    if serif:
        result.setFamily(next(filter(QFontDatabase.hasFamily, SERIFS), "serif"))
        result.setStyleHint(QFont.StyleHint.Serif)
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


@lru_cache(maxsize=4096)
def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def elided(text: str, face: QFont, width: float) -> str:
    return QFontMetricsF(face).elidedText(
        " ".join(text.splitlines()), Qt.TextElideMode.ElideRight, width + 1
    )


@lru_cache(maxsize=1024)
def laid_out(text: str, face: QFont, wrap_at: float = -1) -> QStaticText:
    """Shaping text is most of the cost of measuring or painting it, so it is done once."""
    shaped = QStaticText(text.replace("\n", "\N{LINE SEPARATOR}"))
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.setTextWidth(wrap_at)
    shaped.prepare(QTransform(), face)
    return shaped


@lru_cache(maxsize=1024)
def _placed(
    text: str, face: QFont, width: float, height: float, align: Qt.AlignmentFlag
) -> tuple[QStaticText, QPointF]:
    line = laid_out(" ".join(text.splitlines()), face)
    if line.size().width() > width + 1:
        line = laid_out(elided(text, face, width), face)
    flag, size = Qt.AlignmentFlag, line.size()
    across = 1 if align & flag.AlignRight else 0.5 if align & flag.AlignHCenter else 0
    down = 1 if align & flag.AlignBottom else 0.5 if align & flag.AlignVCenter else 0
    return line, QPointF((width - size.width()) * across, (height - size.height()) * down)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str | QColor = TEXT,
    face: QFont | None = None,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of plain text, shortened to fit."""
    face = face or font()
    painter.setFont(face)
    painter.setPen(qcolor(colour))
    line, offset = _placed(text, face, rect.width(), rect.height(), align)
    painter.drawStaticText(rect.topLeft() + offset, line)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    fill: str | QColor | None,
    radius: float,
    edge: str | QColor | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(qcolor(fill) if fill else NO_BRUSH)
    if edge:
        painter.setPen(QPen(qcolor(edge), width))
        rect = rect.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    else:
        painter.setPen(NO_PEN)
    painter.drawRoundedRect(rect, radius, radius)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


@cache
def _icon_font() -> tuple[QFont, dict[str, str]]:
    """QtAwesome's Material Design font and its codes. Importing it would load six more fonts."""
    package = find_spec("qtawesome")
    folder = Path(*(package and package.submodule_search_locations) or (), "fonts")
    number = QFontDatabase.addApplicationFont(str(next(folder.glob(f"{ICON_FONT}*.ttf"))))
    face = QFont(QFontDatabase.applicationFontFamilies(number)[0])
    face.setPixelSize(96)
    return face, json.loads(next(folder.glob(f"{ICON_FONT}*.json")).read_bytes())


@cache
def _glyph(name: str) -> QPainterPath:
    """An icon as an outline about the origin, one unit across, so that exports need no font."""
    path, (face, codes) = QPainterPath(), _icon_font()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, face, chr(int(codes[name], 16)))
    centre = path.boundingRect().center()
    return QTransform().scale(1 / 96, 1 / 96).translate(-centre.x(), -centre.y()).map(path)


def draw_glyph(
    painter: QPainter, name: str, centre: QPointF, size: float, colour: str | QColor
) -> None:
    placed = QTransform().translate(centre.x(), centre.y()).scale(size, size)
    painter.fillPath(placed.map(_glyph(name)), qcolor(colour))


def icon(name: str, colour: str = DIM, size: int = 32) -> QIcon:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(SMOOTH)
        draw_glyph(painter, name, QPointF(size / 2, size / 2), size, colour)
    return QIcon(picture)


def apply_theme(light: bool) -> None:
    global _is_light
    _is_light, app = light, QApplication.instance()
    assert isinstance(app, QApplication)
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setFont(font())
    role, palette = QPalette.ColorRole, QPalette(qcolor(CARD), qcolor(PANEL))
    for colour, roles in {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        GROUND: (role.Base, role.HighlightedText, role.ToolTipBase),
        PANEL: (role.AlternateBase,),
        ACCENT: (role.Highlight, role.Link),
        DIM: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, qcolor(colour))
    app.setPalette(palette)
    sheet = Template((files("ui") / "theme.qss").read_text(encoding="utf-8"))
    shades = {name: qcolor(c).name() for name, c in globals().items() if isinstance(c, Shade)}
    app.setStyleSheet(sheet.substitute(shades))
