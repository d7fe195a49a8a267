"""The two menus over the map: what the players see of it, and how the GM does."""

from collections.abc import Callable, Sequence
from functools import partial

from maps.seen_from_above import footing
from rules.espiritu.moves.gm.sketching import WipeSketch
from rules.espiritu.prompts.revealing import fog_options
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.map_tools.reveal_tool import RevealTool
from ui.espiritu.map_tools.sketch_tool import SketchTool
from ui.espiritu.translation import _
from ui.map.canvas import Canvas
from ui.map.tool import Tool
from ui.widgets import SEPARATOR, Item


class MapMenus:
    def __init__(
        self,
        turn: Turn,
        canvas: Canvas,
        panels: Callable[[], Sequence[Item]],
        tool_changed: Callable[[], object],
    ) -> None:
        self._turn, self._canvas = turn, canvas
        self._panels, self._tool_changed = panels, tool_changed
        self._reveal_tool, self._put_down = RevealTool(turn, canvas), Tool()
        self._sketch_tool = SketchTool(turn.session, canvas, self._sketch_items)

    @property
    def is_revealing(self) -> bool:
        return self._canvas.tool is self._reveal_tool

    @property
    def _is_sketching(self) -> bool:
        return self._canvas.tool is self._sketch_tool

    def _toggle(self, tool: Tool, hint: str) -> None:
        """The mode's own tool is put down meanwhile."""
        if self._canvas.tool is tool:
            self._canvas.use(self._put_down)
        else:
            if not (self.is_revealing or self._is_sketching):
                self._put_down = self._canvas.tool
            self._canvas.use(tool)
            self._turn.session.informed.emit(hint)
        self._tool_changed()

    def _toggle_revealing(self) -> None:
        hint = _("Click a token, a border or a zone to hide or reveal it. O ends this.")
        self._toggle(self._reveal_tool, hint)

    def _toggle_sketching(self) -> None:
        hint = _("Drag to draw an arrow or a scribble, and click one to wipe it. I ends this.")
        self._toggle(self._sketch_tool, hint)

    def _sketch_items(self) -> list[Item]:
        is_shown, on = self._canvas.isVisible(), self._is_sketching
        text, keys = _("Sketch for the players"), ("I", "Esc") if on else ("I",)
        wipe = partial(self._turn.session.do, WipeSketch())
        can_wipe = is_shown and bool(self._turn.state.sketch)
        return [
            Item("sketch", text, self._toggle_sketching, "draw", keys, on=on, enabled=is_shown),
            Item("wipe", _("Wipe the sketch"), wipe, "eraser", ("Shift+I",), enabled=can_wipe),
        ]

    def _ping(self) -> None:
        """Under the pointer or, with that elsewhere, where the turn is."""
        state, spot = self._turn.state, self._canvas.tool.hovered
        if spot:
            self._turn.session.pinged.emit(spot.point)
        elif state.actor and state.actor.zone:
            self._turn.session.pinged.emit(footing(state.map, state.zone_of(state.actor)).centre)

    def _on_the_map(self) -> list[Item]:
        is_shown, text = self._canvas.isVisible(), _("Hide or reveal fighters, borders and zones")
        reveal, on = self._toggle_revealing, self.is_revealing
        return [
            Item("reveal", text, reveal, "eye-outline", ("O",), on=on, enabled=is_shown),
            Item(
                "ping",
                _("Ping the place under the pointer"),
                self._ping,
                "target",
                ("L",),
                enabled=is_shown,
            ),
            *self._sketch_items(),
        ]

    def _fog_menu(self) -> list[Item]:
        return [*self._turn.items(fog_options(self._turn.state)), SEPARATOR, *self._on_the_map()]

    def _view_menu(self) -> list[Item]:
        return [*self._canvas.key_items(), SEPARATOR, *self._panels()]

    def buttons(self) -> list[Item]:
        text = _("Revealing") if self.is_revealing else _("Fog")
        if self._is_sketching:
            text = _("Sketching")
        is_on = self.is_revealing or self._is_sketching or bool(self._turn.state.options.fog)
        return [
            Item("fog", text, on=is_on, look="flat", menu=self._fog_menu),
            Item("view", _("View"), look="flat", menu=self._view_menu),
        ]

    def key_items(self) -> list[Item]:
        fog = Item("fog", _("Fog"), menu=lambda: self._turn.items(fog_options(self._turn.state)))
        return [*self._on_the_map(), *self._canvas.key_items(), fog]
