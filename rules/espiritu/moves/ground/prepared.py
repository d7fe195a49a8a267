"""The actions that a clock holds (G-13). They are stored as JSON, and read when needed."""

from functools import cache, reduce
from operator import or_
from typing import Any, get_args

from pydantic import TypeAdapter

from bosque import RuleError, by_type
from bosque.formats.validation import validate
from bosque.model import Json
from maps.edits import AnyMapEdit
from rules.espiritu.model.actions import Rolling, SceneAction
from rules.espiritu.model.ground import Clock
from rules.espiritu.moves.registry import MOVES, actions_in
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.translation import _


@cache
def _reader() -> TypeAdapter[Any]:
    return by_type(reduce(or_, [*actions_in(MOVES), *get_args(AnyMapEdit)]))


def _read(data: Json) -> SceneAction:
    action = as_scene_action(validate(_reader(), data, RuleError))
    if isinstance(action, Rolling) or action.spends_a_turn or action.type == "set_off_clock":
        raise RuleError(_("A clock can hold only the GM's rulings, and no turn or roll."))
    return action


def prepared_in(clock: Clock) -> list[SceneAction]:
    """Raises RuleError, which names the first that can't be read or can't wait in a clock."""
    actions = []
    for n, data in enumerate(clock.then):
        try:
            actions.append(_read(data))
        except RuleError as error:
            raise RuleError(f"then[{n}]: {error}") from None
    return actions
