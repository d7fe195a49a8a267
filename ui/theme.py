"""The colours, fonts and icons that every screen shares."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QFontMetricsF,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QApplication

from maps.game import NEUTRAL_SIDE
from ui import icon_font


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
NEUTRAL = shade("#e6dcc0", "#6b6250")
SIDES = (
    shade("#58b8d8", "#14678a"),
    shade("#e8794a", "#ab4210"),
    shade("#b48ee0", "#6f42a8"),
    shade("#d8c95a", "#6e6400"),
    shade("#e07fa8", "#a8336a"),
    shade("#7fd0a8", "#176e48"),
)

SHADES = {name: colour for name, colour in globals().items() if isinstance(colour, Shade)}

#: Sizes are given as pixels on a system whose own text is USUAL_SYSTEM_TEXT pixels high.
BODY, SMALL, USUAL_SYSTEM_TEXT = 13, 11, 12
LARGEST_RADIUS = 16
SANS, SERIFS = "Inter", ["Vollkorn"]

SMOOTH = QPainter.RenderHint.Antialiasing
NO_BRUSH, NO_PEN = Qt.BrushStyle.NoBrush, Qt.PenStyle.NoPen
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


_is_light = False
_scale = 1.0


def is_light() -> bool:
    return _is_light


def px(size: float) -> int:
    """A length in the interface. It grows with the system's text and with the user's setting."""
    return round(size * _scale)


def qcolor(colour: str | QColor) -> QColor:
    """The colour as the present theme has it. Paint with this, never with `QColor(colour)`."""
    return QColor(colour.light if _is_light and isinstance(colour, Shade) else colour)


def side_colour(side: int) -> str:
    if side == NEUTRAL_SIDE:
        return NEUTRAL
    return SIDES[side if side < len(SIDES) else 1 + side % (len(SIDES) - 1)]


def faded(colour: str, opacity: float) -> QColor:
    result = qcolor(colour)
    result.setAlphaF(opacity)
    return result


def font(size: int = BODY, bold: bool = False, serif: bool = False) -> QFont:
    """For the interface."""
    return pixel_font(px(size), bold, serif)


@cache
def pixel_font(size: int = BODY, bold: bool = False, serif: bool = False) -> QFont:
    """For a drawing, such as the map, which has a scale of its own. Change only a copy."""
    _load_fonts()
    result = QFont(SERIFS if serif else [SANS])
    result.setPixelSize(size)
    result.setWeight(
        QFont.Weight.DemiBold if bold else QFont.Weight.Medium if serif else QFont.Weight.Normal
    )
    result.setFeature(QFont.Tag("lnum"), 1)  # Vollkorn's usual 1 looks like an I.
    result.setFeature(QFont.Tag("calt"), 0)  # Inter would turn the x of "3x2" into a times sign.
    return result


@cache
def place_font(size: int) -> QFont:
    """For the names on a map."""
    result = QFont(pixel_font(size, bold=True, serif=True))
    result.setItalic(True)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@cache
def _load_fonts() -> None:
    for file in (files("ui") / "fonts").iterdir():
        if file.name.endswith((".otf", ".ttf")):
            QFontDatabase.addApplicationFontFromData(file.read_bytes())


@lru_cache(maxsize=4096)
def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def elided(text: str, face: QFont, width: float) -> str:
    line = " ".join(text.splitlines())
    if text_width(line, face) <= width:
        return line
    return QFontMetricsF(face).elidedText(line, Qt.TextElideMode.ElideRight, width + 1)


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
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, elided(text, face, rect.width()))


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
def _icon_family() -> str:
    loaded = QFontDatabase.addApplicationFontFromData(icon_font.font_file().read_bytes())
    return QFontDatabase.applicationFontFamilies(loaded)[0]


def _icon_face(pixels: int) -> QFont:
    face = QFont(_icon_family())
    face.setPixelSize(max(pixels, 1))
    return face


@cache
def _glyph(name: str) -> QPainterPath:
    """An icon as an outline about the origin, one unit across, so that exports need no font."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, _icon_face(96), icon_font.character(name))
    centre = path.boundingRect().center()
    return QTransform().scale(1 / 96, 1 / 96).translate(-centre.x(), -centre.y()).map(path)


def draw_glyph(
    painter: QPainter, name: str, centre: QPointF, size: float, colour: str | QColor
) -> None:
    placed = QTransform().translate(centre.x(), centre.y()).scale(size, size)
    painter.fillPath(placed.map(_glyph(name)), qcolor(colour))


def icon(name: str, colour: str = DIM, size: int = 0) -> QIcon:
    """It is drawn at whatever size it is shown, unless it is given one."""
    return _icon(name, qcolor(colour).name(), qcolor(FAINT).name(), size)


class _IconFromFont(QIconEngine):
    def __init__(self, character: str, ink: str, faint: str) -> None:
        super().__init__()
        self._character, self._ink, self._faint = character, ink, faint

    def clone(self) -> QIconEngine:
        return _IconFromFont(self._character, self._ink, self._faint)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.save()
        painter.setPen(QColor(self._faint if mode == QIcon.Mode.Disabled else self._ink))
        painter.setFont(_icon_face(rect.height()))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._character)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        picture = QPixmap(size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            self.paint(painter, picture.rect(), mode, state)
        return picture


@cache
def _icon(name: str, ink: str, faint: str, size: int) -> QIcon:
    drawn = QIcon(_IconFromFont(icon_font.character(name), ink, faint))
    if not size:
        return drawn
    picture = QIcon(drawn.pixmap(size))
    picture.addPixmap(drawn.pixmap(size, QIcon.Mode.Disabled), QIcon.Mode.Disabled)
    return picture


@cache
def _system_text() -> int:
    """Asked before the theme sets a font of its own."""
    return QFontInfo(QApplication.font()).pixelSize()


def _style_sheet() -> str:
    """In the file, `$CARD` is a shade, and every length in pixels is scaled."""
    names = {name: qcolor(colour).name() for name, colour in SHADES.items()}
    rules = [
        Template((files("ui") / "theme.qss").read_text(encoding="utf-8")).substitute(names),
        *(f'Panel[ground="{name}"] {{ background: {colour}; }}' for name, colour in names.items()),
        *(f'Panel[radius="{n}"] {{ border-radius: {n}px; }}' for n in range(LARGEST_RADIUS + 1)),
    ]
    return re.sub(r"\d+(?=px)", lambda size: str(px(int(size[0]))), "\n".join(rules))


def apply_theme(light: bool, text_percent: int = 100) -> None:
    """Widgets that are already there keep their own colours and sizes. Make them again."""
    set_colours_and_font(light, text_percent)
    style_widgets()


def set_colours_and_font(light: bool, text_percent: int) -> None:
    global _is_light, _scale
    _is_light, app = light, QApplication.instance()
    _scale = _system_text() / USUAL_SYSTEM_TEXT * text_percent / 100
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


def style_widgets() -> None:
    """The first window is built before this, which takes half the time.

    Under a style sheet, Qt restyles a widget whenever it or a widget round it gets a new parent.
    """
    app, sheet = QApplication.instance(), _style_sheet()
    assert isinstance(app, QApplication)
    if sheet != app.styleSheet():
        app.setStyleSheet(sheet)
