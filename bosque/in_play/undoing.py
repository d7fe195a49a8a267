"""Undo and redo. A step that touches several scenes moves in all of them, or in none."""

import json

from bosque.audience import PLAYERS
from bosque.errors import RuleError
from bosque.game import AnyGame
from bosque.in_play.open_game import OpenGame
from bosque.storage.history import Scene, Step
from bosque.words.language import _


def step_in_words(game: AnyGame, scene: Scene, step: Step) -> str:
    """Where the screen is shared by people with secrets, it is told as to all of them."""
    told = step
    if step.amends is not None and step.leaves_roll_open:
        # Its own events may begin with another roll, which stands beside the one that it changed.
        told = scene.line_to(step.id)[step.amends]
    for data in json.loads(told.events):
        event = game.events.validate_python(data)
        seen = game.witness(event, PLAYERS) if game.revealing_events else event
        if seen is not None:
            words = game.tell(seen).text
            return words if step.amends is None else _("The change to: {roll}", roll=words)
    return game.silent_step(json.loads(step.action)["type"])


def can_undo(scene: Scene) -> bool:
    return scene.cursor > scene.sealed


def undo(opened: OpenGame, number: int) -> None:
    scene = opened.record.scenes[number]
    if scene.last_step is None or not can_undo(scene):
        raise RuleError(_("There is nothing to undo."))
    parts = {}
    for other, step_id in scene.last_step.joint or [(number, scene.last_step.id)]:
        last = opened.record.scenes[other].last_step
        assert last
        if last.id != step_id:
            raise _in_the_way(opened, other, last)
        parts[other] = last
        for name, (_old, new) in json.loads(last.campaign).items():
            _check_unchanged(opened, name, new)
    opened.move_through(parts, is_undo=True)


def redo(opened: OpenGame, number: int) -> None:
    step = opened.record.scenes[number].next_step
    if step is None:
        raise RuleError(_("There is nothing to redo."))
    parts = {}
    for other, step_id in step.joint or [(number, step.id)]:
        following = opened.record.scenes[other].next_step
        if following is None or following.id != step_id:
            raise _not_next(opened, other, step_id)
        parts[other] = following
        for name, (old, _new) in json.loads(following.campaign).items():
            _check_unchanged(opened, name, old)
    opened.move_through(parts, is_undo=False)


def _check_unchanged(opened: OpenGame, name: str, expected: object) -> None:
    """A field of the campaign's own state must be as the step left it, or found it."""

    def read(stored: object) -> object:
        """A step from before a field was added to the model lacks that field."""
        own = opened.record.campaign | {name: stored}
        return getattr(opened.rules.state_model.model_validate(own), name)

    now = read(opened.record.campaign[name])
    if now == read(expected):
        return
    for number, scene in enumerate(opened.record.scenes):
        for step in reversed(scene.steps[: scene.cursor]):
            change = json.loads(step.campaign).get(name)
            if change and read(change[1]) == now:
                raise _in_the_way(opened, number, step)
    raise RuleError(_("That rests on a step in another scene, which has been undone."))


def _named(opened: OpenGame, number: int, step: Step) -> dict[str, str]:
    words = step_in_words(opened.game, opened.record.scenes[number], step) or _("A change")
    return {"scene": opened.game.name(opened.shown(number)), "step": words.rstrip(".")}


def _in_the_way(opened: OpenGame, number: int, step: Step) -> RuleError:
    named = _named(opened, number, step)
    return RuleError(_("Since then, in “{scene}”: {step}. Undo that first.", **named))


def _not_next(opened: OpenGame, number: int, step_id: int) -> RuleError:
    scene = opened.record.scenes[number]
    if scene.next_step and any(step.id == step_id for step in scene.steps):
        named = _named(opened, number, scene.next_step)
        return RuleError(_("Before that, in “{scene}”: {step}. Redo that first.", **named))
    line = scene.line_to(step_id)
    instead = next((step for step in scene.steps if step not in line), scene.steps[-1])
    named = _named(opened, number, instead)
    return RuleError(_("That can't be redone, since “{scene}” went another way: {step}.", **named))
