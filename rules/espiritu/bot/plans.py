"""A move, with what it is worth and the reason for it."""

from typing import NamedTuple

from rules.espiritu.model.actions import AnyAction
from rules.espiritu.translation import _


class Plan(NamedTuple):
    move: AnyAction
    #: A sentence marked with `N_`, which may speak of `{name}` and `{other}`.
    reason: str
    name: str = ""
    other: str = ""
    #: In takings-out, each weighed by the fighter's worth.
    value: float = 0

    @property
    def in_words(self) -> str:
        return _(self.reason, name=self.name, other=self.other)
