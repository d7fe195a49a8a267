"""The TV's picture as a page for a browser. It is made from the players' view and events."""

from dataclasses import asdict
from importlib.metadata import entry_points
from itertools import count
from typing import TYPE_CHECKING

from bosque import PLAYERS, Table, ToldRoll
from bosque.model import Json
from bosque.words.language import current_language
from maps import Point
from maps.shapes import zone_at
from ui.faults import logged
from ui.handouts import Handouts
from ui.plugin_groups import SCREENS
from ui.web.blocks import Article, Block, Dials, Facts, Map, Page, Story, Tab, Words
from ui.web.page_data import PageData, roll_data

if TYPE_CHECKING:
    from ui.players.board import Board

MOST_LARGE_ROLLS = 3


def _board(table: Table) -> "Board":
    """The screens are imported only now, so that `bosque serve` starts without Qt."""
    from ui.players.board import Board
    from ui.players.window import board_in_play

    for entry in entry_points(group=SCREENS, name=table.game.id):
        try:
            if board_of := entry.load().board:
                return board_in_play(table, board_of)
        except Exception as error:  # A plugin's fault leaves the title and the last roll.
            logged(error)
    state = table.state_in(table.scene_in_play)
    return Board(table.game.name(state))


def _board_page(table: Table) -> PageData:
    from ui.players.window import last_card

    board = _board(table)
    main: list[Block] = []
    side: list[Block] = []
    if board.picture:
        main.append(Map(board.picture, own=""))
    elif board.image:
        main.append(Article(f"![](picture:{board.image})"))
    else:
        side.append(Facts(board.facts_title, [(fact, "") for fact in board.facts]))
    side.append(Dials(board.clocks))
    if last := last_card(table, table.scene_in_play):
        side.append(Story([last]))
    about = [board.title, board.subheading] if board.heading else [board.subheading]
    tabs = [Tab("main", "", main), Tab("side", "", side)]
    page = PageData(Page(board.heading or board.title, tabs, " · ".join(filter(None, about))))
    page.data["plates"] = [asdict(plate) for plate in board.plates]
    page.data["shows_faces"] = board.shows_faces
    page.images |= {plate.portrait for plate in board.plates if plate.portrait}
    page.data["tags"] = [asdict(tag) for tag in board.tags]
    return page


def _newest_step(table: Table) -> object:
    return next(table.history.steps(table.scene_in_play), None)


class Tv:
    def __init__(self, table: Table, handouts: Handouts) -> None:
        self._table, self._handouts = table, handouts
        #: While it is frozen it keeps its board, as the players' window does.
        self.is_frozen = False
        self._boards: dict[str, tuple[int, PageData]] = {}
        self._step = _newest_step(table)
        #: The last of each, with a number. The page shows one for a moment when that changes.
        self._dice: tuple[int, list[ToldRoll]] = 0, []
        self._ping: Json | None = None
        self._numbers = count(1)

    def ping(self, place: Point) -> None:
        """One outside the known zones would give away a place under the fog."""
        if self.is_frozen or self._table.scene != self._table.scene_in_play:
            return
        picture = self.page().picture
        if picture and zone_at(picture.map, place):
            self._ping, self._boards = {"number": next(self._numbers), "at": place}, {}

    def _look_for_dice(self) -> None:
        from ui.players.window import rolls_just_made

        was, self._step = self._step, _newest_step(self._table)
        if self._step is not was and not self.is_frozen and (rolls := rolls_just_made(self._table)):
            self._dice = next(self._numbers), rolls[:MOST_LARGE_ROLLS]

    def page(self) -> PageData:
        self._look_for_dice()
        page = self._handout_page() or self._kept_board()
        if "version" not in page.data:
            page.add_version()
        return page

    def _handout_page(self) -> PageData | None:
        if handout := self._handouts.for_seat(PLAYERS):
            blocks: list[Block] = [Words(handout.title, "title"), Article(handout.markdown)]
            return PageData(Page("", [Tab("main", "", blocks)]))
        return None

    def _kept_board(self) -> PageData:
        edits, page = self._boards.get(current_language(), (None, None))
        if self.is_frozen:
            return page or PageData(Page("Bosque"))
        if page is None or edits != self._table.changes.count:
            page, (number, rolls) = _board_page(self._table), self._dice
            page.data["dice"] = {"number": number, "rolls": [roll_data(each) for each in rolls]}
            page.data["ping"] = self._ping
            self._boards[current_language()] = self._table.changes.count, page
        return page
