"""Playing an action: checking it, seeding its dice and storing the step."""

import json
from collections.abc import Container, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from bosque.audience import Seat
from bosque.dice import Dice, Roll, Typed
from bosque.errors import RuleError
from bosque.formats.validation import validate
from bosque.game import AnyGame, OpenRoll, Outcome
from bosque.in_play.telling import new_events
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Action, Json
from bosque.seats import not_yours
from bosque.storage.history import RESTART
from bosque.words.language import _

ActionLike = Mapping[str, Any] | Action


def do(at: Viewpoint, action: ActionLike, dice: Sequence[Typed] | None, seat: Seat) -> list[Json]:
    opened, game = at.opened, at.opened.game
    parsed = _parse(game, action)
    thrown = _dice(at, at.history.next_place, dice)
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
    roll, index = open_roll(at), _open_roll_index(at)
    if roll is None or index is None:
        if seat is not None:
            # A seat gets the same refusal as for another's roll, which may be a secret.
            raise not_yours()
        raise RuleError(_("There is no roll to change now."))
    if seat is not None:
        parsed = game.authorize_amendment(roll, parsed, seat)
        _check_typed(dice, allowed=game.own_dice(roll.now, parsed, seat))
    if parsed.type != roll.action.type:
        raise RuleError(_("A roll can only be changed into an action of the same type."))
    kept, campaign = _last_dice(at), at.campaign()
    thrown = _dice(at, at.history.steps[index].place, dice, kept)
    opened.rules.amend(campaign, roll, parsed, thrown)
    # A roller who drops out keeps their dice, in case the next amendment brings them back.
    thrown.by_roller = kept | thrown.by_roller
    opened.commit(campaign, parsed, thrown, amends=index)
    return new_events(game, campaign, seat)


def open_roll(at: Viewpoint) -> OpenRoll[Any, Any] | None:
    index = _open_roll_index(at)
    if index is None:
        return None
    steps = at.history.steps[index : at.history.cursor]
    actions = [(step, _parse(at.opened.game, json.loads(step.action))) for step in steps]
    latest = next(action for step, action in reversed(actions) if step.rolled)
    since = tuple(action for step, action in actions if not step.rolled)
    return OpenRoll(at.opened.shown_before(at.scene, steps), at.state, latest, since, steps[0].id)


def restart(at: Viewpoint) -> list[Json]:
    opened, campaign = at.opened, at.campaign()
    opened.rules.restart(campaign, at.state, _dice(at, at.history.next_place, typed=None))
    opened.commit(campaign, Action(type=RESTART), Dice())
    return new_events(opened.game, campaign, seat=None)


def _parse(game: AnyGame, action: ActionLike) -> Any:
    # A model is checked again, since `but` and `model_copy` skip validation.
    data = action.model_dump(warnings=False) if isinstance(action, BaseModel) else action
    return validate(game.actions, data, RuleError)


def _open_roll_index(at: Viewpoint) -> int | None:
    return at.history.open_roll() if at.opened.game.can_amend and not at.is_waiting else None


def _last_dice(at: Viewpoint) -> dict[str, Roll]:
    step = next(step for step in at.steps() if step.rolled)
    return {key: Roll.model_validate(roll) for key, roll in json.loads(step.dice).items()}


def _dice(
    at: Viewpoint, place: int, typed: Sequence[Typed] | None, kept: Mapping[str, Roll] | None = None
) -> Dice:
    return Dice(f"{at.history.seed}/{place}", _listed(typed), kept)


def _check_typed(dice: Sequence[Typed] | None, allowed: Container[int]) -> None:
    if any(typed is not None and n not in allowed for n, typed in enumerate(_listed(dice))):
        raise RuleError(_("Only the GM can type these dice."))


def _listed(dice: Sequence[Typed] | Typed) -> Sequence[Typed]:
    if isinstance(dice, str) or type(dice) is int:  # One roll needs no list round it.
        return [dice]
    if dice is not None and not isinstance(dice, list | tuple):
        raise RuleError(_("The dice must be a list, such as [2, null]."))
    return dice or ()
