"""Rolls that take no turn stay open side by side. This tells one from another."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from bosque import OpenRoll, Seat
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.companions import seat_of
from rules.espiritu.model.events import Event
from rules.espiritu.model.state import State
from rules.espiritu.moves.story.party_roll import PartyRoll
from rules.espiritu.moves.story.skill_roll import SkillRoll
from rules.espiritu.scene.map_changes import as_scene_action

LastRoll = OpenRoll[State, AnyAction]

#: For each kind of roll that can stand beside another, the events that open and end its telling.
HEADINGS = {"skill_roll": ("rolls", "rolls_against"), "party_roll": ("party_rolls",)}
OUTCOMES = {
    "skill_roll": ("succeeds", "fails", "ties"),
    "party_roll": ("makes_it", "does_not_make_it"),
}


def roll_to_amend(
    state: State, rolls: Sequence[AnyAction], seat: Seat, amendment: AnyAction | None
) -> int | None:
    """The newest that fits the amendment best. The rolls come newest first."""

    def fit(place: int) -> tuple[bool, bool, bool]:
        roll = rolls[place]
        if isinstance(roll, SkillRoll) and isinstance(amendment, SkillRoll):
            is_same_roller = roll.fighter == amendment.fighter
            return True, is_same_roller, is_same_roller and roll.skill == amendment.skill
        return amendment is not None and roll.type == amendment.type, False, False

    places = list(_open_to(state, rolls, seat))
    if seat is not None and isinstance(amendment, SkillRoll) and amendment.fighter is None:
        amendment = None  # A seat may leave out who rolled.
    return max(places, key=fit, default=None)


def _open_to(state: State, rolls: Sequence[AnyAction], seat: Seat) -> Iterator[int]:
    """A roll in plain sight closes its roller's earlier one, and any roll that isn't a free one."""
    rollers: set[str] = set()
    for place, roll in enumerate(rolls):
        if is_unseen(state, roll, seat):
            if seat is None and (as_scene_action(roll).leaves_roll_open or not rollers):
                yield place
        elif isinstance(roll, SkillRoll) and roll.fighter:
            sides = (seat_of(state, id) for id in (roll.fighter, roll.target))
            if roll.fighter not in rollers and seat in (None, *sides):
                yield place
            rollers.add(roll.fighter)
        elif not rollers:
            yield place


def is_unseen(state: State, roll: AnyAction, seat: Seat) -> bool:
    if isinstance(roll, SkillRoll):
        return roll.is_unseen_by(state, seat)
    return isinstance(roll, PartyRoll) and roll.secret


def events_from(roll: LastRoll, step_id: int) -> list[Event]:
    """The chronicle from one of the rolls among `roll.steps` onwards."""
    kind = next(step.action.type for step in roll.steps if step.id == step_id)
    if kind not in HEADINGS:
        return list(dropwhile(lambda event: not event.roll, roll.events))
    earlier = sum(step.id < step_id and step.action.type == kind for step in roll.steps)
    starts = [n for n, event in enumerate(roll.events) if event.type in HEADINGS[kind]]
    return list(roll.events[starts[earlier] :])


def result_of(roll: LastRoll, step_id: int, kind: str) -> list[Event]:
    """The heading and the outcome of a roll that stands beside others."""
    heading, *later = events_from(roll, step_id)
    return [heading, *takewhile(lambda event: event.type in OUTCOMES[kind], later)]
