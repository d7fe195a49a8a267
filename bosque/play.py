"""One action being worked out: the state so far, and the events on the way to it."""

from dataclasses import dataclass, field
from typing import Generic

from bosque.dice import Dice
from bosque.game import EventT, Outcome, StateT


@dataclass
class BasePlay(Generic[StateT, EventT]):
    """Lives for one call of `apply`. The states that pass through it are never changed.

    A game subclasses it with its own words for changing the state and noting an event.
    """

    state: StateT
    dice: Dice
    events: list[EventT] = field(default_factory=list)

    @property
    def outcome(self) -> Outcome[StateT, EventT]:
        return Outcome(self.state, self.events)
