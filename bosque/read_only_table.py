"""The half of a `Table` that changes nothing: the game as it stands, and what a seat sees."""

from collections.abc import Sequence
from typing import Any

from bosque.audience import Seat
from bosque.dice import Typed
from bosque.game import AnyGame, Outcome
from bosque.in_play import playing, scenes, telling
from bosque.in_play.history import History
from bosque.in_play.playing import ActionLike
from bosque.in_play.scenes import SceneInfo
from bosque.in_play.seating import Seating
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Json
from bosque.storage.history import Step
from bosque.words.chronicle import Line


class ReadOnlyTable:
    """A game's prompts are made from this, so that asking can never change the game."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self._opened = viewpoint.opened
        self.game: AnyGame = self._opened.game
        self.viewpoint = viewpoint
        self.history = History(viewpoint)
        self.seating = Seating(viewpoint)

    # Scenes

    @property
    def scene(self) -> int:
        return self.viewpoint.scene

    @property
    def scene_in_play(self) -> int:
        """The scene that the players' window shows. Going to another leaves it where it is."""
        return self._opened.record.in_play

    def scenes(self) -> list[SceneInfo]:
        return scenes.described(self._opened)

    def state_in(self, scene: int) -> Any:
        return scenes.state_in(self._opened, scene)

    # The game as it stands

    @property
    def state(self) -> Any:
        """The game's own typed state, secrets included."""
        return self.viewpoint.state

    @property
    def state_to_forecast(self) -> Any:
        """The state, with the party as it is now if it isn't in this scene yet."""
        rehearsal = self._opened.rules.rehearsal(self.viewpoint.campaign(), self.scene)
        return self.state if rehearsal is None else rehearsal

    @property
    def name(self) -> str:
        return self.game.name(self.state)

    @property
    def title(self) -> str:
        """The campaign's name, where `name` is the scene's."""
        return self._opened.rules.title(self.viewpoint.campaign())

    def campaign(self, seat: Seat = None) -> Json:
        """What lasts from scene to scene, as a seat may know it."""
        return self._opened.rules.view(self.viewpoint.campaign(), seat)

    def preview(self, action: ActionLike, dice: Sequence[Typed] = ()) -> Outcome[Any, Any]:
        """What `do` would lead to, with dice that are not the real ones. Changes nothing."""
        return playing.preview(self.viewpoint, action, dice)

    # What a seat sees and is told

    def seats(self) -> list[Json]:
        """Those that a person can take."""
        return [{"id": each.id, "name": each.name} for each in self.seating.sitters()]

    def options(self, seat: Seat = None) -> list[Json]:
        return telling.options(self.viewpoint.for_seat(seat), seat)

    def view(self, seat: Seat = None) -> Json:
        return self.game.view(self.viewpoint.for_seat(seat).state, seat).model_dump(mode="json")

    def log(self, seat: Seat = None) -> list[Json]:
        return telling.log(self.viewpoint, seat)

    def taken_back(self, before: Step | None = None) -> list[Line]:
        """Tells what was revealed and then undone, `before` a step or since the last one.

        All that it says is public. It is no part of `log`, which undo restores exactly.
        """
        return telling.taken_back(self.viewpoint, before)

    def tell(self, event: Json) -> Line:
        """An event from `do` or `log`, in the reader's language."""
        return self.game.tell(self.game.events.validate_python(event))
