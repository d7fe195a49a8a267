"""Puts the fight screen together, and keeps its parts in step with the game."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from rules.espiritu import Espiritu, actions
from rules.espiritu.gm.roster import copy_of
from rules.espiritu.prompts import open_moves
from rules.espiritu.state import Fighter, State
from ui.espiritu import key_help
from ui.espiritu.action_bar.bar import ActionBar
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.board import board
from ui.espiritu.map_tools.play_tool import PlayTool
from ui.espiritu.map_tools.reveal_tool import RevealTool
from ui.espiritu.pages import middle_pages
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.pages.side_pages import SidePages
from ui.espiritu.roster.adding import Adding
from ui.espiritu.roster.gm_menu import fighter_menu
from ui.espiritu.roster.panel import Roster
from ui.espiritu.scene_menus import Scenes
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.espiritu.warming import WARM_UP_MS, warm_up
from ui.map.canvas import Canvas
from ui.map.editor import Editor, Host
from ui.map.import_export import ImportExport
from ui.map.tool import Tool
from ui.map.tools import TOOLS
from ui.screen import Screen
from ui.session import Session
from ui.widgets import Button, Item, ModeSwitch, Panel, column, row
from ui.widgets.layout import Deferred

if TYPE_CHECKING:
    from ui.espiritu.pages.forecast import ForecastPage
    from ui.espiritu.pages.replay import ReplayPage
    from ui.forecast.runner import Sample
    from ui.map.draw_bar import DrawBar

Mode = Literal["draw", "play", "party", "forecast", "replay"]


class FightScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.board = board
        self.selected: str | None = None
        self.mode: Mode = "play"
        #: At the program's start the map is painted first, and networkx is loaded after it.
        self._is_cold = "networkx" not in sys.modules
        self._shown: State | None = None
        self._scene: int | None = None
        self._parts_shown: dict[QWidget, bool] = {}
        self.turn, self.canvas, self._library = Turn(session), Canvas(), LibraryStore(session)
        self._scenes = Scenes(session, self, partial(self._open_page, "house"))
        self._editing = Editing(session, self._library, self._open_page)
        host = Host(
            self._move_token,
            self.select,
            self._fighter_menu,
            lambda: open_moves.map_hints(self.state),
            self._scenes.open_blank,
        )
        self.editor = Editor(session, self.canvas, host)
        self.editor.tools = {key: tool(self.editor) for key, tool in TOOLS.items()}
        self._map_files = ImportExport(self.editor, partial(self.set_mode, "draw"))
        self._play_tool = PlayTool(self.turn, self.canvas, host, lambda: self.selected)
        self._reveal_tool = RevealTool(session, self.canvas)
        self.action_bar = ActionBar(self.turn)
        self._draw_bar = Deferred(partial(middle_pages.draw_bar, self.editor, self._map_files))
        self._party = Deferred(partial(middle_pages.party, self.turn, self._scenes, self._edit))
        self._forecast = Deferred(partial(middle_pages.forecast, session, self._watch))
        self._replay = Deferred(
            partial(middle_pages.replay, session, partial(self.set_mode, "forecast"))
        )
        self._adding = Adding(session, self._library, self._selected_zone, self._edit, self._browse)
        self.roster = Roster(
            session, self._toggle_selected, self._fighter_menu, self._scenes.menu, self._adding
        )
        self.pages = SidePages(
            session, self._editing, self._library, self.editor, lambda: self._in_hand
        )
        self.chronicle, self.tabs = self.pages.chronicle, self.pages.tabs()
        self._lay_out_header()
        parts = (
            (self.canvas, 1),
            (self._party, 1),
            (self._forecast, 1),
            (self._replay, 1),
            self.action_bar,
            self._draw_bar,
        )
        self.lay_out(self.roster, Panel(column(*parts, gap=4, margins=(6, 4, 6, 6))), self.tabs)
        self.turn.changed.connect(self._show_draft)
        self.editor.changed.connect(self._show_selection)
        if self._is_cold:
            self.canvas.painted.connect(
                partial(QTimer.singleShot, 0, self, self._warm_up),
                Qt.ConnectionType.SingleShotConnection,
            )
        else:
            self._warm_up_soon()
        self.refresh()

    def _warm_up(self) -> None:
        """The map is on the screen. Now load what play needs, so that no key has to wait for it."""
        self._is_cold = False
        self.turn.sync()
        self.set_mode(self.mode)
        self._warm_up_soon()

    def _warm_up_soon(self) -> None:
        QTimer.singleShot(
            WARM_UP_MS, self, partial(warm_up, self.session.table, self.roster, self.canvas)
        )

    def _lay_out_header(self) -> None:
        self._modes = ModeSwitch()
        self._switcher, self._eye = Button(Item("")), Button(self._reveal_item())
        zoom = row(*(Button(item.as_icon()) for item in self.canvas.view_items), gap=0)
        self.header = Panel(row(self._switcher, self._modes, self._eye, zoom, gap=8))
        self.header.setFixedHeight(34)

    @property
    def state(self) -> State:
        return self.turn.state

    @property
    def draw_bar(self) -> DrawBar:
        return self._draw_bar.content

    @property
    def forecast(self) -> ForecastPage:
        return self._forecast.content

    @property
    def replay(self) -> ReplayPage:
        return self._replay.content

    @property
    def drawing(self) -> bool:
        return self.mode == "draw"

    @property
    def _shows_map(self) -> bool:
        return self.mode in ("draw", "play")

    @property
    def _in_hand(self) -> Fighter | None:
        """Whose sheet shows: the selected fighter, or else the current one."""
        return self.state.fighters.get(self.selected or self.state.turn or "")

    def refresh(self) -> None:
        state, was, scene = self.state, self._shown, self.session.table.scene
        if state is not was:
            turn_passed = (
                was is not None
                and state.begun
                and (was.round, was.turn) != (state.round, state.turn)
            )
            if self.selected not in state.fighters or (
                turn_passed and self.tabs.current != "sheet"
            ):
                self.selected = None
            self._shown = state
            self.canvas.present(
                Espiritu().picture(state), self._map_files.background_image(state.map)
            )
            if not self._is_cold:
                self.turn.sync()
        self._editing.key = self._in_hand.id if self._in_hand else None
        if scene != self._scene:
            self._scene = scene
            self._enter_scene()
        self.roster.refresh(self.selected)
        self._refresh_middle()
        self._refresh_switcher()
        self.tabs.refresh()

    def _enter_scene(self) -> None:
        self.selected, self.turn.draft = None, None
        self.editor.select()
        is_ready = self.state.map.zones and len({f.side for f in self.state.fighters.values()}) > 1
        self.set_mode("play" if is_ready or self.state.begun else "draw")
        self.canvas.fit()

    def _refresh_switcher(self) -> None:
        """A game of one scene has nothing to switch between."""
        table = self.session.table
        scenes = [scene.number for scene in table.scenes() if not scene.put_away]
        place = scenes.index(table.scene) + 1
        text = _("Scene {n} of {all}", n=place, all=len(scenes))
        self._switcher.present(Item("scenes", text, look="flat", menu=self._scenes.campaign_menu))
        self._switcher.setVisible(len(scenes) > 1)

    def _refresh_middle(self) -> None:
        subject = self.turn.subject
        is_aside = subject is not None and not actions.is_turn_action(subject[0])
        shown = {
            self.canvas: self._shows_map,
            self._forecast: self.mode == "forecast",
            self._replay: self.mode == "replay",
            **dict.fromkeys(self.side_panels, self.mode != "replay"),
            self._party: self.mode == "party",
            self.action_bar: self.mode == "play" or (self.mode == "party" and is_aside),
            self._draw_bar: self.drawing,
        }
        if shown != self._parts_shown:
            self._parts_shown = shown
            for part in sorted(shown, key=shown.__getitem__):  # Hide first, or the window grows.
                part.setVisible(shown[part])
        for refreshed in (self._party, self._forecast, self._draw_bar):
            if shown[refreshed]:
                refreshed.content.refresh()
        if shown[self.action_bar] and not self._is_cold:
            self.action_bar.refresh()
        self._eye.present(self._reveal_item())
        self.canvas.lit = (
            self._play_tool.in_range() if self.mode == "play" and not self._is_cold else None
        )
        self.canvas.viewport().update()

    def _show_draft(self) -> None:
        if self.drawing and self.turn.draft:
            self.set_mode("play")
        self._refresh_middle()

    def _show_selection(self) -> None:
        self._refresh_middle()
        has_selection = self.editor.zones or self.editor.borders
        self.tabs.open(
            "map"
            if self.drawing and has_selection and self.tabs.current != "library"
            else self.tabs.current
        )

    def _open_page(self, page: str) -> None:
        self.tabs.open(page)

    def set_mode(self, mode: Mode) -> None:
        self.mode, self.action_bar.is_aside = mode, mode == "party"
        self.canvas.placeholder = (
            _("Drag to draw a zone, or press Grid or Generate below.")
            if self.drawing
            else _("There is no map yet. Press Draw.")
        )
        self.canvas.use(
            self.editor.tool if self.drawing else Tool() if self._is_cold else self._play_tool
        )
        self.tabs.offer(["map" if self.drawing else "chronicle", "sheet", "aspects", "library"])
        self._modes.present(
            [i.as_icon() if i.id == "mode.forecast" else i for i in self._mode_items()]
        )
        self._refresh_middle()
        if mode != "play":
            self.action_bar.foes.stop()
        if mode == "forecast":
            self.forecast.enter()

    def _watch(self, sample: Sample, number: int) -> None:
        self.replay.open(sample, number)
        self.set_mode("replay")

    def _reveal_item(self) -> Item:
        on, tip = (
            self.canvas.tool is self._reveal_tool,
            _("Hide or reveal fighters, borders and zones"),
        )
        return Item(
            "reveal",
            "",
            self._toggle_revealing,
            "eye-outline",
            ("O",),
            on,
            self._shows_map,
            tip,
            "flat",
        )

    def _toggle_revealing(self) -> None:
        if self.canvas.tool is self._reveal_tool:
            self.set_mode(self.mode)
        else:
            self.canvas.use(self._reveal_tool)
            self.session.informed.emit(
                _("Click a token, a border or a zone to hide or reveal it. O ends this.")
            )
            self._refresh_middle()

    def _mode_items(self) -> list[Item]:
        modes: dict[Mode, tuple[str, str]] = {
            "draw": (_("Draw"), "pencil"),
            "play": (_("Play"), "sword-cross"),
            "party": (_("Party"), "account-group"),
            "forecast": (_("Forecast"), "chart-bar"),
        }
        return [
            Item(
                f"mode.{mode}",
                text,
                partial(self.set_mode, mode),
                icon,
                (f"Ctrl+{n}",),
                self.mode == mode or (self.mode, mode) == ("replay", "forecast"),
                tip=text,
                look="flat",
            )
            for n, (mode, (text, icon)) in enumerate(modes.items(), start=1)
        ]

    # Fighters

    def select(self, fighter: str | None) -> None:
        self.selected = fighter
        self.refresh()
        if fighter and self.tabs.current in ("map", "stunt", "spell"):
            self.tabs.open("sheet")

    def _toggle_selected(self, fighter: str) -> None:
        self.select(None if fighter == self.selected else fighter)

    def _selected_zone(self) -> str | None:
        return self.editor.zones[0] if self.drawing and len(self.editor.zones) == 1 else None

    def _edit(self, fighter: str) -> None:
        self.select(fighter)
        self.tabs.open("sheet")
        self.pages.sheet.area.verticalScrollBar().setValue(0)
        self.pages.sheet.name.start_typing()

    def _browse(self) -> None:
        self.tabs.open("library")
        self.pages.library.search.start_typing()

    def _move_token(self, fighter: str, zone: str) -> None:
        if self.state.fighter(fighter).zone != zone:
            self.session.do(actions.MoveToken(fighter=fighter, to=zone))

    def _fighter_menu(self, fighter: str) -> list[Item]:
        return fighter_menu(self.turn, self.state.fighter(fighter), partial(self._edit, fighter))

    def _fighter_keys(self) -> list[Item]:
        state, do = self.state, self.session.do
        chosen = state.fighters.get(self.selected or "")
        waiting = [f for f in (chosen, *state.standing) if f and open_moves.can_step_in(state, f)]
        items = [
            Item(
                "step_in",
                f"{f.name}: {_('Step in')}",
                run=partial(do, actions.StepIn(fighter=f.id)),
                keys=("S",),
            )
            for f in waiting[:1]
        ]
        if chosen:
            items += [
                Item(
                    "defend",
                    f"{chosen.name}: {_('Total defence')}",
                    run=partial(do, actions.Defend(fighter=chosen.id)),
                    keys=("Shift+D",),
                ),
                Item(
                    "duplicate",
                    f"{chosen.name}: {_('Duplicate')}",
                    run=lambda: do(actions.AddFighter(fighter=copy_of(state, chosen))),
                    keys=("Ctrl+D",),
                ),
                Item("deselect", run=partial(self.select, None), keys=("Esc",)),
            ]
        return items

    # For the window

    def key_items(self) -> Iterator[Item]:
        if self.mode == "replay":
            yield from (*self.replay.key_items(), *self._mode_items())
            return
        if self.drawing:
            yield from (*self.editor.key_items(), *self.draw_bar.key_items())
        elif self.mode == "forecast":
            yield from self.forecast.key_items()
        elif self.action_bar.isVisible():
            yield from self.action_bar.key_items()
        yield from (
            *self._fighter_keys(),
            *self._mode_items(),
            self._reveal_item(),
            *self._adding.items,
            *self.canvas.view_items,
            *self.tabs.items(),
            *self.roster.reserve_items(),
        )

    def menu_items(self) -> Sequence[Item]:
        return [
            Item("scene", _("Scene"), icon="flag-checkered", menu=self._scenes.menu),
            *self._map_files.menu_items(),
        ]

    def key_help(self) -> Mapping[str, Sequence[Item]]:
        about = [*self._mode_items(), self._reveal_item(), *self._adding.items]
        drawing = [*self.draw_bar.key_items(), *self.editor.selection_items()]
        return {
            _("On a turn"): key_help.on_a_turn(),
            _("Drawing"): [*drawing, *key_help.in_drawing()],
            _("The table"): [*about, *self.canvas.view_items],
            _("On a hit"): key_help.on_a_hit(),
            _("Forecast"): key_help.in_a_forecast(),
            _("With a fighter selected"): key_help.with_a_fighter_selected(),
        }

    def subjects(self) -> Sequence[Item]:
        return [
            Item(key, fighter.name, icon="account", menu=partial(self._all_about, key))
            for key, fighter in self.state.fighters.items()
        ]

    def _all_about(self, fighter: str) -> list[Item]:
        """What the mouse does by dragging a token or clicking a row, as well as the GM's menu."""
        zones = [
            Item(zone.id, zone.label, partial(self._move_token, fighter, zone.id))
            for zone in self.state.map.zones
        ]
        return [
            Item("select", _("Select"), partial(self.select, fighter), "cursor-default"),
            *self._fighter_menu(fighter),
            Item("move_to", _("Move to"), menu=zones.copy),
        ]

    def rename(self, name: str) -> None:
        self.session.do(actions.SetUpTable(title=name))

    def take_over_from(self, previous: Self) -> None:
        self.selected, self.editor.terrain = previous.selected, previous.editor.terrain
        self.editor.tool_id = previous.editor.tool_id
        self.turn.start(previous.turn.draft)
        self.set_mode("forecast" if previous.mode == "replay" else previous.mode)
        self.editor.select(previous.editor.zones, previous.editor.borders)
        if previous.tabs.current not in ("stunt", "spell"):
            self.tabs.open(previous.tabs.current)
        self.refresh()
        self.canvas.look_as(previous.canvas)

    def stop(self) -> None:
        if self._forecast.made:
            self.forecast.runner.cancel()
        self.action_bar.foes.stop()

    def take_file(self, path: Path) -> bool:
        return self._map_files.take_file(path)
