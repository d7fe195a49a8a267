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
from maps.editing.slopes import is_set_by_hand
from maps.height import CHASM_LEVEL, levels_down
from maps.model import Pair
from maps.shapes import points_of, touching, zones_meeting
from ui.map.canvas import Canvas
from ui.map.render import highlights
from ui.map.render.painter import MapPainter
from ui.map.tool import Spot, Tool
from ui.session import Session
from ui.translation import _, ngettext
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
        self._leaves_a_hole = False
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

    def paint(self, zones: Sequence[str], terrain: str) -> None:
        """Ground that becomes a chasm sinks."""
        painted = [self.map.zone(key) for key in zones]
        level = None
        if terrain == "chasm" and not any(zone.over for zone in painted):
            level = min(CHASM_LEVEL, *(zone.level for zone in painted))
        self.do(edits.EditZones(zones=tuple(zones), terrain=terrain, level=level))

    def set_level(self, zones: Sequence[str], level: int) -> None:
        """The GM is told of the borders whose barriers don't follow."""
        before = self.map
        if not self.do(edits.EditZones(zones=tuple(zones), level=level)):
            return
        kept = sum(
            is_set_by_hand(before, link)
            and levels_down(before, *link.pair) != levels_down(self.map, *link.pair)
            for link in before.links
        )
        if kept:
            self.session.informed.emit(
                ngettext(
                    "{n} border keeps the barrier that it was given.",
                    "{n} borders keep the barriers that they were given.",
                    kept,
                )
            )

    def change_links(self, **fields: object) -> None:
        """Each link is named in its own direction, which is the one that the inspector shows."""
        links = ((key, self.map.link(*key)) for key in self.borders)
        if pairs := [(link.a, link.b) if link else key for key, link in links]:
            self.session.do({"type": "set_links", "links": pairs} | fields)

    def set_barrier(self, value: int) -> None:
        self.change_links(barrier=value, barrier_back="same")

    def occupants(self) -> list[str]:
        """Those in the selected zones who have no zone beneath them to go to."""
        stranding = {key for key in self.zones if self.map.zone(key).over in (None, *self.zones)}
        return [token.name for token in self.canvas.drawn.picture.tokens if token.zone in stranding]

    def delete(self, leave_a_hole: bool = False) -> None:
        self._leaves_a_hole = leave_a_hole
        if self.borders:
            self.do(edits.RemoveLinks(links=tuple(self.borders)))
        elif self.occupants() and len(self.zones) < len(self.map.zones):
            self.pick_up("rehouse")
        else:
            self.finish_deleting()

    def finish_deleting(self, move_to: str | None = None) -> None:
        if zones := tuple(self.zones):
            self.do(edits.DeleteZones(zones=zones, move_to=move_to, fill=not self._leaves_a_hole))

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
        return [
            Item("select_all", _("Select all"), every, keys=("Ctrl+A",)),
            self.delete_item(),
            *self.gap_items(),
        ]

    def delete_item(self) -> Item:
        text = _("Remove the link") if self.borders else _("Delete")
        chosen = bool(self.zones or self.borders)
        return Item(
            "delete", text, self.delete, "trash-can-outline", ("Del", "Backspace"), enabled=chosen
        )

    def gap_items(self) -> list[Item]:
        """Ways to take away the selected ground that don't give it to its neighbours."""
        if not self.zones or any(self.map.zone(key).over for key in self.zones):
            return []
        hole = partial(self.delete, leave_a_hole=True)
        chasm = partial(self.paint, self.zones, "chasm")
        return [
            Item("hole", _("Leave a hole"), hole, "selection-remove", ("Shift+Del",)),
            Item("chasm", _("Make it a chasm"), chasm, "arrow-collapse-down"),
        ]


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
        """In the order that they were met. A quick stroke may leave no point in some.

        A stroke that begins on the ground passes beneath raised zones, and one that begins on a
        raised zone keeps off the ground.
        """
        zone_map = self.editor.map
        line = shapely.LineString([spot.point for spot in (trail[0], *trail)])
        pointed_at = (zone_map.zone(spot.zone) for spot in trail if spot.zone)
        met = [*pointed_at, *zones_meeting(zone_map, line)]
        return list(dict.fromkeys(zone.id for zone in met if bool(zone.over) == bool(met[0].over)))

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        highlights.zones(painter, self.drawn, self.editor.zones)
        highlights.borders(painter, self.drawn, self.editor.borders, 0.45)
