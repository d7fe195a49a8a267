"""A game in play: the one way to change it, undo it and save it.

`Table` is the interface that scripts and screens use. The work is done in `bosque.in_play`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Self

from bosque.audience import Seat
from bosque.campaign import AnyCampaign
from bosque.dice import Typed
from bosque.formats.scenario import image_id
from bosque.game import AnyGame, OpenRoll, Outcome
from bosque.in_play import playing, saving, scenes, telling, undoing
from bosque.in_play.open_game import Checkpoint, OpenGame
from bosque.in_play.playing import ActionLike
from bosque.in_play.saving import FilePath
from bosque.in_play.scenes import SceneInfo
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Json
from bosque.prompting.prompt_data import prompt_data
from bosque.seats import Sitter, digest
from bosque.storage.documents import Versions
from bosque.storage.history import Step
from bosque.words.chronicle import Line


class Table:
    """Make one with `Table.new` or `Table.open`.

    It is at the scene that the GM is looking at. `at_scene` and `at_seat` give the same game
    from elsewhere.
    """

    def __init__(self, opened: OpenGame, scene: int | None = None, seat: Seat = None) -> None:
        self.game: AnyGame = opened.game
        self._opened = opened
        self._viewpoint = Viewpoint(opened, fixed_scene=scene, followed_seat=seat)

    @classmethod
    def new(
        cls,
        scenario: Mapping[str, Any] | FilePath,
        seed: int | None = None,
        path: FilePath | None = None,
    ) -> Self:
        """Start a game from a scenario or its JSON file. With no `path` it stays in memory."""
        return cls(saving.new_game(scenario, seed, path))

    @classmethod
    def open(cls, path: FilePath) -> Self:
        return cls(saving.open_game(path))

    def close(self) -> None:
        saving.close(self._opened)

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
        return playing.do(self._viewpoint.for_seat(seat), action, dice, seat)

    def preview(self, action: ActionLike, dice: Sequence[Typed] = ()) -> Outcome[Any, Any]:
        """What `do` would lead to, with dice that are not the real ones. Changes nothing."""
        return playing.preview(self._viewpoint, action, dice)

    def amend(
        self, action: ActionLike, dice: Sequence[Typed] | None = None, seat: Seat = None
    ) -> list[Json]:
        """Replace a roll that is still open. Its dice stand unless new ones are given."""
        return playing.amend(self._viewpoint.for_seat(seat), action, dice, seat)

    def open_roll(self, seat: Seat = None) -> OpenRoll[Any, Any] | None:
        """The roll that a seat's `amend` would replace, unless it names another."""
        return playing.open_roll(self._viewpoint.for_seat(seat), seat)

    def restart(self) -> list[Json]:
        """Put the scene back as it was before play. This is a step, so its dice are fresh."""
        return playing.restart(self._viewpoint)

    @property
    def dice_left_over(self) -> list[Typed]:
        """The dice that were typed for the last action, and that it had no use for."""
        return self._opened.dice_left_over

    # Undo

    @property
    def can_undo(self) -> bool:
        return undoing.can_undo(self._viewpoint.history)

    @property
    def can_redo(self) -> bool:
        return self._viewpoint.history.next_step is not None

    def undo(self) -> None:
        """Raises RuleError if the step touched another scene, and that one has gone on."""
        undoing.undo(self._opened, self.scene)

    def redo(self) -> None:
        undoing.redo(self._opened, self.scene)

    def step_in_words(self, undone: bool = False) -> str:
        """What undo would take back, or else redo play again. It may be empty."""
        last = self._viewpoint.history.last_step if self.can_undo else None
        step = self._viewpoint.history.next_step if undone else last
        return undoing.step_in_words(self.game, self._viewpoint.history, step) if step else ""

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
        undoing.forget(self._opened, self.scene, steps)

    def checkpoint(self) -> Checkpoint:
        return self._opened.checkpoint()

    def roll_back(self, to: Checkpoint) -> None:
        """Make it as if nothing had happened since. Unlike an undo, this can't be redone."""
        self._opened.roll_back(to)

    # Scenes. Each has a history of its own, and all else here is about the present one.

    @property
    def scene(self) -> int:
        return self._viewpoint.scene

    def at_scene(self, scene: int) -> "Table":
        """The same game, at one scene whichever the GM is looking at."""
        scenes.check_exists(self._opened, scene)
        return Table(self._opened, scene=scene)

    def at_seat(self, seat: Seat) -> "Table":
        """The same game, wherever a seat is playing at the time."""
        return Table(self._opened, self._viewpoint.fixed_scene, seat)

    def for_seat(self, seat: Seat) -> "Table":
        """A seat of the campaign's plays in its own scene, and any other in this one."""
        return self.at_seat(seat) if self._viewpoint.has_own_scene(seat) else self

    @property
    def is_waiting(self) -> bool:
        """Whether this is at a seat that is in no scene, or in one that is closed to it."""
        return self._viewpoint.is_waiting

    @property
    def scene_in_play(self) -> int:
        """The scene that the players' window shows. Going to another leaves it where it is."""
        return self._opened.record.in_play

    def bring_players(self) -> None:
        """Make the present scene the one in play, which opens it to those who are in it."""
        scenes.bring_players(self._opened, self.scene)

    def scenes(self) -> list[SceneInfo]:
        return scenes.described(self._opened)

    def listed_scenes(self) -> list[int]:
        """The numbers of those that aren't put away. Unlike `scenes`, it works out no state."""
        return scenes.listed(self._opened)

    def state_in(self, scene: int) -> Any:
        return scenes.state_in(self._opened, scene)

    def add_scene(self, scenario: Mapping[str, Any]) -> int:
        """Add a scene of the same game, and return its number. Play stays where it is."""
        return scenes.add(self._opened, scenario)

    def go_to(self, number: int) -> None:
        scenes.go_to(self._opened, number)

    def do_in(self, scene: int, action: ActionLike) -> list[Json]:
        """Play an action in any scene, and stay in this one. It is undone there."""
        return self.at_scene(scene).do(action)

    def undo_in(self, scene: int) -> None:
        self.at_scene(scene).undo()

    def put_away(self, number: int) -> None:
        """Take a scene off the lists. Going to it brings it back."""
        scenes.put_away(self._opened, number)

    # The game as it stands

    @property
    def state(self) -> Any:
        """The game's own typed state, secrets included."""
        return self._viewpoint.state

    @property
    def name(self) -> str:
        return self.game.name(self.state)

    @property
    def seed(self) -> str:
        """It gives away every die to come, so it is never a seat's to know."""
        return self._opened.record.scenes[0].seed

    @property
    def edits(self) -> int:
        """Counts every change since the game was opened, undos and writing included."""
        return self._opened.edits

    def campaign(self, seat: Seat = None) -> Json:
        """What lasts from scene to scene, as a seat may know it."""
        return self._opened.rules.view(self.as_campaign(), seat)

    def as_campaign(self) -> AnyCampaign:
        """The game's own typed campaign, secrets included. Changing it changes nothing here."""
        return self._viewpoint.campaign()

    def versions(self, document: str) -> Versions:
        """All that a document has said, its present words last."""
        return self._opened.record.documents.get(document, ())

    def add_image(self, data: bytes) -> str:
        """Keep an image, and return the id for an action to name. That action saves it."""
        key = image_id(data)
        self._opened.record.images.setdefault(key, data)
        return key

    def has_image(self, key: str) -> bool:
        return key in self._opened.record.images

    def image(self, key: str) -> bytes:
        return self._opened.record.images[key]

    # What a seat sees and is told

    def seats(self) -> list[Json]:
        """Those that a person can take."""
        return [{"id": each.id, "name": each.name} for each in self.sitters()]

    def sitters(self) -> Sequence[Sitter]:
        everywhere = self._opened.rules.seats(self.as_campaign())
        return self.game.seats(self.state) if everywhere is None else everywhere

    def prompt_id(self, seat: Seat) -> str | None:
        """It changes when the seat's question does. None if it is asked nothing."""
        at = self._viewpoint.for_seat(seat)
        asked = telling.question(at, seat)
        return None if asked is None else telling.question_id(at, seat, asked)

    def prompt_and_roll_id(self, seat: Seat) -> str | None:
        """The `id` of `prompt`. Unlike `prompt_id`, it names any roll that the seat can amend."""
        table, asked = self.for_seat(seat), self.prompt_id(seat)
        if not (self.game.asking().can_still_amend(table, seat) and (roll := self.open_roll(seat))):
            return asked
        seen = telling.roll_as_seen(table._viewpoint, seat, roll.id)
        return digest([table.scene, seat, asked, seen])

    def prompt(self, seat: Seat = None) -> Json | None:
        """None if the seat is asked nothing, and has no roll to amend."""
        if (id := self.prompt_and_roll_id(seat)) is None:
            return None
        asked = telling.question(self._viewpoint.for_seat(seat), seat)
        about = {"id": id, "awaited": asked is not None and asked.is_awaited}
        return about | prompt_data(self.for_seat(seat), seat)

    def options(self, seat: Seat = None) -> list[Json]:
        return telling.options(self._viewpoint.for_seat(seat), seat)

    def view(self, seat: Seat = None) -> Json:
        return self.game.view(self.for_seat(seat).state, seat).model_dump(mode="json")

    def log(self, seat: Seat = None) -> list[Json]:
        return telling.log(self._viewpoint, seat)

    def seen_by(
        self, seat: Seat, earlier_scenes: bool = False
    ) -> Iterator[tuple[Step, Sequence[Any]]]:
        """Each step with what a seat saw of it, newest first."""
        return telling.seen_by(self._viewpoint, seat, earlier_scenes=earlier_scenes)

    def steps_for(self, seat: Seat) -> Iterator[tuple[Step, Seat]]:
        """The steps of a seat's scene, newest first, each with the seat to read it as."""
        return telling.steps_for(self._viewpoint, seat)

    def steps(self, scene: int | None = None) -> Iterator[Step]:
        """The steps that stand, newest first."""
        if scene is None:
            return self._viewpoint.steps()
        return self._opened.record.scenes[scene].standing()

    def events(self, step: Step, seat: Seat = None) -> list[Any]:
        """A step's typed events, as a seat saw them."""
        return list(telling.witnessed(self.game, step, seat))

    def taken_back(self, before: Step | None = None) -> list[Line]:
        """Tells what was revealed and then undone, `before` a step or since the last one.

        All that it says is public. It is no part of `log`, which undo restores exactly.
        """
        return telling.taken_back(self._viewpoint, before)

    def tell(self, event: Json) -> Line:
        """An event from `do` or `log`, in the reader's language."""
        return self.game.tell(self.game.events.validate_python(event))

    # Files

    @property
    def path(self) -> Path | None:
        return saving.path_of(self._opened)

    @property
    def unsaved(self) -> str | None:
        """Why the last step is not on disk, or None if all is saved."""
        return self._opened.autosave.trouble

    @property
    def is_overwritten(self) -> bool:
        """Whether the file now holds another history. `go_on_in` keeps this one as well."""
        return self._opened.autosave.is_overwritten

    def check_saved(self) -> None:
        """Bring `unsaved` up to date: notice a lost or changed file, or retry a failed write."""
        saving.check_saved(self._opened)

    def export(self, every_scene: bool = False) -> Json:
        """The scene as it stands, or the whole campaign, as a scenario."""
        return saving.export(self._opened, self.scene, every_scene=every_scene)

    def fork(self) -> "Table":
        """A copy in memory, with the same history and the same dice to come."""
        copy = OpenGame(self._opened.record.copy())
        return Table(copy, self._viewpoint.fixed_scene, self._viewpoint.followed_seat)

    def save_copy(self, path: FilePath) -> None:
        """Write the whole game, unsaved steps too, in place of any file at `path`."""
        saving.save_copy(self._opened, Path(path))

    def go_on_in(self, path: FilePath) -> None:
        """`save_copy`, and from now on save there. The old file is left as it is."""
        saving.go_on_in(self._opened, path)

    def all_or_none(self) -> AbstractContextManager[None]:
        """What is done inside is saved in one write. After any error, none of it has happened."""
        return saving.all_or_none(self._opened)

    def as_one_change(self) -> AbstractContextManager[None]:
        """`all_or_none`, but like any step it stands in memory if it can't be saved."""
        return saving.as_one_change(self._opened)
