"""A move that is being put together, the roll that can still be changed, and the replies to both."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from bosque import Filled, Option, RuleError
from rules.espiritu.character.boxes import Way
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.events import Event
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.odds import blank_roll

if TYPE_CHECKING:
    from rules.espiritu.drafts.drafted import Drafted, OnATurn


@dataclass(frozen=True)
class Draft:
    """All that has been picked or typed, and not yet played."""

    action: Drafted | None = None
    #: Why the action is not what was asked for.
    note: str = ""
    #: The bot's suggestion, if it takes no roll.
    suggestion: AnyAction | None = None
    #: The foe who was too far to strike, while the action is what was offered instead.
    far_foe: str | None = None
    #: How the waiting hit is to be answered.
    way: Way | None = None
    is_conceding: bool = False
    #: The aspect that is about to be compelled.
    compel: str | None = None
    #: The words and dice in the blanks that are no field of the action, by the blanks' ids.
    typed: Mapping[str, str] = field(default_factory=dict)

    @property
    def terms(self) -> str:
        """Those of the compel, or of the concession."""
        return self.typed.get("terms", "")


class RollAtHand(NamedTuple):
    """A roll, made or not, with the state that it starts from and its sums."""

    action: Drafted
    state: State
    event: Event | None
    #: How it came out, in words, once it is made.
    outcome: str = ""
    #: It tells a roll that has been made from any other, and outlasts an amendment.
    id: str = ""

    @property
    def roller(self) -> Fighter | None:
        return self.state.fighters.get(self.action.own_fighter or self.state.turn or "")


@dataclass(frozen=True)
class Situation:
    """All that a prompt is made from."""

    state: State
    draft: Draft = field(default_factory=Draft)
    last: RollAtHand | None = None
    scene: int = 0

    @property
    def action(self) -> Drafted | None:
        return self.draft.action

    @property
    def actor(self) -> Fighter | None:
        return None if self.state.pending else self.state.actor

    @property
    def is_conceding(self) -> bool:
        hit = self.state.pending
        is_offered = hit is not None and hit.concession_offered
        return self.draft.is_conceding or (is_offered and not self.draft.way)

    @property
    def is_out_of_turn(self) -> bool:
        """Whether the draft is a roll that costs nobody a turn."""
        return self.action is not None and self.action.own_fighter is not None

    @property
    def far_foe(self) -> Fighter | None:
        return self.state.fighters.get(self.draft.far_foe or "")

    @property
    def chosen_step(self) -> dict[str, str | None]:
        """The step that goes with whatever action is begun next."""
        return self.action.step_for_the_next(self) if self.action else {}

    @property
    def roll(self) -> RollAtHand | None:
        """What the tags, the modifiers and the dice apply to just now."""
        return RollAtHand(self.action, self.state, self._trial[0]) if self.action else self.last

    @property
    def refusal(self) -> RuleError | None:
        return self._trial[1]

    @cached_property
    def _trial(self) -> tuple[Event | None, RuleError | None]:
        """The draft's roll with blank dice. One that is refused still has its sums, if forced."""
        if self.action is None:
            return None, None
        action = self.action.for_a_trial()
        try:
            return blank_roll(self.state, action), None
        except RuleError as refusal:
            with suppress(RuleError):
                return blank_roll(self.state, action.but(force=True)), refusal
            return None, refusal


@dataclass(frozen=True)
class Begin:
    """A kind of move, with its likeliest target unless one is given.

    Said again, it may go on to the next target.
    """

    move: type[OnATurn]
    target: str | None = None
    skill: str | None = None
    spell: str | None = None


@dataclass(frozen=True)
class PointAt:
    """At a fighter, whatever that means for the draft."""

    fighter: str


@dataclass(frozen=True)
class PointAtZone:
    zone: str


@dataclass(frozen=True)
class Change:
    """Some fields of the draft or, with none, of the last roll."""

    fields: Mapping[str, object]
    #: The id of the roll that it is for, if it must never reach another.
    roll: str = ""


@dataclass(frozen=True)
class Commit:
    """Play these now."""

    actions: tuple[AnyAction, ...]


@dataclass(frozen=True)
class Confirm:
    """Play the draft, with whatever has been typed."""


#: A blank's reply is its id, and comes back inside a `Filled`.
Reply = Begin | PointAt | PointAtZone | Change | Commit | Confirm | Draft | str | Filled[str]
FightOption = Option[Reply]
