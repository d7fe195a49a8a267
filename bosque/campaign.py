"""What ties a game's scenes together: a state of its own, documents, and steps across scenes.

A game that has no use for this leaves it out. Its scenes are then separate games in one file.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from bosque.audience import Seat
from bosque.dice import Dice
from bosque.errors import RuleError
from bosque.formats.validation import validate
from bosque.game import AnyGame, OpenRoll, Outcome, StateT
from bosque.model import Action, Json, Model
from bosque.prompting.prompts import Option
from bosque.seats import Sitter
from bosque.storage.documents import Document
from bosque.storage.history import Record
from bosque.words.language import _

OwnT = TypeVar("OwnT", bound=BaseModel)

_BLANK = Document.model_construct()


@dataclass
class Campaign(Generic[StateT, OwnT]):
    """The whole game, as its campaign's rules read it. It notes what they change.

    It lives for one action. The table then stores all of those changes, or none.
    """

    record: Record
    #: The scene in which the action is played.
    here: int
    state: OwnT
    read_scene: Callable[[int], StateT]
    #: As `CampaignRules.order` gives it.
    order: Sequence[int] = ()
    changed: dict[int, Outcome[StateT, Any]] = field(default_factory=dict)
    written: dict[str, Document] = field(default_factory=dict)
    #: Set this if playing the action again, after an amended roll, would not do the same.
    closes_the_roll: bool = False
    #: Set this if the rules' `amend` carries the action's changes over, in every scene.
    keeps_rolls_open: bool = False

    @property
    def scenes(self) -> range:
        return range(len(self.record.scenes))

    @property
    def scenes_in_order(self) -> list[int]:
        """As the GM has arranged them. Any that were added since come last."""
        return [n for n in dict.fromkeys((*self.order, *self.scenes)) if n in self.scenes]

    @property
    def listed_scenes(self) -> list[int]:
        """Those that aren't put away, in order."""
        return [n for n in self.scenes_in_order if not self.record.scenes[n].put_away]

    def stored(self, scene: int) -> StateT:
        """A scene's state as it is stored, with no writing in it."""
        return self.changed[scene].state if scene in self.changed else self.read_scene(scene)

    def change(self, scene: int, state: StateT, events: Sequence[Any] = ()) -> None:
        """Enter the step in this scene."""
        earlier = self.changed[scene].events if scene in self.changed else ()
        self.changed[scene] = Outcome(state, [*earlier, *events])

    def last_place(self, scene: int) -> int:
        """How far a scene's chronicle had got before this action."""
        return self.record.scenes[scene].last_place

    def next_place(self, scene: int) -> int:
        """The place that this action's step takes in a scene."""
        return self.record.scenes[scene].next_place

    def was_shown(self, scene: int) -> bool:
        return scene == self.record.in_play or self.record.scenes[scene].was_shown

    @property
    def document_ids(self) -> list[str]:
        return list(self.record.documents | self.written)

    def document(self, id: str) -> Document:
        """A document that was never written is blank."""
        if id in self.written:
            return self.written[id]
        versions = self.record.documents.get(id)
        return versions[-1].document if versions else _BLANK

    def write(self, id: str, **changes: object) -> None:
        """Change these fields of a document. Raises RuleError if it can't hold them."""
        old = self.document(id)
        if any(getattr(old, name) != value for name, value in changes.items()):
            self.written[id] = validate(Document, dict(old) | changes, RuleError)


class NewScene(NamedTuple):
    """A scenario, the state that it sets up, and the pictures that came with it."""

    scenario: Any
    state: Any
    images: Mapping[str, bytes]


class Stay(NamedTuple):
    """A seat's time in one scene: the steps after one place, up to another or to the last."""

    scene: int
    after: int = 0
    until: int | None = None


class Exported(NamedTuple):
    scenario: BaseModel
    images: Sequence[str]


class Adventure(NamedTuple):
    """A campaign's scenes for another GM, and what this one should know of how that went."""

    scenes: Sequence[Exported]
    remarks: Sequence[str] = ()


class CampaignRules(Generic[StateT, OwnT]):
    """As it stands, it keeps each scene to itself.

    A scene is stored without its writing, and without what is the campaign's. `shown` puts those
    in, so that the rules of a scene see one whole state, and `keep` takes them out again.
    """

    #: The campaign's own state. Each of its fields needs a default.
    state_model: ClassVar[type[BaseModel]] = Model
    #: The fields of that state which undo leaves alone, such as the ids that have been given.
    lasting: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def shown(self, campaign: Campaign[StateT, OwnT], scene: int) -> StateT:
        return campaign.stored(scene)

    def keep(
        self, campaign: Campaign[StateT, OwnT], scene: int, outcome: Outcome[StateT, Any]
    ) -> None:
        """Store what a scene's rules have made of its shown state."""
        campaign.change(scene, *outcome)

    def play(
        self, campaign: Campaign[StateT, OwnT], before: StateT, action: Any, dice: Dice
    ) -> None:
        """`before` is the scene as shown. An action that changes no scene makes no step."""
        self.keep(campaign, campaign.here, self.game.apply(before, action, dice))

    def amend(
        self, campaign: Campaign[StateT, OwnT], roll: OpenRoll[StateT, Any], action: Any, dice: Dice
    ) -> None:
        self.keep(campaign, campaign.here, self.game.amend(roll, action, dice))

    def restart(self, campaign: Campaign[StateT, OwnT], before: StateT, dice: Dice) -> None:
        self.keep(campaign, campaign.here, self.game.restart(before, dice))

    def admit(
        self, campaign: Campaign[StateT, OwnT], added: Mapping[int, NewScene]
    ) -> Sequence[tuple[int, Action]]:
        """Store new scenes. It changes no older one, and gives the actions that should."""
        for scene, new in added.items():
            self.keep(campaign, scene, Outcome(new.state, ()))
        return ()

    def after_undo_or_redo(self, campaign: Campaign[StateT, OwnT], scene: int) -> None:
        """Bring the `lasting` fields up to date with a scene."""

    def title(self, campaign: Campaign[StateT, OwnT]) -> str:
        """The name of the whole game, for its window, its file and the list of recent games."""
        return self.game.name(self.shown(campaign, campaign.here))

    def order(self, state: OwnT) -> Sequence[int]:
        """The scenes' numbers in the order in which they are listed, if the GM can arrange them."""
        return ()

    def rehearsal(self, campaign: Campaign[StateT, OwnT], scene: int) -> StateT | None:
        """A scene with those in it who are yet to come. None if a forecast takes it as it is."""
        return None

    def view(self, campaign: Campaign[StateT, OwnT], seat: Seat) -> Json:
        """What `Table.campaign` gives a seat."""
        return {}

    def seats(self, campaign: Campaign[StateT, OwnT]) -> Sequence[Sitter] | None:
        """Those of every scene. None where each scene has seats of its own."""
        return None

    def new_seat(self, campaign: Campaign[StateT, OwnT], player: str) -> Option[Action] | None:
        """What a phone with no seat may ask for. Its action makes one, for a player so called."""
        return None

    def scene_of(self, campaign: Campaign[StateT, OwnT], seat: Seat) -> int | None:
        """Where a seat plays, if it is one of the campaign's."""
        return None

    def while_waiting(self, campaign: Campaign[StateT, OwnT], seat: Seat) -> StateT | None:
        """All that there is for a seat whose scene is closed to it. None if it is open."""
        return None

    def stays(self, campaign: Campaign[StateT, OwnT], seat: Seat) -> Iterator[Stay]:
        """Where a seat has been, the latest first."""
        yield Stay(campaign.here)

    def has_been_entered(self, campaign: Campaign[StateT, OwnT], scene: int) -> bool:
        """Whether play itself has opened a scene to the players."""
        return False

    def check_can_put_away(self, campaign: Campaign[StateT, OwnT], scene: int) -> None:
        """Raises RuleError for a scene that must stay on the lists."""

    def export(self, campaign: Campaign[StateT, OwnT], scene: int, is_alone: bool) -> Exported:
        """A scene as a scenario, which stands alone or is one among all of the campaign's."""
        state = self.shown(campaign, scene)
        return Exported(self.game.export(state), self.game.images(state))

    def adventure(self, campaign: Campaign[StateT, OwnT]) -> Adventure:
        """Every scene as it was prepared, with nothing of these players or their play."""
        raise RuleError(_("This game has no adventures to hand on."))

    def migrate(self, record: Record) -> None:
        """Turn a record of its `state_version` into one of the next."""
        hooks = (self.game.migrate, self.game.migrate_action, self.game.migrate_event)
        migrations = [partial(hook, version=record.state_version) for hook in hooks]
        record.scenes = [scene.migrated(*migrations) for scene in record.scenes]


AnyCampaign = Campaign[Any, Any]
AnyCampaignRules = CampaignRules[Any, Any]


class CampaignGame(ABC):
    """What a game with a campaign adds to the Game interface."""

    @abstractmethod
    def campaign_rules(self) -> AnyCampaignRules: ...

    def new_campaign(self, title: str, adventure: Json | None = None) -> Json | None:
        """A campaign with no party yet, in a game whose players make their own characters."""
        return None


def campaign_rules_of(game: AnyGame) -> AnyCampaignRules:
    return game.campaign_rules() if isinstance(game, CampaignGame) else CampaignRules(game)
