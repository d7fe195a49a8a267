"""Puts the fight screen together, and keeps its parts in step with the game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QResizeEvent

from rules.espiritu import Espiritu, actions, advice
from rules.espiritu.roster import blank_sheet, copy_of
from rules.espiritu.state import State
from ui import theme
from ui.chronicle import Chronicle
from ui.espiritu.action_bar import ActionBar
from ui.espiritu.aspects_panel import AspectsPanel
from ui.espiritu.gm_menu import fighter_menu, scene_menu
from ui.espiritu.play_tool import PlayTool
from ui.espiritu.roster import Roster
from ui.espiritu.sheet_form import SheetForm
from ui.espiritu.turn import Turn
from ui.espiritu.words import _
from ui.map.bringing import Bringer
from ui.map.canvas import Canvas
from ui.map.draw_bar import DrawBar
from ui.map.editor import Editor, Host
from ui.map.inspector import Inspector
from ui.map.tools import TOOLS
from ui.screen import Screen
from ui.session import Session
from ui.widgets import Button, Item, Panel, Tabs, column, row


class FightScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.selected: str | None = None
        self.drawing = False
        self._shown: State | None = None
        self.turn, self.canvas = Turn(session), Canvas()
        host = Host(
            self._move_token, self.select, self._fighter_menu, lambda: advice.map_hints(self.state)
        )
        self.editor = Editor(session, self.canvas, host)
        self.editor.tools = {key: tool(self.editor) for key, tool in TOOLS.items()}
        self._bringer = Bringer(self.editor, partial(self.set_drawing, True))
        self._play_tool = PlayTool(self.turn, self.canvas, host, lambda: self.selected)
        self.action_bar, self.draw_bar = ActionBar(self.turn), DrawBar(self.editor, self._bringer)
        adding = Panel(
            row(*(Button(item, 28) for item in self._adding_items()), margins=(8, 0, 8, 7))
        )
        self.roster = Roster(session, self._toggle_selected, self._fighter_menu, adding)
        self.chronicle, self.sheet = Chronicle(session.table), SheetForm(session)
        self.inspector, self._aspects = Inspector(self.editor), AspectsPanel(session)
        pages = {
            "chronicle": (_("Chronicle"), self.chronicle),
            "map": (_("Map"), self.inspector),
            "sheet": (_("Sheet"), self.sheet),
            "aspects": (_("Aspects"), self._aspects),
        }
        self.tabs = Tabs(pages, self._refresh_tab)
        self._modes = [Button(item, 30) for item in self._mode_items()]
        modes = Panel(row(*self._modes, gap=2, margins=2), theme.GROUND, 9)
        zoom = row(*(Button(item.as_icon()) for item in self.canvas.view_items), gap=0)
        self.header = Panel(row(modes, zoom, gap=14))
        self.header.setFixedHeight(34)
        middle = Panel(
            column((self.canvas, 1), self.action_bar, self.draw_bar, gap=4, margins=(6, 4, 6, 6))
        )
        self.lay_out(self.roster, middle, self.tabs)
        self.turn.changed.connect(self._refresh_bar)
        self.editor.changed.connect(self._show_selection)
        self.refresh()
        self.set_drawing(not self.state.map.zones or not self.state.fighters)

    @property
    def state(self) -> State:
        return self.turn.state

    def refresh(self) -> None:
        state = self.state
        if state is not self._shown:
            if (
                self._shown
                and (self._shown.round, self._shown.turn) != (state.round, state.turn)
                and state.begun
            ):
                self._turn_passed()
            self._shown = state
            self.selected = self.selected if self.selected in state.fighters else None
            self.canvas.present(
                Espiritu().picture(state), self._bringer.background_image(state.map)
            )
            self.turn.sync()
        self.roster.refresh(self.selected)
        self._refresh_bar()
        self._refresh_tab()

    def _turn_passed(self) -> None:
        if self.tabs.current != "sheet":
            self.selected = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.roster.refresh(self.selected)

    def _refresh_bar(self) -> None:
        (self.draw_bar if self.drawing else self.action_bar).refresh()
        self.canvas.shade(frozenset() if self.drawing else self._play_tool.out_of_range())
        self.canvas.viewport().update()

    def _refresh_tab(self) -> None:
        if self.tabs.current == "sheet":
            self.sheet.present(self.state.fighters.get(self.selected or self.state.turn or ""))
        elif self.tabs.current == "map":
            self.inspector.refresh()
        elif self.tabs.current == "aspects":
            self._aspects.refresh()
        else:
            self.chronicle.refresh()

    def _show_selection(self) -> None:
        self._refresh_bar()
        if self.drawing and (self.editor.zones or self.editor.borders):
            self.tabs.open("map")
        else:
            self._refresh_tab()

    def set_drawing(self, drawing: bool) -> None:
        self.drawing = drawing
        self.canvas.placeholder = (
            _("Press Grid or Generate below, or draw a zone.")
            if drawing
            else _("There is no map yet. Press Draw.")
        )
        (self.action_bar if drawing else self.draw_bar).hide()
        (self.draw_bar if drawing else self.action_bar).show()
        self.canvas.use(self.editor.tool if drawing else self._play_tool)
        self.tabs.offer(["map" if drawing else "chronicle", "sheet", "aspects"])
        for button, item in zip(self._modes, self._mode_items(), strict=True):
            button.present(item)
        self._refresh_bar()

    def _mode_items(self) -> list[Item]:
        return [
            Item(
                f"mode.{key}",
                text,
                partial(self.set_drawing, draws),
                icon,
                (shortcut,),
                self.drawing == draws,
                tip=text,
                look="flat",
            )
            for key, text, draws, icon, shortcut in (
                ("draw", _("Draw"), True, "pencil", "Ctrl+1"),
                ("play", _("Play"), False, "sword-cross", "Ctrl+2"),
            )
        ]

    # Fighters

    def select(self, fighter: str | None) -> None:
        self.selected = fighter
        if self.drawing and fighter:
            self.tabs.open("sheet")
        self.refresh()

    def _toggle_selected(self, fighter: str) -> None:
        self.select(None if fighter == self.selected else fighter)

    def _edit(self, fighter: str) -> None:
        self.select(fighter)
        self.tabs.open("sheet")
        self.sheet.area.verticalScrollBar().setValue(0)
        self.sheet.name.start_typing()

    def _add(self, is_elf: bool) -> None:
        zone = (
            next(iter(self.editor.zones), None)
            if self.drawing and len(self.editor.zones) == 1
            else None
        )
        sheet = blank_sheet(self.state, is_elf, zone)
        if self.session.do(actions.AddFighter(fighter=sheet)):
            self._edit(sheet.id)

    def _adding_items(self) -> list[Item]:
        return [
            Item(
                "add_elf",
                _("Elf"),
                partial(self._add, True),
                "plus",
                ("Ctrl+L",),
                tip=_("Add an elf"),
                look="outline",
                colour=theme.SIDES[0],
            ),
            Item(
                "add_foe",
                _("Foe"),
                partial(self._add, False),
                "plus",
                ("Ctrl+F",),
                tip=_("Add a foe"),
                look="outline",
                colour=theme.SIDES[1],
            ),
        ]

    def _move_token(self, fighter: str, zone: str) -> None:
        if self.state.fighter(fighter).zone != zone:
            self.session.do(actions.MoveToken(fighter=fighter, to=zone))

    def _fighter_menu(self, fighter: str) -> list[Item]:
        return fighter_menu(self.session, self.state.fighter(fighter), partial(self._edit, fighter))

    def _fighter_keys(self) -> list[Item]:
        state, do = self.state, self.session.do
        chosen = state.fighters.get(self.selected or "")
        waiting = [f for f in (chosen, *state.standing) if f and advice.can_step_in(state, f)]
        items = [
            Item("step_in", run=partial(do, actions.StepIn(fighter=f.id)), keys=("S",))
            for f in waiting[:1]
        ]
        if chosen:
            items += [
                Item(
                    "defend", run=partial(do, actions.Defend(fighter=chosen.id)), keys=("Shift+D",)
                ),
                Item(
                    "duplicate",
                    run=lambda: do(actions.AddFighter(fighter=copy_of(state, chosen))),
                    keys=("Ctrl+D",),
                ),
                Item("deselect", run=partial(self.select, None), keys=("Esc",)),
            ]
        return items

    # For the window

    def key_items(self) -> Sequence[Item]:
        own = (
            [*self.editor.key_items(), *self.draw_bar.key_items()]
            if self.drawing
            else self.action_bar.key_items()
        )
        return [
            *own,
            *self._fighter_keys(),
            *self._mode_items(),
            *self._adding_items(),
            *self.canvas.view_items,
        ]

    def menu_items(self) -> Sequence[Item]:
        scene = Item(
            "scene", _("Scene"), icon="flag-checkered", menu=partial(scene_menu, self.session)
        )
        return [scene, *self._bringer.menu_items()]

    def rename(self, name: str) -> None:
        self.session.do(actions.SetUpTable(title=name))

    def take_file(self, path: Path) -> bool:
        return self._bringer.take_file(path)
