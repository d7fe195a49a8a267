"""The interface that every game implements, Bosque's own included."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, TypeAdapter

from bosque.audience import Seat
from bosque.dice import Dice, Roll
from bosque.errors import FileError
from bosque.formats.any_data import in_lines
from bosque.model import Action, Json
from bosque.prompting.prompts import Prompt
from bosque.seats import Question, Sitter, not_yours, prompt_of
from bosque.simulation.bots import Bot
from bosque.words.chronicle import Line
from bosque.words.language import _

ScenarioT = TypeVar("ScenarioT", bound=BaseModel)
StateT = TypeVar("StateT", bound=BaseModel)
ActionT = TypeVar("ActionT", bound=Action)
EventT = TypeVar("EventT", bound=BaseModel)


class Outcome(NamedTuple, Generic[StateT, EventT]):
    state: StateT
    events: Sequence[EventT]


@dataclass(frozen=True)
class Played(Generic[ActionT]):
    """A step that an amendment plays again. A roll is as its last amendment left it."""

    id: int
    action: ActionT
    seed: str
    #: Its dice, by roller. It is empty if the step didn't roll.
    rolls: Mapping[str, Roll]
    leaves_roll_open: bool

    def same_dice(self) -> Dice:
        return Dice(self.seed, kept=self.rolls)


@dataclass(frozen=True)
class OpenRoll(Generic[StateT, ActionT]):
    """A roll that can still be amended."""

    #: The state before the first of `steps`.
    before: StateT
    now: StateT
    action: ActionT
    #: The actions after it that didn't roll.
    since: tuple[ActionT, ...]
    #: It tells this roll from any other in its scene, and outlasts an amendment.
    id: int = 0
    #: All that an amendment replaces: this roll, any that stand beside it, and what came between.
    steps: tuple[Played[ActionT], ...] = ()
    #: The events of those steps, as the GM's chronicle has them.
    events: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Tally:
    """One yes or no about a finished game, which a forecast adds up: did Benkei win?"""

    topic: str
    subject: str
    happened: bool


@dataclass(frozen=True)
class Verdict:
    """How a game ended. `winner` is one of the game's `sides`, or None for a draw."""

    winner: str | None
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True)
class Choice:
    """A key of a scenario that the new-game page lets people set, and a name for each value."""

    key: str
    label: str
    values: Mapping[Any, str]
    #: Whether the key holds one of the values, a list of several, or a list of typed names.
    kind: Literal["one", "several", "typed"] = "one"
    #: A few lines to show under it, and a tooltip for each value that needs one.
    about: str = ""
    tips: Mapping[Any, str] = field(default_factory=dict)
    #: It is offered only while this other key has this value.
    needs: tuple[str, object] | None = None
    #: The keys of numbers that are raised to the length of this list.
    counted_in: tuple[str, ...] = ()
    starts_a_column: bool = False

    def accepts(self, value: object) -> bool:
        def is_offered(each: object) -> bool:
            if self.kind == "typed":
                return isinstance(each, str)
            return any(type(each) is type(own) and each == own for own in self.values)

        if self.kind == "one":
            return is_offered(value)
        return isinstance(value, list) and all(map(is_offered, value))


@dataclass(frozen=True)
class Example:
    """A scenario that the window offers as a new game, in the reader's language."""

    title: str
    blurb: str
    scenario: Json
    #: A bare set-up to build on, not one that is ready to play.
    blank: bool = False
    #: The scenario holds each choice's first setting.
    choices: tuple[Choice, ...] = ()
    #: A Material Design icon, for a game with no map to show.
    icon: str = ""
    #: It is what a new user is shown first.
    featured: bool = False

    def choosing(self, key: str, value: object) -> "Example":
        scenario, choices = self.scenario | {key: value}, {each.key: each for each in self.choices}
        if key in choices and isinstance(value, list):
            for count in choices[key].counted_in:
                needed = min(len(value), max(choices[count].values))
                scenario[count] = max(self.scenario[count], needed)
        return replace(self, scenario=scenario)

    def recalling(self, chosen: Mapping[str, object]) -> "Example":
        """With what was chosen another time, as far as it can still be chosen."""
        kept = {
            c.key: chosen[c.key]
            for c in self.choices
            if c.key in chosen and c.accepts(chosen[c.key])
        }
        return replace(self, scenario=self.scenario | kept)

    def offers(self, choice: Choice) -> bool:
        return choice.needs is None or self.scenario.get(choice.needs[0]) == choice.needs[1]

    def settled(self) -> "Example":
        """Ready to start: without the keys of the choices that are not on offer."""
        idle = {choice.key for choice in self.choices if not self.offers(choice)}
        return replace(self, scenario={k: v for k, v in self.scenario.items() if k not in idle})


class Game(ABC, Generic[ScenarioT, StateT, ActionT, EventT]):
    """A game's rules, as pure functions of frozen models.

    Name a subclass in the entry-point group `bosque.games`, under the game's id.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    #: The version of this interface that the game was written against.
    interface_version: ClassVar[int] = 1
    #: Raise this, and write `migrate`, when a stored state would no longer validate.
    state_version: ClassVar[int] = 1
    #: Leave this off where amending would give away hidden cards.
    can_amend: ClassVar[bool] = False
    #: Set this if people change seats at a restart. Earlier steps are then told as to PLAYERS.
    restart_reseats: ClassVar[bool] = False
    #: The types of event that show something secret. An undo past one is told in the chronicle.
    revealing_events: ClassVar[frozenset[str]] = frozenset()
    #: Set this to write and check only the parts of a large state that are new objects. Its models
    #: must have no serializer, no extra or excluded field, no union of two models, and no validator
    #: that reorders models or expects them as dicts.
    has_plain_state: ClassVar[bool] = False

    scenario_model: type[ScenarioT]
    state_model: type[StateT]
    actions: TypeAdapter[ActionT]
    events: TypeAdapter[EventT]

    @abstractmethod
    def setup(self, scenario: ScenarioT, dice: Dice) -> StateT:
        """The opening state. Raises FileError if the scenario makes no sense."""

    @abstractmethod
    def options(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """The players' moves that are open now. `apply` accepts every one."""

    @abstractmethod
    def apply(self, state: StateT, action: ActionT, dice: Dice) -> Outcome[StateT, EventT]:
        """What follows from an action. Raises RuleError to refuse it."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat) -> BaseModel:
        """All that a seat may know. Raises RuleError if there is no such seat."""

    @abstractmethod
    def witness(self, event: EventT, seat: Seat) -> EventT | None:
        """An event as a seat other than the GM's sees it, or None if it sees nothing."""

    def in_hindsight(self, steps: Iterator[Sequence[EventT]]) -> Iterator[Sequence[EventT]]:
        """What a seat saw of each step, newest first, less any event that a later one corrects."""
        return steps

    def worth_telling(self, steps: Iterator[Sequence[EventT]]) -> Iterator[Sequence[EventT]]:
        """Each step's events, newest first, less any that the log keeps and a chronicle omits."""
        return steps

    @abstractmethod
    def tell(self, event: EventT) -> Line:
        """An event in the reader's language."""

    @abstractmethod
    def describe(self, state: StateT) -> Sequence[str]:
        """The state as lines of text for the GM."""

    @abstractmethod
    def export(self, state: StateT) -> ScenarioT:
        """A scenario that sets the game up as it stands."""

    def scenario_from(
        self, document: object, folder: Path, remark: Callable[[str], object]
    ) -> Json | None:
        """Another program's JSON, or plain text, as a scenario. None if it is not for this game."""
        return None

    def summary(self, state: StateT, seat: Seat) -> Sequence[str]:
        """The state as lines of text for a seat, with nothing that its view lacks. Posts have it.

        A line that begins with a space goes under the one before.
        """
        return list(in_lines(self.view(state, seat).model_dump(mode="json")))

    def name(self, state: StateT) -> str:
        """What to call this game in the title bar and in lists."""
        return self.title

    def silent_step(self, kind: str) -> str:
        """Words for a type of action that has no event, so that Undo can say what it undoes."""
        return ""

    def is_over(self, state: StateT) -> bool:
        """Write this to have the conformance check hold that until then there is always a move."""
        return not self.options(state, None)

    def examples(self) -> Sequence[Example]:
        return ()

    def images(self, state: StateT) -> Sequence[str]:
        """The ids of the stored images that the state shows."""
        return ()

    def opening(self, scenario: ScenarioT, dice: Dice) -> Outcome[StateT, EventT]:
        """`setup`, with the events for the log, in a game where setting up already plays."""
        return Outcome(self.setup(scenario, dice), ())

    def restart(self, state: StateT, dice: Dice) -> Outcome[StateT, EventT]:
        """The scene as it was before play began."""
        return self.opening(self.export(state), dice)

    def leaves_roll_open(self, action: ActionT) -> bool:
        """Whether earlier rolls can still be amended after this action."""
        return False

    def roll_to_amend(
        self, state: StateT, rolls: Sequence[ActionT], seat: Seat, amendment: ActionT | None
    ) -> int | None:
        """Which of the open rolls, given newest first, a seat means. None if it has none.

        There are several only if `leaves_roll_open` holds for an action that rolls.
        """
        return 0

    def amend(
        self, roll: OpenRoll[StateT, ActionT], action: ActionT, dice: Dice
    ) -> Outcome[StateT, EventT]:
        """Play the roll's steps again, with `action` in its place."""
        state, events = roll.before, list[EventT]()
        for step in roll.steps:
            if step.id == roll.id:
                state, more = self.apply(state, action, dice)
            else:
                state, more = self.apply(
                    state, step.action, step.same_dice() if step.rolls else dice
                )
            events += more
        return Outcome(state, events)

    # A game that writes `seats` can be played from phones. See docs/plugins.md.

    def seats(self, state: StateT) -> Sequence[Sitter]:
        return ()

    def authorize(self, state: StateT, action: ActionT, seat: Seat) -> ActionT:
        """The action to play for a seat, with whatever is the GM's to fill in.

        Raises RuleError, in words that tell no secret, if the seat may not. Unless this is
        written, a seat may play its own options and nothing else.
        """
        if not (self._has_seat(state, seat) and action in self.options(state, seat)):
            raise not_yours()
        return action

    def authorize_amendment(
        self, roll: OpenRoll[StateT, ActionT], action: ActionT, seat: Seat
    ) -> ActionT:
        raise not_yours()

    def own_dice(self, state: StateT, action: ActionT, seat: Seat) -> Container[int]:
        """The places, among an authorized action's rolls, of those that the seat may type."""
        return ()

    def own_late_dice(
        self, roll: OpenRoll[StateT, ActionT], action: ActionT, seat: Seat
    ) -> Container[int]:
        """The same for an authorized amendment. No seat may type over dice that were typed."""
        return self.own_dice(roll.now, action, seat)

    def question(self, state: StateT, seat: Seat) -> Question | None:
        """None if the seat has no move. Write this if seats answer at the same time."""
        if not (self._has_seat(state, seat) and (moves := self.options(state, seat))):
            return None
        return Question([self.view(state, seat), *moves])

    def prompt(self, state: StateT, seat: Seat) -> Prompt[Any]:
        """For a seat that has a question. A reply that is an action is one that it may play."""
        return prompt_of(self.options(state, seat))

    def is_bots_move(self, state: StateT) -> bool:
        """Whether the move is that of a seat marked as a bot, or of a figure of the GM's."""
        return False

    def with_other_secrets(self, state: StateT, seat: Seat, chance: Random) -> StateT:
        """For the conformance check: a state that differs only in what the seat may not know."""
        return state

    def _has_seat(self, state: StateT, seat: Seat) -> bool:
        return any(sitter.id == seat for sitter in self.seats(state))

    # A game that writes `sides`, `verdict` and `bot` can be forecast. See docs/bots.md.

    def decider(self, state: StateT) -> Seat:
        """The seat that must choose among the options now."""
        return None

    def sides(self, state: StateT) -> Sequence[str]:
        """The ids of all who could win."""
        return ()

    def verdict(self, state: StateT) -> Verdict | None:
        """How the game ended, or None while it goes on."""
        return None

    def bot(self, seat: Seat) -> Bot[Any, ActionT, EventT] | None:
        """A new player for a seat, who has seen nothing yet. None if the game has no bots."""
        return None

    def bot_view(self, state: StateT, seat: Seat) -> BaseModel:
        """What a bot is shown. It holds no more than `view`, in a shape that may be quicker."""
        return self.view(state, seat)

    def round(self, state: StateT) -> int | None:
        """The round being played, in a game that has them."""
        return None

    def label(self, state: StateT, key: str) -> str:
        """A side, or a tally's topic or subject, in the reader's language."""
        return key

    def subject_label(self, state: StateT, subject: str) -> str:
        """Write this too where a tally's subject could have the same id as a side."""
        return self.label(state, subject)

    def migrate(self, state: Json, version: int) -> Json:
        """A stored state of `version`, as version + 1 holds it."""
        raise FileError(_("The game can't read its version {version}.", version=version))

    def migrate_action(self, action: Json, version: int) -> Json:
        """The same for an action in the history, if its shape changed too."""
        return action

    def migrate_event(self, event: Json, version: int) -> Json:
        return event


AnyGame = Game[Any, Any, Any, Any]
