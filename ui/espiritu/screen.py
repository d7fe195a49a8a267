"""Puts the fight screen together, and keeps its parts in step with the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from PySide6.QtGui import QResizeEvent

from rules.espiritu import Espiritu
from rules.espiritu.campaign.places import awaited
from rules.espiritu.model.cast import Person
from rules.espiritu.moves.gm.scene_setup import SetUpTable
from rules.espiritu.overview import opens_at_home
from rules.espiritu.prompts.open_moves import map_hints
from rules.espiritu.views.place_tokens import place_tokens
from ui.espiritu import key_help, modes
from ui.espiritu.action_bar.bar import ActionBar
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.board import board
from ui.espiritu.campaign.adventures import write_booklet
from ui.espiritu.campaign.moving import following_the_party
from ui.espiritu.campaign.party import PartyPage
from ui.espiritu.campaign.scene_menus import Scenes
from ui.espiritu.campaign.scene_notice import SceneNotice
from ui.espiritu.campaign.search import Search
from ui.espiritu.campaign.time import Time
from ui.espiritu.fighters import Fighters
from ui.espiritu.ground.clocks import ClocksPanel
from ui.espiritu.ground.menus import GroundMenus
from ui.espiritu.making.page import ElvesPage, making_item
from ui.espiritu.map_tools.map_menus import MapMenus
from ui.espiritu.map_tools.play_tool import PlayTool
from ui.espiritu.pages.forecast import ForecastPage
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.pages.replay import ReplayPage
from ui.espiritu.pages.side_pages import SidePages
from ui.espiritu.paper import printouts
from ui.espiritu.paper.menu import printing
from ui.espiritu.roster.adding import Adding
from ui.espiritu.roster.panel import Roster
from ui.espiritu.roster.verdict import FightVerdict
from ui.espiritu.story.cards import Cards
from ui.espiritu.story.page import StoryPage
from ui.espiritu.story.setting import set_picture
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.forecast.runner import ForecastRun
from ui.map import images
from ui.map.canvas import Canvas
from ui.map.draw_bar import DrawBar
from ui.map.editor import Editor, GameHooks
from ui.map.import_export import ImportExport
from ui.map.tools import TOOLS
from ui.screen import Screen
from ui.session import Session
from ui.theme import px
from ui.widgets import Item, ModeSwitch, Panel, column, row
from ui.widgets.form import Form

if TYPE_CHECKING:
    from ui.espiritu.home.page import HomePage
    from ui.espiritu.sheet.page import SheetPage

#: In a narrower window the pages on the right give way to the map, during play.
ROOMY = 1400


class FightScreen(Screen):
    board = staticmethod(board)
    write_sheets = staticmethod(printouts.write_the_partys_sheets)
    write_foes = staticmethod(printouts.write_every_foes_card)
    write_handouts = staticmethod(printouts.write_every_handout)
    gathering_page = ElvesPage
    write_booklet = staticmethod(write_booklet)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.turn, self.canvas = Turn(session), Canvas()
        self.fighters = fighters = Fighters(self.turn)
        self._scene: int | None = None
        time = Time(session, lambda note: self.tabs.write(note))
        self._scenes = Scenes(self.turn, self, time, lambda: self.tabs.call_up("house"))
        host = GameHooks(
            fighters.move,
            fighters.select,
            fighters.menu,
            lambda: map_hints(self.turn.state),
            self._scenes.open_blank,
        )
        self.editor = Editor(session, self.canvas, host)
        self.editor.tools = {key: tool(self.editor) for key, tool in TOOLS.items()}
        self._map_files = ImportExport(
            self.editor,
            lambda: self.set_mode(self.modes.draw),
            lambda document, folder: self.tabs.importing.take(document, folder),
            lambda figures: adding.add_figures(figures),
        )
        self._menus = MapMenus(self.turn, self.canvas, self.folding_items, self.refresh)
        self.canvas.faces = images.faces_from(session.table.images.read)
        library = LibraryStore(session)
        adding = Adding(
            session, library, self._selected_zone, fighters.edit, lambda: self.tabs.browse()
        )
        self.modes = self._make_modes(
            host, library, GroundMenus(self.turn, library, adding.add_line)
        )
        self.mode: modes.Mode = self.modes.play
        self.tabs = SidePages(self.turn, self.editor, library, fighters)
        self.finding = Search(session, self.tabs)
        self.notice = SceneNotice(
            session,
            self._scenes.fetching,
            self.tabs.whisper_to,
            lambda: self.set_mode(self.modes.play),
        )
        verdict, clocks = FightVerdict(self.turn), ClocksPanel(self.turn)
        self.roster = Roster(session, fighters, self._scenes.menu, adding, verdict, clocks)
        self.header: Form = Form(row(gap=8))
        # It may be shown before the top bar takes it, and would then be a window of its own.
        self.header.setParent(self)
        self._lay_out_parts()
        self.turn.changed.connect(self._show_draft)
        self.editor.changed.connect(self._show_selected_zones)
        fighters.selection_changed.connect(self._show_selected_fighter)
        fighters.opening.connect(self._open_sheet)
        fighters.naming.connect(lambda: self.modes.sheet.page.type_the_name())
        fighters.reading.connect(self.tabs.read)
        self.tabs.called_up.connect(self._leave_sheet)
        self.tabs.called_up.connect(self._leave_home)
        self.tabs.called_up.connect(self.side_panels[1].call_up)
        session.pinged.connect(self.canvas.ping.at)
        self.refresh()
        if session.is_reopened and opens_at_home(session.table.viewpoint.campaign()):
            self.set_mode(self.modes.home)

    def _make_modes(
        self, host: GameHooks, library: LibraryStore, ground: GroundMenus
    ) -> modes.Modes:
        turn, bar, session = self.turn, ActionBar(self.turn), self.session
        tool = PlayTool(turn, self.canvas, host, ground, lambda: self.fighters.selected)
        cards = Cards(turn, self.fighters)
        return modes.Modes(
            modes.Drawing(self.editor, DrawBar(self.editor, self._map_files)),
            modes.Playing(self.canvas, tool, bar),
            modes.Resting(turn, PartyPage(turn, self._scenes, cards), bar),
            modes.Forecasting(ForecastPage(session, self._watch)),
            modes.Replaying(ReplayPage(session.table, lambda: self.set_mode(self.modes.forecast))),
            modes.Talking(turn, StoryPage(turn, cards, lambda: [self._scenes.moving()]), bar),
            modes.AtASheet(partial(self._make_sheet, library)),
            modes.AtHome(self._make_home),
        )

    def _make_sheet(self, library: LibraryStore) -> "SheetPage":
        from ui.espiritu.sheet.page import SheetPage  # It would slow every start.

        to_the_party = partial(self.set_mode, self.modes.party)
        return SheetPage(self.turn, library, self._leave_sheet, to_the_party)

    def _make_home(self) -> "HomePage":
        from ui.espiritu.home.page import HomePage  # It would slow every start.

        return HomePage(
            self.session, self._scenes, self.tabs, self._open_scene, self._open_sheet_from_home
        )

    def _lay_out_parts(self) -> None:
        pages = dict.fromkeys(mode.parts[0] for mode in self.modes)
        bars = dict.fromkeys(part for mode in self.modes for part in mode.parts[1:])
        stretched = ((page, 1) for page in pages)
        middle = column(self.notice, *stretched, *bars, gap=2, margins=(4, 0, 4, 4))
        self.lay_out(self.roster, Panel(middle), self.tabs)

    def refresh(self) -> None:
        state, was = self.turn.state, self.turn.situation.state
        turn_passed = state.begun and (was.round, was.turn) != (state.round, state.turn)
        is_read = self.tabs.current == "sheet" or self.mode is self.modes.sheet
        if self.fighters.selected not in state.fighters or (turn_passed and not is_read):
            self.fighters.selected = None
        self.turn.follow_the_game()
        self._show_map()
        if self._scene != self.session.table.scene:
            self._enter_scene()
        elif self.mode is self.modes.sheet and self.modes.sheet.page.editing.fighter is None:
            self._leave_sheet()
        elif self.mode is not self._fit_for_the_scene(self.mode):
            self.set_mode(self.mode)
        if not self._is_at_home:
            self.roster.refresh()
        self._refresh_middle()
        self.tabs.refresh()

    def _show_map(self) -> None:
        """Drawing shows the map's notes and signs, and play shows its fog."""
        state = self.turn.state
        campaign, picture = self.session.table.viewpoint.campaign(), Espiritu().picture(state)
        places = ((who.sheet, place) for who, place in awaited(campaign, campaign.here))
        picture = replace(picture, tokens=(*picture.tokens, *place_tokens(state, places)))
        if self.mode is not self.modes.draw:
            picture = replace(picture, is_bare=True)
        elif not self._menus.is_revealing:
            picture = picture.without_fog()
        self.canvas.present(picture, self._map_files.background_image(state.map))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """An open notebook stays open."""
        is_cramped = self.mode is self.modes.play and self.width() < px(ROOMY)
        self.side_panels[1].give_way(is_cramped and self.tabs.current != "notes")

    def _enter_scene(self) -> None:
        campaign, state = self.session.table.viewpoint.campaign(), self.turn.state
        was_put_away = self._scene in campaign.scenes and self._scene not in campaign.listed_scenes
        self._scene = campaign.here
        self.fighters.selected = None
        self.turn.drop_draft()
        self.editor.select()
        if not (self._is_at_home and was_put_away):
            self.set_mode(self._usual_mode())
        if state.story and state.map.note:
            self.tabs.open("notes")
        self.canvas.slides.stop()  # Nobody walks in from where they stood on another map.
        self.canvas.fit()

    def _usual_mode(self) -> modes.Mode:
        state = self.turn.state
        is_ready = state.map.zones and len({f.side for f in state.fighters.values()}) > 1
        is_talk = state.story or (state.is_talk and state.fighters)
        return self.modes.play if is_ready or is_talk or state.begun else self.modes.draw

    @property
    def _is_at_home(self) -> bool:
        return self.mode is self.modes.home

    def _leave_home(self) -> None:
        if self._is_at_home:
            self.set_mode(self._usual_mode())

    def _open_scene(self, scene: int) -> None:
        table = self.session.table
        if scene == table.scene or self.session.attempt(partial(table.go_to, scene)):
            self._leave_home()

    def _fit_for_the_scene(self, mode: modes.Mode) -> modes.Mode:
        if mode not in (self.modes.play, self.modes.talk):
            return mode
        return self.modes.talk if self.turn.state.is_talk else self.modes.play

    def set_mode(self, mode: modes.Mode) -> None:
        mode = self._fit_for_the_scene(mode)
        was, self.mode = self.mode, mode
        if was is not mode:
            was.leave()
        # The cards at home have the same verdicts to work on, so only one of the two may.
        if self._is_at_home:
            self.roster.verdict.stop()
        elif was is self.modes.home:
            self.roster.refresh()
        mode.enter()
        self._show_map()
        self._make_room()
        tabs = [mode.first_tab, "sheet", "aspects", "notes", "library"]
        is_a_detour = mode is self.modes.sheet or (
            was is self.modes.sheet and mode is self.modes.sheet.came_from
        )
        if not is_a_detour:
            self.tabs.offer(tabs, "notes" if self.tabs.current == "notes" else mode.first_tab)
        self._refresh_middle()
        if self.modes.home in (was, mode):
            self.frame_changed.emit()

    def _open_sheet(self) -> None:
        if fighter := self.fighters.in_hand():
            if self.mode is not self.modes.sheet:
                self.modes.sheet.came_from = self.mode
            self.modes.sheet.page.turn_to(fighter)
            self.set_mode(self.modes.sheet)

    def _open_sheet_from_home(self, who: Person) -> None:
        self._open_scene(who.scene)
        self.fighters.open_sheet(who.id)
        self.modes.sheet.came_from = self.modes.home

    def _leave_sheet(self) -> None:
        if self.mode is self.modes.sheet:
            self.set_mode(self.modes.sheet.came_from or self.modes.play)

    def _refresh_middle(self) -> None:
        shown = [*self.mode.shown(), *(() if self.mode.is_apart else self.side_panels)]
        for part in (*self.side_panels, *(part for mode in self.modes for part in mode.parts)):
            if part not in shown:  # These first, or the window would grow.
                part.hide()
        for part in shown:
            part.show()
        self.notice.refresh(
            has_the_scene_in_view=not self._is_at_home,
            has_the_bar_in_view=self.modes.play.bar in shown,
        )
        self.mode.refresh()
        self.canvas.viewport().update()
        self.header.setVisible(not self._is_at_home)
        with self.header.redrawn():
            if self.mode is self.modes.sheet:
                self.modes.sheet.page.describe_header(self.header, self.fighters.open_sheet)
                return
            self.header.button(replace(self._home_item(), text=_("Home"), icon="", look="flat"))
            if switcher := self._scenes.switcher():
                self.header.button(switcher)
            self.header.place("modes", ModeSwitch).present(self._mode_items())
            menus = self.header.row(gap=2)
            for item in self._menus.buttons():
                menus.button(item)

    def _show_draft(self) -> None:
        if self.mode is self.modes.draw and (
            self.turn.situation.action or self.turn.situation.draft.compel
        ):
            self.set_mode(self.modes.play)
        self._refresh_middle()

    def _show_selected_zones(self) -> None:
        self._refresh_middle()
        is_inspected = self.mode is self.modes.draw and (self.editor.zones or self.editor.borders)
        tab = self.tabs.current
        self.tabs.open("map" if is_inspected and tab not in ("library", "notes") else tab)

    def _show_selected_fighter(self) -> None:
        self.refresh()
        if self.fighters.selected and self.tabs.current == "map":
            self.tabs.open("sheet")

    def _selected_zone(self) -> str | None:
        zones = self.editor.zones if self.mode is self.modes.draw else []
        return zones[0] if len(zones) == 1 else None

    def _watch(self, sample: ForecastRun, number: int) -> None:
        self.modes.replay.page.open(sample, number)
        self.set_mode(self.modes.replay)

    def _home_item(self) -> Item:
        go, keys = partial(self.set_mode, self.modes.home), ("Ctrl+H", "Ctrl+Shift+H")
        text = _("The campaign's home")
        return Item("home", text, go, "home-outline", keys, tip=text)

    def _mode_items(self) -> list[Item]:
        parts_of = {self.modes.replay: self.modes.forecast, self.modes.talk: self.modes.play}
        lit = parts_of.get(self.mode, self.mode)
        return [
            Item(
                f"mode.{name}",
                _(mode.title),
                partial(self.set_mode, mode),
                keys=(f"Ctrl+{n}",),
                on=mode is lit,
                tip=_(mode.title),
                look="flat",
            )
            for n, (name, mode) in enumerate(self.modes._asdict().items(), start=1)
            if mode.title
        ]

    # For the window

    def _table_items(self) -> list[Item]:
        return [*self.roster.adding.items, *self._menus.key_items(), *self.tabs.key_items()]

    def key_items(self) -> Iterator[Item]:
        yield from self.mode.key_items()
        yield from (*self._mode_items(), self._home_item(), *self._campaign_items())
        if not self.mode.is_apart:
            yield from (*self.fighters.key_items(), *self._table_items())
            yield from (*self.tabs.items(), *self.roster.reserve_items())
            yield from self.notice.key_items()

    def _campaign_items(self) -> list[Item]:
        """At home, none of them changes the scene that is out of sight."""
        if self._is_at_home:
            return [self._scenes.preparing(), *self._scenes.home_items(), self._scenes.renaming()]
        return [Item("scene", _("Scene"), icon="flag-checkered", menu=self._scenes.menu)]

    def menu_items(self) -> Sequence[Item]:
        """The scene's menu is over the turn order, and comes here only while that is folded."""
        scene = [] if self.roster.isVisible() else self._campaign_items()
        sheet = Item(
            "import_sheet", _("Import a sheet…"), self._ask_for_sheet, "account-plus-outline"
        )
        of_sheets = (making_item(self.session), sheet, printing(self.session))
        return [*scene, *of_sheets, *self._map_files.menu_items()]

    def _ask_for_sheet(self) -> None:
        kinds = {
            _("Sheets from Fari, from Foundry or as text"): "*.json *.txt *.md *.db",
            _("All files"): "*",
        }
        if (path := ask_to_open(self, _("Import a sheet…"), kinds)) and not self.take_file(path):
            self.session.refused.emit(_("{file} is not a character's sheet.", file=path.name))

    def key_help(self) -> Mapping[str, Sequence[Item]]:
        drawing = [*self.modes.draw.bar.key_items(), *self.editor.selection_items()]
        return key_help.sections(
            drawing, [*self._mode_items(), self._home_item(), *self._table_items()]
        )

    def subjects(self) -> Sequence[Item]:
        return self.fighters.subjects()

    def search(self, query: str) -> Sequence[Item]:
        return self.finding.items(query)

    def seat_items(self) -> Sequence[Item]:
        return [replace(making_item(self.session), look="chip")]

    def help_page(self) -> str:
        by_tab = {"notes": "campaign", "house": "espiritu-wider-rules"}
        by_tab |= dict.fromkeys(("sheet", "library", "import"), "sheets")
        is_playing = self.mode is self.modes.play and not self.side_panels[1].is_folded
        return by_tab.get(self.tabs.current if is_playing else "", self.mode.help_page)

    def name(self) -> str:
        return "" if self._is_at_home else super().name()

    def history_items(self, undo: Item, redo: Item) -> tuple[Item, Item]:
        if self._is_at_home:
            return self.modes.home.page.scenes.ordering.history_items(undo, redo)
        return undo, redo

    def restart(self) -> None:
        self._leave_home()
        super().restart()

    def undo(self) -> None:
        self._leave_home()  # Nothing may happen to a scene that is out of sight.
        table = self.session.table
        self.session.attempt(partial(following_the_party, table, table.undo))

    def redo(self) -> None:
        self._leave_home()
        table = self.session.table
        self.session.attempt(partial(following_the_party, table, table.redo))

    def rename(self, name: str) -> None:
        self.session.do(SetUpTable(title=name))

    def take_over_from(self, previous: Self) -> None:
        self.editor.terrain, self.editor.tool_id = previous.editor.terrain, previous.editor.tool_id
        self.turn.answer(previous.turn.situation.draft)
        at_a_sheet = previous.modes.sheet if previous.mode is previous.modes.sheet else None
        was = (at_a_sheet and at_a_sheet.came_from) or previous.mode
        mode = self.modes[previous.modes.index(was)]
        self.set_mode(self.modes.forecast if mode is self.modes.replay else mode)
        self.editor.select(previous.editor.zones, previous.editor.borders)
        self.fighters.select(previous.fighters.selected)
        if previous.tabs.current != "import":
            self.tabs.open(previous.tabs.current)
        self.canvas.look_as(previous.canvas)
        if at_a_sheet:
            self._open_sheet()

    def stop(self) -> None:
        self.modes.forecast.page.runner.cancel()
        self.modes.play.bar.foes.stop()
        self.finding.reading.stop()
        self.roster.verdict.stop()
        if self._is_at_home:
            self.mode.leave()

    def take_file(self, path: Path) -> bool:
        self._leave_home()
        if self.mode is self.modes.talk and images.is_named_as_one(path):
            set_picture(self.session, path)
            return True
        return self._map_files.take_file(path)
