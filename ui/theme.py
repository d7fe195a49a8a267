"""The colours, fonts and icons that every screen shares."""

from functools import cache
from importlib.resources import files
from string import Template

import qtawesome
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
    QTransform,
)
from PySide6.QtWidgets import QApplication

GROUND = "#141a17"
PANEL = "#1b231f"
CARD = "#252f2a"
RAISED = "#313d37"
LINE = "#46544c"
TEXT = "#ece7d8"
DIM = "#9aa79d"
FAINT = "#5d6a62"
ACCENT = "#e3b650"
ACCENT_WASH = "#3f3a22"
HARM = "#c9524a"
HARM_TEXT = "#f0a09a"
GOOD = "#7fbf6e"
SIDES = ("#58b8d8", "#e8794a", "#b48ee0", "#d8c95a", "#e07fa8", "#7fd0a8")

BODY, SMALL = 13, 11
SERIFS = ["Iowan Old Style", "Palatino Linotype", "Georgia", "Noto Serif", "DejaVu Serif"]

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def side_colour(side: int) -> str:
    return SIDES[side if side < len(SIDES) else 1 + side % (len(SIDES) - 1)]


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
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


def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def elided(text: str, face: QFont, width: float) -> str:
    return QFontMetricsF(face).elidedText(
        " ".join(text.splitlines()), Qt.TextElideMode.ElideRight, width + 1
    )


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
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, elided(text, face, rect.width()))


def draw_box(
    painter: QPainter,
    rect: QRectF,
    fill: str | QColor | None,
    radius: float,
    edge: str | QColor | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen))
    inset = width / 2 if edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


@cache
def _glyph(name: str) -> QPainterPath:
    """An icon as an outline about the origin, one unit across, so that exports need no font."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, qtawesome.font("mdi6", 96), qtawesome.charmap(f"mdi6.{name}"))
    centre = path.boundingRect().center()
    return QTransform().scale(1 / 96, 1 / 96).translate(-centre.x(), -centre.y()).map(path)


def draw_glyph(
    painter: QPainter, name: str, centre: QPointF, size: float, colour: str | QColor
) -> None:
    placed = QTransform().translate(centre.x(), centre.y()).scale(size, size)
    painter.fillPath(placed.map(_glyph(name)), QColor(colour))


def icon(name: str, colour: str = DIM) -> QIcon:
    result: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour)
    return result


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setFont(font())
    role, palette = QPalette.ColorRole, QPalette(QColor(CARD), QColor(PANEL))
    for colour, roles in {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        GROUND: (role.Base, role.HighlightedText, role.ToolTipBase),
        PANEL: (role.AlternateBase,),
        ACCENT: (role.Highlight, role.Link),
        DIM: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    sheet = Template((files("ui") / "theme.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(globals()))
