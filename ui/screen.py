"""What a game's screen gives the window. Name a subclass in the group `bosque.screens`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bosque import Table
from ui.phones.gathering import GatheringPage
from ui.players.board import Board
from ui.session import Session
from ui.settings import Settings
from ui.translation import _
from ui.widgets import Item, row
from ui.widgets.side_panel import SidePanel

LEFT_WIDTH, RIGHT_WIDTH = 292, 280


def _remember_folding(side: str, is_folded: bool) -> None:
    settings = Settings.load()
    settings.change(folded=settings.folded | {side: is_folded})


class Screen(QWidget):
    """`refresh` runs after every change to the game, undo included."""

    #: `name` or `history_items` may be different now, though the game hasn't changed.
    frame_changed = Signal()

    #: Makes the players' window from the players' view. A game with none has no such window.
    #: Set it on the class, and the TV in a browser shows it too.
    board: Callable[[Any], Board] | None = None
    #: Writes the players' sheets as a PDF, for `bosque convert --sheets`.
    write_sheets: Callable[[Table, Path], None] | None = None
    #: The same for `--foes` and `--handouts`.
    write_foes: Callable[[Table, Path], None] | None = None
    write_handouts: Callable[[Table, Path], None] | None = None
    #: The page on which players make their own characters, in a game that has one.
    gathering_page: type[GatheringPage] | None = None
    #: Writes the game's adventure as a booklet, for `--adventure` with a PDF.
    write_booklet: Callable[[Table, Path], None] | None = None

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        #: Goes in the middle of the window's top bar.
        self.header: QWidget = QWidget()
        self.side_panels: Sequence[SidePanel] = ()

    def lay_out(self, left: QWidget, middle: QWidget, right: QWidget) -> None:
        """The frame that all screens share: who plays, the table, and the chronicle."""
        folded = Settings.load().folded

        def side(key: str, content: QWidget, name: str, width: int) -> SidePanel:
            remember = partial(_remember_folding, key)
            return SidePanel(content, name, width, key == "left", folded.get(key), remember)

        self.side_panels = sides = (
            side("left", left, _("Who plays"), LEFT_WIDTH),
            side("right", right, _("Chronicle"), RIGHT_WIDTH),
        )
        self.setLayout(row(sides[0], (middle, 1), sides[1], gap=0))

    def folding_items(self) -> list[Item]:
        return [
            Item(f"panel.{key}", panel.name, panel.toggle, keys=(key,), on=not panel.is_folded)
            for panel, key in zip(self.side_panels, ("F8", "F9"), strict=False)
        ]

    def refresh(self) -> None:
        """Show the game as it now stands."""

    def take_over_from(self, previous: Self) -> None:
        """It is made again for a new language or theme. Go on where the previous one was."""

    def stop(self) -> None:
        """The screen is about to go. End whatever it has running."""

    def menu_items(self) -> Sequence[Item]:
        """The screen's part of the window's menu."""
        return ()

    def key_items(self) -> Iterable[Item]:
        """What else the keys can do just now."""
        return ()

    def key_help(self) -> Mapping[str, Sequence[Item]]:
        """The sections of the page of shortcuts, under their titles."""
        return {_("Just now"): list(self.key_items())}

    def subjects(self) -> Sequence[Item]:
        """Things with a menu of their own, such as fighters, for the command palette."""
        return ()

    def search(self, query: str) -> Sequence[Item]:
        """What else the palette finds for these words, such as notes."""
        return ()

    def seat_items(self) -> Sequence[Item]:
        """Ways to make another seat, for the page that invites the players."""
        return ()

    def help_page(self) -> str:
        """The name of the manual's page for what is in view."""
        return self.session.table.game.id

    def undo(self) -> None:
        self.session.attempt(self.session.table.undo)

    def redo(self) -> None:
        self.session.attempt(self.session.table.redo)

    def history_items(self, undo: Item, redo: Item) -> tuple[Item, Item]:
        """A page with changes of its own to take back gives others in their place."""
        return undo, redo

    def restart(self) -> None:
        self.session.attempt(self.session.table.restart)

    def name(self) -> str:
        """What the top bar shows, and `rename` changes. It is empty while no scene is in view."""
        return self.session.table.name

    def restart_name(self) -> str:
        return _("Restart scene")

    def rename(self, name: str) -> None:
        self.session.refused.emit(_("This game can't be renamed."))

    def take_file(self, path: Path) -> bool:
        """Use a file that was dropped on the window. False has the window open it as a game."""
        return False
