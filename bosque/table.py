"""A game in play: the one way to change it, undo it and save it."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from itertools import starmap, tee
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from bosque import undoing
from bosque.audience import PLAYERS, Seat
from bosque.campaign import AnyCampaign
from bosque.chronicle import Line, told_as_taken_back
from bosque.dice import Dice, Roll, Typed
from bosque.errors import FileError, RuleError
from bosque.formats.files import naming, open_to_read, read_json, real_path
from bosque.formats.scenario import LATER, as_data, image_id, set_up_all
from bosque.formats.validation import validate
from bosque.game import AnyGame, OpenRoll, Outcome
from bosque.language import _
from bosque.model import Action, Json
from bosque.open_game import Checkpoint, OpenGame
from bosque.seats import Question, Sitter, digest, not_yours, prompt_data, prompt_of
from bosque.storage.autosave import Autosave
from bosque.storage.documents import Versions
from bosque.storage.history import RESTART, Record, Scene, Step, event_data
from bosque.storage.savefile import SaveFile

FilePath = str | PathLike[str]
ActionLike = Mapping[str, Any] | Action


class SceneInfo(NamedTuple):
    number: int
    name: str
    put_away: bool


class Table:
    """Make one with `Table.new` or `Table.open`.

    It is at the scene that the GM is looking at. `at_scene` and `at_seat` give the same game
    from elsewhere.
    """

    def __init__(self, opened: OpenGame, scene: int | None = None, seat: Seat = None) -> None:
        self.game: AnyGame = opened.game
        self._opened, self._fixed_scene, self._followed_seat = opened, scene, seat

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
                opened = OpenGame.new(set_up_all(data, chosen))
        else:
            opened = OpenGame.new(set_up_all(scenario, chosen))
        if path is not None:
            with naming(path):
                opened.autosave.file = SaveFile.create(Path(path), opened.record)
        return cls(opened)

    @classmethod
    def open(cls, path: FilePath) -> Self:
        with naming(path):
            open_to_read(Path(path)).close()  # The system gives a better reason than SQLite.
            file = SaveFile(Path(path))
            try:
                return cls(OpenGame(file.read(), file))
            except BaseException:
                file.close()
                raise

    def close(self) -> None:
        if not self._opened.is_closed:
            self._autosave.close(self._record)
        self._opened.is_closed = True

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
        table, parsed = self.for_seat(seat), self._parse(action)
        thrown = table._dice(table._scene.next_place, dice)
        if seat is not None:
            parsed = self.game.authorize(table.state, parsed, seat)
            self._check_dice(table.state, parsed, dice, seat)
        campaign = table.as_campaign()
        self._opened.rules.play(campaign, self.state_in(campaign.here), parsed, thrown)
        leaves_open = self.game.leaves_roll_open(parsed)
        self._opened.commit(campaign, parsed, thrown, leaves_roll_open=leaves_open)
        return self._events_of(campaign, seat)

    def preview(self, action: ActionLike, dice: Sequence[Typed] = ()) -> Outcome[Any, Any]:
        """What `do` would lead to, with dice that are not the real ones. Changes nothing."""
        campaign, rules = self.as_campaign(), self._opened.rules
        rules.play(campaign, self.state_in(self.scene), self._parse(action), Dice("preview", dice))
        events = [event for outcome in campaign.changed.values() for event in outcome.events]
        return Outcome(rules.shown(campaign, self.scene), events)

    def amend(
        self, action: ActionLike, dice: Sequence[Typed] | None = None, seat: Seat = None
    ) -> list[Json]:
        """Replace the last action that rolled. Its dice stand unless new ones are given."""
        table, parsed = self.for_seat(seat), self._parse(action)
        roll, index = table.open_roll(), table._scene_roll()
        if roll is None or index is None:  # A seat can't tell that from another's secret roll.
            raise RuleError(_("There is no roll to change now.")) if seat is None else not_yours()
        if seat is not None:
            parsed = self.game.authorize_amendment(roll, parsed, seat)
            self._check_dice(roll.now, parsed, dice, seat)
        if parsed.type != roll.action.type:
            raise RuleError(_("A roll can only be changed into an action of the same type."))
        kept, campaign = table._last_dice(), table.as_campaign()
        thrown = table._dice(table._scene.steps[index].place, dice, kept)
        self._opened.rules.amend(campaign, roll, parsed, thrown)
        # A roller who drops out keeps their dice, in case the next amendment brings them back.
        thrown.by_roller = kept | thrown.by_roller
        self._opened.commit(campaign, parsed, thrown, amends=index)
        return self._events_of(campaign, seat)

    def open_roll(self) -> OpenRoll[Any, Any] | None:
        """The roll that `amend` would replace."""
        index = self._scene_roll()
        if index is None:
            return None
        steps = self._scene.steps[index : self._scene.cursor]
        actions = [(step, self._parse(json.loads(step.action))) for step in steps]
        latest = next(action for step, action in reversed(actions) if step.rolled)
        since = tuple(action for step, action in actions if not step.rolled)
        return OpenRoll(self._opened.shown_before(self.scene, steps), self.state, latest, since)

    def restart(self) -> list[Json]:
        """Put the scene back as it was before play. This is a step, so its dice are fresh."""
        campaign = self.as_campaign()
        self._opened.rules.restart(campaign, self.state, self._dice(self._scene.next_place, None))
        self._opened.commit(campaign, Action(type=RESTART), Dice())
        return self._events_of(campaign, None)

    @property
    def can_undo(self) -> bool:
        return undoing.can_undo(self._scene)

    @property
    def can_redo(self) -> bool:
        return self._scene.next_step is not None

    def undo(self) -> None:
        """Raises RuleError if the step touched another scene, and that one has gone on."""
        undoing.undo(self._opened, self.scene)

    def redo(self) -> None:
        undoing.redo(self._opened, self.scene)

    def discarded(self) -> list[undoing.Discarded]:
        """The runs of undone steps that made way for others, the latest first."""
        return undoing.discarded(self._opened, self.scene)

    def bring_back(self, discarded: int) -> None:
        """Have one of those runs, by its id, in place of what was played instead."""
        with self.as_one_change():
            undoing.bring_back(self._opened, self.scene, discarded)

    def forget(self, steps: Sequence[Step]) -> None:
        """Leave steps out of `discarded`, where what was played instead holds all that they did.

        One that other discarded steps follow is kept.
        """
        self._opened.check_open()
        self._scene.forget({step.id for step in steps})
        self._opened.save()

    # Scenes. Each has a history of its own, and all else here is about the present one.

    @property
    def scene(self) -> int:
        if self._followed_seat is None:
            return self._looked_at
        own = self._scene_of(self._followed_seat)
        return self.scene_in_play if own is None else own

    def at_scene(self, scene: int) -> "Table":
        """The same game, at one scene whichever the GM is looking at."""
        self._check_scene(scene)
        return Table(self._opened, scene=scene)

    def at_seat(self, seat: Seat) -> "Table":
        """The same game, wherever a seat is playing at the time."""
        return Table(self._opened, self._fixed_scene, seat)

    def for_seat(self, seat: Seat) -> "Table":
        """A seat of the campaign's plays in its own scene, and any other in this one."""
        return self if seat is None or self._scene_of(seat) is None else self.at_seat(seat)

    @property
    def is_waiting(self) -> bool:
        """Whether this is at a seat that is in no scene, or in one that is closed to it."""
        return self._waiting is not None

    @property
    def scene_in_play(self) -> int:
        """The scene that the players' window shows. Going to another leaves it where it is."""
        return self._record.in_play

    def bring_players(self) -> None:
        """Make the present scene the one in play, which opens it to those who are in it."""
        self._opened.check_open()
        self._record.in_play = self.scene
        # A scene that was opened by a step closes again if that step is undone.
        if not self._opened.rules.has_been_entered(self.as_campaign(), self.scene):
            self._scene.was_shown = True
        self._opened.save()

    def scenes(self) -> list[SceneInfo]:
        return [
            SceneInfo(number, self.game.name(self._opened.stored(number).state), scene.put_away)
            for number, scene in enumerate(self._record.scenes)
        ]

    def listed_scenes(self) -> list[int]:
        """The numbers of those that aren't put away. Unlike `scenes`, it works out no state."""
        return [number for number, scene in enumerate(self._record.scenes) if not scene.put_away]

    def state_in(self, scene: int) -> Any:
        self._check_scene(scene)
        return self._opened.shown(scene)

    def add_scene(self, scenario: Mapping[str, Any]) -> int:
        """Add a scene of the same game, and return its number. Play stays where it is."""
        number = len(self._record.scenes)
        self._opened.add_scenes(set_up_all(scenario, f"{self.seed}.{number}"))
        return number

    def go_to(self, number: int) -> None:
        self._opened.check_open()
        self.state_in(number)  # Refuses a scene that is damaged, or isn't there.
        self._record.current = number
        self._record.scenes[number].put_away = False
        self._opened.save()

    def do_in(self, scene: int, action: ActionLike) -> list[Json]:
        """Play an action in any scene, and stay in this one. It is undone there."""
        return self.at_scene(scene).do(action)

    def undo_in(self, scene: int) -> None:
        self.at_scene(scene).undo()

    def put_away(self, number: int) -> None:
        """Take a scene off the lists. Going to it brings it back."""
        self._opened.check_open()
        self._check_scene(number)
        if number == self._record.current:
            raise RuleError(_("Go to another scene first."))
        self._opened.rules.check_can_put_away(self.as_campaign(), number)
        self._record.scenes[number].put_away = True
        self._opened.save()

    def _check_scene(self, number: int) -> None:
        if number not in range(len(self._record.scenes)):
            raise RuleError(_("There is no scene {number}.", number=number))

    # The campaign

    def campaign(self, seat: Seat = None) -> Json:
        """What lasts from scene to scene, as a seat may know it."""
        return self._opened.rules.view(self.as_campaign(), seat)

    def as_campaign(self) -> AnyCampaign:
        """The game's own typed campaign, secrets included. Changing it changes nothing here."""
        return self._opened.campaign(self.scene)

    def versions(self, document: str) -> Versions:
        """All that a document has said, its present words last."""
        return self._record.documents.get(document, ())

    # Looking

    @property
    def state(self) -> Any:
        """The game's own typed state, secrets included."""
        return self._opened.shown(self.scene) if self._waiting is None else self._waiting

    @property
    def edits(self) -> int:
        """Counts every change since the game was opened, undos and writing included."""
        return self._opened.edits

    @property
    def dice_left_over(self) -> list[Typed]:
        """The dice that were typed for the last action, and that it had no use for."""
        return self._opened.dice_left_over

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
        return [{"id": each.id, "name": each.name} for each in self.sitters()]

    def sitters(self) -> Sequence[Sitter]:
        everywhere = self._opened.rules.seats(self.as_campaign())
        return self.game.seats(self.state) if everywhere is None else everywhere

    def prompt_id(self, seat: Seat) -> str | None:
        """It changes when the seat's question does. None if it is asked nothing."""
        table = self.for_seat(seat)
        question = table._question(seat)
        return None if question is None else digest([table.scene, seat, question.key])

    def prompt(self, seat: Seat = None) -> Json | None:
        table = self.for_seat(seat)
        if (question := table._question(seat)) is None:
            return None
        game, state = self.game, table.state
        asked = prompt_of(game.options(state, None)) if seat is None else game.prompt(state, seat)
        return {"id": self.prompt_id(seat), "awaited": question.is_awaited} | prompt_data(asked)

    def options(self, seat: Seat = None) -> list[Json]:
        return [action.as_data() for action in self.game.options(self.for_seat(seat).state, seat)]

    def view(self, seat: Seat = None) -> Json:
        return self.game.view(self.for_seat(seat).state, seat).model_dump(mode="json")

    def log(self, seat: Seat = None) -> list[Json]:
        self.game.view(self.for_seat(seat).state, seat)  # Refuses a seat that doesn't exist.
        steps = reversed(list(self.seen_by(seat)))
        return [event_data(event) for _step, events in steps for event in events]

    def seen_by(
        self, seat: Seat, earlier_scenes: bool = False
    ) -> Iterator[tuple[Step, Sequence[Any]]]:
        """Each step with what a seat saw of it, newest first."""
        steps, again = tee(self._story_of(seat) if earlier_scenes else self.steps_for(seat))
        seen: Iterator[Sequence[Any]] = starmap(self.events, again)
        told = seen if seat is None else self.game.in_hindsight(seen)
        return ((step, events) for (step, _reader), events in zip(steps, told, strict=True))

    def steps_for(self, seat: Seat) -> Iterator[tuple[Step, Seat]]:
        """The steps of a seat's scene, newest first, each with the seat to read it as."""
        return self._with_readers(self.for_seat(seat).steps(), seat)

    def _story_of(self, seat: Seat) -> Iterator[tuple[Step, Seat]]:
        """`steps_for`, going on into the scenes where the seat was before."""
        for stay in self._opened.rules.stays(self.as_campaign(), seat):
            for step, reader in self._with_readers(self.steps(stay.scene), seat):
                if stay.after and step.place <= stay.after:
                    break
                if stay.until is None or step.place <= stay.until:
                    yield step, reader

    def _with_readers(self, steps: Iterator[Step], seat: Seat) -> Iterator[tuple[Step, Seat]]:
        """Before a restart, your seat may have been another's."""
        for step in steps:
            yield step, seat
            if seat is not None and self.game.restart_reseats and step.is_restart:
                seat = PLAYERS

    def steps(self, scene: int | None = None) -> Iterator[Step]:
        """The steps that stand, newest first."""
        if scene is not None:
            return self._record.scenes[scene].standing()
        return self._scene.standing() if self._waiting is None else iter(())

    def events(self, step: Step, seat: Seat = None) -> list[Any]:
        """A step's typed events, as a seat saw them."""
        return list(_witnessed(self.game, step, seat))

    def taken_back(self, before: Step | None = None) -> list[Line]:
        """Tells what was revealed and then undone, `before` a step or since the last one.

        All that it says is public. It is no part of `log`, which undo restores exactly.
        """
        if before:
            data = json.loads(before.taken_back or "[]")
        else:
            data = self._opened.seen_and_undone(self.scene)
        events = (self.game.witness(self.game.events.validate_python(e), PLAYERS) for e in data)
        return told_as_taken_back([self.game.tell(e) for e in events if e is not None])

    def step_in_words(self, undone: bool = False) -> str:
        """What undo would take back, or else redo play again. It may be empty."""
        last = self._scene.last_step if self.can_undo else None
        step = self._scene.next_step if undone else last
        return undoing.step_in_words(self.game, step) if step else ""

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

    def export(self, every_scene: bool = False) -> Json:
        """The scene as it stands, or the whole campaign, as a scenario."""
        campaign, rules = self.as_campaign(), self._opened.rules
        numbers = campaign.scenes if every_scene else [self.scene]
        exported = (rules.export(campaign, n, is_alone=not every_scene) for n in numbers)
        first, *later = (as_data(each, self._record.images) for each in exported)
        scenario = {"game": self.game.id} | first
        return scenario | {LATER: later} if later else scenario

    def fork(self) -> "Table":
        """A copy in memory, with the same history and the same dice to come."""
        return Table(OpenGame(self._record.copy()), self._fixed_scene, self._followed_seat)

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
            self._opened.record = file.read()
        if self._autosave.file:
            self._autosave.file.close()
        self._opened.autosave = Autosave(file)

    def check_saved(self) -> None:
        """Bring `unsaved` up to date: notice a lost or changed file, or retry a failed write."""
        if not self._opened.is_closed:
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

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        """`all_or_none`, but like any step it stands in memory if it can't be saved."""
        before = self.checkpoint()
        with self._autosave.paused():
            try:
                yield
            except BaseException:
                self.roll_back(before)
                raise
        self._autosave.save(self._record)

    def checkpoint(self) -> Checkpoint:
        return self._opened.checkpoint()

    def roll_back(self, to: Checkpoint) -> None:
        """Make it as if nothing had happened since. Unlike an undo, this can't be redone."""
        self._opened.roll_back(to)

    # Inside

    @property
    def _record(self) -> Record:
        return self._opened.record

    @property
    def _autosave(self) -> Autosave:
        return self._opened.autosave

    @property
    def _scene(self) -> Scene:
        return self._record.scenes[self.scene]

    @property
    def _waiting(self) -> Any:
        """The state of a seat that is followed, while its scene is closed to it."""
        seat = self._followed_seat
        return None if seat is None else self._opened.while_waiting(seat)

    @property
    def _looked_at(self) -> int:
        return self._record.current if self._fixed_scene is None else self._fixed_scene

    def _scene_of(self, seat: Seat) -> int | None:
        return self._opened.rules.scene_of(self._opened.campaign(self._looked_at), seat)

    def _scene_roll(self) -> int | None:
        return self._scene.open_roll() if self.game.can_amend and self._waiting is None else None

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
        return Question([self._scene.next_place, moves]) if (moves := self.options()) else None

    def _check_dice(self, state: Any, action: Any, dice: Any, seat: Seat) -> None:
        own = self.game.own_dice(state, action, seat)
        if any(typed is not None and n not in own for n, typed in enumerate(_listed(dice))):
            raise RuleError(_("Only the GM can type these dice."))

    def _events_of(self, campaign: AnyCampaign, seat: Seat) -> list[Json]:
        """The GM is told of every scene that an action has changed, and a seat of its own."""
        if seat is None:
            return [event_data(e) for outcome in campaign.changed.values() for e in outcome.events]
        own = campaign.changed[campaign.here].events if campaign.here in campaign.changed else ()
        seen = (self.game.witness(event, seat) for event in own)
        return [event_data(event) for event in seen if event is not None]

    def _dice(
        self, place: int, typed: Sequence[Typed] | None, kept: Mapping[str, Roll] | None = None
    ) -> Dice:
        return Dice(f"{self._scene.seed}/{place}", _listed(typed), kept)


@lru_cache(maxsize=1024)
def _witnessed(game: AnyGame, step: Step, seat: Seat) -> list[Any]:
    """Every phone reads its latest steps again after each move."""
    events = list(map(game.events.validate_python, json.loads(step.events)))
    if seat is None:
        return events
    return [seen for event in events if (seen := game.witness(event, seat)) is not None]


def _listed(dice: Sequence[Typed] | Typed) -> Sequence[Typed]:
    if isinstance(dice, str) or type(dice) is int:  # One roll needs no list round it.
        return [dice]
    if dice is not None and not isinstance(dice, list | tuple):
        raise RuleError(_("The dice must be a list, such as [2, null]."))
    return dice or ()
