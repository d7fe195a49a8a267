"""Rolled dice, and the wagered ones beside them."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui import theme
from ui.widgets.layout import smooth_painter

SIDE, GAP = 26, 4
PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


class Faces(QWidget):
    def __init__(self) -> None:
        super().__init__()
        #: A 0 is a wagered die.
        self._faces: tuple[int, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, faces: tuple[int, ...], wagers: int) -> None:
        self._faces = (*faces, *[0] * wagers)
        self.setAccessibleName(" ".join(map(str, faces)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(SIDE + GAP, self.width() / max(len(self._faces), 1))
        side = step * SIDE / (SIDE + GAP)
        with smooth_painter(self) as painter:
            for n, face in enumerate(self._faces):
                die = QRectF(n * step, (SIDE - side) / 2, side, side)
                theme.draw_box(
                    painter,
                    die,
                    theme.TEXT if face else theme.ACCENT_WASH,
                    side / 5,
                    None if face else theme.ACCENT,
                )
                for pip in PIPS.get(face, ()):
                    centre = die.center()
                    centre.setX(centre.x() + (pip % 3 - 1) * side / 4)
                    centre.setY(centre.y() + (pip // 3 - 1) * side / 4)
                    theme.draw_box(painter, theme.square(centre, side / 5), theme.GROUND, side / 10)
