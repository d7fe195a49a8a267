"""Holds the situation that the rules' prompt is made from, and plays what its replies lead to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bosque import Response, RuleError
from rules.espiritu.drafts.draft import Draft, FightOption, Reply
from rules.espiritu.model.state import State
from rules.espiritu.prompts.responding import respond, with_typed
from rules.espiritu.prompts.situations import situation_at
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
        self.session, self.situation = session, situation_at(session.table)
        #: The fighter and the zone under the pointer.
        self.pointed_at: tuple[str | None, str | None] = (None, None)

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def is_choosing(self) -> bool:
        draft = self.situation.draft
        return bool(draft.action or draft.compel or self.state.waiting_for)

    def follow_the_game(self) -> None:
        if self.situation.state is not self.state:
            self.situation = situation_at(self.session.table, self.situation)

    def point_at(self, fighter: str | None, zone: str | None) -> None:
        if self.pointed_at != (fighter, zone):
            self.pointed_at = (fighter, zone)
            self.pointer_moved.emit()

    @property
    def roll_key(self) -> object:
        """It changes when another roll is at hand."""
        situation = self.situation
        last = situation.last.id if situation.last else None
        return type(situation.action), situation.scene, situation.state.turn, last

    def drop_draft(self) -> None:
        self.situation = replace(self.situation, draft=Draft())

    def answer(self, reply: Reply | None, typed: Mapping[str, str] | None = None) -> bool:
        """Says whether it led to anything. A refusal leaves the draft as it was.

        `typed` is what stands in the boxes that are only read now, by their blanks' ids.
        """
        situation = self.situation
        if typed:
            situation = replace(situation, draft=with_typed(situation, typed))
        try:
            response = respond(situation, reply)
        except RuleError as refusal:
            self.session.refused.emit(str(refusal))
            return False
        if response is None:
            return False
        if response.moves:
            return self.session.attempt(lambda: self._play(response))
        self.situation = replace(self.situation, draft=response.draft or Draft())
        self.changed.emit()
        return True

    def _play(self, response: Response[Draft]) -> None:
        for move in response.moves:
            move.play(self.session.table)
        self.situation = replace(self.situation, draft=response.draft or Draft())

    def items(self, options: Iterable[FightOption], look: Look = "chip") -> list[Item]:
        return [dressed(item) for item in offering(options, self.answer, look=look)]
