"""The action being put together, or else the last roll, which can still be changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from bosque import RuleError, Table
from rules.espiritu import actions
from rules.espiritu.events import Event
from rules.espiritu.harm.free_boxes import Way
from rules.espiritu.rolling.amending import starting_point
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.rolling.odds import blank_roll
from rules.espiritu.state import Fighter, State
from rules.espiritu.views.sentences import tell

Rolled = (
    actions.Attack
    | actions.AttackObject
    | actions.Run
    | actions.Guard
    | actions.Manoeuvre
    | actions.SkillRoll
    | actions.FirstAid
    | actions.Treat
    | actions.Ambush
    | actions.Interfere
)

#: Events that come between a roll and its outcome.
ASIDES = ("steps", "block_counts", "mounts", "dismounts", "casts", "marks_mental_box")
FIGHTER_FIELDS = ("target", "protect", "guard", "patient")
ZONE_FIELDS = ("to", "step", "step_after", "zone", "link", "push")


def named(action: Rolled | None, *fields: str) -> list[str]:
    """The ids that an action has in these fields, if it has them."""
    return [value for name in fields if (value := getattr(action, name, None))]


@dataclass(frozen=True)
class Draft:
    """All that has been picked, and not yet played."""

    action: Rolled | None = None
    #: Why the action is not what was asked for.
    note: str = ""
    #: A suggested move that takes no roll.
    offer: actions.AnyAction | None = None
    #: The foe who was too far to strike, while the action is what was offered instead.
    far_foe: str | None = None
    #: How the waiting hit is to be answered.
    way: Way | None = None
    is_conceding: bool = False
    #: The aspect that is about to be compelled.
    compel: str | None = None
    #: Those of that compel, or of the concession.
    terms: str = ""


class Subject(NamedTuple):
    """A roll, made or not, with the state that it starts from and its sums."""

    action: Rolled
    state: State
    event: Event | None
    #: How it came out, in words, once it is made.
    outcome: str = ""

    @property
    def roller(self) -> Fighter | None:
        """Most rolls are the current fighter's. Those out of turn name their own."""
        own = named(self.action, "fighter")
        return self.state.fighters.get(own[0]) if own else self.state.actor


@dataclass(frozen=True)
class Moment:
    """All that a prompt is made from."""

    state: State
    draft: Draft = field(default_factory=Draft)
    last: Subject | None = None

    @property
    def action(self) -> Rolled | None:
        return self.draft.action

    @property
    def actor(self) -> Fighter | None:
        return None if self.state.pending else self.state.actor

    @property
    def is_conceding(self) -> bool:
        hit = self.state.pending
        return self.draft.is_conceding or bool(
            hit and hit.concession_offered and not self.draft.way
        )

    @property
    def far_foe(self) -> Fighter | None:
        return self.state.fighters.get(self.draft.far_foe or "")

    @property
    def subject(self) -> Subject | None:
        """What the tags, the modifiers and the dice apply to just now."""
        return Subject(self.action, self.state, self._trial[0]) if self.action else self.last

    @property
    def refusal(self) -> RuleError | None:
        return self._trial[1]

    @cached_property
    def _trial(self) -> tuple[Event | None, RuleError | None]:
        """The draft's roll with blank dice. One that is refused still has its sums, if forced."""
        if self.action is None:
            return None, None
        try:
            return blank_roll(self.state, self.action), None
        except RuleError as refusal:
            with suppress(RuleError):
                return blank_roll(self.state, self.action.but(force=True)), refusal
            return None, refusal


def moment_at(table: Table, before: Moment | None = None) -> Moment:
    state: State = table.state
    return Moment(state, carried_over(before, state) if before else Draft(), last_roll(table))


def _is_the_same_zone(was: State, now: State, id: str) -> bool:
    """An id can pass to another zone, as the players' numbers do when one is revealed."""
    is_in_both = was.map.has(id) and now.map.has(id)
    return is_in_both and was.map.zone(id).shape == now.map.zone(id).shape


def carried_over(before: Moment, state: State) -> Draft:
    """A draft outlives the GM's edits, but not its turn or anything that it names."""
    draft, action, was = before.draft, before.action, before.state
    spells = {spell.name for spell in state.actor.spells} if state.actor else set()
    still_holds = (
        (was.round, was.turn, was.pending) == (state.round, state.turn, state.pending)
        and state.fighters.keys() >= set(named(action, *FIGHTER_FIELDS, "fighter"))
        and all(_is_the_same_zone(was, state, id) for id in named(action, *ZONE_FIELDS))
        and (draft.compel is None or draft.compel in aspects_in(state))
        and spells.issuperset(named(action, "spell"))
    )
    if draft.offer or not still_holds:
        return Draft()
    if action is None:
        return draft
    aspects, sides = aspects_in(state), (x for x in ("tags", "defence_tags") if hasattr(action, x))
    tags = {side: tuple(tag for tag in getattr(action, side) if tag in aspects) for side in sides}
    return replace(draft, action=action.but(**tags))


def last_roll(table: Table) -> Subject | None:
    if not (roll := table.open_roll()) or isinstance(roll.action, actions.PartyRoll):
        return None
    step = next(step for step in table.steps() if step.rolled)
    event, *later = dropwhile(lambda event: not event.roll, table.events(step))
    outcome = next(each for each in later if each.type not in ASIDES)
    told = f"{tell(event).text}. {tell(outcome).text}"
    return Subject(roll.action, starting_point(roll)[0], event, told)


def corrected_dice(last: Subject, typed: Sequence[str | None]) -> list[str | None]:
    """Each side's go in the place of its latest dice, which after a reroll are not its first."""
    sides = (last.event.roll, last.event.against) if last.event else ()
    slots = {side.slot: dice for side, dice in zip(sides, typed, strict=False) if side and dice}
    return [slots.get(slot) for slot in range(max(slots, default=0) + 1)]


def needs_real_dice(state: State, move: actions.AnyAction) -> bool:
    """Whether anyone who would roll for this move rolls their own."""
    if not isinstance(move, Rolled):
        return False
    against = blank_roll(state, move).against
    rollers = [state.turn, *(named(move, "target") if against and against.dice else ())]
    return any(state.fighter(key).own_dice for key in rollers if key)
