"""The open game, as this screen plays it."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from bosque import Option
from bosque.storage.history import Step
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import RISK_DRAFTS, State
from rules.blood_honor.prompts import stakes
from rules.blood_honor.prompts.between_risks import AtTable
from rules.blood_honor.prompts.options import (
    ActionBlank,
    with_value,
)
from rules.blood_honor.prompts.table import TablePrompt, table_prompt
from rules.blood_honor.risk import threads
from ui import theme
from ui.session import Session
from ui.widgets import Field, Item, offering
from ui.widgets.form import Form

#: The actions whose words are typed and played in one go. Longer notes keep a step of their own.
TYPED_AND_PLAYED = ("declare", "detail", "fact", "glory", "name_duel", "narrate", "use")
#: No more steps than this are played between two drawings of the screen.
STEPS_AT_ONCE = 10


class ClanSession:
    def __init__(self, session: Session) -> None:
        self.session = session
        #: The number of the risk on screen. Looking at another is no step of the game.
        self.shown = threads.in_hand(session.table.state)
        self._open = threads.numbers(session.table.state)
        self._last_step: Step | None = None
        self._asked: tuple[State, object, TablePrompt] | None = None

    @property
    def state(self) -> State:
        """With the risk on screen in hand."""
        return threads.looking_at(self.session.table.state, self.shown)

    def follow(self) -> None:
        """Go to a risk that opens, or in which a step is undone. Leave one that closes."""
        table, last = self.session.table, self._last_step
        numbers, latest = (
            threads.numbers(table.state),
            list(islice(table.history.steps(), STEPS_AT_ONCE)),
        )
        if last and table.can_redo and not any(step is last for step in latest):
            undone = json.loads(last.action).get("risk")
            self.shown = undone if undone in numbers else self.shown
        opened = set(numbers) - set(self._open)
        self.shown = max(opened) if opened else threads.in_hand(self.state)
        self._open, self._last_step = numbers, next(iter(latest), None)

    def prompt(self, page: AtTable, selected: str | None) -> TablePrompt:
        """The cards are drawn again at each key of a wager, while the state stays as it is."""
        state, picked = self.state, (page, selected)
        if self._asked is None or self._asked[0] is not state or self._asked[1] != picked:
            self._asked = state, picked, table_prompt(state, page, selected)
        return self._asked[2]

    def colour(self, fighter: str) -> str:
        return theme.side_colour(0 if self.state.leader(fighter).player else 1)

    def do(self, action: AnyAction, dice: str = "") -> bool:
        """With the real dice that one box holds, if any."""
        named = threads.named(action, threads.in_hand(self.state))
        return self.session.attempt(partial(self._do, named, dice))

    def _do(self, action: AnyAction, dice: str) -> None:
        """Typing a fact and playing it are one thing to the GM, and so one undo."""
        table, typing = self.session.table, list[Step]()
        with table.changes.as_one():
            while self._ends_in_draft_of(action):
                typing.append(next(table.history.steps()))
                table.undo()
            state = threads.turned_to(table.state, threads.meant_by(table.state, action))
            table.do(action, stakes.read_dice(state, action, dice))
            if typing:
                table.discarded.forget(typing)

    def _ends_in_draft_of(self, action: AnyAction) -> bool:
        step = (
            next(self.session.table.history.steps(), None)
            if action.type in TYPED_AND_PLAYED
            else None
        )
        last = json.loads(step.action) if step else {}
        if last.get("type") != "draft_text" or last.get("key") != action.type:
            return False
        return action.type not in RISK_DRAFTS or last.get("risk") == action.as_data().get("risk")

    def setter(self, action: AnyAction, *path: str | int) -> Callable[[object], bool]:
        """Does the action, with a value put into it."""
        return lambda value: self.do(with_value(action, path, value))

    def items(self, options: Iterable[Option[AnyAction]], **looks: Any) -> list[Item]:
        return offering(options, self.do, **looks)

    def fill(self, blank: ActionBlank, value: str | int) -> None:
        if value != blank.value:
            self.do(blank.filled(value))

    def field(
        self, form: Form, blank: ActionBlank, submit: Callable[[], object] | None = None
    ) -> Field:
        # A phone may close this risk while its box is typed in, and the words are for no other.
        blank = replace(blank, action=threads.named(blank.action, threads.in_hand(self.state)))
        box = form.field(
            blank.id, blank.example, str(blank.value), partial(self.fill, blank), submit
        )
        box.setAccessibleName(blank.text)
        return box

    def entry(self, form: Form, blank: ActionBlank, play: Callable[[], object]) -> Field:
        """For one entry after another. It keeps the keyboard until Enter finds it empty."""
        box: Field = self.field(form, blank, play if blank.value else lambda: box.clearFocus())
        box.keeps_focus = True
        return box
