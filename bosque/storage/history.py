"""A game as it is stored: scenes, each with its opening state and the steps since."""

import json
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from pydantic import BaseModel

from bosque.model import Json
from bosque.storage import patch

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
    leaves_roll_open: bool = False
    #: The events that had shown something secret and were undone to make way for this step.
    taken_back: str = ""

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

    @cached_property
    def _opening_step(self) -> Step:
        return Step(compact({"type": "set_up"}), "{}", self.opening, "[]", place=0)

    @property
    def next_place(self) -> int:
        return self.steps[self.cursor - 1].place + 1 if self.cursor else 1

    def add(self, step: Step) -> None:
        del self.steps[self.cursor :]
        self.steps.append(step)
        self.cursor += 1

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

    def standing(self) -> Iterator[Step]:
        """The played steps that no amendment has replaced, newest first, then any set-up."""
        index = self.cursor - 1
        while index >= 0:
            step = self.steps[index]
            yield step
            index = (index if step.amends is None else step.amends) - 1
        if self.opening != "[]":
            yield self._opening_step

    def open_roll(self) -> int | None:
        """The index of the roll that can still be amended."""
        for index in range(self.cursor - 1, -1, -1):
            step = self.steps[index]
            if step.rolled:
                return index if step.amends is None else step.amends
            if not step.leaves_roll_open:
                break
        return None

    def migrated(self, state: Migration, action: Migration, event: Migration) -> "Scene":
        """The same history, with every state, action and event in it passed through a migration."""

        def events(text: str) -> str:
            return compact([event(each) for each in json.loads(text)])

        old = self.start
        start = new = state(json.loads(compact(old)))
        steps = []
        for step in self.steps:
            old = step.forward(old)
            previous, new = new, state(json.loads(compact(old)))
            done = step.action if step.is_restart else compact(action(json.loads(step.action)))
            changes = compact(patch.diff(previous, new))
            step = replace(step, taken_back=step.taken_back and events(step.taken_back))
            steps.append(replace(step, action=done, events=events(step.events), changes=changes))
        return replace(self, start=start, steps=steps, opening=events(self.opening))


@dataclass
class Record:
    """All that a save file holds."""

    game: str
    state_version: int
    scenes: list[Scene]
    current: int = 0
    images: dict[str, bytes] = field(default_factory=dict)
    #: The scene that the players are in, while the GM may be looking at another.
    in_play: int = 0

    @property
    def scene(self) -> Scene:
        return self.scenes[self.current]

    def copy(self) -> "Record":
        scenes = [replace(scene, steps=list(scene.steps)) for scene in self.scenes]
        return replace(self, scenes=scenes, images=dict(self.images))
