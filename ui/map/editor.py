"""Drawing a map: what is selected, the edits that keys make, and what every drawing tool has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import shapely
from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from maps import Point, ZoneMap, edits
from maps.checks import Hint
from maps.model import Pair
from maps.shapes import points_of, touching, zones_meeting
from ui.map.canvas import Canvas
from ui.map.render import highlights
from ui.map.render.painter import MapPainter
from ui.map.tool import Spot, Tool
from ui.session import Session
from ui.translation import _
from ui.widgets import Item


@dataclass(frozen=True)
class GameHooks:
    """What the editor needs from the game whose map it is."""

    move_token: Callable[[str, str], object]
    select_token: Callable[[str], object]
    token_menu: Callable[[str], Sequence[Item]]
    hints: Callable[[], Sequence[Hint]]
    #: Adds a blank scene, with this title if there is one, and goes to it.
    open_new_scene: Callable[[str], object]


class Editor(QObject):
    #: The selection, the tool or a tool's setting has changed. The game has not.
    changed = Signal()

    def __init__(self, session: Session, canvas: Canvas, hooks: GameHooks) -> None:
        super().__init__()
        self.session, self.canvas, self.hooks = session, canvas, hooks
        self.tools: dict[str, DrawTool] = {}
        self.tool_id = "select"
        #: What new zones and the brush are painted with.
        self.terrain = "forest"
        self._zones: list[str] = []
        self._borders: list[Pair] = []

    @property
    def map(self) -> ZoneMap:
        return self.canvas.map

    @property
    def tool(self) -> "DrawTool":
        return self.tools[self.tool_id]

    @property
    def zones(self) -> list[str]:
        """The selected zones that still exist, which after an undo may not be all."""
        return [key for key in self._zones if self.map.has(key)]

    @property
    def borders(self) -> list[Pair]:
        return [key for key in self._borders if self.map.link(*key) or key in touching(self.map)]

    def select(self, zones: Sequence[str] = (), borders: Sequence[Pair] = ()) -> None:
        self._zones, self._borders = list(zones), list(borders)
        self.changed.emit()

    def pick_up(self, tool_id: str) -> None:
        self.tool_id = tool_id
        self.canvas.use(self.tool)
        self.tool.picked_up()
        self.changed.emit()

    def set_terrain(self, terrain: str) -> None:
        self.terrain = terrain
        self.changed.emit()

    def do(self, edit: edits.MapEdit) -> bool:
        return self.session.do(edit)

    def replace_map(
        self,
        edit: edits.MapEdit,
        then: Callable[[], object] | None = None,
        title: str = "",
        ask: bool = True,
    ) -> None:
        """An edit that would wipe out the GM's work waits for a click, and offers a new scene."""

        def put(in_new_scene: bool) -> None:
            table = self.session.table
            table.preview(edit)  # No scene is made for a map that is refused.
            if in_new_scene:
                self.hooks.open_new_scene(title)
            table.do(edit)

        def answer(in_new_scene: bool) -> None:
            if self.session.attempt(partial(put, in_new_scene)):
                self.select()
                self.canvas.fit()
                if then:
                    then()

        if self.map.is_blank or not ask:
            answer(False)
            return
        new = Item(
            "offer.new_scene",
            _("Put it in a new scene"),
            partial(answer, True),
            keys=("Ctrl+Return",),
            look="primary",
        )
        over = Item("offer.replace", _("Replace this one"), partial(answer, False))
        self.session.offered.emit(_("This scene has a map already."), [new, over])

    def add(self, edit: edits.MapEdit) -> bool:
        """Make an edit, and select the zones that it adds."""
        before = self.map
        if done := self.do(edit):
            self.select([zone.id for zone in self.map.zones if not before.has(zone.id)])
        return done

    def change_zones(self, **fields: object) -> None:
        if self.zones:
            self.session.do({"type": "edit_zones", "zones": self.zones} | fields)

    def change_links(self, **fields: object) -> None:
        """Each link is named in its own direction, which is the one that the inspector shows."""
        links = ((key, self.map.link(*key)) for key in self.borders)
        if pairs := [(link.a, link.b) if link else key for key, link in links]:
            self.session.do({"type": "set_links", "links": pairs} | fields)

    def set_barrier(self, value: int) -> None:
        self.change_links(barrier=value, barrier_back="same")

    def occupants(self) -> list[str]:
        return [
            token.name for token in self.canvas.drawn.picture.tokens if token.zone in self.zones
        ]

    def delete(self) -> None:
        if self.borders:
            self.do(edits.RemoveLinks(links=tuple(self.borders)))
        elif self.occupants() and len(self.zones) < len(self.map.zones):
            self.pick_up("rehouse")
        elif self.zones:
            self.do(edits.DeleteZones(zones=tuple(self.zones)))

    def merge(self, zones: Sequence[str]) -> None:
        if self.do(edits.MergeZones(zones=tuple(zones))):
            self.select(zones[:1])

    def escape(self) -> None:
        if self.tool.is_busy:
            self.tool.cancel()
            self.changed.emit()
        elif self.tool_id != "select":
            self.pick_up("select")
        else:
            self.select()

    def key_items(self) -> list[Item]:
        barriers = [
            Item(f"barrier.{n}", run=partial(self.set_barrier, n), keys=(str(n),))
            for n in range(10)
            if self.borders
        ]
        return [
            *self.tool.key_items(),
            *barriers,
            Item("escape", run=self.escape, keys=("Esc",)),
            *self.selection_items(),
        ]

    def selection_items(self) -> list[Item]:
        every = partial(self.select, [zone.id for zone in self.map.zones])
        return [Item("select_all", _("Select all"), every, keys=("Ctrl+A",)), self.delete_item()]

    def delete_item(self) -> Item:
        text = _("Remove the link") if self.borders else _("Delete")
        chosen = bool(self.zones or self.borders)
        return Item(
            "delete", text, self.delete, "trash-can-outline", ("Del", "Backspace"), enabled=chosen
        )


class DrawTool(Tool):
    name: ClassVar[str]
    hint: ClassVar[str]
    icon: ClassVar[str] = ""
    #: A tool with no key is not on the bar.
    key: ClassVar[str] = ""
    keeps_selection: ClassVar[bool] = True
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    @property
    def drawn(self) -> MapPainter:
        return self.editor.canvas.drawn

    @property
    def is_busy(self) -> bool:
        """Whether Esc has something of the tool's own to cancel."""
        return bool(self.trail)

    def picked_up(self) -> None:
        if not self.keeps_selection:
            self.editor.select()

    def status(self) -> str:
        return _(self.hint)

    def settings(self) -> Sequence[Item]:
        return ()

    def key_items(self) -> Sequence[Item]:
        return self.settings()

    def smoothed(self, trail: Sequence[Spot]) -> tuple[Point, ...]:
        """A hand's stroke without the jitter of single pixels."""
        line = shapely.LineString([spot.point for spot in trail]).simplify(1.5 / self.drawn.scale)
        return points_of(line)

    def zones_crossed(self, trail: Sequence[Spot]) -> list[str]:
        """In the order that they were met. A quick stroke may leave no point in some."""
        line = shapely.LineString([spot.point for spot in (trail[0], *trail)])
        met = (zone.id for zone in zones_meeting(self.editor.map, line))
        return list(dict.fromkeys([*(spot.zone for spot in trail if spot.zone), *met]))

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        highlights.zones(painter, self.drawn, self.editor.zones)
        highlights.borders(painter, self.drawn, self.editor.borders, 0.45)
