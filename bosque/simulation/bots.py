"""Players that the program moves. They are given what their seat may know, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, TypeVar

ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")


class Bot(ABC, Generic[ViewT, ActionT, EventT]):
    """All that a bot remembers comes through `observe`, so the log can always rebuild it."""

    #: Turn this off in a bot that reads neither view nor events, and none are made for it.
    looks = True
    #: Turn these off in a bot that needs no events, or makes its own moves. It plays faster.
    listens = True
    reads_options = True

    def observe(self, event: EventT) -> None:
        """Take note of something that the seat saw happen."""

    @abstractmethod
    def choose(self, view: ViewT, options: Sequence[ActionT], chance: Random) -> ActionT:
        """A move that the rules accept. `chance` is the only luck that it may use."""


AnyBot = Bot[Any, Any, Any]


class RandomBot(Bot[object, ActionT, object]):
    """Plays any game, and is the yardstick for better bots."""

    looks = False

    def choose(self, view: object, options: Sequence[ActionT], chance: Random) -> ActionT:
        # Only random() is promised to give the same numbers in every version of Python.
        return options[int(chance.random() * len(options))]
