"""The open game, as this screen plays it."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from bosque import BosqueError, Option
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.prompts import stakes
from rules.blood_honor.prompts.options import Blank, with_value
from rules.blood_honor.state import State
from ui import theme
from ui.session import Session
from ui.widgets import Field, Item, offering
from ui.widgets.form import Form

#: The actions whose words are typed and played in one go. Longer notes keep a step of their own.
TYPED_AND_PLAYED = ("declare", "detail", "fact", "glory", "name_duel", "narrate", "use")


class ClanSession:
    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    def colour(self, fighter: str) -> str:
        return theme.side_colour(0 if self.state.leader(fighter).player else 1)

    def do(self, action: AnyAction, dice: str = "") -> bool:
        """With the real dice that one box holds, if any."""
        return self.session.attempt(partial(self._do, action, dice))

    def _do(self, action: AnyAction, dice: str) -> None:
        """Typing a fact and playing it are one thing to the GM, and so one undo."""
        table = self.session.table
        drafted = table.checkpoint()
        try:
            while self._ends_in_draft_of(action):
                table.undo()
            table.do(action, stakes.read_dice(self.state, action, dice))
        except BosqueError:
            table.roll_back(drafted)
            raise

    def _ends_in_draft_of(self, action: AnyAction) -> bool:
        step = next(self.session.table.steps(), None) if action.type in TYPED_AND_PLAYED else None
        last = json.loads(step.action) if step else {}
        return (last.get("type"), last.get("key")) == ("draft_text", action.type)

    def setter(self, action: AnyAction, *path: str | int) -> Callable[[object], bool]:
        """Does the action, with a value put into it."""
        return lambda value: self.do(with_value(action, path, value))

    def items(self, options: Iterable[Option[AnyAction]], **looks: Any) -> list[Item]:
        return offering(options, self.do, **looks)

    def fill(self, blank: Blank[Any], value: object) -> None:
        if value != blank.value:
            self.do(blank.filled(value))

    def field(
        self, form: Form, blank: Blank[str], submit: Callable[[], object] | None = None
    ) -> Field:
        box = form.field(blank.id, blank.example, blank.value, partial(self.fill, blank), submit)
        box.setAccessibleName(blank.text)
        return box

    def entry(self, form: Form, blank: Blank[str], play: Callable[[], object]) -> Field:
        """For one entry after another. It keeps the keyboard until Enter finds it empty."""
        box: Field = self.field(form, blank, play if blank.value else lambda: box.clearFocus())
        box.keeps_focus = True
        return box
