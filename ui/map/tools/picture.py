"""Placing and dimming the background picture."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from maps import Background
from maps.edits import SetBackground
from ui import theme
from ui.map.chips import one_of
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.map.tools.shapes import box
from ui.translation import N_, _
from ui.widgets import Item

HANDLE = 14
SMALLEST = 60
DIMMINGS = (0.0, 0.25, 0.5, 0.75)


class PictureTool(DrawTool):
    name, icon, key = N_("Picture"), "image-outline", "I"
    hint = N_("Drag the picture to move it, or a corner to size it. Then trace zones over it.")
    cursor = Qt.CursorShape.SizeAllCursor

    def status(self) -> str:
        if self.editor.map.background:
            return super().status()
        return _("Drop or paste a PNG, JPEG or WebP here, or choose one under Import.")

    def _set(self, background: Background | None) -> None:
        self.editor.do(SetBackground(background=background))

    def settings(self) -> Sequence[Item]:
        picture = self.editor.map.background
        if picture is None:
            return ()
        names = {dim: _("Dim {percent} %", percent=round(dim * 100)) for dim in DIMMINGS}
        dimmings = one_of("dim", names, picture.dim, lambda dim: self._set(picture.but(dim=dim)))
        remove = partial(self._set, None)
        return [
            *dimmings,
            Item("remove_picture", _("Remove"), remove, "trash-can-outline", look="chip"),
        ]

    def _dragged(self, picture: Background, trail: Sequence[Spot]) -> Background:
        (x0, y0), (x1, y1) = trail[0].point, trail[-1].point
        corners = _corners(picture)
        for corner, (x, y) in zip(corners, [*corners[2:], *corners[:2]], strict=True):
            if math.dist(corner, (x0, y0)) * self.drawn.scale <= HANDLE:
                wanted = max(abs(x1 - x) / picture.width, abs(y1 - y) / picture.height)
                by = max(wanted, SMALLEST / max(picture.width, picture.height))
                left, top = x + (picture.x - x) * by, y + (picture.y - y) * by
                return picture.but(
                    x=left, y=top, width=picture.width * by, height=picture.height * by
                )
        return picture.but(x=picture.x + x1 - x0, y=picture.y + y1 - y0)

    def drop(self, trail: Sequence[Spot]) -> None:
        if picture := self.editor.map.background:
            self._set(self._dragged(picture, trail))

    def paint_over(self, painter: QPainter) -> None:
        if picture := self.editor.map.background:
            corners = _corners(self._dragged(picture, self.trail) if self.dragging else picture)
            highlights.line(painter, self.drawn, [*corners, corners[0]])
            for corner in corners:
                handle = theme.square(QPointF(*corner) * self.drawn.scale, 10)
                theme.draw_box(painter, handle, theme.ACCENT, 2)


def _corners(picture: Background) -> list[tuple[float, float]]:
    return box((picture.x, picture.y), (picture.x + picture.width, picture.y + picture.height))
