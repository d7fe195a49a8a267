"""What each seat is told: the events that it saw, and the actions that are open to it."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import tee
from typing import Any

from bosque.audience import PLAYERS, Seat
from bosque.campaign import AnyCampaign
from bosque.game import AnyGame
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Json
from bosque.storage.history import Step, event_data
from bosque.words.chronicle import Line, told_as_taken_back


def new_events(game: AnyGame, campaign: AnyCampaign, seat: Seat) -> list[Json]:
    """The GM is told of every scene that an action has changed, and a seat of its own scene."""
    if seat is None:
        return [event_data(e) for outcome in campaign.changed.values() for e in outcome.events]
    own = campaign.changed[campaign.here].events if campaign.here in campaign.changed else ()
    seen = (game.witness(event, seat) for event in own)
    return [event_data(event) for event in seen if event is not None]


@lru_cache(maxsize=1024)
def witnessed(game: AnyGame, step: Step, seat: Seat) -> tuple[Any, ...]:
    """This is cached because every phone reads its latest steps again after each move."""
    events = tuple(map(game.events.validate_python, json.loads(step.events)))
    if seat is None:
        return events
    return tuple(seen for event in events if (seen := game.witness(event, seat)) is not None)


def log(at: Viewpoint, seat: Seat) -> list[Json]:
    at.opened.game.view(at.for_seat(seat).state, seat)  # This refuses a seat that doesn't exist.
    steps = reversed(list(seen_by(at, seat, earlier_scenes=False)))
    return [event_data(event) for _step, events in steps for event in events]


def seen_by(
    at: Viewpoint, seat: Seat, *, earlier_scenes: bool
) -> Iterator[tuple[Step, Sequence[Any]]]:
    game = at.opened.game
    steps, again = tee(_steps_in_every_scene(at, seat) if earlier_scenes else _steps_here(at, seat))
    seen: Iterator[Sequence[Any]] = (list(witnessed(game, step, reader)) for step, reader in again)
    told = seen if seat is None else game.in_hindsight(seen)
    return ((step, events) for (step, _reader), events in zip(steps, told, strict=True))


def chronicled(
    at: Viewpoint, seat: Seat, *, earlier_scenes: bool
) -> Iterator[tuple[Step, Sequence[Any]]]:
    seen, again = tee(seen_by(at, seat, earlier_scenes=earlier_scenes))
    told = at.opened.game.worth_telling(events for _step, events in again)
    return ((step, events) for (step, _all), events in zip(seen, told, strict=True))


def _steps_here(at: Viewpoint, seat: Seat) -> Iterator[tuple[Step, Seat]]:
    return _with_readers(at.opened.game, at.for_seat(seat).steps(), seat)


def _steps_in_every_scene(at: Viewpoint, seat: Seat) -> Iterator[tuple[Step, Seat]]:
    """Like `_steps_here`, but it goes on into the scenes where the seat was before."""
    opened = at.opened
    for stay in opened.rules.stays(at.campaign(), seat):
        steps = opened.record.scenes[stay.scene].standing()
        for step, reader in _with_readers(opened.game, steps, seat):
            if stay.after and step.place <= stay.after:
                break
            if stay.until is None or step.place <= stay.until:
                yield step, reader


def _with_readers(game: AnyGame, steps: Iterator[Step], seat: Seat) -> Iterator[tuple[Step, Seat]]:
    """Before a restart the seat may have been another's, so only what was public is read."""
    for step in steps:
        yield step, seat
        if seat is not None and game.restart_reseats and step.is_restart:
            seat = PLAYERS


def taken_back(at: Viewpoint, before: Step | None) -> list[Line]:
    game = at.opened.game
    data = json.loads(before.taken_back or "[]") if before else at.opened.seen_and_undone(at.scene)
    events = (game.witness(game.events.validate_python(event), PLAYERS) for event in data)
    return told_as_taken_back([game.tell(event) for event in events if event is not None])


def options(at: Viewpoint, seat: Seat) -> list[Json]:
    return [action.as_data() for action in at.opened.game.options(at.state, seat)]


def roll_as_seen(at: Viewpoint, seat: Seat, roll_id: int) -> object:
    """What tells a roll from any other to a seat. Its id would give away the hidden steps."""
    steps = (
        step for step in at.scene_record.line_to(roll_id) if step.rolled and step.amends is None
    )
    seen = [events for step in steps if (events := witnessed(at.opened.game, step, seat))]
    return len(seen), seen[-1:]
