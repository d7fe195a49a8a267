"""What fills the window: the game, or a page that covers it for a while."""

from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedWidget

from ui import theme
from ui.phones.gathering import GatheringPage
from ui.phones.invitation import InvitationPage
from ui.shell.manual import ManualPage
from ui.shell.new_campaign import NewCampaignPage
from ui.shell.new_game import NewGamePage
from ui.shell.shortcuts import ShortcutsPage
from ui.translation import _
from ui.widgets import Item

if TYPE_CHECKING:
    from ui.players.see_as import SeeAsPage

#: At the usual size of text.
SMALLEST = QSize(950, 520)

FullPage: TypeAlias = """(
    NewGamePage
    | NewCampaignPage
    | GatheringPage
    | ShortcutsPage
    | InvitationPage
    | ManualPage
    | SeeAsPage
)"""


class Pages(QStackedWidget):
    """Large text on a small screen scrolls, and is never cut off. Anything else fits the window."""

    def __init__(self) -> None:
        super().__init__()
        self.cover: FullPage | None = None

    def cover_with(self, page: FullPage) -> None:
        self.uncover()
        self.cover = page
        self.setCurrentIndex(self.addWidget(page))
        self.window().setFocus()

    def uncover(self) -> None:
        if self.cover:
            self.removeWidget(self.cover)
            self.cover.deleteLater()
            self.cover = None
            self.window().setFocus()

    def back_item(self) -> Item:
        return Item("back", _("Back to the game"), self.uncover, "arrow-left", ("Esc",))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(SMALLEST * theme.px(100) / 100)

    def hasHeightForWidth(self) -> bool:
        return False
