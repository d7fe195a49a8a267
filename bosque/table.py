"""A game in play: the one way to change it, undo it and save it."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from bosque.chronicle import Line, told_as_taken_back
from bosque.dice import Dice, Roll, Typed
from bosque.errors import BosqueError, FileError, RuleError
from bosque.formats.files import delete, naming, open_to_read, read_json, real_path, replacing
from bosque.formats.scenario import as_scenario, first_record, image_id
from bosque.formats.validation import validate
from bosque.game import PLAYERS, AnyGame, OpenRoll, Outcome, Seat
from bosque.language import _
from bosque.model import Action, Json
from bosque.plugins import find_game
from bosque.seats import Question, digest, not_yours, prompt_data, prompt_of
from bosque.storage import patch
from bosque.storage.autosave import Autosave
from bosque.storage.changed_parts import dumped, loaded, loaded_whole
from bosque.storage.history import RESTART, Record, Step, compact, event_data
from bosque.storage.savefile import SaveFile, damaged, settle_journal, too_new

FilePath = str | PathLike[str]
#: What stored data of the wrong shape can raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
ActionLike = Mapping[str, Any] | Action


class SceneInfo(NamedTuple):
    number: int
    name: str
    put_away: bool


@dataclass(frozen=True)
class Checkpoint:
    """A whole game at one moment, to go back to or to write out later."""

    record: Record
    state: Any
    data: Json
    edits: int

    def save(self, path: Path) -> None:
        """In place of any file at `path`, and whole or not at all."""
        with replacing(path) as draft:
            delete(draft)
            SaveFile.create(draft, self.record).close()
            settle_journal(path)


class Table:
    """Make one with `Table.new` or `Table.open`."""

    def __init__(self, record: Record, file: SaveFile | None = None) -> None:
        self.game: AnyGame = find_game(record.game)
        #: Counts every change since the game was opened, undos included.
        self.edits = 0
        #: The dice that were typed for the last action, and that it had no use for.
        self.dice_left_over: list[Typed] = []
        self._autosave = Autosave(file)
        self._closed = False
        #: Lists of scenes ask about each one, and working a state out replays its history.
        self._other_states: dict[int, Any] = {}
        try:
            self._record = _up_to_date(record, self.game)
        except UNREADABLE as error:
            raise damaged() from error
        #: The game's own typed state, secrets included.
        self.state: Any
        self._data, self.state = self._present(record.current)

    @classmethod
    def new(
        cls,
        scenario: Mapping[str, Any] | FilePath,
        seed: int | None = None,
        path: FilePath | None = None,
    ) -> Self:
        """Start a game from a scenario or its JSON file. With no `path` it stays in memory."""
        chosen = str(secrets.randbits(63) if seed is None else seed)
        if isinstance(scenario, str | PathLike):
            data = read_json(Path(scenario))
            with naming(scenario):
                record = first_record(data, chosen)
        else:
            record = first_record(scenario, chosen)
        table = cls(record)
        if path is not None:
            with naming(path):
                table._autosave.file = SaveFile.create(Path(path), record)
        return table

    @classmethod
    def open(cls, path: FilePath) -> Self:
        with naming(path):
            open_to_read(Path(path)).close()  # The system gives a better reason than SQLite.
            file = SaveFile(Path(path))
            try:
                return cls(file.read(), file)
            except BaseException:
                file.close()
                raise

    def close(self) -> None:
        if not self._closed:
            self._autosave.close(self._record)
        self._closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    # Playing

    def do(
        self, action: ActionLike, dice: Sequence[Typed] | None = None, seat: Seat = None
    ) -> list[Json]:
        """Play an action, and return its events as the seat sees them.

        Raises RuleError, and then changes nothing.
        """
        parsed, thrown = self._parse(action), self._dice(self._next_place, dice)
        if seat is not None:
            parsed = self.game.authorize(self.state, parsed, seat)
            self._check_dice(self.state, parsed, dice, seat)
        outcome = self.game.apply(self.state, parsed, thrown)
        leaves_open = self.game.leaves_roll_open(parsed)
        events = self._commit(parsed, thrown, outcome, leaves_roll_open=leaves_open)
        return events if seat is None else self._witnessed(outcome.events, seat)

    def preview(self, action: ActionLike, dice: Sequence[Typed] = ()) -> Outcome[Any, Any]:
        """What `do` would lead to, with dice that are not the real ones. Changes nothing."""
        return self.game.apply(self.state, self._parse(action), Dice("preview", dice))

    def amend(
        self, action: ActionLike, dice: Sequence[Typed] | None = None, seat: Seat = None
    ) -> list[Json]:
        """Replace the last action that rolled. Its dice stand unless new ones are given."""
        parsed, roll, index = self._parse(action), self.open_roll(), self._scene_roll()
        if roll is None or index is None:  # A seat can't tell that from another's secret roll.
            raise RuleError(_("There is no roll to change now.")) if seat is None else not_yours()
        if seat is not None:
            parsed = self.game.authorize_amendment(roll, parsed, seat)
            self._check_dice(roll.now, parsed, dice, seat)
        if parsed.type != roll.action.type:
            raise RuleError(_("A roll can only be changed into an action of the same type."))
        kept = self._last_dice()
        thrown = self._dice(self._record.scene.steps[index].place, dice, kept)
        outcome = self.game.amend(roll, parsed, thrown)
        # A roller who drops out keeps their dice, in case the next amendment brings them back.
        thrown.by_roller = kept | thrown.by_roller
        events = self._commit(parsed, thrown, outcome, amends=index)
        return events if seat is None else self._witnessed(outcome.events, seat)

    def open_roll(self) -> OpenRoll[Any, Any] | None:
        """The roll that `amend` would replace."""
        index = self._scene_roll()
        if index is None:
            return None
        scene = self._record.scene
        steps = scene.steps[index : scene.cursor]
        actions = [(step, self._parse(json.loads(step.action))) for step in steps]
        latest = next(action for step, action in reversed(actions) if step.rolled)
        since = tuple(action for step, action in actions if not step.rolled)
        return OpenRoll(self._state_before(steps), self.state, latest, since)

    def restart(self) -> list[Json]:
        """Put the scene back as it was before play. This is a step, so its dice are fresh."""
        outcome = self.game.restart(self.state, self._dice(self._next_place, None))
        return self._commit(Action(type=RESTART), Dice(), outcome)

    @property
    def can_undo(self) -> bool:
        return self._record.scene.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._record.scene.cursor < len(self._record.scene.steps)

    def undo(self) -> None:
        if not self.can_undo:
            raise RuleError(_("There is nothing to undo."))
        scene = self._record.scene
        self._travel(scene.steps[scene.cursor - 1].backward(self._data), -1)

    def redo(self) -> None:
        if not self.can_redo:
            raise RuleError(_("There is nothing to redo."))
        scene = self._record.scene
        self._travel(scene.steps[scene.cursor].forward(self._data), +1)

    # Scenes. Each has a history of its own, and all else here is about the present one.

    @property
    def scene(self) -> int:
        return self._record.current

    @property
    def scene_in_play(self) -> int:
        """The scene that the players are shown. Going to another leaves them where they are."""
        return self._record.in_play

    def bring_players(self) -> None:
        """Make the present scene the one in play."""
        self._check_open()
        self._record.in_play = self.scene
        self._save()

    def scenes(self) -> list[SceneInfo]:
        return [
            SceneInfo(number, self.game.name(self.state_in(number)), scene.put_away)
            for number, scene in enumerate(self._record.scenes)
        ]

    def listed_scenes(self) -> list[int]:
        """The numbers of those that aren't put away. Unlike `scenes`, it works out no state."""
        return [number for number, scene in enumerate(self._record.scenes) if not scene.put_away]

    def state_in(self, scene: int) -> Any:
        if scene == self.scene:
            return self.state
        if scene not in self._other_states:
            self._other_states[scene] = self._present(scene)[1]
        return self._other_states[scene]

    def add_scene(self, scenario: Mapping[str, Any]) -> int:
        """Add a scene of the same game, and return its number. Play stays where it is."""
        self._check_open()
        record, number = self._record, len(self._record.scenes)
        added = first_record(scenario, f"{record.scenes[0].seed}.{number}")
        if added.game != record.game:
            raise FileError(_("That scenario is for another game."))
        record.scenes += added.scenes
        record.images = added.images | record.images
        self._save()
        return number

    def go_to(self, number: int) -> None:
        self._check_scene(number)
        self._enter(number)
        self._record.scenes[number].put_away = False
        self._save()

    def do_in(self, scene: int, action: ActionLike) -> list[Json]:
        """Play an action in any scene, and stay in this one. It is undone there."""
        with self._visiting(scene):
            return self.do(action)

    def undo_in(self, scene: int) -> None:
        with self._visiting(scene):
            self.undo()

    @contextmanager
    def _visiting(self, scene: int) -> Iterator[None]:
        self._check_scene(scene)
        here = self.scene
        try:
            with self._autosave.paused():
                self._enter(scene)
                yield
        finally:
            self._enter(here)
        self._save()

    def _enter(self, scene: int) -> None:
        if scene != self.scene:
            self._other_states[self.scene] = self.state
            self._data, self.state = self._present(scene)
            self._record.current = scene

    def put_away(self, number: int) -> None:
        """Take a scene off the lists. Going to it brings it back."""
        self._check_scene(number)
        if number == self.scene:
            raise RuleError(_("Go to another scene first."))
        self._record.scenes[number].put_away = True
        self._save()

    def _check_scene(self, number: int) -> None:
        self._check_open()
        if number not in range(len(self._record.scenes)):
            raise RuleError(_("There is no scene {number}.", number=number))

    def _present(self, number: int) -> tuple[Json, Any]:
        try:
            data = self._record.scenes[number].present()
            return data, self.game.state_model.model_validate(data)
        except UNREADABLE as error:
            raise damaged() from error

    # Looking

    @property
    def path(self) -> Path | None:
        return self._autosave.file.path if self._autosave.file else None

    @property
    def seed(self) -> str:
        """It gives away every die to come, so it is never a seat's to know."""
        return self._record.scenes[0].seed

    @property
    def unsaved(self) -> str | None:
        """Why the last step is not on disk, or None if all is saved."""
        return self._autosave.trouble

    @property
    def is_overwritten(self) -> bool:
        """Whether the file now holds another history. `go_on_in` keeps this one as well."""
        return self._autosave.is_overwritten

    def is_at(self, path: Path) -> bool:
        return self.path is not None and real_path(self.path) == real_path(path)

    @property
    def name(self) -> str:
        return self.game.name(self.state)

    def seats(self) -> list[Json]:
        """Those that a person can take."""
        return [{"id": each.id, "name": each.name} for each in self.game.seats(self.state)]

    def prompt_id(self, seat: Seat) -> str | None:
        """It changes when the seat's question does. None if it is asked nothing."""
        question = self._question(seat)
        return None if question is None else digest([self.scene, seat, question.key])

    def prompt(self, seat: Seat = None) -> Json | None:
        if (question := self._question(seat)) is None:
            return None
        game, state = self.game, self.state
        asked = prompt_of(game.options(state, None)) if seat is None else game.prompt(state, seat)
        return {"id": self.prompt_id(seat), "awaited": question.is_awaited} | prompt_data(asked)

    def options(self, seat: Seat = None) -> list[Json]:
        return [action.as_data() for action in self.game.options(self.state, seat)]

    def view(self, seat: Seat = None) -> Json:
        return self.game.view(self.state, seat).model_dump(mode="json")

    def log(self, seat: Seat = None) -> list[Json]:
        self.game.view(self.state, seat)  # Refuses a seat that doesn't exist.
        steps = reversed(list(self.steps_for(seat)))
        return [event_data(event) for step, reader in steps for event in self.events(step, reader)]

    def steps_for(self, seat: Seat) -> Iterator[tuple[Step, Seat]]:
        """`steps`, each with the seat to read it as: before a restart, yours may be another's."""
        for step in self.steps():
            yield step, seat
            if seat is not None and self.game.restart_reseats and step.is_restart:
                seat = PLAYERS

    def steps(self, scene: int | None = None) -> Iterator[Step]:
        """The steps that stand, newest first."""
        return self._record.scenes[self.scene if scene is None else scene].standing()

    def events(self, step: Step, seat: Seat = None) -> list[Any]:
        """A step's typed events, as a seat saw them."""
        events = list(map(self.game.events.validate_python, json.loads(step.events)))
        if seat is None:
            return events
        return [seen for event in events if (seen := self.game.witness(event, seat)) is not None]

    def taken_back(self, before: Step | None = None) -> list[Line]:
        """Tells what was revealed and then undone, `before` a step or since the last one.

        All that it says is public. It is no part of `log`, which undo restores exactly.
        """
        data = json.loads(before.taken_back or "[]") if before else self._seen_and_undone()
        events = (self.game.witness(self.game.events.validate_python(e), PLAYERS) for e in data)
        return told_as_taken_back([self.game.tell(e) for e in events if e is not None])

    def step_in_words(self, undone: bool = False) -> str:
        """What undo would take back, or else redo play again. It may be empty.

        Where the screen is shared by people with secrets, it is told as to all of them.
        """
        scene, seat = self._record.scene, PLAYERS if self.game.revealing_events else None
        if not (self.can_redo if undone else self.can_undo):
            return ""
        step = scene.steps[scene.cursor - (not undone)]
        if told := self.events(step, seat)[:1]:
            words = self.game.tell(told[0]).text
            return words if step.amends is None else _("The change to: {roll}", roll=words)
        return self.game.silent_step(json.loads(step.action)["type"])

    def tell(self, event: Json) -> Line:
        """An event from `do` or `log`, in the reader's language."""
        return self.game.tell(self.game.events.validate_python(event))

    # Files

    def add_image(self, data: bytes) -> str:
        """Keep an image, and return the id for an action to name. That action saves it."""
        key = image_id(data)
        self._record.images.setdefault(key, data)
        return key

    def has_image(self, key: str) -> bool:
        return key in self._record.images

    def image(self, key: str) -> bytes:
        return self._record.images[key]

    def export(self) -> Json:
        """The game as it stands, as a scenario."""
        return as_scenario(self.game, self.state, self._record.images)

    def fork(self) -> "Table":
        """A copy in memory, with the same history and the same dice to come."""
        return Table(self._record.copy())

    def save_copy(self, path: FilePath) -> None:
        """Write the whole game, unsaved steps too, in place of any file at `path`."""
        target = Path(path)
        self.check_saved()
        own = self._autosave.file if self.is_at(target) else None
        if own and not self.unsaved:
            return
        with own.let_go() if own else nullcontext():
            self.checkpoint().save(target)

    def go_on_in(self, path: FilePath) -> None:
        """`save_copy`, and from now on save there. The old file is left as it is."""
        self.save_copy(path)
        with naming(path):
            file = SaveFile(Path(path))
            self._record = file.read()
        if self._autosave.file:
            self._autosave.file.close()
        self._autosave = Autosave(file)

    def check_saved(self) -> None:
        """Bring `unsaved` up to date: notice a lost or changed file, or retry a failed write."""
        if not self._closed:
            self._autosave.check(self._record)

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """What is done inside is saved in one write. After any error, none of it has happened."""
        before = self.checkpoint()
        try:
            with self._autosave.paused():
                yield
            if self.edits != before.edits:
                self._autosave.save(self._record)
                if self.unsaved:
                    raise FileError(f"{self.path}: {self.unsaved}")
        except BaseException:
            with self._autosave.paused():
                self.roll_back(before)
            raise

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._record.copy(), self.state, self._data, self.edits)

    def roll_back(self, to: Checkpoint) -> None:
        """Make it as if nothing had happened since. Unlike an undo, this can't be redone."""
        if to.edits != self.edits and not self._closed:
            self._record, self.state, self._data = to.record.copy(), to.state, to.data
            self._other_states.clear()
            self._save()

    # Inside

    @property
    def _next_place(self) -> int:
        return self._record.scene.next_place

    def _scene_roll(self) -> int | None:
        return self._record.scene.open_roll() if self.game.can_amend else None

    def _state_before(self, latest: Sequence[Step]) -> Any:
        data = self._data
        for step in reversed(latest):
            data = step.backward(data)
        return self._state_of(data)

    def _last_dice(self) -> dict[str, Roll]:
        step = next(step for step in self.steps() if step.rolled)
        return {key: Roll.model_validate(roll) for key, roll in json.loads(step.dice).items()}

    def _parse(self, action: ActionLike) -> Any:
        # A model is checked again, since `but` and `model_copy` skip validation.
        data = action.model_dump(warnings=False) if isinstance(action, BaseModel) else action
        return validate(self.game.actions, data, RuleError)

    def _question(self, seat: Seat) -> Question | None:
        if seat is not None:
            return self.game.question(self.state, seat)
        return Question([self._next_place, moves]) if (moves := self.options()) else None

    def _check_dice(self, state: Any, action: Any, dice: Any, seat: Seat) -> None:
        own = self.game.own_dice(state, action, seat)
        if any(typed is not None and n not in own for n, typed in enumerate(_listed(dice))):
            raise RuleError(_("Only the GM can type these dice."))

    def _witnessed(self, events: Sequence[Any], seat: Seat) -> list[Json]:
        seen = (self.game.witness(event, seat) for event in events)
        return [event_data(event) for event in seen if event is not None]

    def _dice(
        self, place: int, typed: Sequence[Typed] | None, kept: Mapping[str, Roll] | None = None
    ) -> Dice:
        return Dice(f"{self._record.scene.seed}/{place}", _listed(typed), kept)

    def _commit(
        self,
        action: Action,
        dice: Dice,
        outcome: Outcome[Any, Any],
        amends: int | None = None,
        leaves_roll_open: bool = False,
    ) -> list[Json]:
        self._check_open()
        state, rolls, taken_back = outcome.state, dice.by_roller, self._seen_and_undone()
        for key in self.game.images(state):
            if key not in self._record.images:
                raise RuleError(_("images: The picture “{id}” is missing.", id=key))
        data = self._data_of(state)
        self._state_of(data, RuleError)  # A state that couldn't be read back is never stored.
        events = [event_data(event) for event in outcome.events]
        step = Step(
            action=compact(action.as_data()),
            dice=compact({k: roll.model_dump(exclude_defaults=True) for k, roll in rolls.items()}),
            events=compact(events),
            changes=compact(patch.diff(self._data, data)),
            place=self._next_place - (amends is not None),
            amends=amends,
            leaves_roll_open=leaves_roll_open,
            taken_back=compact(taken_back) if taken_back else "",
        )
        self._record.scene.add(step)
        self.state, self._data = state, data
        self._save()
        self.dice_left_over = dice.left_over
        return events

    def _seen_and_undone(self) -> list[Json]:
        revealing = self.game.revealing_events
        return self._record.scene.seen_and_undone(revealing) if revealing else []

    def _travel(self, data: Json, by: int) -> None:
        self._check_open()
        self.state, self._data = self._state_of(data), data
        self._record.scene.cursor += by
        self._save()

    def _data_of(self, state: BaseModel) -> Json:
        if self.game.has_plain_state:
            return dumped(state, self.state, self._data)
        return state.model_dump(mode="json")

    def _state_of(self, data: Json, error: type[BosqueError] = FileError) -> Any:
        if self.game.has_plain_state:
            return loaded(data, self.state, self._data, error)
        return loaded_whole(data, self.game.state_model, error)

    def _check_open(self) -> None:
        if self._closed:
            raise RuleError(_("This game is closed."))

    def _save(self) -> None:
        self.edits, self.dice_left_over = self.edits + 1, []
        self._autosave.save(self._record)


def _listed(dice: Sequence[Typed] | Typed) -> Sequence[Typed]:
    if isinstance(dice, str) or type(dice) is int:  # One roll needs no list round it.
        return [dice]
    if dice is not None and not isinstance(dice, list | tuple):
        raise RuleError(_("The dice must be a list, such as [2, null]."))
    return dice or ()


def _up_to_date(record: Record, game: AnyGame) -> Record:
    if record.state_version > game.state_version:
        raise too_new()
    while record.state_version < game.state_version:
        hooks = (game.migrate, game.migrate_action, game.migrate_event)
        migrations = [partial(hook, version=record.state_version) for hook in hooks]
        record.scenes = [scene.migrated(*migrations) for scene in record.scenes]
        record.state_version += 1
    return record
