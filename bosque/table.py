"""A game in play: the one way to change it, undo it and save it.

`Table` is the interface that scripts and screens use. The work is done in `bosque.in_play`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from bosque.audience import Seat
from bosque.dice import Typed
from bosque.in_play import playing, saving, scenes, undoing
from bosque.in_play.changes import Changes
from bosque.in_play.discarded import Discarded
from bosque.in_play.images import Images
from bosque.in_play.open_game import Checkpoint, OpenGame
from bosque.in_play.playing import ActionLike
from bosque.in_play.saving import FilePath
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Json
from bosque.prompting.picking import PickOrFill
from bosque.prompting.prompt_data import prompt_data
from bosque.read_only_table import ReadOnlyTable
from bosque.storage.autosave import Autosave


class Table(ReadOnlyTable):
    """Make one with `Table.new` or `Table.open`.

    It is at the scene that the GM is looking at. `at_scene` and `at_seat` give the same game
    from elsewhere. Its methods are what a script needs. A screen finds the rest in its parts,
    each with one job.
    """

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint)
        self.discarded = Discarded(viewpoint)
        self.changes = Changes(self._opened)
        self.images = Images(self._opened)

    @classmethod
    def new(
        cls,
        scenario: Mapping[str, Any] | FilePath,
        seed: int | None = None,
        path: FilePath | None = None,
    ) -> Self:
        """Start a game from a scenario or its JSON file. With no `path` it stays in memory."""
        return cls(Viewpoint(saving.new_game(scenario, seed, path)))

    @classmethod
    def open(cls, path: FilePath) -> Self:
        return cls(Viewpoint(saving.open_game(path)))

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
        return playing.do(self.viewpoint.for_seat(seat), action, dice, seat)

    def amend(
        self, action: ActionLike, dice: Sequence[Typed] | None = None, seat: Seat = None
    ) -> list[Json]:
        """Replace a roll that is still open. Its dice stand unless new ones are given."""
        return playing.amend(self.viewpoint.for_seat(seat), action, dice, seat)

    def restart(self) -> list[Json]:
        """Put the scene back as it was before play. This is a step, so its dice are fresh."""
        return playing.restart(self.viewpoint)

    @property
    def dice_left_over(self) -> list[Typed]:
        """The dice that were typed for the last action, and that it had no use for."""
        return self._opened.dice_left_over

    # Undo

    @property
    def can_undo(self) -> bool:
        return undoing.can_undo(self.viewpoint.scene_record)

    @property
    def can_redo(self) -> bool:
        return self.viewpoint.scene_record.next_step is not None

    def undo(self) -> None:
        """Raises RuleError if the step touched another scene, and that one has gone on."""
        undoing.undo(self._opened, self.scene)

    def redo(self) -> None:
        undoing.redo(self._opened, self.scene)

    def step_in_words(self, undone: bool = False) -> str:
        """What undo would take back, or else redo play again. It may be empty."""
        last = self.viewpoint.scene_record.last_step if self.can_undo else None
        step = self.viewpoint.scene_record.next_step if undone else last
        return undoing.step_in_words(self.game, self.viewpoint.scene_record, step) if step else ""

    def checkpoint(self) -> Checkpoint:
        return self._opened.checkpoint()

    def roll_back(self, to: Checkpoint) -> None:
        """Make it as if nothing had happened since. Unlike an undo, this can't be redone."""
        self._opened.roll_back(to)

    # Scenes. Each has a history of its own, and all else here is about the present one.

    def at_scene(self, scene: int) -> "Table":
        """The same game, at one scene whichever the GM is looking at."""
        scenes.check_exists(self._opened, scene)
        return Table(Viewpoint(self._opened, fixed_scene=scene))

    def at_seat(self, seat: Seat) -> "Table":
        """The same game, wherever a seat is playing at the time."""
        return Table(replace(self.viewpoint, followed_seat=seat))

    def bring_players(self) -> None:
        """Make the present scene the one in play, which opens it to those who are in it."""
        scenes.bring_players(self._opened, self.scene)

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

    # Prompts

    def prompt(self, seat: Seat = None, *picks: PickOrFill) -> Json | None:
        """None if the seat is asked nothing, and has no roll to amend.

        With picks, it is what the seat would be asked after them. They change nothing.
        """
        return prompt_data(ReadOnlyTable(self.viewpoint.for_seat(seat)), seat, picks)

    # Files

    @property
    def autosave(self) -> Autosave:
        return self._opened.autosave

    @property
    def unsaved(self) -> str | None:
        """Why the last step is not on disk, or None if all is saved."""
        return self.autosave.trouble

    @property
    def is_overwritten(self) -> bool:
        """Whether the file now holds another history. `go_on_in` keeps this one as well."""
        return self.autosave.is_overwritten

    def check_saved(self) -> None:
        """Bring `unsaved` up to date: notice a lost or changed file, or retry a failed write."""
        saving.check_saved(self._opened)

    def export(self, every_scene: bool = False) -> Json:
        """The scene as it stands, or the whole campaign, as a scenario."""
        return saving.export(self._opened, self.scene, every_scene=every_scene)

    def adventure(self, remark: Callable[[str], object] | None = None) -> Json:
        """Every scene as it was prepared, as a scenario for another GM's party.

        `remark` is told what the GM should know of it. Raises RuleError if the game has none.
        """
        return saving.adventure(self._opened, remark)

    def fork(self) -> "Table":
        """A copy in memory, with the same history and the same dice to come."""
        copy = OpenGame(self._opened.record.copy())
        return Table(replace(self.viewpoint, opened=copy))

    def save_copy(self, path: FilePath) -> None:
        """Write the whole game, unsaved steps too, in place of any file at `path`."""
        saving.save_copy(self._opened, Path(path))

    def go_on_in(self, path: FilePath) -> None:
        """`save_copy`, and from now on save there. The old file is left as it is."""
        saving.go_on_in(self._opened, path)

    def all_or_none(self) -> AbstractContextManager[None]:
        """What is done inside is saved in one write. After any error, none of it has happened."""
        return saving.all_or_none(self._opened)
