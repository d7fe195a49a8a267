"""Holds the moment that the rules' prompt is made from, and plays what its replies lead to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bosque.dice import Typed
from rules.espiritu.prompts.draft import Draft, moment_at
from rules.espiritu.prompts.replies import Amend, Choice, Commit, Reply
from rules.espiritu.prompts.turn import respond, uses_up
from rules.espiritu.state import State
from ui.espiritu.action_bar.looks import dressed
from ui.session import Session
from ui.widgets import Item, offering
from ui.widgets.item import Look


class Turn(QObject):
    #: The draft has changed. The game has not.
    changed = Signal()
    pointer_moved = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.moment = session, moment_at(session.table)
        #: The fighter and the zone under the pointer.
        self.pointed_at: tuple[str | None, str | None] = (None, None)

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def is_choosing(self) -> bool:
        draft = self.moment.draft
        return bool(draft.action or draft.compel or self.state.pending)

    def follow_the_game(self) -> None:
        if self.moment.state is not self.state:
            self.moment = moment_at(self.session.table, self.moment)

    def point_at(self, fighter: str | None, zone: str | None) -> None:
        if self.pointed_at != (fighter, zone):
            self.pointed_at = (fighter, zone)
            self.pointer_moved.emit()

    def drop_draft(self) -> None:
        self.moment = replace(self.moment, draft=Draft())

    def answer(self, reply: Reply | None, dice: Sequence[Typed] = ()) -> bool:
        """Says whether it led to anything. A refusal leaves the draft as it was."""
        match result := respond(self.moment, reply):
            case Commit():
                return self.session.attempt(lambda: self._play(result, dice))
            case Amend():
                return self.session.amend(result.action)
            case Draft():
                self.moment = replace(self.moment, draft=result)
                self.changed.emit()
        return result is not None

    def _play(self, commit: Commit, dice: Sequence[Typed]) -> None:
        for action in commit.actions:
            self.session.table.do(action, dice)
        if uses_up(self.moment.draft, commit):
            self.drop_draft()

    def items(self, options: Iterable[Choice], look: Look = "chip") -> list[Item]:
        return [dressed(item) for item in offering(options, self.answer, look=look)]
