"""Typing zones' names on the map itself."""

from maps.edits import EditZones
from maps.label_space import free_space
from maps.model import ZONE_HEIGHT
from maps.seen_from_above import footing
from ui.map.editor import DrawTool, Editor
from ui.map.tool import Spot
from ui.theme import px
from ui.translation import N_, _
from ui.widgets import Field

WIDTH = 170


class NameTool(DrawTool):
    name, icon, key = N_("Name"), "format-text", "N"
    hint = N_("Type a name. Enter goes on to the next zone that has none, and Esc stops.")

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._zone = ""
        self._goes_on = False
        self.field = Field("name_on_map", _("Name"), self._commit, self._next)
        self.field.setParent(editor.canvas)
        self.field.left.connect(self._put_away)
        self.field.hide()

    def picked_up(self) -> None:
        unnamed = [key for key in self.editor.zones if not self.editor.map.zone(key).name]
        if zone := next(iter(unnamed or self._unnamed() or self.editor.zones), None):
            self.ask(zone)

    def click(self, spot: Spot) -> None:
        if spot.zone:
            self.ask(spot.zone)

    def ask(self, zone_id: str, goes_on: bool = True) -> None:
        canvas, zone = self.editor.canvas, self.editor.map.zone(zone_id)
        self._zone, self._goes_on = zone_id, goes_on
        self.editor.select([zone_id])
        canvas.bring_into_view(zone_id)
        at = canvas.pixel_of(footing(canvas.map, zone).centre)
        width = px(WIDTH)
        left = min(max(at.x() - width // 2, 0), canvas.width() - width)
        self.field.setGeometry(left, at.y() - self.field.height() // 2, width, self.field.height())
        self.field.present(zone.name)
        self.field.show()
        self.field.start_typing()

    def _commit(self, name: str) -> None:
        self.editor.do(EditZones(zones=(self._zone,), name=name))

    def _reading_place(self, zone_id: str) -> tuple[int, float]:
        zone_map = self.editor.map
        top = min(free_space(zone).centre[1] for zone in zone_map.zones)
        x, y = free_space(zone_map.zone(zone_id)).centre
        return round((y - top) / ZONE_HEIGHT), x

    def _unnamed(self) -> list[str]:
        return sorted(
            (zone.id for zone in self.editor.map.zones if not zone.name), key=self._reading_place
        )

    def _next(self) -> None:
        if not self._goes_on or not self.editor.map.has(self._zone):
            return
        here = self._reading_place(self._zone)
        others = [key for key in self._unnamed() if key != self._zone]
        if others:
            self.ask(next((key for key in others if self._reading_place(key) > here), others[0]))
        else:
            self._wait_for_esc()

    def _wait_for_esc(self) -> None:
        """The GM may not have noticed that this was the last. One more name would run as keys."""
        self.field.present("")
        self.field.prompt(_("All named. Press Esc"))
        self.field.setReadOnly(True)
        self.field.keeps_focus = True
        self.field.show()
        self.field.setFocus()

    def _put_away(self) -> None:
        self.field.hide()
        if self.field.isReadOnly():
            self.field.setReadOnly(False)
            self.field.keeps_focus = False
            self.field.prompt(_("Name"))
            self.editor.pick_up("select")
