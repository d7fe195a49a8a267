"""The things that the middle of the fight screen can be for."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from PySide6.QtWidgets import QWidget

from ui.espiritu.action_bar.bar import ActionBar
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.campaign.party import PartyPage
from ui.espiritu.map_tools.play_tool import PlayTool
from ui.espiritu.pages.forecast import ForecastPage
from ui.espiritu.pages.replay import ReplayPage
from ui.espiritu.story.page import CardsPage, StoryPage
from ui.espiritu.translation import N_, _
from ui.map.canvas import Canvas
from ui.map.draw_bar import DrawBar
from ui.map.editor import Editor
from ui.widgets import Item, Panel, column
from ui.widgets.form import take_focus_from
from ui.widgets.half_typed import finish_typing

if TYPE_CHECKING:
    from ui.espiritu.home.page import HomePage
    from ui.espiritu.sheet.page import SheetPage


class Mode:
    #: A mode with no title is not on the switch.
    title: ClassVar[str] = ""
    first_tab: ClassVar[str] = "chronicle"
    help_page: ClassVar[str] = "guide"
    #: Without the side panels and their keys.
    is_apart: ClassVar[bool] = False

    #: All that it may show, from the top down.
    parts: Sequence[QWidget]

    def shown(self) -> Sequence[QWidget]:
        return self.parts

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def refresh(self) -> None: ...

    def key_items(self) -> Iterable[Item]:
        return ()


class Drawing(Mode):
    title, first_tab, help_page = N_("Draw"), "map", "maps"

    def __init__(self, editor: Editor, bar: DrawBar) -> None:
        self._editor, self.bar, self.parts = editor, bar, (editor.canvas, bar)

    def enter(self) -> None:
        canvas = self._editor.canvas
        canvas.placeholder = _("Drag to draw a zone, or press Grid or Generate below.")
        canvas.use(self._editor.tool)

    def refresh(self) -> None:
        self.bar.refresh()

    def key_items(self) -> Iterable[Item]:
        return (*self._editor.key_items(), *self.bar.key_items())


class Playing(Mode):
    title = N_("Play")

    def __init__(self, canvas: Canvas, tool: PlayTool, bar: ActionBar) -> None:
        self._canvas, self._tool = canvas, tool
        self.bar, self.parts = bar, (canvas, bar)

    def enter(self) -> None:
        self._canvas.placeholder = _("There is no map yet. Press Draw.")
        self._canvas.use(self._tool)

    def leave(self) -> None:
        self.bar.foes.stop()

    def refresh(self) -> None:
        self.bar.refresh()

    def key_items(self) -> Iterable[Item]:
        return self.bar.key_items()


class _WithNoRounds(Mode):
    """The action bar comes up only for a compel, a hit or a roll out of turn."""

    help_page = "campaign"

    def __init__(self, turn: Turn, page: CardsPage, bar: ActionBar) -> None:
        self._turn, self.page, self.bar, self.parts = turn, page, bar, (page, bar)
        #: The id of the roll that the GM is done with.
        self._put_away: str | None = None

    @property
    def _needs_the_bar(self) -> bool:
        last = self._turn.situation.last
        is_open = last and last.id != self._put_away and not last.action.spends_a_turn
        return self._turn.is_choosing or bool(is_open)

    def _put_the_roll_away(self) -> None:
        last = self._turn.situation.last
        self._put_away = last.id if last else None

    def _be_done(self) -> None:
        self._put_the_roll_away()
        self._turn.changed.emit()

    def _done(self) -> Item:
        return Item("roll_done", _("Done"), self._be_done, keys=("Esc",))

    def shown(self) -> Sequence[QWidget]:
        return self.parts if self._needs_the_bar else (self.page,)

    def refresh(self) -> None:
        self.page.refresh()
        if self._needs_the_bar:
            self.bar.refresh(self._done())

    def key_items(self) -> Iterable[Item]:
        return (*self.bar.key_items(can_aim=False), self._done()) if self._needs_the_bar else ()


class Talking(_WithNoRounds):
    """It takes the place of Play in a scene of talk."""

    page: StoryPage

    def key_items(self) -> Iterable[Item]:
        return (*self.page.key_items(), *super().key_items())


class Resting(_WithNoRounds):
    title = N_("Party")
    page: PartyPage

    def enter(self) -> None:
        """A roll that was made on another page stays there."""
        self._put_the_roll_away()


class Forecasting(Mode):
    title, help_page = N_("Forecast"), "fairness"

    def __init__(self, page: ForecastPage) -> None:
        self.page, self.parts = page, (page,)

    def enter(self) -> None:
        self.page.enter()

    def refresh(self) -> None:
        self.page.refresh()

    def key_items(self) -> Iterable[Item]:
        return self.page.key_items()


class Replaying(Mode):
    is_apart, help_page = True, "fairness"

    def __init__(self, page: ReplayPage) -> None:
        self.page, self.parts = page, (page,)

    def key_items(self) -> Iterable[Item]:
        return self.page.key_items()


class _MadeWhenShown(Mode):
    """A fight may never need its page."""

    def __init__(self, make_page: Callable[[], QWidget]) -> None:
        self._make_page, self._room = make_page, column()
        self.parts = (Panel(self._room),)

    @cached_property
    def page(self) -> QWidget:
        self._room.addWidget(page := self._make_page())
        return page


class AtASheet(_MadeWhenShown):
    page: "SheetPage"
    is_apart, help_page = True, "sheets"
    #: Where Back leads.
    came_from: Mode | None = None

    def leave(self) -> None:
        finish_typing()

    def refresh(self) -> None:
        self.page.refresh()

    def key_items(self) -> Iterable[Item]:
        return self.page.key_items()


class AtHome(_MadeWhenShown):
    page: "HomePage"
    is_apart, help_page = True, "campaign"

    def enter(self) -> None:
        self.page.enter()

    def leave(self) -> None:
        self.page.scenes.stop()
        take_focus_from(self.page)

    def refresh(self) -> None:
        self.page.refresh()

    def key_items(self) -> Iterable[Item]:
        return self.page.key_items()


class Modes(NamedTuple):
    draw: Drawing
    play: Playing
    party: Resting
    forecast: Forecasting
    replay: Replaying
    talk: Talking
    sheet: AtASheet
    home: AtHome
