"""A move that is being put together: its draft, the replies to it, and its base classes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from bosque import Filled, Option, RuleError
from rules.espiritu.character.boxes import Way
from rules.espiritu.combat.movement import way_of_a_step
from rules.espiritu.ground.falls import what_waits
from rules.espiritu.model.actions import AnyAction, Rolling, SceneAction, Stepping
from rules.espiritu.model.events import Event
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.odds import Trial, trial_of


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
    #: Whom it is to get into trouble, if it is a zone's or the scene's.
    compelled: str | None = None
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
        return self.state.fighters.get(self.action.doer(self.state) or "")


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
        return None if self.state.waiting_for else self.state.actor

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
        if self.action is None:
            return self.last
        return RollAtHand(self.action, self.state, self.trial.roll if self.trial else None)

    @property
    def trial(self) -> Trial | None:
        """The draft played with blank dice. One that is refused is forced, for its sums."""
        return self._tried[0]

    @property
    def refusal(self) -> RuleError | None:
        return self._tried[1]

    @cached_property
    def _tried(self) -> tuple[Trial | None, RuleError | None]:
        if self.action is None:
            return None, None
        action = self.action.for_a_trial()
        try:
            return trial_of(self.state, action), None
        except RuleError as refusal:
            with suppress(RuleError):
                return trial_of(self.state, action.but(force=True)), refusal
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
    """A click or a tap on a fighter. The draft decides what that means."""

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


class Naming(NamedTuple):
    """A field of a draft that takes free words."""

    field: str
    label: str
    words: str
    is_required: bool = True


class Outlook(NamedTuple):
    """Where a move would leave someone, for the map to show while it is aimed."""

    fighter: str
    zone: str
    #: The fall and the hazards that they would have to resist, in words.
    waits: str


class OnATurn:
    """A move with a button of its own on a fighter's turn."""

    #: The buttons go from the lowest to the highest.
    place_in_the_bar: ClassVar[int]
    #: A phone has room for three of these. It lists the other moves under More.
    is_a_main_move: ClassVar[bool] = False

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        """None if the actor has no such move."""
        raise NotImplementedError

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Reply | None:
        """Its opening draft, for a button whose reply is `Begin`."""
        raise NotImplementedError

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        """For `Table.options`: those of its actions that need no typing."""
        return iter(())


class AtAnyTime:
    """A move that a fighter may make when it isn't their turn."""

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        raise NotImplementedError

    def as_option(self, state: State) -> FightOption:
        raise NotImplementedError


class Drafted(Rolling):
    """A roll that is put together before it is made."""

    @property
    def skill_used(self) -> str | None:
        return None

    @property
    def spell_cast(self) -> str | None:
        return None

    @property
    def aimed_at(self) -> str | None:
        """The fighter whom it strikes, guards or tends."""
        return self.opponent

    @property
    def zones_named(self) -> tuple[str, ...]:
        """Those that the map lights up for it."""
        return steps_of(self)

    @property
    def naming(self) -> Naming | None:
        return None

    @property
    def lacks_a_name(self) -> bool:
        return self.naming is not None and self.naming.is_required and not self.naming.words

    def named(self, words: str) -> Self:
        assert self.naming
        blank = None if self.naming.is_required else ""
        return self.but(**{self.naming.field: words or blank})

    def for_a_trial(self) -> Self:
        """Its sum and its odds don't wait for its name."""
        return self.named("…") if self.lacks_a_name else self

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        """What can be settled before the dice, but for a step, the tags and the GM's say."""
        return iter(())

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        """What can still be changed after the dice."""
        return iter(())

    def rulings(self) -> Iterator[FightOption]:
        """Its own part of the GM's say (EB-40)."""
        return iter(())

    def caveat(self, state: State) -> str:
        """What else its roller should know before the dice, as a clause."""
        return ""

    def outlook(self, state: State) -> Outlook | None:
        actor = state.actor
        if actor is None or not isinstance(self, Stepping):
            return None
        if self.jump:
            waits = what_waits(state, actor, [self.jump], actor.zone)
            return Outlook(actor.id, self.jump, waits)
        if goal := self.step or self.step_after:
            waits = what_waits(state, actor, way_of_a_step(state, actor, goal))
            return Outlook(actor.id, goal, waits) if waits else None
        return None

    def zones_in_range(self, state: State, roller: Fighter) -> frozenset[str] | None:
        """If it has any, the map shades all others."""
        return None

    def others_who_roll(self, state: State) -> list[Fighter]:
        """Those with dice in it besides its two sides."""
        return []

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        """None leaves the pointing its usual meaning, which is to attack a foe."""
        return None

    def pointed_at_zone(self, situation: Situation, zone: str) -> Reply | None:
        """None leaves it its usual meaning, which is a step or a run."""
        return None

    def pointed_at_way(self, beyond: str) -> Reply | None:
        """At the border between the roller's zone and another."""
        return None

    def next_target(self, situation: Situation, actor: Fighter, by: int) -> Reply | None:
        """None goes through the foes."""
        return None

    def step_for_the_next(self, situation: Situation) -> dict[str, str | None]:
        """The step that is kept if another kind of move takes this one's place."""
        if isinstance(self, Stepping):
            return {"step": self.step, "step_after": self.step_after, "jump": self.jump}
        return {}


def steps_of(action: SceneAction) -> tuple[str, ...]:
    if isinstance(action, Stepping):
        return tuple(filter(None, (action.step, action.step_after, action.jump)))
    return ()
