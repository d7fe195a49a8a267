"""What this game's prompts are made of: options that play an action, and blanks that fill one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from bosque import Blank, Dice, Option, Prompt, RuleError
from bosque.model import LONGEST_NAME, LONGEST_PROSE
from rules.blood_honor import actions, engine
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.translation import _

T = TypeVar("T")

Path = tuple[str | int, ...]
ActionOption = Option[AnyAction]


@dataclass(frozen=True, kw_only=True)
class WayOut(Option[AnyAction]):
    """It ends a risk or a fight before its time."""

    #: Whether it throws away wagers, ticks or choices.
    loses_work: bool


@dataclass(frozen=True, kw_only=True)
class ActionBlank(Blank[Any]):
    """A blank whose words or number go into `action`, at `path`."""

    action: AnyAction
    path: Path
    #: The action holds the value as it is, or None for no words, or a tuple of its lines.
    stored_as: Literal["value", "optional", "lines"] = "value"
    #: Where the words are only a draft, the action that plays them.
    plays: AnyAction | None = None

    def filled(self, value: str | int) -> AnyAction:
        stored: object = value
        if self.stored_as == "optional":
            stored = value or None
        elif self.stored_as == "lines":
            stored = tuple(line.strip() for line in str(value).splitlines() if line.strip())
        action: AnyAction = with_value(self.action, self.path, stored)
        return action


def blanks_of(prompt: Prompt[Any]) -> list[ActionBlank]:
    return [each for each in prompt.choices if isinstance(each, ActionBlank)]


def answers_of(prompt: Prompt[T]) -> list[Option[T]]:
    """Its choices, less the blanks."""
    return [each for each in prompt.choices if not isinstance(each, Blank)]


def with_value(whole: Any, path: Path, value: object) -> Any:
    """A copy with one part changed. The path leads through models, tables and tuples."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return (*whole[:key], with_value(whole[key], rest, value), *whole[key + 1 :])
    changed = {key: with_value(dict(whole).get(key), rest, value)}
    return whole | changed if isinstance(whole, dict) else whole.but(**changed)


def why_not(state: State, action: AnyAction) -> str:
    try:
        engine.apply(state, action, Dice())
    except RuleError as error:
        return str(error)
    return ""


def checked(state: State, id: str, text: str, action: AnyAction, **more: Any) -> ActionOption:
    """An option that is closed, in the rules' own words, if they would refuse its action."""
    return Option(id, text, action, closed=why_not(state, action), **more)


def group(id: str, text: str, options: Iterable[ActionOption], **more: Any) -> ActionOption:
    listed = tuple(options)
    closed = "" if listed else _("There is nothing to choose from.")
    return Option(id, text, options=listed, closed=closed, **more)


def listing(
    prefix: str,
    listed: lore.Lore,
    reply: Callable[[str], T | None],
    chosen: Sequence[str | None] | None = None,
    keys: Iterable[str] | None = None,
) -> tuple[Option[T], ...]:
    """An option for each entry of one of the game's lists, or for these `keys` of it.

    Given what is `chosen`, they are ticks, which can be taken back.
    """
    return tuple(
        Option(
            prefix + key,
            lore.name_in(listed, key),
            reply(key),
            is_chosen=None if chosen is None else key in chosen,
            about=lore.about(listed, key),
            can_be_taken_back=chosen is not None,
        )
        for key in (listed if keys is None else keys)
    )


def typed(state: State, key: str) -> str:
    return state.drafts.texts.get(key, "")


def text_blank(
    state: State, id: str, text: str, key: str, *, is_name: bool = False, **more: Any
) -> ActionBlank:
    """For words that are kept until they are played. The key starts with their action's type."""
    return ActionBlank(
        id,
        text,
        reply=id,
        value=typed(state, key),
        limits=(0, LONGEST_NAME if is_name else LONGEST_PROSE),
        action=actions.DraftText(key=key),
        path=("text",),
        **more,
    )


def toggled(items: Sequence[str], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def without(items: Sequence[T], place: int) -> tuple[T, ...]:
    return (*items[:place], *items[place + 1 :])
