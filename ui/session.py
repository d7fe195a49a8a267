"""The open game, as the window's parts share it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal

from bosque import BosqueError, Table
from bosque.dice import Typed, left_over_in_words
from bosque.in_play.playing import ActionLike
from ui.faults import pass_on
from ui.handouts import Handouts, HandoutSource

if TYPE_CHECKING:
    from ui.web.host import Host


class _MovedFromAfar(QEvent):
    def __init__(self, before: object) -> None:
        super().__init__(QEvent.Type.User)
        self.before = before


class Session(QObject):
    """Each method says whether it worked. A refusal goes to `refused`, for the window to show."""

    changed = Signal()
    #: After `changed`, with the game's Checkpoint from before.
    played = Signal(object)
    refused = Signal(str)
    informed = Signal(str)
    #: A question, and the Items that answer it. It never stops play, and may be passed over.
    offered = Signal(str, object)
    #: Something else is being tried, so a refusal or an offer from before no longer holds.
    trying = Signal()
    #: The GM points at a place on the map.
    pinged = Signal(object)
    #: A handout has been shown, or put away.
    handed_out = Signal()
    #: A phone may have taken a seat, or left one.
    seated = Signal()
    #: The GM wants the page on which characters are made. If true, with the players' code on it.
    gathering = Signal(bool)
    #: The page that invites the players is to be shown.
    inviting = Signal(str)
    #: The GM has given the campaign another name.
    renamed = Signal()

    def __init__(self, table: Table, *, is_reopened: bool = False) -> None:
        super().__init__()
        #: It was a saved game, and not one that has only just been started.
        self.is_reopened = is_reopened
        self.table, self.handouts = table, Handouts(table)
        #: The window sets this if drawing the game raises.
        self.cannot_be_shown = False
        #: The players' phones, while they are served.
        self.host: Host | None = None

    def attempt(self, work: Callable[[], object]) -> bool:
        """A fault in the work, or in showing its result, leaves the game as it was."""
        before, worked = self.table.checkpoint(), False
        try:
            self.trying.emit()
            work()
            worked = True
        except BosqueError as error:
            self.refused.emit(str(error))
        except (Exception, SystemExit) as error:
            self.table.roll_back(before)
            pass_on(error)
        self.cannot_be_shown = False
        self.changed.emit()
        if self.cannot_be_shown and self.table.changes.count != before.edits:
            self.table.roll_back(before)
            self.changed.emit()
            return False
        self.played.emit(before)
        if self.table.changes.count != before.edits and self.table.dice_left_over:
            self.informed.emit(left_over_in_words(self.table.dice_left_over))
        return worked

    def play_from_afar(self, work: Callable[[], object]) -> None:
        """A phone's move. Its refusal is raised, for the phone to show and not the window."""
        before = self.table.checkpoint()
        try:
            work()
        except BosqueError:
            raise
        except Exception:
            self.table.roll_back(before)
            raise
        # The window is drawn later, in the GM's language, and after the other phones' pages.
        QCoreApplication.postEvent(
            self, _MovedFromAfar(before), Qt.EventPriority.LowEventPriority.value
        )

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, _MovedFromAfar):
            self.changed.emit()
            self.played.emit(event.before)

    def hand_out(self, source: HandoutSource) -> None:
        self.handouts.show(source)
        self.handed_out.emit()

    def do(self, action: ActionLike, dice: Sequence[Typed] | None = None) -> bool:
        return self.attempt(lambda: self.table.do(action, dice))

    def amend(self, action: ActionLike, dice: Sequence[Typed] | None = None) -> bool:
        return self.attempt(lambda: self.table.amend(action, dice))
