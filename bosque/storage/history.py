"""A game as it is stored: scenes with their steps, the campaign's own state, and documents."""

import json
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pydantic import BaseModel

from bosque.model import Json
from bosque.storage import patch
from bosque.storage.documents import Versions

RESTART = "restart"

Migration = Callable[[Json], Json]


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def event_data(event: BaseModel) -> Json:
    # `type` stays even where it is a default: it is what tells a union's members apart.
    kind = event.model_dump(mode="json", include={"type"})
    return kind | event.model_dump(mode="json", exclude_defaults=True)


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One undoable change. Its parts stay as JSON text, since few are ever read again."""

    action: str
    dice: str
    events: str
    changes: str
    #: What the step's dice are seeded with. An amendment takes no place of its own.
    place: int
    #: The index of the roll that this step replaces, along with everything since.
    amends: int | None = None
    #: Earlier rolls can still be amended. A step that rolled then stands beside them.
    leaves_roll_open: bool = False
    #: The events that had shown something secret and were undone to make way for this step.
    taken_back: str = ""
    #: Its number in its scene, and that of the step that it follows. The start is 0.
    id: int = 0
    parent: int = 0
    #: For a step that touches several scenes: each scene, with the id of the step there.
    joint: tuple[tuple[int, int], ...] = ()
    #: The fields of the campaign's own state that it changed, each with its old and new value.
    campaign: str = "{}"

    @property
    def rolled(self) -> bool:
        return self.dice != "{}"

    @property
    def is_restart(self) -> bool:
        return self.action == compact({"type": RESTART})

    def forward(self, state: Json) -> Json:
        after: Json = patch.forward(state, json.loads(self.changes))
        return after

    def backward(self, state: Json) -> Json:
        before: Json = patch.backward(state, json.loads(self.changes))
        return before


class Rewound(NamedTuple):
    """A step, between the stored states that it led from and to."""

    step: Step
    before: Json
    after: Json


@dataclass
class Scene:
    """The steps before `cursor` have been played. Those from it on can be redone."""

    seed: str
    start: Json
    steps: list[Step] = field(default_factory=list)
    cursor: int = 0
    #: Left out of the lists. A scene is never deleted.
    put_away: bool = False
    #: The events of setting up, as JSON.
    opening: str = "[]"
    #: How many of the first steps are kept only for the chronicle, and can't be undone.
    sealed: int = 0
    #: The steps that were undone, and then made way for others.
    discarded: tuple[Step, ...] = ()
    #: The GM has opened it to the players by showing it.
    was_shown: bool = False

    @cached_property
    def _opening_step(self) -> Step:
        return Step(compact({"type": "set_up"}), "{}", self.opening, "[]", place=0)

    @property
    def last_step(self) -> Step | None:
        return self.steps[self.cursor - 1] if self.cursor else None

    @property
    def next_step(self) -> Step | None:
        return self.steps[self.cursor] if self.cursor < len(self.steps) else None

    @property
    def last_place(self) -> int:
        return self.last_step.place if self.last_step else 0

    @property
    def next_place(self) -> int:
        """That of the step that was undone here, if any, so that its dice come again."""
        undone = self.next_step
        return undone.place if undone and undone.amends is None else self.last_place + 1

    @property
    def free_id(self) -> int:
        return 1 + max((step.id for step in (*self.steps[-1:], *self.discarded)), default=0)

    def add(self, step: Step) -> None:
        self.follow([*self.steps[: self.cursor], step])
        self.cursor += 1

    def line_to(self, step_id: int) -> list[Step]:
        """Every step from the start to this one, discarded or not."""
        by_id = {step.id: step for step in (*self.steps, *self.discarded)}
        line = []
        while step_id:
            line.append(by_id[step_id])
            step_id = line[-1].parent
        return line[::-1]

    def is_on(self, line: list[Step]) -> bool:
        """Whether the steps that have been played are the first ones of `line`."""
        return line[: self.cursor] == self.steps[: self.cursor]

    def follow(self, line: list[Step]) -> None:
        """Make the rest of `line` what can be redone. What could be until now is discarded."""
        taken = {step.id for step in line[self.cursor :]}
        others = (*self.discarded, *self.steps[self.cursor :])
        self.steps = line
        self.discarded = tuple(step for step in others if step.id not in taken)

    def forget(self, ids: Container[int]) -> None:
        """Drop these discarded steps, but for any that another step follows or is joined to."""
        kept, followed = set[int](), set[int]()
        for step in sorted(self.discarded, key=lambda each: each.id, reverse=True):
            if step.id not in ids or step.id in followed or step.joint:
                kept.add(step.id)
                followed.add(step.parent)
        self.discarded = tuple(step for step in self.discarded if step.id in kept)

    def seen_and_undone(self, revealing: Container[str]) -> list[Json]:
        """The events of these types in the steps that can be redone, and those they replaced."""
        found: list[Json] = []
        for step in self.steps[self.cursor :]:
            found += json.loads(step.taken_back or "[]")
            found += (event for event in json.loads(step.events) if event["type"] in revealing)
        return found

    def present(self) -> Json:
        patches = (json.loads(step.changes) for step in islice(self.steps, self.cursor))
        state: Json = patch.replayed(self.start, patches)
        return state

    def rewound(self) -> Iterator[Rewound]:
        """Every step that has been played, newest first."""
        after = self.present()
        for step in reversed(self.steps[: self.cursor]):
            before = step.backward(after)
            yield Rewound(step, before, after)
            after = before

    def standing(self) -> Iterator[Step]:
        """The played steps that no amendment has replaced, newest first, then any set-up."""
        replaced_from = self.cursor
        for index in reversed(range(self.cursor)):
            step = self.steps[index]
            if index < replaced_from:
                yield step
            if step.amends is not None:
                replaced_from = min(replaced_from, step.amends)
        if self.opening != "[]":
            yield self._opening_step

    def open_rolls(self) -> Iterator[int]:
        """The indexes of the rolls that no step has closed, newest first."""
        for index in reversed(range(self.sealed, self.cursor)):
            step = self.steps[index]
            if step.rolled and step.amends is None:
                yield index
            if not step.leaves_roll_open:
                if step.rolled and step.amends is not None and step.amends >= self.sealed:
                    yield step.amends
                return

    def first_to_replay(self, roll: int) -> int:
        """An amendment tells several rolls in one step, so they are played again together."""
        first = roll
        for index in reversed(range(self.cursor)):
            if index < first:
                break
            if (amended := self.steps[index].amends) is not None:
                first = min(first, amended)
        return first

    def latest_version(self, roll: int) -> Step:
        """A roll's last amendment, or else the roll itself."""
        later = reversed(self.steps[roll : self.cursor])
        return next((step for step in later if step.amends == roll), self.steps[roll])

    def migrated(self, state: Migration, action: Migration, event: Migration) -> "Scene":
        """The same history, with every state, action and event in it passed through a migration."""

        def events(text: str) -> str:
            return compact([event(each) for each in json.loads(text)])

        start = state(json.loads(compact(self.start)))
        #: After each step, the state as it was stored and as it is now.
        states = {0: (self.start, start)}
        steps = {}
        for step in sorted((*self.steps, *self.discarded), key=lambda each: each.id):
            old_before, before = states[step.parent]
            old = step.forward(old_before)
            states[step.id] = old, state(json.loads(compact(old)))
            done = step.action if step.is_restart else compact(action(json.loads(step.action)))
            steps[step.id] = replace(
                step,
                action=done,
                events=events(step.events),
                changes=compact(patch.diff(before, states[step.id][1])),
                taken_back=step.taken_back and events(step.taken_back),
            )
        return replace(
            self,
            start=start,
            steps=[steps[step.id] for step in self.steps],
            discarded=tuple(steps[step.id] for step in self.discarded),
            opening=events(self.opening),
        )


@dataclass
class Record:
    """All that a save file holds."""

    game: str
    state_version: int
    scenes: list[Scene]
    current: int = 0
    images: dict[str, bytes] = field(default_factory=dict)
    #: The scene that the players' window shows, while the GM may be looking at another.
    in_play: int = 0
    campaign: Json = field(default_factory=dict)
    documents: dict[str, Versions] = field(default_factory=dict)

    def copy(self) -> "Record":
        scenes = [replace(scene, steps=list(scene.steps)) for scene in self.scenes]
        return replace(
            self, scenes=scenes, images=dict(self.images), documents=dict(self.documents)
        )
