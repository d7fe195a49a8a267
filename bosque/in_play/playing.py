"""Playing an action: checking it, seeding its dice and storing the step."""

import json
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from bosque.audience import Seat
from bosque.dice import Dice, PlayersDice, Roll, Typed
from bosque.errors import RuleError
from bosque.formats.validation import validate
from bosque.game import AnyGame, OpenRoll, Outcome, Played
from bosque.in_play.telling import new_events, witnessed
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Action, Json, models_by_type
from bosque.seats import not_yours
from bosque.storage.history import RESTART, Step
from bosque.words.language import _

ActionLike = Mapping[str, Any] | Action


def do(at: Viewpoint, action: ActionLike, dice: Sequence[Typed] | None, seat: Seat) -> list[Json]:
    opened, game = at.opened, at.opened.game
    parsed = _parse(game, action)
    thrown = _dice(at, at.scene_record.next_place, dice)
    if seat is not None:
        parsed = game.authorize(at.state, parsed, seat)
        _check_typed(dice, allowed=game.own_dice(at.state, parsed, seat))
    campaign = at.campaign()
    opened.rules.play(campaign, opened.shown(campaign.here), parsed, thrown)
    opened.commit(campaign, parsed, thrown, leaves_roll_open=game.leaves_roll_open(parsed))
    return new_events(game, campaign, seat)


def preview(at: Viewpoint, action: ActionLike, dice: Sequence[Typed]) -> Outcome[Any, Any]:
    opened, campaign = at.opened, at.campaign()
    parsed = _parse(opened.game, action)
    opened.rules.play(campaign, opened.shown(at.scene), parsed, Dice("preview", dice))
    events = [event for outcome in campaign.changed.values() for event in outcome.events]
    return Outcome(opened.rules.shown(campaign, at.scene), events)


def amend(
    at: Viewpoint, action: ActionLike, dice: Sequence[Typed] | None, seat: Seat
) -> list[Json]:
    opened, game = at.opened, at.opened.game
    parsed = _parse(game, action)
    index = _index_of_open_roll(at, seat, parsed)
    if index is None:
        if seat is not None:
            # A seat gets the same refusal as for another's roll, which may be a secret.
            raise not_yours()
        raise RuleError(_("There is no roll to change now."))
    roll = _roll_at(at, index)
    if seat is not None:
        parsed = game.authorize_amendment(roll, parsed, seat)
        _check_typed(dice, allowed=game.own_late_dice(roll, parsed, seat))
    if parsed.type != roll.action.type:
        raise RuleError(_("A roll can only be changed into an action of the same type."))
    first, campaign = at.scene_record.steps[index], at.campaign()
    kept = _rolls_of(at.scene_record.latest_version(index))
    kind_of_dice = Dice if seat is None else PlayersDice
    thrown = kind_of_dice(_seed(at, first.place), _listed(dice), kept)
    opened.rules.amend(campaign, roll, parsed, thrown)
    # A roller who drops out keeps their dice, in case the next amendment brings them back.
    thrown.by_roller = kept | thrown.by_roller
    stands_beside = first.leaves_roll_open and game.leaves_roll_open(parsed)
    opened.commit(campaign, parsed, thrown, amends=index, leaves_roll_open=stands_beside)
    return new_events(game, campaign, seat)


def open_roll(at: Viewpoint, seat: Seat) -> OpenRoll[Any, Any] | None:
    index = _index_of_open_roll(at, seat, amendment=None)
    if index is None:
        return None
    known, key = at.opened.open_rolls, (at.scene, index)
    if key not in known:  # Every phone asks after each move.
        known[key] = _roll_at(at, index)
    return known[key]


def restart(at: Viewpoint) -> list[Json]:
    opened, campaign = at.opened, at.campaign()
    opened.rules.restart(campaign, at.state, _dice(at, at.scene_record.next_place, typed=None))
    opened.commit(campaign, Action(type=RESTART), Dice())
    return new_events(opened.game, campaign, seat=None)


def _parse(game: AnyGame, action: ActionLike) -> Any:
    # A model is checked again, since `but` and `model_copy` skip validation.
    data = action.model_dump(warnings=False) if isinstance(action, BaseModel) else action
    kind = data.get("type") if isinstance(data, dict) else None
    if isinstance(kind, str) and (model := models_by_type(game.actions).get(kind)):
        # The reader of every kind is slow to build, and is needed only to mend or word a fault.
        with suppress(ValueError):
            return model.model_validate(data)
    return validate(game.actions, data, RuleError)


@lru_cache(maxsize=1024)
def _action_of(game: AnyGame, step: Step) -> Any:
    """This is cached because every phone looks for its open roll after each move."""
    return _parse(game, json.loads(step.action))


def _index_of_open_roll(at: Viewpoint, seat: Seat, amendment: Action | None) -> int | None:
    game, history = at.opened.game, at.scene_record
    if at.is_waiting or not game.can_amend or not (indexes := list(history.open_rolls())):
        return None
    rolls = [_action_of(game, history.latest_version(index)) for index in indexes]
    chosen = game.roll_to_amend(at.state, rolls, seat, amendment)
    return None if chosen is None else indexes[chosen]


def _roll_at(at: Viewpoint, index: int) -> OpenRoll[Any, Any]:
    game, history = at.opened.game, at.scene_record
    first, roll_id = history.first_to_replay(index), history.steps[index].id
    replaced = history.steps[first : history.cursor]
    steps = [_played(at, n) for n, step in enumerate(replaced, first) if step.amends is None]
    standing = list(takewhile(lambda step: step.id >= replaced[0].id, history.standing()))
    return OpenRoll(
        before=at.opened.shown_before(at.scene, replaced),
        now=at.state,
        action=next(step.action for step in steps if step.id == roll_id),
        since=tuple(step.action for step in steps if step.id > roll_id and not step.rolls),
        id=roll_id,
        steps=tuple(steps),
        events=tuple(event for step in reversed(standing) for event in witnessed(game, step, None)),
    )


def _played(at: Viewpoint, index: int) -> Played[Any]:
    step = at.scene_record.steps[index]
    latest = at.scene_record.latest_version(index) if step.rolled else step
    return Played(
        id=step.id,
        action=_action_of(at.opened.game, latest),
        seed=_seed(at, step.place),
        rolls=_rolls_of(latest),
        leaves_roll_open=step.leaves_roll_open,
    )


def _rolls_of(step: Step) -> dict[str, Roll]:
    return {key: Roll.model_validate(roll) for key, roll in json.loads(step.dice).items()}


def _seed(at: Viewpoint, place: int) -> str:
    return f"{at.scene_record.seed}/{place}"


def _dice(at: Viewpoint, place: int, typed: Sequence[Typed] | None) -> Dice:
    return Dice(_seed(at, place), _listed(typed))


def _check_typed(dice: Sequence[Typed] | None, allowed: Container[int]) -> None:
    if any(typed is not None and n not in allowed for n, typed in enumerate(_listed(dice))):
        raise RuleError(_("Only the GM can type these dice."))


def _listed(dice: Sequence[Typed] | Typed) -> Sequence[Typed]:
    if isinstance(dice, str) or type(dice) is int:  # One roll needs no list round it.
        return [dice]
    if dice is not None and not isinstance(dice, list | tuple):
        raise RuleError(_("The dice must be a list, such as [2, null]."))
    return dice or ()
