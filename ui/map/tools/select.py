"""Selecting, and moving what is selected: zones, borders and tokens."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Literal, TypeVar

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from maps import Point, edits
from maps.editing.drawing import bent_border, nearest_run
from maps.label_space import free_space
from maps.shapes import touching, zones_at, zones_meeting
from ui import theme
from ui.map.chips import one_of
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.map.tools.naming import NameTool
from ui.map.tools.shapes import box
from ui.translation import N_, _
from ui.widgets import Item

T = TypeVar("T")


def _toggled(chosen: list[T], one: T) -> list[T]:
    return [other for other in chosen if other != one] if one in chosen else [*chosen, one]


def _offset(trail: Sequence[Spot]) -> Point:
    return trail[-1].point[0] - trail[0].point[0], trail[-1].point[1] - trail[0].point[1]


class Select(DrawTool):
    name, icon, key = N_("Select"), "cursor-default-outline", "V"
    hint = N_("Click a zone or a border. Drag it, or a token, to move it. Shift selects more.")
    cursor = Qt.CursorShape.ArrowCursor

    def status(self) -> str:
        if not self.editor.map.zones:
            return _("Drag to draw the first zone.")
        if self.editor.borders:
            return _("Type a digit for a barrier, or 0 for none. Delete makes it a wall.")
        if self.editor.zones:
            return _("Enter names it. Drag to move it. Delete removes it.")
        return super().status()

    def _rename(self, zone: str) -> None:
        namer = self.editor.tools["name"]
        if isinstance(namer, NameTool):
            namer.ask(zone, goes_on=False)

    def key_items(self) -> Sequence[Item]:
        zones = self.editor.zones
        return [
            Item("rename", _("Name"), partial(self._rename, zone), "format-text", ("Return", "F2"))
            for zone in zones[:1]
        ]

    def settings(self) -> Sequence[Item]:
        if not self.editor.borders:
            return ()
        link = self.editor.map.link(*self.editor.borders[0])
        names = {n: str(n) if n else _("No barrier") for n in range(7)}
        return one_of("barrier", names, link.barrier if link else None, self.editor.set_barrier)

    def click(self, spot: Spot) -> None:
        editor = self.editor
        if spot.token:
            editor.hooks.select_token(spot.token)
        elif spot.border:
            editor.select(
                borders=_toggled(editor.borders, spot.border) if spot.adds else [spot.border]
            )
        elif spot.zone:
            editor.select(_toggled(editor.zones, spot.zone) if spot.adds else [spot.zone])
        else:
            editor.select()

    def double_click(self, spot: Spot) -> None:
        if spot.zone and not (spot.token or spot.border or spot.adds):
            self._rename(spot.zone)
        else:
            self.press(spot)

    def menu(self, spot: Spot) -> Sequence[Item]:
        if spot.token:
            return self.editor.hooks.token_menu(spot.token)
        if spot.zone not in self.editor.zones or spot.border:
            self.click(spot)
        if not (spot.zone or spot.border):
            return []
        removals = [self.editor.delete_item(), *self.editor.gap_items()]
        return [*self.key_items(), *self._beneath_items(spot), *self.settings(), *removals]

    def _beneath_items(self, spot: Spot) -> list[Item]:
        return [
            Item(
                f"beneath.{zone.id}",
                _("Select {zone}, beneath it", zone=zone.label),
                partial(self.editor.select, [zone.id]),
                "layers-outline",
            )
            for zone in zones_at(self.editor.map, spot.point)[1:]
            if not spot.border
        ]

    def _gesture(self, start: Spot) -> Literal["token", "border", "zones", "band"]:
        if start.token:
            return "token"
        if start.adds or not (start.zone or start.border):
            return "band"
        return "border" if start.border in touching(self.editor.map) else "zones"

    def _carried(self, start: Spot) -> list[str]:
        if start.zone in self.editor.zones:
            return self.editor.zones
        return [start.zone] if start.zone else []

    def drop(self, trail: Sequence[Spot]) -> None:
        editor, start, end, gesture = self.editor, trail[0], trail[-1], self._gesture(trail[0])
        if not editor.map.zones:
            self._draw_first_zone(trail)
        elif start.token:
            if end.zone:
                editor.hooks.move_token(start.token, end.zone)
        elif gesture == "border" and start.border:
            a, b = start.border
            editor.do(edits.DragBorder(a=a, b=b, grab=start.point, to=end.point))
        elif gesture == "band":
            band = shapely.box(*start.point, *end.point)
            met = zones_meeting(editor.map, band)
            inside = [
                zone.id for zone in met if shapely.intersects_xy(band, *free_space(zone).centre)
            ]
            editor.select(list(dict.fromkeys([*(editor.zones if start.adds else []), *inside])))
        elif zones := self._carried(start):
            editor.select(zones)
            editor.do(edits.MoveZones(zones=tuple(zones), by=_offset(trail)))

    def _draw_first_zone(self, trail: Sequence[Spot]) -> None:
        """With nothing to select, a drag draws: a loop as freehand, and any other as a box."""
        farthest = max(math.dist(trail[0].point, spot.point) for spot in trail)
        is_loop = math.hypot(*_offset(trail)) < farthest / 2
        self.editor.pick_up("freehand" if is_loop else "rectangle")
        self.editor.tool.drop(trail)

    def hover_shows(self, spot: Spot) -> object:
        return None if spot.token else spot.border

    def paint_over(self, painter: QPainter) -> None:
        drawn = self.drawn
        if not self.dragging:
            if self.hovered and not self.hovered.token:
                highlights.borders(painter, drawn, [self.hovered.border], 0.3)
            return
        start, end, gesture = self.trail[0], self.trail[-1], self._gesture(self.trail[0])
        if gesture == "token":
            highlights.carried_token(painter, drawn, self.trail)
        elif gesture == "border" and start.border:
            run = nearest_run(drawn.map, *start.border, start.point)
            highlights.line(painter, drawn, bent_border(run, start.point, end.point))
        elif gesture == "band":
            highlights.line(
                painter, drawn, box(start.point, end.point), closed=True, colour=theme.TEXT
            )
        else:
            painter.save()
            painter.translate(end.pixel - start.pixel)
            highlights.zones(painter, drawn, self._carried(start), theme.TEXT)
            painter.restore()


class MoveOccupants(DrawTool):
    """Asks where the fighters go when their zone is deleted."""

    name = N_("Delete")
    hint = N_("Click the zone that they go to: {names}. Esc cancels.")
    cursor = Qt.CursorShape.PointingHandCursor

    def status(self) -> str:
        return _(self.hint, names=", ".join(self.editor.occupants()))

    def picked_up(self) -> None:
        self.editor.session.informed.emit(self.status())

    def click(self, spot: Spot) -> None:
        if spot.zone and spot.zone not in self.editor.zones:
            self.editor.finish_deleting(move_to=spot.zone)
            self.editor.pick_up("select")

    def hover_shows(self, spot: Spot) -> object:
        return spot.zone

    def paint_over(self, painter: QPainter) -> None:
        if self.hovered:
            highlights.zones(painter, self.drawn, [self.hovered.zone], theme.TEXT)
        highlights.zones(painter, self.drawn, self.editor.zones, theme.HARM)
