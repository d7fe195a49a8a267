"""What this game's prompts are made of: moves to pick, and blanks to fill in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bosque import Dice, Option, Prompt, RuleError
from rules.blood_honor import actions, engine
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.translation import _

T = TypeVar("T")

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Move(Option[AnyAction]):
    #: It is the way on, when nothing else is wanted.
    is_usual: bool = False
    #: For a way out, whether it throws away wagers, ticks or choices.
    loses_work: bool | None = None


@dataclass(frozen=True)
class Blank(Generic[T]):
    """Words or a number to give. They go into the action at `path`."""

    id: str
    text: str
    value: T
    action: AnyAction
    path: Path
    example: str = ""
    limits: tuple[int, int] = (0, 0)
    #: Its words may run to several lines.
    is_long: bool = False
    #: What stands for no words at all.
    empty: str | None = ""
    #: Where the words are only a draft, the action that plays them.
    plays: AnyAction | None = None

    def filled(self, value: T) -> AnyAction:
        action: AnyAction = with_value(self.action, self.path, self.empty if value == "" else value)
        return action


@dataclass(frozen=True)
class Question(Prompt[AnyAction]):
    moves: tuple[Move, ...] = ()
    about: str = ""
    warning: str = ""
    blanks: tuple[Blank[str], ...] = ()


def with_value(whole: Any, path: Path, value: object) -> Any:
    """A copy with one part changed. The path leads through models, tables and tuples."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return (*whole[:key], with_value(whole[key], rest, value), *whole[key + 1 :])
    if isinstance(whole, dict):
        return whole | {key: with_value(whole.get(key), rest, value)}
    return whole.but(**{key: with_value(getattr(whole, key), rest, value)})


def why_not(state: State, action: AnyAction) -> str:
    try:
        engine.apply(state, action, Dice())
    except RuleError as error:
        return str(error)
    return ""


def move(state: State, id: str, text: str, action: AnyAction, **more: Any) -> Move:
    """It is closed, in the rules' own words, if they would refuse it."""
    return Move(id, text, action, closed=why_not(state, action), **more)


def group(id: str, text: str, options: Iterable[Option[AnyAction]], **more: Any) -> Move:
    listed = tuple(options)
    closed = "" if listed else _("There is nothing to choose from.")
    return Move(id, text, options=listed, closed=closed, **more)


def listing(
    prefix: str,
    listed: lore.Lore,
    reply: Callable[[str], T | None],
    chosen: Sequence[str | None] | None = None,
    keys: Iterable[str] | None = None,
) -> tuple[Option[T], ...]:
    """An option for each entry of one of the game's lists, or for these `keys` of it."""
    return tuple(
        Option(
            prefix + key,
            lore.name_in(listed, key),
            reply(key),
            is_chosen=None if chosen is None else key in chosen,
            about=lore.about(listed, key),
        )
        for key in (listed if keys is None else keys)
    )


def typed(state: State, key: str) -> str:
    return state.drafts.texts.get(key, "")


def draft(state: State, id: str, text: str, key: str, **more: Any) -> Blank[str]:
    """Words that are saved until they are played. The key starts with their action's type."""
    return Blank(id, text, typed(state, key), actions.DraftText(key=key), ("text",), **more)


def toggled(items: Sequence[str], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def without(items: Sequence[T], place: int) -> tuple[T, ...]:
    return (*items[:place], *items[place + 1 :])
