"""The TV's picture as a page for a browser. It is made from the players' view and events."""

from dataclasses import asdict
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

from bosque import PLAYERS, Table
from bosque.words.language import current_language
from ui.faults import logged
from ui.handouts import Handouts
from ui.plugin_groups import SCREENS
from ui.web.blocks import Article, Block, Facts, Map, Page, Story, Tab, Words
from ui.web.page_data import PageData

if TYPE_CHECKING:
    from ui.players.board import Board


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
    if last := last_card(table, table.scene_in_play):
        side.append(Story([last]))
    about = [board.title, board.subheading] if board.heading else [board.subheading]
    tabs = [Tab("main", "", main), Tab("side", "", side)]
    page = PageData(Page(board.heading or board.title, tabs, " · ".join(filter(None, about))))
    page.data["plates"] = [asdict(plate) for plate in board.plates]
    page.data["tags"] = [asdict(tag) for tag in board.tags]
    return page


class Tv:
    def __init__(self, table: Table, handouts: Handouts) -> None:
        self._table, self._handouts = table, handouts
        #: While it is frozen it keeps its board, as the players' window does.
        self.is_frozen = False
        self._boards: dict[str, tuple[int, PageData]] = {}

    def page(self) -> PageData:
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
            page = _board_page(self._table)
            self._boards[current_language()] = self._table.changes.count, page
        return page
