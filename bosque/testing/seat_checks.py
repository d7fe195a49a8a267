"""The conformance checks for a game's seats. A game with none passes them."""

import json
import random
from collections.abc import Iterator
from typing import Any

from bosque.audience import PLAYERS, Seat
from bosque.errors import RuleError
from bosque.formats.scenario import SetUp
from bosque.in_play.open_game import OpenGame
from bosque.in_play.viewpoint import Viewpoint
from bosque.model import Json
from bosque.table import Table
from bosque.testing.random_actions import ActionMaker
from bosque.testing.random_play import Scenario, play, require

STEPS = 25
#: Of each seat's options, this many are tried after each move. So many actions are made up too.
TRIED, MADE_UP = 4, 4


def _moments(scenario: Scenario, seed: int) -> Iterator[tuple[Table, list[Seat]]]:
    table = Table.new(scenario, seed)
    for _move in play(table, seed, STEPS):
        yield table, [seat["id"] for seat in table.seats()]


def _table_at(table: Table, state: Any) -> Table:
    """The table has no history, so that it is quick to make."""
    images = table.checkpoint().record.images
    set_up = SetUp(table.game, "seats", table.game.export(state), state, (), images)
    return Table(Viewpoint(OpenGame.new([set_up])))


def _answer(table: Table, action: Json, seat: Seat) -> str | list[Json]:
    """Its refusal, or its events. The table is left as it was."""
    before = table.checkpoint()
    try:
        events = table.do(action, seat=seat)
    except RuleError as refusal:
        return str(refusal)
    table.roll_back(before)
    return events


def _some(options: list[Json], chance: random.Random) -> list[Json]:
    """A sample that takes one of each type before a second of any."""
    shuffled = chance.sample(options, len(options))
    return [*{option["type"]: option for option in shuffled}.values(), *shuffled][:TRIED]


def a_seat_plays_its_own_options_alone(scenario: Scenario, seed: int) -> None:
    chance = random.Random(seed)
    for table, seats in _moments(scenario, seed):
        if seats:
            require(not table.options(PLAYERS), "the seat “players” is offered a move")
        trial, offered = _table_at(table, table.state), {s: table.options(s) for s in seats}
        for seat, options in offered.items():
            prompt = json.loads(json.dumps(table.prompt(seat)))
            require(prompt or not options, f"seat {seat!r} has options, and no prompt")
            for option in _some(options, chance):
                _require_its_own(trial, option, seat, [PLAYERS, *(s for s in seats if s != seat)])


def _require_its_own(trial: Table, option: Json, seat: Seat, others: list[Seat]) -> None:
    for other in others:
        refusal = _answer(trial, option, other)
        require(isinstance(refusal, str), f"{option} of seat {seat!r} is accepted for {other!r}")
    asked = trial.seating.prompt_id(seat)
    try:
        trial.do(option, seat=seat)
    except RuleError as error:
        raise AssertionError(
            f"the option {option} of seat {seat!r} was refused: {error}"
        ) from error
    require(
        trial.seating.prompt_id(seat) != asked, f"seat {seat!r} has the same prompt after {option}"
    )
    trial.undo()


def secrets_change_nothing_for_a_seat(scenario: Scenario, seed: int) -> None:
    """A move that rolls or reveals may tell of a secret, so its events aren't compared."""
    chance, maker = random.Random(seed), None
    for table, seats in _moments(scenario, seed):
        if not seats:
            continue
        asked = [seat for seat in seats if table.options(seat)]
        game, seat = table.game, chance.choice(chance.choice([asked or seats, seats]))
        other = game.with_other_secrets(table.state, seat, chance)
        twins = [_table_at(table, state) for state in (table.state, other)]
        for part in (Table.view, Table.prompt, Table.options):
            first, second = (part(twin, seat) for twin in twins)
            require(first == second, f"a secret shows in the {part.__name__} of seat {seat!r}")
        maker = maker or ActionMaker(game.actions.json_schema(), chance)
        maker.learn_words([twins[1].view(), twins[1].options()])
        made_up = (maker.action(kind) for kind in chance.choices(maker.kinds, k=MADE_UP))
        for action in (
            *_some(table.options(seat), chance),
            *_some(twins[1].options(), chance),
            *made_up,
        ):
            first_answer, second_answer = (_answer(twin, action, seat) for twin in twins)
            is_same = first_answer == second_answer or _both_reveal(twins, action, seat)
            require(is_same, f"a secret shows in what {action} gives seat {seat!r}")


def _both_reveal(twins: list[Table], action: Json, seat: Seat) -> bool:
    for twin in twins:
        try:
            events = twin.do(action, seat=seat)
        except RuleError:
            return False
        has_rolled = next(twin.history.steps()).rolled
        twin.undo()
        if not (has_rolled or twin.game.revealing_events & {event["type"] for event in events}):
            return False
    return True
